// What a row of the operator table holds.
import type { Held, Value } from '../field.js';
import type { Network } from '../operands/network.js';
import type { Pattern } from '../operands/pattern.js';
import type { Regex } from '../operands/regex.js';
import { onlyFirst, type OperatorName, type Predicate, type Term, type Test } from '../term.js';

/** A term in the place of another. */
export interface Replacement {
  readonly replacement: Term;
  /** True of exactly the events on which the two answer differently. */
  readonly differs: Term;
}

/** A mistake that a person could make in one predicate. */
export interface PredicateMutant extends Replacement {
  readonly change: 'drop-value' | 'loosen' | 'tighten' | 'bound';
  /** A greater change of the same sort, which stands in for this one if this one changes no answer. */
  readonly further?: Replacement;
}

/** What the search builds a field's value from. */
export interface Examples {
  /** The predicate holds of these values and of no other. */
  readonly only?: readonly Value[];
  /** Its answer changes at this number. */
  readonly bound?: number;
  /** It holds of text that has this start, this end, or this anywhere. */
  readonly start?: string;
  readonly end?: string;
  readonly middle?: string;
  /** It holds of text that one of these covers, in any case unless the predicate's operands are `cased`. */
  readonly patterns?: readonly Pattern[];
  readonly regexes?: readonly Regex[];
  readonly networks?: readonly Network[];
  /** It holds only of numbers, and its answer changes at these. */
  readonly numbers?: readonly number[];
  /** Values worth trying, where nothing above describes what it holds of. */
  readonly tries?: readonly Held[];
}

export interface Operator {
  readonly compile: (term: Predicate) => Test;
  readonly mutants: (term: Predicate) => PredicateMutant[];
  readonly examples: (term: Predicate) => Examples;
  /** The examples describe all that it holds of, so a search that finds no value among them is a proof. */
  readonly exact: boolean;
  /** For the name of a drafted case: what is said of a value that meets it, and of one that does not. */
  readonly verbs: readonly [met: string, unmet: string];
}

export function replacing(term: Predicate, edit: Partial<Predicate>, widens: boolean): Replacement {
  const replacement = { ...term, ...edit };
  return { replacement, differs: widens ? onlyFirst(replacement, term) : onlyFirst(term, replacement) };
}

/** The looser and the stricter operators, nearest first. A case that tells the nearest apart tells the next too. */
export function otherOperators(loosen: readonly OperatorName[], tighten: readonly OperatorName[]): Operator['mutants'] {
  const step = (
    term: Predicate,
    change: 'loosen' | 'tighten',
    [near, far]: readonly OperatorName[],
  ): PredicateMutant[] => {
    if (!near || (term.field.kind ?? 'text') !== 'text') return [];
    const { replacement, differs } = replacing(term, { operator: near }, change === 'loosen');
    return [{ change, replacement, differs, further: far && replacing(term, { operator: far }, change === 'loosen') }];
  };
  return (term) => step(term, 'loosen', loosen).concat(step(term, 'tighten', tighten));
}

/** Thrown by a test that has no answer for an event. The message is the end of a sentence about the predicate. */
export class Undecidable extends Error {
  constructor(
    readonly term: Predicate,
    why: string,
  ) {
    super(why);
  }
}

/** The bound, one step to either side. `widening` is the direction that lets more values through. */
export function movedBounds(term: Predicate, widening: 1 | -1): PredicateMutant[] {
  const { min = -Infinity, max = Infinity } = term.field;
  const bound = Number(term.values[0]);
  return [-widening, widening]
    .filter((step) => bound + step >= min && bound + step <= max && bound + step !== bound)
    .map((step) => ({ change: 'bound', ...replacing(term, { values: [bound + step] }, step === widening) }));
}
