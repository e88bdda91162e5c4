// Events that meet goals on a rule, made to look like the ones that its cases have.
import { groupBy } from '../../text/collections.js';
import { answerOf } from '../decide.js';
import { type Event, type Field, isValue } from '../field.js';
import type { Language } from '../language.js';
import { meets, openFlags } from '../lint/values/pins.js';
import { liveForm } from '../live.js';
import type { Case, Logic, Rule } from '../rule.js';
import { fieldsOf, type Predicate, visit } from '../term.js';
import { burstsOf } from '../windows/player.js';
import { spansFields } from './across-fields.js';
import { agreeingValues } from './believable.js';
import type { Budget } from './demands.js';
import { liveValue, realisticValues } from './realistic.js';
import { anyValues, findEvent, type Goal, type SearchOptions, type SearchResult } from './search.js';
import type { TermIds } from './term-ids.js';

/** `unreal`: there is such an event, but production carries none. */
export type Example = Event | 'none' | 'unreal' | 'unsure';

/** One search may take this many steps, and more for each value of the rules. */
const SEARCH_STEPS = 60_000;
const STEPS_PER_VALUE = 100;
const MOST_STARTS = 3;

export class ExampleFinder {
  /** All that the versions read or group by. */
  readonly #fields: readonly Field[];
  readonly #predicates: ReadonlyMap<string, readonly Predicate[]>;
  readonly #steps: number;
  /** The events of the cases of all versions, cut to those fields. Those that should match come first. */
  readonly #known: Event[];

  constructor(
    /** The newest first. */
    private readonly versions: readonly [Rule, ...Rule[]],
    private readonly language: Language,
    private readonly ids: TermIds,
    private readonly budget: Budget,
    /** More fields that an example keeps from the case that it starts from. */
    kept: Iterable<Field> = [],
  ) {
    const terms = versions.flatMap(({ stages }) => stages.map(({ term }) => term));
    const predicates: Predicate[] = [];
    for (const term of terms) visit(term, (inner) => inner.kind === 'predicate' && predicates.push(inner));
    this.#predicates = groupBy(predicates, ({ field }) => field.path);
    this.#steps = SEARCH_STEPS + STEPS_PER_VALUE * predicates.reduce((sum, { values }) => sum + values.length, 0);
    const grouping = versions.flatMap((rule) => windowFields(rule));
    const fields = new Map([...fieldsOf(terms), ...grouping.map((field) => [field.path, field] as const)]);
    this.#fields = [...fields.values()].filter((field) => !field.everywhere && field.fixed === undefined);
    const cases = versions.flatMap((rule) => rule.cases);
    const ranked = cases.toSorted((a, b) => Number(a.expect !== 'match') - Number(b.expect !== 'match'));
    const copied = [...this.#fields, ...kept];
    this.#known = ranked
      .flatMap((test) => eventsOf(test).slice(0, MOST_STARTS))
      .map((event) => this.#cut(event, copied));
  }

  /** Later examples start from this event. */
  prefer(event: Event): void {
    this.#known.unshift(event);
  }

  /** `none` is certain. With `from`, the example is a changed copy of that event. It avoids flagged values if it can. */
  find(goals: readonly Goal[], from?: Event): Example {
    const found = this.#find(goals, from);
    const flags = this.versions.flatMap(openFlags);
    if (typeof found === 'string' || !flags.some((flag) => meets(flag, found))) return found;
    const other = this.#find([...goals, ...flags.map(({ alone }) => ({ term: alone, wanted: false }))], from);
    return typeof other === 'string' ? found : other;
  }

  #find(goals: readonly Goal[], from?: Event): Example {
    const met = (event: Event): boolean => goals.every(({ term, wanted }) => answerOf(term, event) === wanted);
    const known = from ? undefined : this.#known.find(met);
    if (known) return this.#filled(known, met);
    const any = this.#search(goals, (budget) => ({ choose: anyValues(budget) }));
    if (any === 'none') return any;
    const starts = from ? [from] : this.#known.slice(0, MOST_STARTS);
    const near = starts
      .map((start) => this.#search(goals, (budget) => ({ choose: this.#realistic(budget, false), from: start })))
      .filter((found) => typeof found !== 'string')
      .sort((a, b) => a.changes - b.changes);
    const found = near[0] ?? this.#search(goals, (budget) => ({ choose: this.#realistic(budget, true) }));
    if (typeof found !== 'string') return this.#filled(found.event, met);
    return found === 'none' && any !== 'unsure' ? 'unreal' : 'unsure';
  }

  #styled(field: Field): Field {
    return this.language.isForUnix?.(this.versions[0]) ? { ...field, unix: true } : field;
  }

  #realistic(budget: Budget, fill: boolean): SearchOptions['choose'] {
    const choose = realisticValues(budget, fill);
    return (field, ...rest) => choose(this.#styled(field), ...rest);
  }

  #search(goals: readonly Goal[], options: (budget: Budget) => Pick<SearchOptions, 'choose' | 'from'>): SearchResult {
    const allowed = Math.min(this.#steps, this.budget.left);
    const budget = { left: allowed };
    const found = findEvent(goals, { ...options(budget), budget, ids: this.ids });
    this.budget.left -= allowed - budget.left;
    return found;
  }

  #cut(event: Event, fields: readonly Field[]): Event {
    const cut: Record<string, unknown> = {};
    for (const field of fields) {
      const held = field.read(event);
      const value = isValue(held) ? liveForm(field, held) : held;
      if (value !== undefined) cut[field.path] = value;
    }
    return cut;
  }

  /** Gives every field a value where the goals allow it, since SQL back ends answer otherwise on a missing field. */
  #filled(found: Event, met: (event: Event) => boolean): Event | 'unsure' {
    const { limits } = this.language;
    let event = Object.fromEntries(Object.entries(found).filter(([, value]) => value !== undefined));
    const fill = (field: Field): boolean => {
      if (field.read(event) !== undefined || Object.keys(event).length >= limits.eventFields) return false;
      const terms = (this.#predicates.get(field.path) ?? []).filter((term) => !spansFields(term));
      const unchanged = terms.map((term) => ({ term, wanted: answerOf(term, event) === true }));
      const budget = { left: SEARCH_STEPS / 10 };
      // Where no value answers as absence does, one of the written ones may still leave the goals met.
      for (const demands of [unchanged, unchanged.filter(({ wanted }) => !wanted), []]) {
        const choice = liveValue(this.#styled(field), demands, budget);
        const filled = typeof choice === 'string' ? event : { ...event, [field.path]: choice.value };
        if (filled !== event && met(filled)) return Boolean((event = filled));
      }
      return false;
    };
    this.#fields.forEach(fill);
    if (Object.keys(event).length === 0) [...this.language.caseFields(this.versions[0]).values()].some(fill);
    for (const [path, value] of agreeingValues(event)) {
      if (met({ ...event, [path]: value })) event = { ...event, [path]: value };
    }
    const order = new Map(this.#fields.map(({ path }, index) => [path, index]));
    const entries = Object.entries(event).sort(
      ([a], [b]) => (order.get(a) ?? Infinity) - (order.get(b) ?? Infinity) || 0,
    );
    return entries.length <= limits.eventFields ? Object.fromEntries(entries) : 'unsure';
  }
}

/** The fields that a window groups by or measures, as the events of its stages have them. */
function windowFields({ window, stages }: Logic, seen = new Set<Logic>()): Field[] {
  const own = [...(window?.groupBy ?? []), ...(window?.correlation?.fields ?? [])];
  return stages.flatMap(({ refersTo, aliases }) => {
    if (!refersTo?.window) return own.map((field) => aliases?.get(field.path) ?? field);
    return seen.has(refersTo) ? [] : windowFields(refersTo, seen.add(refersTo));
  });
}

function eventsOf(test: Case): Event[] {
  return test.kind === 'event' ? [test.event] : burstsOf(test).map(({ event }) => event);
}
