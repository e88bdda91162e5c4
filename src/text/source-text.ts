import { decoded } from './bytes.js';
import { clipped, visible } from './words.js';

/** Lines and columns start at 1, and columns count code points. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** One line of a file, safe to print, and how many code points of it precede the fault. */
export interface Excerpt {
  readonly text: string;
  readonly caret: number;
}

const EXCERPT_BEFORE = 80;
const EXCERPT_AFTER = 60;

/** A file's text. Everything else keeps offsets into it; lines are worked out when first asked for. */
export class SourceText {
  #starts: number[] | undefined;
  #astral: number[] | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
    /** False when the bytes were not valid in their encoding. `text` then has U+FFFD for each fault. */
    readonly decodes = true,
  ) {}

  /** A file's bytes or text, less its byte-order mark. */
  static of(file: string, content: Uint8Array | string): SourceText {
    const text = typeof content === 'string' ? content.replace(/^\ufeff/, '') : decoded(content);
    return new SourceText(file, text ?? new TextDecoder().decode(content as Uint8Array), text !== undefined);
  }

  line(offset: number): number {
    return countUpTo(this.#lineStarts(), offset);
  }

  place(at: number): Place {
    const offset = this.#inside(at);
    const line = this.line(offset);
    const start = this.#lineStarts()[line - 1] ?? 0;
    const astral = (this.#astral ??= offsetsAfter(this.text, /[\u{10000}-\u{10ffff}]/gu));
    const pairs = countUpTo(astral, offset) - countUpTo(astral, start);
    return { file: this.file, line, column: offset - start - pairs + 1 };
  }

  excerpt(at: number): Excerpt {
    const offset = this.#inside(at);
    const start = this.#lineStarts()[this.line(offset) - 1] ?? 0;
    const from = Math.max(start, offset - EXCERPT_BEFORE);
    const before = (from > start ? '…' : '') + visible(this.text.slice(from, offset));
    const [rest = ''] = this.text.slice(offset, offset + EXCERPT_AFTER + 1).split(/[\r\n]/, 1);
    return { text: before + visible(clipped(rest, EXCERPT_AFTER)), caret: [...before].length };
  }

  /** The end of the file is the end of its last line. */
  #inside(offset: number): number {
    return Math.min(offset, this.text.length - (/\r?\n$|\r$/.exec(this.text.slice(-2))?.[0].length ?? 0));
  }

  /** A final line break starts no line, so that every place lies inside the file. */
  #lineStarts(): number[] {
    return (this.#starts ??= [0, ...offsetsAfter(this.text, /(?:\r\n|\r(?!\n)|\n)(?!$)/g)]);
  }
}

function offsetsAfter(text: string, pattern: RegExp): number[] {
  const offsets: number[] = [];
  while (pattern.test(text)) offsets.push(pattern.lastIndex);
  return offsets;
}

/** How many of the ascending `values` are at most `limit`. */
function countUpTo(values: readonly number[], limit: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
