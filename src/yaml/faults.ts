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

  syntax(at: number, message: string): void {
    if (this.list.length >= MOST_FAULTS) this.tooMany(at);
    this.list.push({ code: 'refused/syntax', at, message });
  }

  tooMany(at: number): never {
    this.stop('limit/findings', at, `This file has more than ${formatNumber(MOST_FAULTS)} faults. Is it YAML at all?`);
  }

  stop(code: YamlFault['code'], at: number, message: string): never {
    this.list.unshift({ code, at, message });
    throw new PastLimit();
  }
}
