import { formatNumber } from '../text/words.js';

export const MOST_FAULTS = 2000;

export interface YamlFault {
  readonly code:
    'refused/syntax' | 'refused/second-document' | `limit/${'nesting' | 'aliases' | 'file-size' | 'findings'}`;
  readonly at: number;
  readonly message: string;
}

/** Ends the reading of a file that has passed a limit. */
export class PastLimit extends Error {}

export class Faults {
  readonly list: YamlFault[] = [];

  /** No message means that the dialect has no objection. */
  syntax(at: number, message: string | undefined): void {
    if (message === undefined) return;
    if (this.list.length >= MOST_FAULTS) {
      const tooMany = `This file has more than ${formatNumber(MOST_FAULTS)} faults. Is it YAML at all?`;
      this.stop({ code: 'limit/findings', at, message: tooMany });
    }
    this.list.push({ code: 'refused/syntax', at, message });
  }

  stop(fault: YamlFault): never {
    this.list.unshift(fault);
    throw new PastLimit();
  }
}
