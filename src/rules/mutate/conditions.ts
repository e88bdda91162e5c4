// The ways in which people break a condition.
import { OPERATORS } from '../operators.js';
import type { Logic } from '../rule.js';
import { ALWAYS, type Group, isGroup, NEVER, not, onlyFirst, type Term, visit } from '../term.js';
import type { ConditionMutant, TermSite } from './mutant.js';

/** Slight changes come first, since the case for one of them often catches the gross changes too. */
const ORDER = ['silence', 'tighten', 'bound', 'drop-value', 'drop', 'drop-not', 'swap', 'add-not'] as const;

/** Holds on to no more than `most`, and says how many there are in all. A named selection is mutated once. */
export function conditionMutants(
  { kind, stages }: Logic,
  most: number,
  isTypeable: (mutant: ConditionMutant) => boolean = () => true,
): { mutants: ConditionMutant[]; total: number } {
  // The conditions that a correlation rests on are those of other rules.
  if (kind === 'correlation') return { mutants: [], total: 0 };
  const uses = new Map<Term, number>();
  for (const stage of stages)
    visit(stage.term, (term) => term.kind === 'named' && uses.set(term, (uses.get(term) ?? 0) + 1));

  let total = 0;
  const byChange = ORDER.map((): ConditionMutant[] => []);
  const walk = (site: TermSite): void => {
    const { term, stage } = site;
    const negated = site.negated !== (term.kind === 'not');
    const shared = site.shared || (uses.get(term) ?? 0) > 1;
    const opens = term.kind === 'not' || (term.kind === 'named' && uses.delete(term));
    const inside = isGroup(term) ? term.terms : opens ? [term.term] : [];
    inside.forEach((inner, index) => walk({ term: inner, stage, parent: site, index, negated, shared }));
    for (const change of changesAt(site)) {
      const mutant = { ...change, site };
      if (isTypeable(mutant) && (total += 1) <= most) byChange[ORDER.indexOf(mutant.change)]?.push(mutant);
    }
  };
  stages.forEach(({ term }, stage) => walk({ term, stage, index: 0, negated: false, shared: false }));
  return { mutants: ([] as ConditionMutant[]).concat(...byChange), total };
}

function changesAt({ term, parent }: TermSite): Omit<ConditionMutant, 'site'>[] {
  const changes: Omit<ConditionMutant, 'site'>[] = [];
  const add = (change: ConditionMutant['change'], replacement: Term, differs: Term): number =>
    changes.push({ change, replacement, differs });
  const outer = parent?.term;
  if (!outer) add('silence', NEVER, term);
  // With no item of an `all` to delete, nothing else would ask for a text that does not match.
  if (!outer && !hasItemsToMeet(term) && comparesText(term)) add('drop', ALWAYS, not(term));
  // An item that changes no answer of its group is the same as no item.
  if (outer?.kind === 'all' && outer.terms.length > 1) add('drop', ALWAYS, not(term));
  if (outer?.kind === 'any' && outer.terms.length > 1) add('drop', NEVER, term);

  if (term.kind === 'not') add('drop-not', term.term, ALWAYS);
  else if (outer?.kind !== 'not') add('add-not', not(term), ALWAYS);
  if (isGroup(term) && term.terms.length > 1) {
    const swapped: Term = { ...term, kind: term.kind === 'all' ? 'any' : 'all' };
    add('swap', swapped, term.kind === 'all' ? onlyFirst(swapped, term) : onlyFirst(term, swapped));
  }
  if (term.kind === 'predicate') {
    const own = OPERATORS[term.operator].mutants(term);
    return changes.concat(outer && isOneKey(outer) ? own.filter(({ change }) => change !== 'tighten') : own);
  }
  // The values under one key have one operator, so it changes for them all.
  if (isGroup(term) && isOneKey(term)) {
    const terms = term.terms.map((inner) => {
      const own = inner.kind === 'predicate' ? OPERATORS[inner.operator].mutants(inner) : [];
      return own.find(({ change }) => change === 'tighten')?.replacement ?? inner;
    });
    const tightened = { ...term, terms };
    if (terms.some((inner, index) => inner !== term.terms[index]))
      add('tighten', tightened, onlyFirst(term, tightened));
  }
  return changes;
}

/** Whether the term is the values of one key, such as `CommandLine|contains|all`. */
export function isOneKey(term: Term): boolean {
  const first = isGroup(term) && term.key !== undefined ? term.terms[0] : undefined;
  return first?.kind === 'predicate' && first.key === (term as Group).key;
}

function hasItemsToMeet(term: Term): boolean {
  if (term.kind === 'named') return hasItemsToMeet(term.term);
  return isGroup(term) && (term.terms.length === 1 ? term.terms.every(hasItemsToMeet) : term.kind === 'all');
}

function comparesText(term: Term): boolean {
  if (term.kind !== 'predicate') return isGroup(term) ? term.terms.some(comparesText) : comparesText(term.term);
  const { field, operator } = term;
  return field.kind === undefined || (field.kind === 'text' && operator !== 'one_of' && operator !== 'present');
}
