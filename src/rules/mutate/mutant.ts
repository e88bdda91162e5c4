import type { ContractField, Value } from '../../seagull/contract/contract.js';
import type { OperatorName } from '../operators.js';
import type { Burst, Event, Logic, Predicate, Term } from '../rule.js';
import type { Goal } from '../solve/search.js';

/** Where a term stands in its rule. */
export interface TermSite {
  readonly term: Term;
  readonly stage: number;
  readonly parent?: TermSite;
  /** Among the items of the parent. */
  readonly index: number;
  /** Under an odd number of `not`. */
  readonly negated: boolean;
}

/** A rule with one term replaced. */
export interface ConditionMutant {
  readonly change: 'silence' | 'drop' | 'drop-value' | 'drop-not' | 'add-not' | 'swap' | 'loosen' | 'tighten' | 'bound';
  readonly site: TermSite;
  readonly replacement: Term;
  /** True of exactly the events on which the term and its replacement answer differently. */
  readonly differs: Term;
  /** A greater change of the same sort, which stands in for this one if this one changes no answer. */
  readonly further?: Pick<ConditionMutant, 'replacement' | 'differs'>;
}

/** A rule whose `count` or `sequence` has changed, so that in general only a timeline can tell. */
export interface WindowMutant {
  readonly change: 'threshold' | 'window' | 'drop-group' | 'swap-stages' | 'drop-stage';
  readonly site?: undefined;
  readonly logic: Logic;
  /** Of the `group_by` field or the stage; the first of two stages that are swapped. */
  readonly index: number;
}

export type Mutant = ConditionMutant | WindowMutant;

/** What a case plays, and what the unchanged rule answers. */
export type Witness =
  | { readonly kind: 'event'; readonly event: Event; readonly matched: boolean }
  | { readonly kind: 'timeline'; readonly bursts: readonly Burst[]; readonly firesOn: readonly number[] };

/** A case that is missing. */
export interface MissingCase {
  readonly probe: Witness;
  /** The survivor that the case was made for. */
  readonly origin: Mutant;
  /** The survivors that it would catch, `origin` among them. */
  readonly mutants: Mutant[];
}

export function predicate(field: ContractField, operator: OperatorName, ...values: Value[]): Predicate {
  return { kind: 'predicate', at: 0, part: '', field, operator, values, valuesAt: [] };
}

export function group(kind: 'all' | 'any', ...terms: Term[]): Term {
  return { kind, at: 0, part: '', terms };
}

export function not(term: Term): Term {
  return { kind: 'not', at: 0, part: '', term };
}

export const ALWAYS = group('all');
export const NEVER = group('any');

/** The changed rule. It shares every term that is not on the way to the change. */
export function logicOf(rule: Logic, mutant: Mutant): Logic {
  if (!mutant.site) return mutant.logic;
  let term = mutant.replacement;
  for (let site = mutant.site; site.parent; site = site.parent) {
    const outer = site.parent.term;
    if (outer.kind === 'not') term = { ...outer, term };
    else if (outer.kind !== 'predicate') term = { ...outer, terms: outer.terms.with(site.index, term) };
  }
  const stages = rule.stages.map((stage, index) => (index === mutant.site.stage ? { ...stage, term } : stage));
  return { kind: rule.kind, class: rule.class, window: rule.window, stages };
}

/** What an event must meet for the change to alter its stage's answer: no term beside it may decide first. */
export function goalsOf({ site, differs }: ConditionMutant): Goal[] {
  const goals: Goal[] = [{ term: differs, wanted: true }];
  for (let inner = site; inner.parent; inner = inner.parent) {
    const outer = inner.parent.term;
    if (outer.kind === 'not' || outer.kind === 'predicate') continue;
    for (const term of outer.terms.toSpliced(inner.index, 1)) goals.push({ term, wanted: outer.kind === 'all' });
  }
  return goals;
}

/** The condition that a mutant is about. Deleting `not` with one condition under it is about that condition. */
export function subjectOf({ change, site: { term } }: ConditionMutant): Term {
  return change === 'drop' && term.kind === 'not' && term.term.kind === 'predicate' ? term.term : term;
}
