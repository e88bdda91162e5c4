// Finding the event that meets some goals and is nearest to a case that the rule already has.
import { type Event, isValue } from '../field.js';
import type { Language } from '../language.js';
import { liveForm } from '../live.js';
import { realisticValues } from '../solve/realistic.js';
import { findEvent, type Goal, type SearchResult } from '../solve/search.js';
import { group, predicate } from '../term.js';
import type { MutantRunner } from './runner.js';

/** One search may take this many steps, and more for each condition of the rule. */
const SEARCH_STEPS = 20_000;
const SEARCH_STEPS_PER_CONDITION = 300;
/** A step of a search takes about as long as this many steps of running a case. */
const SEARCH_COST = 5;

const MOST_STARTS = 64;

/** `none` is certain; `unsure` means that the search gave up. */
export type Sought<Thing> = Thing | 'none' | 'unsure';

export class EventFinder {
  #starts: Event[] | undefined;

  constructor(
    private readonly runner: MutantRunner,
    private readonly language: Language,
  ) {}

  /** The events of the rule's cases, as production would carry them. */
  get starts(): Event[] {
    return (this.#starts ??= this.runner
      .events()
      .slice(0, MOST_STARTS)
      .map((event) => this.#live(event)));
  }

  /** With no event to start from, every field that the goals read is given a value if it can have one. */
  nearest(goals: readonly Goal[], starts: readonly Event[] = this.starts): Sought<Event> {
    let best = this.#search(goals, starts[0], Infinity);
    for (const start of starts) {
      while (best !== 'none' && (best === 'unsure' || best.changes > 1)) {
        const found = this.#search(goals, start, best === 'unsure' ? 2 : best.changes - 1);
        if (typeof found === 'string') break;
        best = found;
      }
    }
    return typeof best === 'string' ? best : this.#writable(best.event, goals);
  }

  #search(goals: readonly Goal[], from: Event | undefined, mostChanges: number): SearchResult {
    const { size, budget: whole } = this.runner;
    const allowed = Math.min(whole.left / SEARCH_COST, SEARCH_STEPS + SEARCH_STEPS_PER_CONDITION * size);
    const budget = { left: allowed };
    const choose = realisticValues(budget, from === undefined);
    const found = findEvent(goals, { budget, choose, from, mostChanges });
    whole.left -= Math.ceil(SEARCH_COST * (allowed - budget.left));
    return found;
  }

  /** A case needs one field, and may have only so many. */
  #writable(event: Event, goals: readonly Goal[]): Sought<Event> {
    const most = this.language.limits.eventFields;
    let count = 0;
    for (const path in event) if (event[path] !== undefined) count += 1;
    if (count > 0 && count <= most) return event;

    const fields = [...this.language.caseFields(this.runner.rule).values()];
    const some = group('any', ...fields.map((field) => predicate(field, 'present')));
    const found = this.#search([...goals, { term: some, wanted: true }], {}, most);
    return typeof found === 'string' ? 'unsure' : found.event;
  }

  #live(event: Event): Event {
    const fields = this.language.caseFields(this.runner.rule);
    const live: Record<string, unknown> = {};
    for (const path in event) {
      const [field, written] = [fields.get(path), event[path]];
      const value = field && isValue(written) ? liveForm(field, written) : written;
      if (value !== undefined) live[path] = value;
    }
    return live;
  }
}
