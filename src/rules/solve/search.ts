// The search for an event on which terms give wanted answers.
//
// A goal either leaves no choice (every item of an `all` must hold) or is a fork (one item of an `any` must). What
// leaves no choice becomes demands on single fields, and each such field gets one value that meets all of its demands.
// Then the search takes the smallest fork that the event so far fails, tries its items in turn, and backtracks when a
// field has no value left. To make `all: [port above 1000, any: [port equals 22, user equals root]]` true, it sets
// port to 1001, finds no port that is also 22, and so sets user to root.
import { pushTo } from '../../text/collections.js';
import { holds } from '../decide.js';
import type { Event, Field, Held } from '../field.js';
import { OPERATORS } from '../operators.js';
import { type Group, isGroup, sizeOf, type Term, visit } from '../term.js';
import { anyValue, type Budget, type Choice, type Demand, meets } from './values.js';

export interface Goal {
  readonly term: Term;
  readonly wanted: boolean;
}

export interface SearchOptions {
  readonly budget: Budget;
  /** Picks a field's value. `held` is the value so far, which `fits` if it meets the demands. */
  readonly choose: (field: Field, demands: readonly Demand[], held: Held, fits: boolean) => Choice;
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
interface SearchState {
  readonly event: Event;
  readonly changes: number;
  readonly demands: ReadonlyMap<Field, readonly Demand[]>;
  readonly forks: readonly Fork[];
}

/** Far below what the stack holds. */
const DEEPEST = 1000;

export function findEvent(goals: readonly Goal[], search: SearchOptions): SearchResult {
  return extend({ event: search.from ?? {}, changes: 0, demands: new Map(), forks: [] }, goals, search, 0);
}

/** Branches only on a fork that the event so far fails, so forks that play no part cost no backtracking. */
function extend(before: SearchState, goals: readonly Goal[], search: SearchOptions, depth: number): SearchResult {
  if (search.budget.left < 0 || depth > DEEPEST) return 'unsure';
  const state = settled(before, goals, search);
  if (typeof state === 'string') return state;

  let unmet: Fork | undefined;
  for (const fork of state.forks) {
    search.budget.left -= 1;
    if (unmet && fork.size >= unmet.size) continue;
    search.budget.left -= fork.size;
    if (holds(fork.term, state.event) !== fork.wanted) unmet = fork;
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
function settled(before: SearchState, goals: readonly Goal[], search: SearchOptions): SearchState | 'none' | 'unsure' {
  const { budget, from = {}, mostChanges = Infinity } = search;
  const added = new Map<Field, Demand[]>();
  const forks = [...before.forks];
  const take = (term: Term, wanted: boolean): void => {
    budget.left -= 1;
    if (term.kind === 'predicate') pushTo(added, term.field, { term, wanted });
    else if (!isGroup(term)) take(term.term, wanted !== (term.kind === 'not'));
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
    if (field.fixed !== undefined) {
      if (fresh.every((demand) => meets(field.fixed, demand))) continue;
      return 'none';
    }
    const all = demands.get(field)?.concat(fresh) ?? fresh;
    demands.set(field, all);
    budget.left -= all.length;
    const held = field.read(event);
    const untouched = held === field.read(from);
    const fits = fresh.every((demand) => meets(held, demand));
    if (!fits && untouched && changes >= mostChanges) return 'none';
    const choice = search.choose(field, all, held, fits);
    if (choice === 'none' && all.every(({ term }) => OPERATORS[term.operator].exact)) return choice;
    if (typeof choice === 'string') unsure = true;
    else if (choice.value !== held) {
      if (untouched) changes += 1;
      event[field.path] = choice.value;
    }
  }
  return unsure ? 'unsure' : { event, changes, demands, forks };
}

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
