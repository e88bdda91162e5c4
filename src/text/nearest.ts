import { distance } from 'fastest-levenshtein';
import { inBackticks } from './words.js';

const LONGEST_TYPO = 200;

/** The name that `written` is probably a slip for, if one is close enough. */
export function nearest(written: string, names: Iterable<string>): string | undefined {
  if (written.length > LONGEST_TYPO) return undefined;
  const lower = written.toLowerCase();
  let best: string | undefined;
  let bound = Math.min(Math.max(2, Math.floor(written.length / 3)), written.length - 1) + 1;
  for (const name of names) {
    const edits = distance(lower, name.toLowerCase());
    if (edits < bound) [best, bound] = [name, edits];
  }
  return best;
}

/** A sentence to append to a message, with its leading space; empty when nothing is close. */
export function didYouMean(written: string, names: Iterable<string>): string {
  const name = nearest(written, names);
  return name === undefined ? '' : ` Did you mean ${inBackticks(name)}?`;
}
