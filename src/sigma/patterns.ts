// What a text value stands for: its wildcards, and the variants that modifiers make of it.
import {
  ANY_DASH,
  ANY_ONE,
  ANY_RUN,
  DASHES,
  type Pattern,
  type PatternPart,
  tidied,
} from '../rules/operands/pattern.js';

export type Rewrite = 'windash' | 'wide' | 'utf16be' | 'utf16' | 'base64' | 'base64offset';

const LOOSE_DASH = /(?<![\p{L}\p{N}_])[-/](?=[\p{L}\p{N}_])/u;

export function patternOf(text: string): Pattern {
  if (!/[*?]|\\\\/.test(text)) return [text];
  const pieces = text.split(/(\\[*?\\]|[*?])/);
  return tidied(
    pieces.map((piece, index) =>
      index % 2 === 0 ? piece : piece === '*' ? ANY_RUN : piece === '?' ? ANY_ONE : piece.slice(1),
    ),
  );
}

/** How many dashes `windash` lets vary. */
export function looseDashes(text: string): number {
  return withDashes(patternOf(text)).filter((part) => part === ANY_DASH).length;
}

function withDashes(pattern: Pattern): Pattern {
  return pattern.flatMap((part): Pattern =>
    typeof part === 'string'
      ? part.split(LOOSE_DASH).flatMap((piece, index): Pattern => (index ? [ANY_DASH, piece] : [piece]))
      : [part],
  );
}

/** An encoding needs each dash as a character. */
function spelledOut(pattern: Pattern): Pattern[] {
  const index = pattern.indexOf(ANY_DASH);
  return index < 0 ? [pattern] : [...DASHES].flatMap((dash) => spelledOut(pattern.with(index, dash)));
}

/** The Base64 text that stands for the bytes wherever they start, for each of the three positions in a group. */
function shifted(bytes: Buffer): string[] {
  return [0, 2, 3].map((start, shift) => {
    const text = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
    return text.slice(start, text.length - ([0, 3, 2][(bytes.length + shift) % 3] ?? 0));
  });
}

/** About how many patterns `variantsOf` makes, and how long each is, without making them. */
export function sizeOfVariants(text: string, rewrites: readonly Rewrite[]): { count: number; length: number } {
  const encodings = rewrites.filter((rewrite) => rewrite !== 'windash');
  const dashes = rewrites[0] === 'windash' && encodings.length > 0 ? looseDashes(text) : 0;
  const shifts = encodings.filter((rewrite) => rewrite === 'base64offset').length;
  return { count: [...DASHES].length ** dashes * 3 ** shifts, length: text.length * 2 ** encodings.length };
}

export function variantsOf(text: string, rewrites: readonly Rewrite[]): Pattern[] {
  let patterns = [patternOf(text)];
  // After UTF-16, each character of a pattern stands for one byte.
  let encoding: BufferEncoding = 'utf8';
  for (const rewrite of rewrites) {
    if (rewrite === 'windash') {
      patterns = patterns.map(withDashes);
    } else if (rewrite === 'base64' || rewrite === 'base64offset') {
      const bytes = patterns.flatMap(spelledOut).map((pattern) => Buffer.from(pattern.join(''), encoding));
      patterns = bytes
        .flatMap((one) => (rewrite === 'base64' ? one.toString('base64') : shifted(one)))
        .map((one) => [one]);
    } else {
      const widened = (part: PatternPart): PatternPart => {
        if (typeof part !== 'string') return part;
        const bytes = Buffer.from(part, 'utf16le');
        return (rewrite === 'utf16be' ? bytes.swap16() : bytes).toString('latin1');
      };
      patterns = patterns
        .flatMap(spelledOut)
        .map((pattern) => [rewrite === 'utf16' ? '\xff\xfe' : '', ...pattern.map(widened)]);
      encoding = 'latin1';
    }
  }
  return patterns;
}
