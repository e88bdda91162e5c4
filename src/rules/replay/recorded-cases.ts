// Recorded events as cases: the one to paste, and whether a rule already has it.
import { isObject } from '../../text/collections.js';
import { answerOf } from '../decide.js';
import { type Event, type Field, type Held, isValue } from '../field.js';
import type { Language } from '../language.js';
import type { Witness } from '../mutate/mutant.js';
import type { Burst, Case, Logic, Rule } from '../rule.js';
import { ExampleFinder } from '../solve/examples.js';
import { TermIds } from '../solve/term-ids.js';
import { TimelineDrafter } from '../solve/timelines.js';
import { fieldsOf, group } from '../term.js';
import { burstsOf } from '../windows/player.js';

const DRAFT_STEPS = 500_000;

/** Those of its conditions, and those that its window groups by or measures. A correlation keeps no keyword's values. */
function fieldsRead(logic: Logic): Field[] {
  const { kind, stages, window } = logic;
  const fields = [
    ...fieldsOf(stages.map(({ term }) => term)).values(),
    ...groupingFields(logic),
    ...(window?.correlation?.fields ?? []),
  ];
  return fields.filter(({ fixed, everywhere }) => fixed === undefined && !(everywhere && kind === 'correlation'));
}

function groupingFields({ stages, window }: Logic): Field[] {
  return [...(window?.groupBy ?? []), ...stages.flatMap(({ aliases }) => [...(aliases?.values() ?? [])])];
}

/** The event's values in the fields that the rule reads. Keywords read all of them. */
export function valuesRead(rule: Logic, event: Event): Event {
  const fields = fieldsRead(rule);
  return fields.some(({ everywhere }) => everywhere) ? event : valuesOf(fields, event);
}

function matches({ accepts, stages }: Logic, event: Event): boolean {
  return accepts(event) && answerOf(group('any', ...stages.map(({ term }) => term)), event) === true;
}

function valuesOf(fields: readonly Field[], event: Event): Event {
  const named = fields.filter(({ everywhere }) => !everywhere);
  return Object.fromEntries(
    named.map((field) => [field.path, field.read(event)] as const).filter(([, held]) => held !== undefined),
  );
}

/** Each value by its dotted path. A list counts as one. */
function leavesOf(event: Event, prefix = ''): [string, unknown][] {
  return Object.entries(event).flatMap(([key, held]): [string, unknown][] =>
    isObject(held) ? leavesOf(held, `${prefix}${key}.`) : held === undefined ? [] : [[prefix + key, held]],
  );
}

/**
 * The event cut to the fields that `rule` reads. It keeps more only if a version would otherwise answer differently:
 * the fields that `other` reads, and then the values in which keywords were found.
 */
function cutEvent(event: Event, rule: Logic, other: Logic = rule): Event {
  const versions = [rule, other].map((logic) => ({ logic, answer: matches(logic, event) }));
  const agrees = (cut: Event): boolean => versions.every(({ logic, answer }) => matches(logic, cut) === answer);
  const own = valuesOf(fieldsRead(rule), event);
  if (agrees(own)) return own;
  const named = { ...own, ...valuesOf(fieldsRead(other), event) };
  if (agrees(named)) return named;
  const size = ([, held]: [string, unknown]): number => JSON.stringify(held).length;
  let kept = leavesOf(event).sort((a, b) => size(b) - size(a));
  for (const leaf of kept) {
    const rest = kept.filter((each) => each !== leaf);
    if (agrees({ ...Object.fromEntries(rest), ...named })) kept = rest;
  }
  return { ...named, ...Object.fromEntries(kept) };
}

/** Exporters disagree on whether a number is text, and a loosely typed field cannot tell. */
function spelling(held: Held): string | undefined {
  return JSON.stringify(isValue(held) ? String(held) : held);
}

/** Makes the test of whether the rule has a `match` case with an event's values, in every field that it reads. */
export function acceptedBy(rule: Rule): (event: Event) => boolean {
  const fields = fieldsRead(rule);
  const keyOf = (event: Event): string =>
    JSON.stringify(fields.map((field) => (field.everywhere ? '' : spelling(field.read(event)))));
  const eventsOf = (test: Case): Event[] =>
    test.kind === 'event' ? [test.event] : test.sample ? [] : burstsOf(test).map(({ event }) => event);
  const written = rule.cases.filter(({ expect }) => expect === 'match').flatMap(eventsOf);
  if (rule.kind === 'correlation') {
    // The event has only the fields of the rules that it matched.
    return (event) => {
      const held = fields.filter((field) => field.read(event) !== undefined);
      return written.some((own) => held.every((field) => spelling(field.read(own)) === spelling(field.read(event))));
    };
  }
  const keywords = fields.find(({ everywhere }) => everywhere);
  if (!keywords) {
    const keys = new Set(written.map(keyOf));
    return (event) => keys.size > 0 && keys.has(keyOf(event));
  }
  const textsOf = (event: Event): string[] => (keywords.read(event) as unknown[]).map(String);
  return (event) => {
    const [key, texts] = [keyOf(event), new Set(textsOf(event))];
    return written.some((own) => keyOf(own) === key && textsOf(own).every((text) => texts.has(text)));
  };
}

/**
 * A passing case of `rule` for an event on which it gains or loses a detection against `old`. Nothing if none can be
 * written, as when only a threshold was raised and cases cannot be timelines.
 */
export function witnessOf(
  event: Event,
  gained: boolean,
  rule: Rule,
  old: Rule | undefined,
  language: Language,
): Witness | undefined {
  const cut = rule.kind === 'correlation' ? valuesRead(rule, event) : cutEvent(event, rule, old);
  if (rule.kind !== 'correlation' && matches(rule, cut) === gained)
    return { kind: 'event', event: cut, matched: gained };
  const [firing, quiet] = gained ? [rule, old] : [old, rule];
  if (!firing || !language.timelines) return undefined;
  const budget = { left: DRAFT_STEPS };
  const versions: [Rule, ...Rule[]] = old ? [rule, old] : [rule];
  const drafter = new TimelineDrafter(new ExampleFinder(versions, language, new TermIds(), budget), budget);
  let fallback: Witness | undefined;
  const grouped = valuesOf(groupingFields(firing), event);
  for (const timeline of drafter.timelines(firing, versions, cut)) {
    const drafted = timeline.map((burst) => ({ ...burst, event: { ...burst.event, ...grouped } }));
    for (const bursts of withRecorded(drafted, cut)) {
      if (!drafter.firings(firing, bursts)?.length) continue;
      const witness: Witness = { kind: 'timeline', bursts, firesOn: drafter.firings(rule, bursts) ?? [] };
      if (!quiet || drafter.firings(quiet, bursts)?.length === 0) return witness;
      if (gained) fallback ??= witness;
    }
  }
  return fallback;
}

/** The timeline with the recorded values in the last event of one burst, from the last burst to the first. */
function* withRecorded(drafted: readonly Burst[], recorded: Event): Iterable<Burst[]> {
  for (const [index, burst] of [...drafted.entries()].reverse()) {
    const { repeat, every } = burst;
    const before = repeat > 1 ? [{ ...burst, repeat: repeat - 1 }] : [];
    const time = burst.time + BigInt(repeat - 1) * every;
    for (const event of [{ ...burst.event, ...recorded }, recorded])
      yield drafted.toSpliced(index, 1, ...before, { event, time, repeat: 1, every: 0n });
  }
}
