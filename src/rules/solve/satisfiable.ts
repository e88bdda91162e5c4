import { type Term, visit } from '../term.js';
import { findEvent, type SearchOptions } from './search.js';
import { anyValue } from './values.js';

/** In proportion to the term, since this is asked of every rule of every run. */
const STEPS = { each: 20, spare: 500, most: 100_000 };

/**
 * Whether some event, normalised or not, makes the term true. `false` is certain; `undefined` means that the search
 * gave up.
 */
export function satisfiable(term: Term): boolean | undefined {
  let size = 0;
  visit(term, (inner) => (size += inner.kind === 'predicate' ? inner.values.length || 1 : 1));
  const budget = { left: Math.min(STEPS.spare + STEPS.each * size, STEPS.most) };
  const choose: SearchOptions['choose'] = (field, demands, value, fits) =>
    fits ? { value } : anyValue(field, demands, budget);
  const found = findEvent([{ term, wanted: true }], { budget, choose });
  return found === 'unsure' ? undefined : found !== 'none';
}
