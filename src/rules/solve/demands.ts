import type { Field, Held, Value } from '../field.js';
import { testOf } from '../operators.js';
import { Undecidable } from '../operators/operator.js';
import type { Predicate } from '../term.js';

/** A condition, and the answer that it must give. */
export interface Demand {
  readonly term: Predicate;
  readonly wanted: boolean;
}

/** Counts down one for each condition that is asked, so that a search ends alike on every machine. */
export interface Budget {
  left: number;
}

/** `none` is certain, and `unsure` is not. A value of `undefined` leaves the field out. */
export type Choice = { readonly value: Held } | 'none' | 'unsure';

/** What every text that meets the demands is built from. An end that is free is empty. */
export interface Pieces {
  readonly start: string;
  readonly middle: readonly string[];
  readonly end: string;
}

const NO_EVENT = {};
/** Asking a predicate costs one step more for this many values, unless it looks them up. */
const VALUES_PER_STEP = 32;

/** A predicate that has no answer meets no demand. One on keywords is asked of this value alone. */
export function meets(held: Held, { term, wanted }: Demand): boolean {
  try {
    return testOf(term)(term.field.everywhere && typeof held === 'boolean' ? undefined : held, NO_EVENT) === wanted;
  } catch (error) {
    if (error instanceof Undecidable) return false;
    throw error;
  }
}

/** Whether leaving the field out meets every demand. */
export function mayBeAbsent(demands: readonly Demand[]): boolean {
  return demands.every((demand) => meets(undefined, demand));
}

/** The first candidate that is present, allowed, and meets every demand. `none` says that each of them certainly fails. */
export function firstFitting(
  field: Field,
  candidates: Iterable<Held>,
  demands: readonly Demand[],
  budget: Budget,
  allowed: (value: Value) => boolean = () => true,
): Choice {
  let failure: Choice = 'none';
  for (const value of candidates) {
    const unmet = demands.find((demand) => {
      const { operator, values } = demand.term;
      budget.left -= field.kind || operator === 'like' ? 1 : 1 + values.length / VALUES_PER_STEP;
      return !meets(value, demand);
    });
    if (!unmet && value !== field.zero && allowed(value as Value)) return { value };
    if (unmet && !field.kind && !meets(value, { term: unmet.term, wanted: !unmet.wanted })) failure = 'unsure';
    if (budget.left < 0) return 'unsure';
  }
  return failure;
}
