import type { Code } from '../../report/codes/index.js';
import { Reader } from '../../rules/read/reader.js';
import { formatNumber } from '../../text/words.js';
import { integerOf } from '../yaml.js';

/** Templates and repeats let a short file stand for a long one, so values are counted as they are read. */
const MOST_FILE_VALUES = 1_000_000;

export class SigmaReader extends Reader {
  #values = 0;

  integerOf(text: string): bigint | undefined {
    return integerOf(text);
  }

  /** Whether the file may hold this many more values. If not, that is refused. */
  affords(values: number, at: number): boolean {
    if (!this.overspent && (this.#values += values) > MOST_FILE_VALUES) {
      this.refuse(
        'limit/file-size',
        at,
        '',
        `Written out, this file holds more than ${formatNumber(MOST_FILE_VALUES)} values. Split it.`,
      );
    }
    return !this.overspent;
  }

  get overspent(): boolean {
    return this.#values > MOST_FILE_VALUES;
  }

  warn(code: Code, at: number, message: string): void {
    if (this.exhausted) return;
    this.findings.push({
      level: 'warning',
      code,
      message,
      ...this.file.place(at),
      rule: this.rule || undefined,
      excerpt: this.file.excerpt(at),
    });
  }
}
