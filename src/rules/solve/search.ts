// The search for an event on which terms give wanted answers.
import { CLASS_FIELD, type ContractField, type Value } from '../../seagull/contract/contract.js';
import { holds, valueIn } from '../decide.js';
import type { Event, Group, Term } from '../rule.js';
import { type Budget, type Choice, type Demand, meets } from './values.js';

export interface Goal {
  readonly term: Term;
  readonly wanted: boolean;
}

export interface Search {
  readonly ruleClass: string;
  readonly budget: Budget;
  /** Picks a field's value. `held` is the value so far, which `fits` if it meets the demands. */
  readonly choose: (field: ContractField, demands: readonly Demand[], held: Value | undefined, fits: boolean) => Choice;
  /** The event to start from. */
  readonly from?: Event;
  /** How many fields may differ from it. */
  readonly mostChanges?: number;
}

/** `none` is certain; `unsure` means that the search gave up. */
export type SearchResult = { readonly event: Event; readonly changes: number } | 'none' | 'unsure';

/** A goal that any one of the group's items can meet. */
interface Fork extends Goal {
  readonly term: Group;
  readonly size: number;
}

/** `event` meets all of `demands`, and has yet to be held to `forks`. */
interface State {
  readonly event: Event;
  readonly changes: number;
  readonly demands: ReadonlyMap<ContractField, readonly Demand[]>;
  readonly forks: readonly Fork[];
}

/** Far below what the stack holds. */
const DEEPEST = 1000;

export function findEvent(goals: readonly Goal[], search: Search): SearchResult {
  return extend({ event: search.from ?? {}, changes: 0, demands: new Map(), forks: [] }, goals, search, 0);
}

export function sizeOf(term: Term): number {
  if (term.kind === 'predicate') return 1;
  return term.kind === 'not' ? sizeOf(term.term) : term.terms.reduce((sum, inner) => sum + sizeOf(inner), 1);
}

/** Branches only on a fork that the event so far fails, so forks that play no part cost no backtracking. */
function extend(before: State, goals: readonly Goal[], search: Search, depth: number): SearchResult {
  if (search.budget.left < 0 || depth > DEEPEST) return 'unsure';
  const state = settled(before, goals, search);
  if (typeof state === 'string') return state;

  let unmet: Fork | undefined;
  for (const fork of state.forks) {
    search.budget.left -= 1;
    if (unmet && fork.size >= unmet.size) continue;
    search.budget.left -= fork.size;
    if (holds(fork.term, state.event, search.ruleClass) !== fork.wanted) unmet = fork;
  }
  if (!unmet) return { event: state.event, changes: state.changes };

  const rest = { ...state, forks: state.forks.filter((fork) => fork !== unmet) };
  let failure: SearchResult = 'none';
  for (const term of unmet.term.terms) {
    const found = extend(rest, [{ term, wanted: unmet.wanted }], search, depth + 1);
    if (typeof found !== 'string') return found;
    if (found === 'unsure') failure = found;
  }
  return failure;
}

/** Takes on whatever the goals leave no choice about. */
function settled(before: State, goals: readonly Goal[], search: Search): State | 'none' | 'unsure' {
  const { ruleClass, budget, from = {}, mostChanges = Infinity } = search;
  const added = new Map<ContractField, Demand[]>();
  const forks = [...before.forks];
  const take = (term: Term, wanted: boolean): void => {
    budget.left -= 1;
    if (term.kind === 'predicate') {
      if (!added.get(term.field)?.push({ term, wanted })) added.set(term.field, [{ term, wanted }]);
    } else if (term.kind === 'not') take(term.term, !wanted);
    else if ((term.kind === 'all') === wanted || term.terms.length === 1) {
      for (const inner of term.terms) take(inner, wanted);
    } else forks.push({ term, wanted, size: sizeOf(term) });
  };
  for (const { term, wanted } of goals) take(term, wanted);

  const event = { ...before.event };
  const demands = new Map(before.demands);
  let { changes } = before;
  let unsure = false;
  for (const [field, fresh] of added) {
    if (field.path === CLASS_FIELD) {
      if (fresh.every((demand) => meets(ruleClass, demand))) continue;
      return 'none';
    }
    const all = demands.get(field)?.concat(fresh) ?? fresh;
    demands.set(field, all);
    budget.left -= all.length;
    const held = valueIn(event, field, ruleClass);
    const untouched = held === valueIn(from, field, ruleClass);
    const fits = fresh.every((demand) => meets(held, demand));
    if (!fits && untouched && changes >= mostChanges) return 'none';
    const choice = search.choose(field, all, held, fits);
    if (choice === 'none') return choice;
    if (choice === 'unsure') unsure = true;
    else if (choice.value !== held) {
      if (untouched) changes += 1;
      event[field.path] = choice.value;
    }
  }
  return unsure ? 'unsure' : { event, changes, demands, forks };
}
