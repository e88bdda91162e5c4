// The search for an event on which terms give wanted answers.
//
// A goal either leaves no choice (every item of an `all` must hold) or is a fork (one item of an `any` must). What
// leaves no choice becomes demands on single fields, and each such field gets one value that meets all of its demands.
// Then the search takes the smallest fork that the event so far fails, tries its items in turn, and backtracks when a
// field has no value left. To make `all: [port above 1000, any: [port equals 22, user equals root]]` true, it sets
// port to 1001, finds no port that is also 22, and so sets user to root.
import { pushTo } from '../../text/collections.js';
import { answerOf } from '../decide.js';
import type { Event, Field, Held } from '../field.js';
import { fieldsOf, type Group, isGroup, sizeOf, type Term, visit } from '../term.js';
import { meetAcross, spansFields } from './across-fields.js';
import { type Budget, type Choice, type Demand, meets } from './demands.js';
import type { TermIds } from './term-ids.js';
import { anyValue } from './typed-values.js';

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
  /** For goals that have much in common, as two versions of a rule do. No term is then asked for both answers. */
  readonly ids?: TermIds;
}

/** `none` is certain; `unsure` means that the search gave up. */
export type SearchResult = { readonly event: Event; readonly changes: number } | 'none' | 'unsure';

/** A goal that any one of the group's items can meet. */
interface Fork extends Goal {
  readonly term: Group;
  readonly size: number;
}

/** `event` meets all of `demands` and `spanning`, and has yet to be held to `forks`. */
interface SearchState {
  readonly event: Event;
  readonly changes: number;
  /** By path, since two rules have two objects for one field. */
  readonly demands: ReadonlyMap<string, { readonly field: Field; readonly all: readonly Demand[] }>;
  readonly spanning: readonly Demand[];
  readonly forks: readonly Fork[];
  /** The ids of the terms that must hold. */
  readonly settledIds: ReadonlySet<number>;
  /** Some field has no value yet, since the search for one gave up. Only a proof of `none` can still come of it. */
  readonly unsure: boolean;
}

/** Far below what the stack holds. */
const DEEPEST = 1000;
/** The budget of `satisfiable`, in proportion to the term, since that is asked of every rule of every run. */
const STEPS = { each: 20, spare: 500, most: 100_000 };

export function findEvent(goals: readonly Goal[], options: SearchOptions): SearchResult {
  const event = options.from ?? {};
  const start = {
    event,
    changes: 0,
    demands: new Map(),
    spanning: [],
    forks: [],
    settledIds: new Set<number>(),
    unsure: false,
  };
  const found = new Search(goals, options).extend(start, goals, 0);
  if (typeof found === 'string' || !options.ids) return found;
  // Setting one field can change what a nested path or a keyword reads.
  return goals.every(({ term, wanted }) => answerOf(term, found.event) === wanted) ? found : 'unsure';
}

/** Whether some event, normalised or not, makes the term true. `false` is certain; `undefined` means that the search gave up. */
export function satisfiable(term: Term, ids?: TermIds): boolean | undefined {
  let size = 0;
  visit(term, (inner) => (size += inner.kind === 'predicate' ? inner.values.length || 1 : 1));
  const budget = { left: Math.min(STEPS.spare + STEPS.each * size, STEPS.most) };
  const found = findEvent([{ term, wanted: true }], { budget, choose: anyValues(budget), ids });
  return found === 'unsure' ? undefined : found !== 'none';
}

/** Keeps a value that fits, and else takes any, whether or not production could carry it. */
export function anyValues(budget: Budget): SearchOptions['choose'] {
  return (field, demands, value, fits) => (fits ? { value } : anyValue(field, demands, budget));
}

class Search {
  #paths: ReadonlySet<string> | undefined;

  constructor(
    private readonly goals: readonly Goal[],
    private readonly options: SearchOptions,
  ) {}

  /** Branches only on a fork that the event so far fails, so forks that play no part cost no backtracking. */
  extend(before: SearchState, goals: readonly Goal[], depth: number): SearchResult {
    const { budget, ids } = this.options;
    if (budget.left < 0 || depth > DEEPEST) return 'unsure';
    const state = this.#settled(before, goals);
    if (state === 'none') return state;
    if (state.unsure && !ids) return 'unsure';

    let unmet: { readonly fork: Fork; readonly items: readonly Term[]; readonly rank: number } | undefined;
    for (const fork of state.forks) {
      budget.left -= 1;
      const { terms } = fork.term;
      const items = ids
        ? terms.filter((term) => !state.settledIds.has(fork.wanted ? -ids.of(term) : ids.of(term)))
        : terms;
      const rank = ids ? items.length : fork.size;
      if (unmet && rank >= unmet.rank) continue;
      budget.left -= fork.size;
      if (items.length === 0 || answerOf(fork.term, state.event) !== fork.wanted) unmet = { fork, items, rank };
    }
    if (!unmet) return state.unsure ? 'unsure' : { event: state.event, changes: state.changes };

    const { fork, items } = unmet;
    const rest = { ...state, forks: state.forks.filter((other) => other !== fork) };
    let failure: SearchResult = 'none';
    for (const term of items) {
      const found = this.extend(rest, [{ term, wanted: fork.wanted }], depth + 1);
      if (typeof found !== 'string' || (found === 'unsure' && state.unsure)) return found;
      if (found === 'unsure') failure = found;
    }
    return failure;
  }

  /** Takes on whatever the goals leave no choice about. */
  #settled(before: SearchState, goals: readonly Goal[]): SearchState | 'none' {
    const { budget, choose, from = {}, mostChanges = Infinity, ids } = this.options;
    const added = new Map<string, Demand[]>();
    const [forks, spanning] = [[...before.forks], [...before.spanning]];
    const settledIds = ids ? new Set(before.settledIds) : undefined;
    const take = (term: Term, wanted: boolean): boolean => {
      budget.left -= 1;
      const id = ids ? (wanted ? ids.of(term) : -ids.of(term)) : 0;
      if (settledIds?.add(id).has(-id)) return false;
      if (term.kind === 'predicate') {
        if (spansFields(term)) spanning.push({ term, wanted });
        else pushTo(added, term.field.path, { term, wanted });
      } else if (!isGroup(term)) return take(term.term, wanted !== (term.kind === 'not'));
      else if ((term.kind === 'all') === wanted || term.terms.length === 1)
        return term.terms.every((inner) => take(inner, wanted));
      else forks.push({ term, wanted, size: sizeOf(term) });
      return true;
    };
    if (!goals.every(({ term, wanted }) => take(term, wanted))) return 'none';

    const event = { ...before.event };
    const demands = new Map(before.demands);
    let { changes, unsure } = before;
    for (const [path, fresh] of added) {
      const { field } = (fresh[0] as Demand).term;
      if (field.fixed !== undefined) {
        if (fresh.every((demand) => meets(demand.term.field.fixed, demand))) continue;
        return 'none';
      }
      const all = demands.get(path)?.all.concat(fresh) ?? fresh;
      demands.set(path, { field, all });
      budget.left -= all.length;
      const held = field.read(event);
      const untouched = held === field.read(from);
      const fits = (before.unsure ? all : fresh).every((demand) => meets(held, demand));
      if (!fits && untouched && changes >= mostChanges) return 'none';
      const choice = choose(field, all, held, fits);
      if (choice === 'none') return choice;
      if (choice === 'unsure') unsure = true;
      else if (choice.value !== held) {
        if (untouched) changes += 1;
        event[path] = choice.value;
      }
    }
    if (spanning.length > 0) {
      const met = meetAcross(event, spanning, demands, this.#pathsRead(), (field, all) =>
        choose(field, all, undefined, false),
      );
      if (met === 'none') return met;
      unsure ||= met === 'unsure';
    }
    return { event, changes, demands, spanning, forks, settledIds: settledIds ?? before.settledIds, unsure };
  }

  #pathsRead(): ReadonlySet<string> {
    return (this.#paths ??= new Set(fieldsOf(this.goals.map(({ term }) => term)).keys()));
  }
}
