// Where the records of a text start and end.
import { isObject } from '../../../text/collections.js';

export const LINE_FEED = 10;

/** A record by its offsets. One with a fault has no bytes. */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** Counted from the last line feed of the batches that have no spans. */
  readonly line: number;
  readonly fault?: 'unparsed' | 'tooLong';
}

export interface Cut {
  /** The bytes from here on belong to a record that has not ended. They must start the next call's. */
  readonly end: number;
  /** Absent when each line from `start` to `end` is a record. */
  readonly spans?: readonly Span[];
  readonly start?: number;
  /** How many bytes at the very end are yet to be looked at. */
  readonly unseen?: number;
}

export interface Framing {
  cut(bytes: Buffer, last: boolean): Cut;
  /** Gives up the record that has not ended. The next call's bytes start with the unseen ones. */
  skip(): Span;
}

export class LineFraming implements Framing {
  #skipping = false;

  cut(bytes: Buffer, last: boolean): Cut {
    const start = this.#skipping ? bytes.indexOf(LINE_FEED) : 0;
    this.#skipping = start < 0;
    if (this.#skipping) return { end: bytes.length, spans: [] };
    return { start, end: last ? bytes.length : bytes.lastIndexOf(LINE_FEED) + 1 };
  }

  skip(): Span {
    this.#skipping = true;
    return { start: 0, end: 0, line: 1, fault: 'tooLong' };
  }
}

/** Whether the text that starts so has a record on each line. The first may be damaged, as `tail -c` leaves it. */
export function isInLines(head: Buffer): boolean {
  const text = head.toString().trimStart();
  const [first = '', second = ''] = text.split(/\n[\r\n]*/, 2);
  // A heading may stand above indented JSON.
  if (!/^[[{]/.test(first)) return !/^[[{]\s*$/.test(/^[[{].*/m.exec(text)?.[0] ?? '');
  return holdsObject(second) && second.startsWith('{') && !/[[,:]$/.test(first.trimEnd());
}

function holdsObject(line: string): boolean {
  try {
    return isObject(JSON.parse(line));
  } catch {
    return false;
  }
}
