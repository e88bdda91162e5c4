// What a row of the operator table holds.
import type { Held, Value } from '../field.js';
import type { Network } from '../operands/network.js';
import type { Pattern } from '../operands/pattern.js';
import type { Regex } from '../operands/regex.js';
import { onlyFirst, type OperatorName, type Predicate, type Term, type Test } from '../term.js';

/** A mistake that a person could make in one predicate. */
export interface PredicateMutant {
  readonly change: 'drop-value' | 'tighten' | 'bound';
  readonly replacement: Term;
  /** True of exactly the events on which the two answer differently. */
  readonly differs: Term;
  /** The one that is deleted. */
  readonly value?: Value;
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

function replacing(term: Predicate, edit: Partial<Predicate>, widens: boolean): Omit<PredicateMutant, 'change'> {
  const replacement = { ...term, ...edit };
  return { replacement, differs: widens ? onlyFirst(replacement, term) : onlyFirst(term, replacement) };
}

/** The whole text is compared where a part was meant. The reverse is rare, and only a made-up value would show it. */
export function comparedWhole(term: Predicate, operator: OperatorName): PredicateMutant[] {
  return [{ change: 'tighten', ...replacing(term, { operator }, false) }];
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

/** A number, one step in its last digit to either side, the lower first. It has at least `least` decimals. */
export function neighboursOf(number: number, least = 0): [number, number] {
  const [digits = '', exponent] = number.toExponential().split('e');
  const decimals = Math.max(least, digits.replace(/\D/g, '').length - 1 - Number(exponent));
  const moved = (step: number): number => Number((number + step * 10 ** -decimals).toFixed(Math.min(decimals, 100)));
  return [moved(-1), moved(1)];
}

/** `widening` is the direction that lets more values through. */
export function movedBounds(term: Predicate, widening: 1 | -1): PredicateMutant[] {
  const { min = -Infinity, max = Infinity, fractional } = term.field;
  const bound = Number(term.values[0]);
  // In a field of fractions, a bound of 0 or 1 is likely the end of the scale.
  const neighbours = neighboursOf(bound, fractional && Math.abs(bound) <= 1 ? 1 : 0);
  return (widening === 1 ? neighbours : neighbours.toReversed())
    .filter((moved) => moved >= min && moved <= max && moved !== bound)
    .map((moved) => ({
      change: 'bound',
      ...replacing(term, { values: [moved] }, Math.sign(moved - bound) === widening),
    }));
}
