// Which of a rule's missing cases are the business of a change to it.
import { caseFailure } from '../cases/run.js';
import type { Rule } from '../rule.js';
import { TermIds } from '../solve/term-ids.js';
import { type Term, visit } from '../term.js';
import type { ConditionMutant, MissingCase, Mutant, NewCase, TermSite, WindowMutant } from './mutant.js';
import { MOST_RULE_STEPS, MutantRunner } from './runner.js';

/** A change to a rule that the base has too. */
export interface Focus {
  readonly old: Rule;
  /** The new version's terms that were edited, or that lost an item. */
  readonly edited: readonly Term[];
  /** The cases that the change's own findings suggest. */
  readonly cases: readonly NewCase[];
}

/** Keeps the survivors in what was edited, and those that a deleted case caught, unless a suggested case catches them. */
export function focused(rule: Rule, missing: readonly MissingCase[], { old, edited, cases }: Focus): MissingCase[] {
  if (missing.length === 0) return [];
  const formerCases = new MutantRunner(
    { ...rule, cases: old.cases.filter((test) => !caseFailure(rule, test)) },
    MOST_RULE_STEPS,
  );
  const isEdited = editedIn(old, new Set(edited));
  const concerns = (mutant: Mutant): boolean =>
    formerCases.budget.left < 0 ||
    (((mutant.site ? isEdited(mutant) : isWindowEdited(old, rule, mutant)) || formerCases.catches(mutant)) &&
      !cases.some(({ witness }) => formerCases.tellsApart(witness, mutant)));
  return missing.flatMap(({ witness, origin, mutants: all }) => {
    const mutants = all.filter(concerns);
    const [first] = mutants;
    return first ? { witness, origin: mutants.includes(origin) ? origin : first, mutants } : [];
  });
}

/** Within an edited term, the items and values that the old version has too were not edited. */
function editedIn(old: Rule, edited: ReadonlySet<Term>): (mutant: ConditionMutant) => boolean {
  const ids = new TermIds();
  const [terms, values] = [new Set<unknown>(), new Set<string>()];
  for (const stage of edited.size > 0 ? old.stages : []) {
    visit(stage.term, (term) => {
      terms.add(ids.of(term));
      if (term.kind === 'predicate') for (const value of term.values) values.add(`${term.field.path} ${value}`);
    });
  }
  const isInside = (site?: TermSite): boolean => site !== undefined && (edited.has(site.term) || isInside(site.parent));
  return ({ site, value }) => {
    const { term } = site;
    if (value !== undefined && term.kind === 'predicate' && values.has(`${term.field.path} ${value}`)) return false;
    const wraps = (term.kind === 'not' || term.kind === 'named') && edited.has(term.term);
    return wraps || edited.has(term) || (isInside(site) && !terms.has(ids.of(term)));
  };
}

function isWindowEdited(old: Rule, rule: Rule, { change, index }: WindowMutant): boolean {
  const partOf = ({ window, stages }: Rule): string => {
    if (change === 'window') return String(window?.within);
    if (change === 'threshold') return JSON.stringify([window?.atLeast, window?.correlation?.bounds]);
    return change === 'drop-group' ? String(window?.groupBy[index]?.path) : stages.map(({ name }) => name).join();
  };
  return partOf(old) !== partOf(rule);
}
