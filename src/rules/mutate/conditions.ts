// The ways in which people break a condition.
import type { Value } from '../../seagull/contract/contract.js';
import type { OperatorName } from '../operators.js';
import type { Logic, Predicate, Term } from '../rule.js';
import { ALWAYS, type ConditionMutant, group, NEVER, not, predicate, type TermSite } from './mutant.js';

/**
 * Nearest first. A case that tells `equals` from `starts_with` also tells it from `contains`, so the second step
 * matters only where the first changes no answer.
 */
const STEPS: Partial<Record<OperatorName, Partial<Record<'loosen' | 'tighten', readonly OperatorName[]>>>> = {
  equals: { loosen: ['starts_with', 'contains'] },
  starts_with: { tighten: ['equals'], loosen: ['contains'] },
  ends_with: { tighten: ['equals'], loosen: ['contains'] },
  contains: { tighten: ['starts_with', 'equals'] },
};

/** Slight changes come first, since the case for one of them often catches the gross changes too. */
const ORDER = ['silence', 'tighten', 'loosen', 'bound', 'drop-value', 'drop', 'drop-not', 'swap', 'add-not'] as const;

type Add = (
  change: ConditionMutant['change'],
  replacement: Term,
  differs: Term,
  further?: ConditionMutant['further'],
) => void;

/** Holds on to no more than `most`, and says how many there are in all. */
export function conditionMutants({ stages }: Logic, most: number): { mutants: ConditionMutant[]; total: number } {
  let total = 0;
  const byChange = ORDER.map((): ConditionMutant[] => []);
  const walk = (site: TermSite): void => {
    const { term, stage, negated } = site;
    if (term.kind === 'not') walk({ term: term.term, stage, parent: site, index: 0, negated: !negated });
    else if (term.kind !== 'predicate') {
      term.terms.forEach((inner, index) => walk({ term: inner, stage, parent: site, index, negated }));
    }
    mutateAt(site, (change, replacement, differs, further) => {
      if ((total += 1) <= most) byChange[ORDER.indexOf(change)]?.push({ change, site, replacement, differs, further });
    });
  };
  stages.forEach(({ term }, stage) => walk({ term, stage, index: 0, negated: false }));
  return { mutants: ([] as ConditionMutant[]).concat(...byChange), total };
}

function mutateAt({ term, parent }: TermSite, add: Add): void {
  const outer = parent?.term;
  if (!outer) add('silence', NEVER, term);
  // An item that changes no answer of its group is the same as no item.
  if (outer?.kind === 'all' && outer.terms.length > 1) add('drop', ALWAYS, not(term));
  if (outer?.kind === 'any' && outer.terms.length > 1) add('drop', NEVER, term);

  if (term.kind === 'not') return add('drop-not', term.term, ALWAYS);
  if (outer?.kind !== 'not') add('add-not', not(term), ALWAYS);
  if (term.kind === 'predicate') return mutatePredicate(term, add);
  if (term.terms.length === 1) return;
  const swapped: Term = { ...term, kind: term.kind === 'all' ? 'any' : 'all' };
  add('swap', swapped, term.kind === 'all' ? onlyFirst(swapped, term) : onlyFirst(term, swapped));
}

function onlyFirst(wide: Term, narrow: Term): Term {
  return group('all', wide, not(narrow));
}

function mutatePredicate(term: Predicate, add: Add): void {
  const { field, operator, values } = term;
  if (operator === 'one_of') {
    // Excluding the value gives the same answers and evidence as deleting it, without a copy of the list for each.
    for (const value of values.length > 1 ? writtenOnce(values) : []) {
      const isValue = predicate(field, 'equals', value);
      add('drop-value', group('all', term, not(isValue)), isValue);
    }
  } else if (field.kind === 'text') {
    for (const change of ['loosen', 'tighten'] as const) {
      const [near, far] = (STEPS[operator]?.[change] ?? []).map((other) => {
        const replacement = { ...term, operator: other };
        return {
          replacement,
          differs: change === 'loosen' ? onlyFirst(replacement, term) : onlyFirst(term, replacement),
        };
      });
      if (near) add(change, near.replacement, near.differs, far);
    }
  } else if (operator !== 'equals' && operator !== 'present') {
    const { min = -Infinity, max = Infinity } = field;
    const bound = Number(values[0]);
    const widening = operator === 'above' || operator === 'at_least' ? -1 : 1;
    for (const step of [-widening, widening]) {
      if (bound + step < min || bound + step > max || bound + step === bound) continue;
      const moved = { ...term, values: [bound + step] };
      add('bound', moved, step === widening ? onlyFirst(moved, term) : onlyFirst(term, moved));
    }
  }
}

/** Deleting one copy of a repeated value changes nothing. */
function writtenOnce(values: readonly Value[]): Value[] {
  const single = new Map<Value, boolean>();
  for (const value of values) single.set(value, !single.has(value));
  return values.filter((value) => single.get(value));
}
