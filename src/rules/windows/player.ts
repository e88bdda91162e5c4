import { hash } from 'node:crypto';
import { decide, type Decision, NO_MATCH } from '../decide.js';
import type { Event, Held } from '../field.js';
import type { Burst, Logic, TimelineCase, Window } from '../rule.js';
import { SlidingWindow, type Stored } from './window.js';

export type Fate = 'no_match' | 'duplicate' | 'too_late' | 'stored' | 'fired';

/** What became of one event. */
export interface Played extends Stored {
  readonly event: Event;
  readonly decision: Decision;
  /** Windows are numbered from 1 as they open. 0: the event entered none. */
  window: number;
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

/** All that an event's fields say, whatever its time. */
interface DecidedEvent {
  readonly event: Event;
  readonly decision: Decision;
  /** The key of its window, if it enters one. */
  readonly group?: string;
  readonly identity?: string;
}

const NONE: readonly Stored[] = [];
/** A longer value stands in a key as its hash, so that a key is small however long its texts are. */
const LONGEST_IN_KEY = 128;
const MOST_HASHES = 1000;

/** Takes the events of one rule in order of arrival. It keeps only what its windows hold, and none of the events. */
export class Player {
  readonly #windows = new Map<string, SlidingWindow>();
  readonly #hashes = new Map<string, string>();
  #last: DecidedEvent = { event: {}, decision: NO_MATCH };
  #events = 0;
  #opened = 0;
  #sweepAt = 64;

  /**
   * `lateness` is how much earlier than any event a later one can be. With it, a group is forgotten once no event
   * could share a window with its entries. Without it, a group's entries expire only when its next event comes.
   */
  constructor(
    private readonly rule: Logic,
    private readonly lateness?: bigint,
  ) {}

  get openWindows(): number {
    return this.#windows.size;
  }

  push(event: Event, time: bigint): Played {
    if (this.#last.event !== event) this.#last = this.#decided(event);
    const { decision, group, identity } = this.#last;
    const played: Played = {
      number: (this.#events += 1),
      time,
      stages: decision.stages,
      event,
      decision,
      window: 0,
      fate: decision.matched ? 'fired' : 'no_match',
      held: 0,
      expired: 0,
      trimmed: 0,
      related: NONE,
    };
    const { window } = this.rule;
    if (window && group !== undefined) {
      this.#enter(
        this.#windowOf(group, window, time),
        { number: played.number, time, stages: played.stages, identity },
        played,
      );
    }
    return played;
  }

  #decided(event: Event): DecidedEvent {
    const { window } = this.rule;
    const decision = decide(this.rule, event);
    if (!decision.matched || !window) return { event, decision };
    let group = this.#key(window.tenant?.read(event));
    for (const field of window.groupBy) group += this.#key(field.read(event));
    const id = window.identity?.id.read(event);
    const identity = id === undefined ? undefined : this.#key(window.identity?.sender?.read(event)) + this.#key(id);
    return { event, decision, group, identity };
  }

  #key(held: Held): string {
    if (held === undefined) return ':';
    const text = typeof held === 'string' ? held : JSON.stringify(held);
    if (text.length <= LONGEST_IN_KEY) return `${text.length}:${text}`;
    if (this.#hashes.size > MOST_HASHES) this.#hashes.clear();
    const key = this.#hashes.get(text) ?? `#${hash('sha256', text, 'base64')}`;
    this.#hashes.set(text, key);
    return key;
  }

  #windowOf(group: string, { within, capacity }: Window, time: bigint): SlidingWindow {
    const known = this.#windows.get(group);
    if (known) return known;
    // Sweeping each time that the number of groups has doubled costs a constant for each.
    if (this.lateness !== undefined && this.#windows.size >= this.#sweepAt) {
      const edge = time - this.lateness - within;
      for (const [key, { newest }] of this.#windows) if (!newest || newest.time < edge) this.#windows.delete(key);
      this.#sweepAt = 2 * this.#windows.size + 1;
    }
    const { kind, stages } = this.rule;
    const window = new SlidingWindow((this.#opened += 1), within, capacity, kind === 'sequence' ? stages.length : 0);
    this.#windows.set(group, window);
    return window;
  }

  #enter(window: SlidingWindow, entry: Stored, played: Played): void {
    played.window = window.number;
    const original = window.originalOf(entry);
    if (original || window.isTooLate(entry)) {
      played.fate = original ? 'duplicate' : 'too_late';
      played.held = window.size;
      played.related = [original ?? window.newest ?? entry];
      return;
    }
    ({ expired: played.expired, trimmed: played.trimmed } = window.store(entry));
    played.held = window.size;
    let fires = window.size >= (this.rule.window?.atLeast ?? 0);
    if (this.rule.kind === 'sequence') {
      const { length } = this.rule.stages;
      played.related = window.chain();
      fires = played.related.length === length && played.related.includes(entry) && window.chain(entry).length < length;
    }
    played.fate = fires ? 'fired' : 'stored';
  }
}

/** The steps of a case, each with the fields that it shares. */
export function burstsOf({ shared, steps }: Pick<TimelineCase, 'shared' | 'steps'>): Burst[] {
  return steps.map(({ event, eventAt, time, repeat, every }) => {
    return { event: eventAt.length === 0 ? shared.event : { ...shared.event, ...event }, time, repeat, every };
  });
}

/** Plays a whole timeline, from empty windows. */
export function play(rule: Logic, bursts: readonly Burst[]): Played[] {
  const player = new Player(rule);
  const timeline: Played[] = [];
  for (const { event, time: start, repeat, every } of bursts) {
    for (let count = 0, time = start; count < repeat; count += 1, time += every)
      timeline.push(player.push(event, time));
  }
  return timeline;
}
