// The small alphabet in which the index compares texts.
import { DASHES, foldCase } from '../../operands/pattern.js';

/** These stand before and after a text, so that a literal can ask for its start or end. */
export const START = '\x02';
export const END = '\x03';
/** What every one of `DASHES` becomes. */
export const DASH = '-';

const REPLACED = /[/\x80-\uffff]/g;
/** A regular expression that ignores case takes the dotless i and the long s for ASCII. U+0307 is the dot of `İ`. */
const REPLACEMENTS = new Map([
  ...[...DASHES].map((dash) => [dash, DASH] as const),
  ['\u0131', 'i'],
  ['\u017f', 's'],
  ['\u0307', ''],
]);

/**
 * Lower-case ASCII, with one character for most that lie beyond it. Each character is replaced on its own, so where one
 * text holds another, in any case, the same is true of what they become.
 */
export function simplified(text: string): string {
  return foldCase(text).replace(REPLACED, (character) => REPLACEMENTS.get(character) ?? '\x7f');
}
