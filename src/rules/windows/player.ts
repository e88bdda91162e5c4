import { hash } from 'node:crypto';
import { decide, type Decision, holds, NO_MATCH } from '../decide.js';
import { type Event, type Field, type Held, isValue } from '../field.js';
import type { Burst, Correlation, Logic, TimelineCase, Window } from '../rule.js';
import { isWithin, tallyFor } from './tally.js';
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
  /** In a correlation: the values that it was grouped by, and what its window then measured. */
  group?: Event;
  measured?: number;
  /** In a correlation: the grouping field for want of which it was skipped. */
  lacks?: string;
  /** In a correlation: the values of each group that it made fire. */
  firings?: Event[];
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
  #held = 0;
  /** For a correlation that others are chained to: its answer to the event that they are all being given. */
  #latest: Played | undefined;

  /**
   * `lateness` is how much earlier than any event a later one can be. With it, a group is forgotten once no event
   * could share a window with its entries. Without it, a group's entries expire only when its next event comes.
   */
  constructor(
    private readonly rule: Logic,
    private readonly lateness?: bigint,
    /** The players of the correlations that this one rests on, at any depth. */
    private readonly inner = new Map<Logic, Player>(),
  ) {
    for (const { refersTo } of rule.stages) {
      if (refersTo?.window && !inner.has(refersTo)) inner.set(refersTo, new Player(refersTo, lateness, inner));
    }
  }

  /** How many entries its windows hold, with those of the correlations that it rests on. */
  get entries(): number {
    return [...this.inner.values()].reduce((sum, player) => sum + player.#held, this.#held);
  }

  get openWindows(): number {
    return this.#windows.size;
  }

  push(event: Event, time: bigint): Played {
    // Each was added after those that it rests on.
    if (this.inner.size > 0) for (const player of this.inner.values()) player.#latest = player.#played(event, time);
    return this.#played(event, time);
  }

  #played(event: Event, time: bigint): Played {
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
    if (window?.correlation && decision.matched) this.#correlate(played, window, window.correlation);
    else if (window && group !== undefined) {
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
    if (!decision.matched || !window || window.correlation) return { event, decision };
    let group = this.#key(window.tenant?.read(event));
    for (const field of window.groupBy) group += this.#key(field.read(event));
    const id = window.identity?.id.read(event);
    const identity = id === undefined ? undefined : this.#key(window.identity?.sender?.read(event)) + this.#key(id);
    return { event, decision, group, identity };
  }

  #correlate(played: Played, window: Window, { fields, bounds }: Correlation): void {
    const { number, time, stages } = played;
    played.fate = 'no_match';
    for (const [stage, { term, refersTo, aliases }] of this.rule.stages.entries()) {
      const chained = refersTo && this.inner.get(refersTo);
      const below = chained ? chained.#latest : undefined;
      const direct = !chained && refersTo?.accepts(played.event) !== false && holds(term, played.event);
      if (played.fate === 'no_match' && below && below.fate !== 'no_match') played.fate = 'stored';
      played.lacks ??= below?.lacks;
      for (const event of direct ? [played.event] : (below?.firings ?? [])) {
        const textOf = (field: Field): string | undefined => textIn((aliases?.get(field.path) ?? field).read(event));
        const texts = window.groupBy.map(textOf);
        played.lacks ??= window.groupBy[texts.indexOf(undefined)]?.path;
        if (texts.includes(undefined)) continue;
        const values = fields.map(textOf);
        const value =
          values.length === 0 || values.includes(undefined)
            ? undefined
            : values.length > 1
              ? JSON.stringify(values)
              : values[0];
        const sliding = this.#windowOf(texts.map((text) => this.#key(text)).join(''), window, time);

        this.#enter(sliding, { number, time, stages, stage, value }, played);
        if ((played.fate as Fate) === 'too_late') continue;
        played.group = Object.fromEntries(window.groupBy.map(({ path }, index) => [path, texts[index]]));
        played.measured = sliding.tally?.measure();
        if (isWithin(played.measured, bounds)) (played.firings ??= []).push(played.group);
        played.fate = 'stored';
      }
    }
    if (played.firings) played.fate = 'fired';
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

  #windowOf(group: string, { within, capacity, correlation }: Window, time: bigint): SlidingWindow {
    const known = this.#windows.get(group);
    if (known) return known;
    // Sweeping each time that the number of groups has doubled costs a constant for each.
    if (this.lateness !== undefined && this.#windows.size >= this.#sweepAt) {
      const edge = time - this.lateness - within;
      for (const [key, { newest, size }] of this.#windows) {
        if ((!newest || newest.time < edge) && this.#windows.delete(key)) this.#held -= size;
      }
      this.#sweepAt = 2 * this.#windows.size + 1;
    }
    const { kind, stages } = this.rule;
    const window = new SlidingWindow(
      (this.#opened += 1),
      within,
      capacity,
      kind === 'sequence' ? stages.length : 0,
      correlation && tallyFor(correlation, stages.length),
    );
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
    this.#held += 1 - played.expired - played.trimmed;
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

function textIn(held: Held): string | undefined {
  return held === undefined || held === null ? undefined : isValue(held) ? String(held) : JSON.stringify(held);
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
