// Timelines that tell a mutant from a rule that counts or orders.
//
// First it searches for one event for each stage, all with the same values in the grouping fields. Then it arranges
// them so that only the mutated part decides, plays that on the rule and on the mutant, and keeps it if they fire
// differently. Take "3 events within 1m, for each user". For a threshold of 2 it plays two events; for a window of
// 59s, three with the last at 1m; and for the grouping deleted, three of which the last has another user.
import { SECOND } from '../../text/duration.js';
import { answerOf } from '../decide.js';
import { type Event, type Field, isValue } from '../field.js';
import type { Burst, Logic, Window } from '../rule.js';
import type { ExampleFinder } from '../solve/examples.js';
import type { Goal } from '../solve/search.js';
import { group, not, predicate } from '../term.js';
import { liveEvent } from './live-event.js';
import { goalsOf, type Mutant, type Sought, type WindowMutant, type Witness } from './mutant.js';
import type { MutantRunner } from './runner.js';

const PACES = [SECOND, SECOND / 1000n];

/** Sets of goals for one event of a timeline, the strictest first. The first set that can be met is used. */
type Preferences = readonly (readonly Goal[])[];

export class TimelineFinder {
  readonly #rule: Logic;
  /** The fields that put events in one window. */
  readonly #grouping: readonly Field[];

  constructor(
    private readonly runner: MutantRunner,
    private readonly window: Window,
    private readonly examples: ExampleFinder,
  ) {
    this.#rule = runner.rule;
    const { tenant } = window;
    this.#grouping = tenant ? [...window.groupBy, tenant] : window.groupBy;
  }

  find(mutant: Mutant): Sought<Witness> {
    const wishes = this.#rule.stages.map((_, stage) => this.#preferences(stage));
    if (mutant.site) {
      const goals = goalsOf(this.#rule, mutant);
      if (liveEvent(this.examples, goals) === 'none') return 'none';
      wishes[mutant.site.stage] = [goals];
    }
    // Which event picks the group's values decides whether the others can share them.
    for (let first = 0; first < wishes.length; first += 1) {
      const events = this.#stageEvents(wishes, first);
      if (events === 'none' && !mutant.site && mutant.change !== 'drop-stage') return events;
      if (typeof events === 'string') continue;
      for (const bursts of mutant.site ? [this.#spread(events)] : this.#candidates(mutant, events)) {
        const witness = this.runner.timelineWitness(bursts);
        if (this.runner.tellsApart(witness, mutant)) return witness;
      }
      if (!mutant.site && this.#isSame(mutant, events)) return 'none';
    }
    return 'unsure';
  }

  /** An event that fills no other stage makes the clearest timeline, and the most telling. */
  #preferences(stage: number): Preferences {
    const { stages } = this.#rule;
    const only = (wanted: (index: number) => boolean): Goal[] =>
      stages.flatMap(({ term }, index) => (index === stage || wanted(index) ? { term, wanted: index === stage } : []));
    const others = [() => true, (index: number) => index === stage + 1, (index: number) => index === stage - 1];
    return [...(stages.length > 1 ? others : []), () => false].map(only);
  }

  /** An event for each stage, all in one window. `none` only when no event at all fills the stage `first`. */
  #stageEvents(wishes: readonly Preferences[], first: number): Sought<Event[]> {
    const named = this.window.groupBy.map((field) => ({ term: predicate(field, 'present'), wanted: true }));
    const wish = wishes[first] ?? [];
    const found = this.#firstMet([...wish.map((goals) => [...goals, ...named]), ...wish], []);
    if (typeof found === 'string') return found;
    // Events with one id would count as one.
    const bare = this.window.identity && { ...found, [this.window.identity.id.path]: undefined };
    const lead = bare && wish[0]?.every(({ term, wanted }) => answerOf(term, bare) === wanted) ? bare : found;
    const together = this.#sameWindow(lead);
    const events = wishes.map((other) => (other === wish ? lead : this.#firstMet(other, together, lead)));
    return events.every((event) => typeof event !== 'string') ? events : 'unsure';
  }

  #firstMet(wish: Preferences, more: readonly Goal[], from?: Event): Sought<Event> {
    let found: Sought<Event> = 'none';
    for (const goals of wish) {
      found = liveEvent(this.examples, [...goals, ...more], from);
      if (typeof found !== 'string') break;
    }
    return found;
  }

  /** The goals of sharing a window with `event`, or of differing from it only in the field `apart`. */
  #sameWindow(event: Event, apart?: Field): Goal[] {
    // No live event lacks a required field, so that cannot be asked for. It stays out unless a condition needs it.
    const askable = this.#grouping.filter((field) => !field.live?.required || event[field.path] !== undefined);
    return askable.map((field) => ({ ...this.#like(event, field), wanted: field !== apart }));
  }

  /** The goal of holding in `field` what `event` holds. */
  #like(event: Event, field: Field): Goal {
    const value = field.read(event);
    const term = isValue(value) ? predicate(field, 'equals', value) : not(predicate(field, 'present'));
    return { term, wanted: true };
  }

  *#candidates({ change, index, logic }: WindowMutant, events: readonly Event[]): Generator<Burst[]> {
    const { within, atLeast, groupBy } = this.window;
    if (change === 'window') {
      const changed = logic.window?.within ?? within;
      yield this.#spread(events, changed > within ? changed : within);
    } else if (change === 'threshold') {
      yield this.#spread(events, undefined, Math.min(atLeast, logic.window?.atLeast ?? atLeast));
    } else if (change === 'drop-group') {
      for (const [stage, event] of [...events.entries()].reverse()) {
        const together = this.#sameWindow(event, groupBy[index]);
        const outsider = this.#firstMet(this.#preferences(stage), together, event);
        if (typeof outsider !== 'string')
          yield this.#spread(events.length > 1 ? events.with(stage, outsider) : [event, outsider]);
      }
    } else if (change === 'swap-stages') {
      yield this.#spread(events.toSpliced(index, 2, ...events.slice(index, index + 2).reverse()));
    } else {
      yield this.#spread(events.toSpliced(index, 1));
    }
  }

  /** Whether it is certain that no timeline could tell. */
  #isSame({ change, index }: WindowMutant, [event = {}]: readonly Event[]): boolean {
    const terms = this.#rule.stages.map(({ term }) => term);
    const field = this.window.groupBy[index];
    const impossible = (...goals: Goal[]): boolean => liveEvent(this.examples, goals) === 'none';
    if (change === 'drop-group' && field) {
      return impossible({ term: group('any', ...terms), wanted: true }, { ...this.#like(event, field), wanted: false });
    }
    const pair = terms.slice(index, index + 2);
    const onlyOne = group('all', group('any', ...pair), not(group('all', ...pair)));
    return change === 'swap-stages' && impossible({ term: onlyOne, wanted: true });
  }

  /**
   * The events at an easy pace, with the last one at `end` if that is given. A count repeats its first event until
   * there are `total`.
   */
  #spread(events: readonly Event[], end?: bigint, total = this.window.atLeast): Burst[] {
    const counts = this.#rule.kind === 'count';
    const gaps = BigInt((counts ? total : events.length) - 1);
    const pace = PACES.find((unit) => unit * gaps <= this.window.within) ?? 0n;
    const burst = (event: Event, time: bigint, repeat = 1): Burst => ({ event, time, repeat, every: pace });
    const [first = {}, last = first] = events;
    if (!counts)
      return events.map((event, index) => burst(event, (index === events.length - 1 && end) || BigInt(index) * pace));
    if (last === first && end === undefined) return [burst(first, 0n, total)];
    return [burst(first, 0n, total - 1), burst(last, end ?? gaps * pace)];
  }
}
