import type { Code, Level } from '../report/finding.js';
import type { ShapeFault } from '../json-schema/wording.js';

/** A finding before it is given its file, line and column. */
export interface Fault {
  readonly level: Level;
  readonly code: Code;
  readonly message: string;
  readonly pointer?: string;
  /** The pointer means the member's key, not its value. */
  readonly atKey?: boolean;
  /** Where it is in the text, if that is already known. */
  readonly offset?: number;
}

/** How many findings one file may have. A search may stop once it has more. */
export const MOST_FAULTS = 1000;

export function error(code: Code, pointer: string, message: string): Fault {
  return { level: 'error', code, pointer, message };
}

export function errorAt(code: Code, offset: number, message: string): Fault {
  return { level: 'error', code, offset, message };
}

export function warning(code: Code, pointer: string, message: string): Fault {
  return { level: 'warning', code, pointer, message };
}

export function asFault({ kind, pointer, message }: ShapeFault): Fault {
  return { level: 'error', code: `evidence/${kind}`, pointer, message, atKey: kind === 'unknown-key' };
}
