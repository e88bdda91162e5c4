// Finds records by their brackets, however they lie on lines: in a row, in an array, or in a document's list.
import { LIST_PATHS, recordsIn } from '../shapes/wrappers.js';
import { type Cut, type Framing, LINE_FEED, type Span } from './framing.js';

const [SPACE, QUOTE, COMMA, COLON, OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN, CLOSE] = [
  32, 34, 44, 58, 91, 92, 93, 123, 125,
];
const MATTERS_IN_TEXT = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number([QUOTE, BACKSLASH, LINE_FEED].includes(byte)),
);
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const LIST_START = new RegExp(`"(?:${LIST_PATHS.map((path) => path.at(-1)).join('|')})"\\s*:\\s*\\[\\s*$`);
const DEEPEST_LIST = 1 + Math.max(...LIST_PATHS.map(({ length }) => length));
/** How far into a document its list may start. */
const LONGEST_PREAMBLE = 2 ** 16;
const NO_RECORD = -1;

export class BracketFraming implements Framing {
  #spans: Span[] = [];
  /** How many of the next call's bytes have been seen. */
  #seen = 0;
  #line = 1;
  /** Of the open record. While brackets are open and there is none, bytes are skipped. */
  #start = NO_RECORD;
  #startLine = 0;
  #depth = 0;
  #inText = false;
  /** The open record has an indented line, so a brace at the margin is not part of it. */
  #indented = false;
  /** Open arrays of records. */
  #lists = 0;
  /** Open objects around the list that is being read. */
  #around = 0;
  /** The last line on which something other than a record was reported. */
  #strayLine = 0;

  cut(bytes: Buffer, last: boolean): Cut {
    // What a line feed or a backslash means depends on the byte after it.
    const stop = last ? bytes.length : bytes.length - 1;
    let at = this.#seen;
    while (at < stop) at = this.#depth === 0 ? this.#between(bytes, at) : this.#inside(bytes, at, stop);
    if (last && this.#depth + this.#lists > 0) this.#broken();
    const end = this.#start === NO_RECORD ? Math.min(at, bytes.length) : this.#start;
    if (this.#start !== NO_RECORD) this.#start = 0;
    this.#seen = at - end;
    return { end, spans: this.#spans.splice(0), unseen: bytes.length - at };
  }

  skip(): Span {
    [this.#start, this.#seen] = [NO_RECORD, 0];
    return { start: 0, end: 0, line: this.#startLine, fault: 'tooLong' };
  }

  #between(bytes: Buffer, at: number): number {
    const byte = bytes[at] as number;
    if (byte === OPEN) [this.#start, this.#startLine, this.#depth, this.#indented] = [at, this.#line, 1, false];
    else if (byte === LINE_FEED) this.#line += 1;
    else if (byte === OPEN_LIST) this.#lists += 1;
    else if (byte === CLOSE_LIST && this.#lists > 0) {
      if ((this.#lists -= 1) === 0) [this.#depth, this.#around] = [this.#around, 0];
    } else if (byte > SPACE && byte !== COMMA && !BYTE_ORDER_MARK.includes(byte) && this.#strayLine !== this.#line) {
      this.#strayLine = this.#line;
      this.#spans.push({ start: 0, end: 0, line: this.#line, fault: 'unparsed' });
    }
    return at + 1;
  }

  /** Reads on until the open brackets have closed, or to `stop`. */
  #inside(bytes: Buffer, from: number, stop: number): number {
    let at = from;
    let inText = this.#inText;
    for (; at < stop; at += 1) {
      if (inText) at = endOfPlainText(bytes, at, stop - 1);
      const byte = bytes[at];
      if (byte === QUOTE) inText = !inText;
      else if (byte === LINE_FEED) {
        if (this.#endsAtLineFeed(bytes, at, inText)) break;
        inText = false;
      } else if (inText) {
        if (byte === BACKSLASH && bytes[at + 1] !== LINE_FEED) at += 1;
      } else if (byte === OPEN || byte === OPEN_LIST) {
        if (byte === OPEN && this.#entersList(bytes, at)) break;
        this.#depth += 1;
      } else if ((byte === CLOSE || byte === CLOSE_LIST) && (this.#depth -= 1) === 0) {
        at += 1;
        if (this.#start !== NO_RECORD) this.#spans.push({ start: this.#start, end: at, line: this.#startLine });
        this.#start = NO_RECORD;
        break;
      }
    }
    this.#inText = inText && this.#depth > 0;
    return at;
  }

  /** A record that was cut short must not swallow those after it. */
  #endsAtLineFeed(bytes: Buffer, at: number, inText: boolean): boolean {
    const next = bytes[at + 1];
    if (next === OPEN) {
      const before = bytes[bytes[at - 1] === 13 ? at - 2 : at - 1];
      if (inText || this.#indented || (before !== COMMA && before !== COLON && before !== OPEN_LIST)) {
        this.#broken();
        return true;
      }
    }
    this.#indented ||= next === SPACE || next === 9;
    this.#line += 1;
    return false;
  }

  #broken(): void {
    const line = this.#start === NO_RECORD ? this.#line : this.#startLine;
    this.#spans.push({ start: 0, end: 0, line, fault: 'unparsed' });
    [this.#start, this.#depth] = [NO_RECORD, 0];
  }

  /** At the first object of a list such as `Records`, what seemed a record turns out to be the document around them. */
  #entersList(bytes: Buffer, at: number): boolean {
    const [start, depth] = [this.#start, this.#depth];
    if (depth < 2 || depth > DEEPEST_LIST || this.#lists > 0 || start === NO_RECORD || at - start > LONGEST_PREAMBLE)
      return false;
    let before = at - 1;
    while ((bytes[before] as number) <= SPACE) before -= 1;
    if (
      bytes[before] !== OPEN_LIST ||
      !LIST_START.test(bytes.toString('latin1', Math.max(start, before - 64), before + 1))
    )
      return false;
    try {
      if (!recordsIn(JSON.parse(`${bytes.toString('utf8', start, at)}{}]${'}'.repeat(depth - 1)}`))) return false;
    } catch {
      return false;
    }
    [this.#start, this.#depth, this.#lists, this.#around] = [NO_RECORD, 0, 1, depth - 1];
    return true;
  }
}

/** Most bytes lie within a text, so they get the tightest loop. */
function endOfPlainText(bytes: Buffer, from: number, last: number): number {
  let at = from;
  while (at < last && MATTERS_IN_TEXT[bytes[at] as number] === 0) at += 1;
  return at;
}
