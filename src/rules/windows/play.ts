import { AGENT_FIELD, ID_FIELD, TENANT_FIELD, type Value } from '../../seagull/contract/contract.js';
import { decide, type Decision, valueIn } from '../decide.js';
import type { Burst, Event, Logic, TimelineCase } from '../rule.js';
import { SlidingWindow, type Stored } from './window.js';

export type Fate = 'no_match' | 'duplicate' | 'too_late' | 'stored' | 'fired';

/** What became of one event. */
export interface Played extends Stored {
  /** The index of the step that it came from. */
  readonly step: number;
  readonly event: Event;
  readonly decision: Decision;
  /** Windows are numbered from 1 as they open. 0: the event entered none. */
  readonly window: number;
  fate: Fate;
  /** How many entries its window holds afterwards. */
  held: number;
  /** How many entries its arrival made the window forget, for their age and for want of room. */
  expired: number;
  trimmed: number;
  /**
   * For a duplicate, the original. For an event that is too late, the window's newest. In a sequence, the entry
   * for each stage as far as the window fills them.
   */
  related: readonly Stored[];
}

const NONE: readonly Stored[] = [];

/** The steps of a case, each with the fields that it shares. */
export function burstsOf({ shared, steps }: Pick<TimelineCase, 'shared' | 'steps'>): Burst[] {
  return steps.map(({ event, eventAt, time, repeat, every }) => {
    return { event: eventAt.length === 0 ? shared.event : { ...shared.event, ...event }, time, repeat, every };
  });
}

export function playCase(rule: Logic, test: TimelineCase, capacity: number): Played[] {
  return play(rule, burstsOf(test), capacity);
}

/** Plays events in order of arrival, from empty windows that each hold `capacity` entries. */
export function play(rule: Logic, bursts: readonly Burst[], capacity: number): Played[] {
  const windows = new Windows(rule, capacity);
  const timeline: Played[] = [];
  let entrant: Entrant | undefined;
  for (let step = 0; step < bursts.length; step += 1) {
    const { event, time: start, repeat, every } = bursts[step] as Burst;
    if (entrant?.event !== event) entrant = windows.entrantOf(event);
    const { decision, identity, home } = entrant;
    for (let count = 0, time = start; count < repeat; count += 1, time += every) {
      const played: Played = {
        number: timeline.length + 1,
        time,
        stages: decision.stages,
        identity,
        step,
        event,
        decision,
        window: home?.number ?? 0,
        fate: decision.matched ? 'fired' : 'no_match',
        held: 0,
        expired: 0,
        trimmed: 0,
        related: NONE,
      };
      if (home) enter(rule, home.window, played);
      timeline.push(played);
    }
  }
  return timeline;
}

function enter(rule: Logic, window: SlidingWindow, played: Played): void {
  const original = window.originalOf(played);
  if (original || window.isTooLate(played)) {
    played.fate = original ? 'duplicate' : 'too_late';
    played.held = window.size;
    played.related = [original ?? window.newest ?? played];
    return;
  }
  ({ expired: played.expired, trimmed: played.trimmed } = window.store(played));
  played.held = window.size;
  let fires = window.size >= (rule.window?.atLeast ?? 0);
  if (rule.kind === 'sequence') {
    const { length } = rule.stages;
    played.related = window.chain();
    fires = played.related.length === length && played.related.includes(played) && window.chain(played).length < length;
  }
  played.fate = fires ? 'fired' : 'stored';
}

interface Home {
  readonly number: number;
  readonly window: SlidingWindow;
}

/** All that an event's fields say, whatever its time. */
interface Entrant {
  readonly event: Event;
  readonly decision: Decision;
  readonly home?: Home;
  readonly identity?: string;
}

class Windows {
  readonly #homes = new Map<string, Home>();
  readonly #codes = new Map<Value | undefined, number>();

  constructor(
    private readonly rule: Logic,
    private readonly capacity: number,
  ) {}

  entrantOf(event: Event): Entrant {
    const { rule } = this;
    const decision = decide(rule, event);
    if (!decision.matched || !rule.window) return { event, decision };

    let key = this.#code(event[TENANT_FIELD]);
    for (const field of rule.window.groupBy) key += this.#code(valueIn(event, field, rule.class));
    let home = this.#homes.get(key);
    if (!home) {
      const stages = rule.kind === 'sequence' ? rule.stages.length : 0;
      home = { number: this.#homes.size + 1, window: new SlidingWindow(rule.window.within, this.capacity, stages) };
      this.#homes.set(key, home);
    }
    const id = event[ID_FIELD];
    return { event, decision, home, identity: id ? this.#code(event[AGENT_FIELD]) + this.#code(id) : undefined };
  }

  /** A short name for a value, so that a key costs the same however long its texts are. */
  #code(written: Value | undefined): string {
    const value = written || undefined;
    let code = this.#codes.get(value);
    if (code === undefined) this.#codes.set(value, (code = this.#codes.size));
    return `${code} `;
  }
}
