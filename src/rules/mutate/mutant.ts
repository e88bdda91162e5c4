import type { Event } from '../field.js';
import type { PredicateMutant } from '../operators/operator.js';
import type { Burst, Logic } from '../rule.js';

import type { Goal } from '../solve/search.js';
import { group, isGroup, onlyFirst, type Term } from '../term.js';

/** Where a term stands in its rule. */
export interface TermSite {
  readonly term: Term;
  readonly stage: number;
  readonly parent?: TermSite;
  /** Among the items of the parent. */
  readonly index: number;
  /** Under an odd number of `not`. */
  readonly negated: boolean;
  /** Inside a named selection that the rule uses more than once. This is the first use. */
  readonly shared: boolean;
}

/** A rule with one term replaced. */
export interface ConditionMutant extends Omit<PredicateMutant, 'change'> {
  readonly change: PredicateMutant['change'] | 'silence' | 'drop' | 'drop-not' | 'add-not' | 'swap';
  readonly site: TermSite;
}

/** A rule whose window has changed, so that in general only a timeline can tell. */
export interface WindowMutant {
  readonly change: 'threshold' | 'window' | 'drop-group' | 'swap-stages' | 'drop-stage';
  readonly site?: undefined;
  readonly logic: Logic;
  /** Of the grouping field, the bound or the stage; the first of two stages that are swapped. */
  readonly index: number;
}

export type Mutant = ConditionMutant | WindowMutant;

/** An event or a timeline that tells a mutant from its rule, with the answer of the unchanged rule. */
export type Witness =
  | { readonly kind: 'event'; readonly event: Event; readonly matched: boolean }
  | { readonly kind: 'timeline'; readonly bursts: readonly Burst[]; readonly firesOn: readonly number[] };

/** `none` is certain; `unsure` means that the search gave up. */
export type Sought<Thing> = Thing | 'none' | 'unsure';

export function eventsIn(witness: Witness): Event[] {
  return witness.kind === 'event' ? [witness.event] : witness.bursts.map(({ event }) => event);
}

export interface MissingCase {
  readonly witness: Witness;
  /** The survivor that the case was made for. */
  readonly origin: Mutant;
  /** The survivors that it would catch, `origin` among them. */
  readonly mutants: Mutant[];
}

export interface NewCase {
  readonly name: string;
  readonly witness: Witness;
}

/** The changed rule. An edit inside a named selection shows at every use of it, as it would if a person made it. */
export function logicOf({ kind, accepts, window, stages }: Logic, mutant: Mutant): Logic {
  if (!mutant.site) return mutant.logic;
  let { site, replacement: term } = mutant;
  for (; site.parent && (site.shared || !mutant.site.shared); site = site.parent) {
    const outer = site.parent.term;
    if (isGroup(outer)) term = { ...outer, terms: outer.terms.with(site.index, term) };
    else if (outer.kind !== 'predicate') term = { ...outer, term };
  }
  const changed = stages.map((stage, index) => {
    if (mutant.site.shared) return { ...stage, term: replaced(stage.term, site.term, term) };
    return index === site.stage ? { ...stage, term } : stage;
  });
  return { kind, accepts, window, stages: changed };
}

function replaced(term: Term, old: Term, by: Term): Term {
  if (term === old || term.kind === 'predicate') return term === old ? by : term;
  if (isGroup(term)) return { ...term, terms: term.terms.map((inner) => replaced(inner, old, by)) };
  return { ...term, term: replaced(term.term, old, by) };
}

/** What an event must meet for the change to alter its stage's answer: no term beside it may decide first. */
export function goalsOf(rule: Logic, mutant: ConditionMutant): Goal[] {
  const { site, differs } = mutant;
  const goals: Goal[] = [{ term: differs, wanted: true }];
  if (site.shared) {
    // The other uses change too, so only the stage as a whole can be compared.
    const [was, is] = [rule, logicOf(rule, mutant)].map(({ stages }) => stages[site.stage]?.term) as [Term, Term];
    return [...goals, { term: group('any', onlyFirst(was, is), onlyFirst(is, was)), wanted: true }];
  }
  for (let inner = site; inner.parent; inner = inner.parent) {
    const outer = inner.parent.term;
    if (!isGroup(outer)) continue;
    for (const term of outer.terms.toSpliced(inner.index, 1)) goals.push({ term, wanted: outer.kind === 'all' });
  }
  return goals;
}

/** The condition that a mutant is about. Deleting `not` with one condition under it is about that condition. */
export function subjectOf({ change, site: { term } }: ConditionMutant): Term {
  return change === 'drop' && term.kind === 'not' && term.term.kind === 'predicate' ? term.term : term;
}
