// The fields that an unknown path probably means: after a slip of the finger, a move or a renaming.
import { pushTo } from '../../text/collections.js';
import { nearest } from '../../text/nearest.js';
import type { SourceText } from '../../text/source-text.js';
import { type Contract, type ContractField, reaches } from './contract.js';

const MOST_OFFERS = 3;
/** In a larger contract, only fields that share the path's first part or its last name are compared. */
const MOST_COMPARED = 400;
const LEAST_SCORE = 0.55;
/** Scores this close are a tie, and all of them are offered. */
const MARGIN = 0.12;

interface PathParts {
  readonly path: string;
  readonly parent: string;
  readonly leaf: string;
  readonly words: readonly string[];
}

interface KnownPath extends PathParts {
  readonly field: ContractField;
}

const vocabularies = new WeakMap<Contract, ReadonlyMap<string, readonly KnownPath[]>>();

/** Guesses for the unknown paths of one file. */
export class FieldGuesser {
  readonly #guesses = new Map<string, readonly string[]>();
  readonly #inUse: ReadonlySet<string>;

  constructor(
    private readonly contract: Contract,
    file: SourceText,
  ) {
    this.#inUse = new Set(file.text.match(/[\w.]+/g));
  }

  /** The likeliest first; none when nothing is close. */
  guess(written: string, ruleClass: string | undefined): readonly string[] {
    const key = `${ruleClass} ${written}`;
    let paths = this.#guesses.get(key);
    if (!paths) this.#guesses.set(key, (paths = this.#likeliest(nameOf(written.slice(0, 200)), ruleClass)));
    return paths;
  }

  #likeliest(name: PathParts, ruleClass: string | undefined): string[] {
    const known = candidates(this.contract, name).filter(({ field }) => !ruleClass || reaches(ruleClass, field));
    const knownPaths = known.map(({ path }) => path);
    const closest = nearest(name.path, knownPaths);
    if (closest !== undefined && isSlip(name.words, nameOf(closest).words)) return [closest];

    // The file was written before the move, so a field that it already names is seldom the new one.
    const ranked = known
      .map((other) => ({ path: other.path, score: likeness(name, other) - (this.#inUse.has(other.path) ? 0.25 : 0) }))
      .sort((a, b) => b.score - a.score);
    const least = Math.max(LEAST_SCORE, (ranked[0]?.score ?? 0) - MARGIN);
    const paths = ranked.filter(({ score }) => score >= least).map(({ path }) => path);
    return paths.length === 0 && closest !== undefined ? [closest] : paths.slice(0, MOST_OFFERS);
  }
}

function nameOf(path: string): PathParts {
  const cut = path.lastIndexOf('.');
  const words = path.split(/[._-]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  return { path, parent: path.slice(0, cut + 1), leaf: path.slice(cut + 1), words };
}

function candidates(contract: Contract, name: PathParts): KnownPath[] {
  const keysOf = ({ parent, leaf }: PathParts): string[] =>
    contract.fields.size > MOST_COMPARED ? [parent, leaf] : [''];
  let groups = vocabularies.get(contract);
  if (!groups) {
    const built = new Map<string, KnownPath[]>();
    for (const field of [...contract.fields.values()].sort((a, b) => a.path.length - b.path.length)) {
      const known = { ...nameOf(field.path), field };
      for (const key of keysOf(known)) pushTo(built, key, known);
    }
    vocabularies.set(contract, (groups = built));
  }
  const keys = keysOf(name);
  return [...new Set(keys.flatMap((key) => groups.get(key)?.slice(0, MOST_COMPARED / keys.length) ?? []))];
}

function isSlip(words: readonly string[], other: readonly string[]): boolean {
  if (words.join('') === other.join('')) return true;
  return words.length === other.length && words.every((word, at) => nearest(word, other.slice(at, at + 1)));
}

/** `host` and `hostname`, or `addr` and `address`. */
function isKin(word: string, other: string): boolean {
  const [short, long] = word.length < other.length ? [word, other] : [other, word];
  return short.length > 2 && (long.startsWith(short) || long.endsWith(short));
}

/** The share of words in common, and more for what a move keeps or a renaming keeps. */
function likeness(name: PathParts, other: PathParts): number {
  const found = (word: string, among: readonly string[]): number =>
    among.includes(word) ? 1 : among.some((known) => isKin(word, known)) ? 0.7 : 0;
  const share = ({ words }: PathParts, among: PathParts): number =>
    words.reduce((sum, word) => sum + found(word, among.words), 0) / words.length;
  const kept = share(name, other);
  const sameEnd = found(name.words.at(-1) ?? '', other.words.slice(-1));
  const sameParent = name.parent === other.parent && name.parent !== '';
  return (2 * kept + share(other, name)) / 3 + (kept === 1 ? 0.3 : 0) + 0.3 * sameEnd + (sameParent ? 0.25 : 0);
}
