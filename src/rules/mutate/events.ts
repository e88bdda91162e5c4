// Finding the event that meets some goals and is nearest to a case that the rule already has.
import { CLASS_FIELD, type Contract, reaches, type Value } from '../../seagull/contract/contract.js';
import { liveForm } from '../live.js';
import { MOST_CASES } from '../../seagull/read/case.js';
import { MOST_FIELDS } from '../../seagull/read/event.js';
import type { Event } from '../rule.js';
import { realisticValues } from '../solve/realistic.js';
import { findEvent, type SearchResult, type Goal } from '../solve/search.js';
import { group, predicate } from './mutant.js';
import type { MutantRunner } from './runner.js';

/** One search may take this many steps, and more for each condition of the rule. */
const SEARCH_STEPS = 20_000;
const SEARCH_STEPS_PER_CONDITION = 300;
/** A step of a search takes about as long as this many steps of running a case. */
const SEARCH_COST = 5;

/** `none` is certain; `unsure` means that the search gave up. */
export type Sought<Thing> = Thing | 'none' | 'unsure';

export class EventFinder {
  #starts: Event[] | undefined;

  constructor(
    private readonly trial: MutantRunner,
    private readonly contract: Contract,
  ) {}

  /** The events of the rule's cases, as production would carry them. */
  get starts(): Event[] {
    return (this.#starts ??= this.trial
      .events()
      .slice(0, MOST_CASES)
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
    const { rule, size, budget: whole } = this.trial;
    const allowed = Math.min(whole.left / SEARCH_COST, SEARCH_STEPS + SEARCH_STEPS_PER_CONDITION * size);
    const budget = { left: allowed };
    const choose = realisticValues(budget, from === undefined);
    const found = findEvent(goals, { ruleClass: rule.class, budget, choose, from, mostChanges });
    whole.left -= Math.ceil(SEARCH_COST * (allowed - budget.left));
    return found;
  }

  /** The engine takes a case with 1 to 64 fields. */
  #writable(event: Event, goals: readonly Goal[]): Sought<Event> {
    let count = 0;
    for (const path in event) if (event[path] !== undefined) count += 1;
    if (count > 0 && count <= MOST_FIELDS) return event;

    const fields = [...this.contract.fields.values()].filter((field) => {
      return field.path !== CLASS_FIELD && reaches(this.trial.rule.class, field);
    });
    const ranked = fields.sort((a, b) => Number(!a.class) - Number(!b.class));
    const some = group('any', ...ranked.map((field) => predicate(field, 'present')));
    const found = this.#search([...goals, { term: some, wanted: true }], {}, MOST_FIELDS);
    return typeof found === 'string' ? 'unsure' : found.event;
  }

  #live(event: Event): Event {
    const live: Record<string, Value> = {};
    for (const path in event) {
      const [field, written] = [this.contract.fields.get(path), event[path]];
      const value = field && written !== undefined ? liveForm(field, written) : undefined;
      if (value !== undefined) live[path] = value;
    }
    return live;
  }
}
