// Timelines on which one rule barely fires, for telling it from another that is nearly the same.
//
// It finds an event for each stage, all in one group, and lines up more of them than the rule needs. That timeline is
// cut where the rule first fires, so it holds no more than is needed. Then come variations that the rule still fires
// on and a stricter one may not: the last event at the very end of the window, or in another group.
import { HOUR, SECOND } from '../../text/duration.js';
import { answerOf } from '../decide.js';
import { type Event, type Field, type Held, isValue, type Value } from '../field.js';
import { addressText, parseAddress } from '../operands/network.js';
import { Undecidable } from '../operators/operator.js';
import type { Burst, Logic, Stage, Window } from '../rule.js';
import { predicate } from '../term.js';
import { play } from '../windows/player.js';
import type { Budget } from './demands.js';
import type { ExampleFinder } from './examples.js';
import type { Goal } from './search.js';

/** As many events as a case may have. */
const LONGEST_TIMELINE = 8192;
const MOST_SUBSETS = 16;
const MOST_SOLVED_VALUES = 64;
const STEPS_PER_EVENT = 8;

type Script = readonly Event[];

export class TimelineDrafter {
  constructor(
    private readonly examples: ExampleFinder,
    private readonly budget: Budget,
  ) {}

  /** The numbers of the events that fire; nothing when an event cannot be decided. */
  firings(logic: Logic, bursts: readonly Burst[]): number[] | undefined {
    for (const { repeat } of bursts) this.budget.left -= STEPS_PER_EVENT * repeat;
    try {
      return play(logic, bursts).flatMap(({ fate, number }) => (fate === 'fired' ? number : []));
    } catch (error) {
      if (error instanceof Undecidable) return undefined;
      throw error;
    }
  }

  /** `rivals` give the bounds and grouping fields worth trying. `preferred` fills every stage that it can. */
  *timelines(logic: Logic, rivals: readonly Logic[], preferred?: Event): Generator<Burst[]> {
    const windows = [logic, ...rivals].flatMap((each) => windowsIn(each));
    const shortest = windowsIn(logic).reduce((least, { within }) => (within < least ? within : least), HOUR);
    for (const long of this.#scripts(logic, windows, { preferred, groups: new Map() })) {
      if (this.budget.left < 0) return;
      const [first] = this.firings(logic, paced(long, 0n)) ?? [];
      if (first === undefined) continue;
      const script = long.slice(0, first);
      const pace = SECOND * BigInt(first) <= shortest ? SECOND : 0n;
      for (const events of [script, ...this.#withOutsider(script, logic, windows)]) {
        yield paced(events, pace);
        for (const { within } of first > 1 ? windowsIn(logic) : []) yield paced(events, pace, within);
        if (pace > 0n) yield paced(events, 0n);
      }
    }
  }

  /** `groups` holds the value that each grouping field was given by the first event. */
  *#scripts(
    logic: Logic,
    windows: readonly Window[],
    context: { preferred?: Event; groups: Map<string, Value> },
    outer?: Stage,
  ): Generator<Script> {
    const { kind, stages, window } = logic;
    const units = stages.map((stage): Script => {
      const { refersTo } = stage;
      if (!refersTo?.window) return this.#eventFor(stage, logic, context, outer);
      for (const script of this.#scripts(refersTo, windows, context, stage))
        if (this.firings(refersTo, paced(script, 0n))?.length) return script;
      return [];
    });
    const amounts = windows.flatMap(
      ({ atLeast, correlation }) => correlation?.bounds.map(({ value }) => value) ?? atLeast,
    );
    const most = Math.min(LONGEST_TIMELINE, Math.floor(Math.max(1, ...amounts)) + 1);
    const { measure, fields = [] } = window?.correlation ?? {};
    if (kind === 'sequence' || measure === 'rules' || measure === 'ordered') {
      yield units.flat();
      yield units.toReversed().flat();
      for (let subset = 1; subset < Math.min(2 ** units.length, MOST_SUBSETS); subset += 1)
        yield units.filter((_, index) => subset & (1 << index)).flat();
      for (const index of units.keys()) yield units.toSpliced(index, 1).flat();
      return;
    }
    for (const unit of units.filter(({ length }) => length > 0).slice(0, MOST_SUBSETS)) {
      const times = (count: number, vary: (event: Event, index: number) => Event): Script =>
        Array.from({ length: Math.min(count, LONGEST_TIMELINE / unit.length) }, (_, index) =>
          unit.map((event) => vary(event, index)),
        ).flat();
      if (measure === 'values')
        yield times(most, (event, index) => ({
          ...event,
          ...Object.fromEntries(fields.map((field) => [field.path, varied(field.read(event), index)])),
        }));
      else if (measure === undefined || measure === 'events') yield times(most, (event) => event);
      for (const amount of measure === 'values' || fields.length === 0 ? [] : amounts) {
        for (const number of [amount / 2, amount / 2 + 1, amount, amount + 1, amount - 1, amount + 0.5, amount - 0.5]) {
          const at = (event: Event, value: number): Event => ({ ...event, [fields[0]?.path ?? '']: value });
          yield times(2, (event) => at(event, number));
          for (const start of [0, 2 * number])
            yield times(2, (event, index) => at(event, index === 0 ? start : 2 * number - start));
        }
      }
    }
    const [counted] = measure === 'values' ? fields : [];
    for (const [index, stage] of [...stages.entries()].slice(0, MOST_SUBSETS)) {
      const [event] = stage.refersTo?.window ? [] : (units[index] ?? []);
      if (!counted || !event) continue;
      const field = stage.aliases?.get(counted.path) ?? counted;
      if (answerOf(stage.term, { ...event, [field.path]: varied(field.read(event), 1) }) !== true)
        yield this.#withOtherValues(event, stage, field, window as Window, Math.min(most, MOST_SOLVED_VALUES));
    }
  }

  /** Events of one group that differ in a field which the stage itself tests, so that not any value will do. */
  #withOtherValues(first: Event, { term, aliases }: Stage, field: Field, { groupBy }: Window, count: number): Script {
    const goal = (of: Field, event: Event, wanted: boolean): Goal[] => {
      const held = of.read(event);
      return isValue(held) ? [holding(of, held, wanted)] : [];
    };
    const goals = [
      { term, wanted: true },
      { term: predicate(field, 'present'), wanted: true },
      ...groupBy.flatMap((each) => goal(aliases?.get(each.path) ?? each, first, true)),
    ];
    const events = [first];
    while (events.length < count) {
      const next = this.examples.find([...goals, ...events.flatMap((event) => goal(field, event, false))]);
      if (typeof next === 'string') break;
      events.push(next);
    }
    return events;
  }

  /** An event that fills the stage and, if it can, no other. */
  #eventFor(
    stage: Stage,
    { stages, window }: Logic,
    { preferred, groups }: { preferred?: Event; groups: Map<string, Value> },
    outer?: Stage,
  ): Script {
    // A group of an inner correlation is a field to the outer one, which may know it by an alias.
    const nameOf = (path: string): string =>
      [...(outer?.aliases ?? [])].find(([, field]) => field.path === path)?.[0] ?? path;
    const grouping = (window?.groupBy ?? []).map(
      (field) => [nameOf(field.path), stage.aliases?.get(field.path) ?? field] as const,
    );
    const together = grouping.flatMap(([name, field]) =>
      groups.has(name) ? holding(field, groups.get(name) as Value, true) : [],
    );
    const own = [{ term: stage.term, wanted: true }, ...together];
    const alone = stages.filter((other) => other !== stage).map(({ term }) => ({ term, wanted: false }));
    const from = preferred && answerOf(stage.term, preferred) ? preferred : undefined;
    let event = from ? 'none' : this.examples.find([...own, ...alone]);
    if (typeof event === 'string') event = this.examples.find(own, from);
    if (typeof event === 'string') return [];
    for (const [name, field] of grouping) {
      const held = field.read(event);
      if (isValue(held)) groups.set(name, held);
    }
    return [event];
  }

  /** The script with its last event in another group, for each field that only a rival groups by. */
  *#withOutsider(script: Script, logic: Logic, windows: readonly Window[]): Generator<Script> {
    const own = new Set(windowsIn(logic).flatMap(({ groupBy }) => groupBy.map(({ path }) => path)));
    const fields = new Map(windows.flatMap(({ groupBy }) => groupBy.map((field) => [field.path, field] as const)));
    const last = script.at(-1) as Event;
    const filled = logic.stages.filter(({ term }) => answerOf(term, last)).map(({ term }) => ({ term, wanted: true }));
    for (const field of fields.values()) {
      const held = field.read(last);
      if (own.has(field.path) || !isValue(held)) continue;
      const outsider = this.examples.find([...filled, holding(field, held, false)], last);
      if (typeof outsider !== 'string') yield script.with(-1, outsider);
      yield script.with(-1, Object.fromEntries(Object.entries(last).filter(([path]) => path !== field.path)));
    }
  }
}

/** A rule's window, and those of the correlations that it rests on. */
export function windowsIn({ window, stages }: Logic, found = new Set<Window>()): Window[] {
  if (window && !found.has(window)) {
    found.add(window);
    for (const { refersTo } of stages) if (refersTo) windowsIn(refersTo, found);
  }
  return [...found];
}

function holding(field: Field, value: Value, wanted: boolean): Goal {
  return {
    term: field.kind
      ? predicate(field, 'equals', value)
      : { ...predicate(field, 'like', value), operands: { cased: true } },
    wanted,
  };
}

/** Another value of the same look for each index. */
function varied(held: Held, index: number): Value {
  const address = typeof held === 'string' ? parseAddress(held) : undefined;
  if (address) return addressText(address.family, address.first + BigInt(index));
  if (typeof held === 'number') return held + index;
  return String(held ?? 'example').replace(/(\.\w+)?$/, index === 0 ? '$1' : `${index + 1}$1`);
}

/** The events one `pace` apart, with the last at `end` if that is given. Neighbours that are one object are one burst. */
function paced(script: Script, pace: bigint, end?: bigint): Burst[] {
  const bursts: Burst[] = [];
  for (const [index, event] of script.entries()) {
    const [last, late] = [bursts.at(-1), end !== undefined && index === script.length - 1];
    if (last?.event === event && !late) bursts[bursts.length - 1] = { ...last, repeat: last.repeat + 1 };
    else bursts.push({ event, time: (late ? end : undefined) ?? BigInt(index) * pace, repeat: 1, every: pace });
  }
  return bursts;
}
