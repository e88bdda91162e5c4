import { nearest } from '../../text/nearest.js';
import { type Contract, reaches } from './contract.js';

/** The field that an unknown path probably means: after a slip of the finger, a move or a renaming. */
export function likelyField(written: string, contract: Contract, ruleClass: string | undefined): string | undefined {
  const fields = [...contract.fields.values()].filter((field) => !ruleClass || reaches(ruleClass, field));
  const paths = fields.map((field) => field.path);
  const slip = nearest(written, paths);
  const words = wordsOf(written);
  if (slip !== undefined && isSlip(words, wordsOf(slip))) return slip;

  let best = slip;
  let bestScore = 0.5;
  for (const path of paths) {
    const score = likeness(words, wordsOf(path));
    if (score > bestScore || (score === bestScore && path === slip)) [best, bestScore] = [path, score];
  }
  return best;
}

function wordsOf(path: string): string[] {
  return path.slice(0, 200).toLowerCase().split(/[._-]/);
}

function isSlip(words: readonly string[], other: readonly string[]): boolean {
  if (words.join('') === other.join('')) return true;
  return words.length === other.length && words.every((word, at) => nearest(word, other.slice(at, at + 1)));
}

/** The share of words in common. The last word says most about a field, since a move keeps it. */
function likeness(words: readonly string[], other: readonly string[]): number {
  const shared = new Set(words.filter((word) => other.includes(word))).size;
  return (2 * shared) / (words.length + other.length) + (words.at(-1) === other.at(-1) ? 0.3 : 0);
}
