import type { Term } from '../rule.js';
import { findEvent, type Search } from './search.js';
import { anyValue } from './values.js';

const MOST_STEPS = 100_000;

/**
 * Whether some event, normalised or not, makes the term true. `false` is certain; `undefined` means that the search
 * gave up.
 */
export function satisfiable(term: Term, ruleClass: string): boolean | undefined {
  const budget = { left: MOST_STEPS };
  const choose: Search['choose'] = (field, demands, value, fits) =>
    fits ? { value } : anyValue(field, demands, budget);
  const found = findEvent([{ term, wanted: true }], { ruleClass, budget, choose });
  return found === 'unsure' ? undefined : found !== 'none';
}
