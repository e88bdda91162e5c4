// Terms with the answer that they must give, taken apart through names and `not`.
import type { Demand } from '../solve/demands.js';
import type { Goal } from '../solve/search.js';
import { isGroup, not, type Term } from '../term.js';

/** The goals that this one leaves no choice about. Each is a predicate, or a group of which any one item will do. */
export function partsOf(term: Term, wanted: boolean, parts: Goal[] = []): Goal[] {
  if (term.kind === 'named' || term.kind === 'not') return partsOf(term.term, wanted !== (term.kind === 'not'), parts);
  if (isGroup(term) && ((term.kind === 'all') === wanted || term.terms.length === 1))
    for (const inner of term.terms) partsOf(inner, wanted, parts);
  else parts.push({ term, wanted });
  return parts;
}

/** Every predicate within, with the answer that helps the goal. */
export function demandsOf(term: Term, wanted: boolean, demands: Demand[] = []): Demand[] {
  if (term.kind === 'predicate') demands.push({ term, wanted });
  else if (isGroup(term)) for (const inner of term.terms) demandsOf(inner, wanted, demands);
  else demandsOf(term.term, wanted !== (term.kind === 'not'), demands);
  return demands;
}

export function termOf({ term, wanted }: Goal): Term {
  return wanted ? term : not(term);
}
