// The small alphabet in which the index compares texts: lower-case ASCII, with one character for most that lie beyond it.
// Each code unit is replaced on its own, so where one text holds another, the same is true of what they become.
import { DASHES } from '../../operands/pattern.js';

/** These stand before and after a text, so that a literal can ask for its start or end. */
export const START = '\x02';
export const END = '\x03';
/** What every one of `DASHES` becomes. */
export const DASH = '-';
export const ALPHABET_SIZE = 128;

/** Where case is ignored, the dotted and dotless i, the long s and the Kelvin sign can stand for ASCII. */
const EXCEPTIONS = { [DASH]: DASHES, i: '\u0130\u0131', s: '\u017f', k: '\u212a' };

/** What each code unit becomes. */
export const SIMPLE = new Uint8Array(2 ** 16).fill(ALPHABET_SIZE - 1);
for (let code = 0; code < ALPHABET_SIZE; code += 1)
  SIMPLE[code] = String.fromCharCode(code).toLowerCase().charCodeAt(0);
for (const [simple, others] of Object.entries(EXCEPTIONS))
  for (const other of others) SIMPLE[other.charCodeAt(0)] = simple.charCodeAt(0);

export function simplified(text: string): string {
  return text
    .replace(/[/\x80-\uffff]/g, (unit) => String.fromCharCode(SIMPLE[unit.charCodeAt(0)] as number))
    .toLowerCase();
}
