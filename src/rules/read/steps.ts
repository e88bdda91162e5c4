import { nearest } from '../../text/nearest.js';
import { formatNumber, inBackticks } from '../../text/words.js';
import type { Node, Pair } from '../../yaml/node.js';
import type { Step, WrittenEvent } from '../rule.js';
import type { CaseReader } from './case-reader.js';
import { entriesOf, Keys } from './keys.js';
import { charge } from './timeline-budget.js';

export const MOST_EVENTS = 8192;
export const STEP_KEYS = ['at', 'after', 'repeat', 'every'];

const TOO_MANY = `A timeline may have ${formatNumber(MOST_EVENTS)} events, and this step takes it past that. Shorten it.`;
const NO_FIELDS: WrittenEvent = { event: {}, eventAt: [] };

/** The steps under a case's `events`, with nothing expanded; nothing when any is refused. */
export function readSteps(reader: CaseReader, test: Keys): Step[] | undefined {
  const before = reader.refusals;
  const items = test.list('events');
  if (items?.length === 0) test.refuse('events', 'needs at least one step, such as `- { repeat: 20, every: 1s }`.');
  if (!items || !charge(reader, test, 'steps', Math.min(items.length, MOST_EVENTS))) return undefined;

  const steps: Step[] = [];
  let previous: bigint | undefined;
  let total = 0;
  for (const [index, node] of items.entries()) {
    const part = `${test.part}.events[${index}]`;
    const step = readStep(reader, node, part, previous);
    total += step?.repeat ?? 1;
    if (total > MOST_EVENTS) return reader.refuse('refused/too-many', node.at, part, TOO_MANY);
    if (step) steps.push(step);
    previous = step ? step.time + BigInt(step.repeat - 1) * step.every : 0n;
  }
  return reader.refusals === before && charge(reader, test, 'events', total) ? steps : undefined;
}

/** `previous` is the time of the event before; the first step has none. */
function readStep(reader: CaseReader, node: Node, part: string, previous: bigint | undefined): Step | undefined {
  const entries = entriesOf(reader, node, part, 'A step');
  if (!entries) return undefined;
  const written = entries.filter(({ key }) => !STEP_KEYS.includes(key));
  const fields = written.filter((entry) => !isSlip(reader, entry, part));
  if (fields.length > reader.mostFields) {
    reader.refuse(
      'refused/too-many',
      node.at,
      part,
      `A step may set ${reader.mostFields} fields, not ${fields.length}.`,
    );
  }
  const { event, eventAt } = fields.length === 0 ? NO_FIELDS : reader.event(fields, part, true);
  if (fields.length < written.length) return undefined;

  const keys = new Keys(reader, entries, node.at, part);
  const time = readTime(reader, keys, previous) ?? 0n;
  return { at: node.at, event, eventAt, time, repeat: readRepeat(keys) ?? 1, every: span(keys, 'every') ?? 0n };
}

/** Refuses a key that is no field, and is meant as one of the step's own. */
function isSlip(reader: CaseReader, { key, at }: Pair, part: string): boolean {
  if (reader.isField(key)) return false;
  const meant = key === 'event' ? undefined : nearest(key, STEP_KEYS);
  if (meant === undefined && key !== 'event') return false;
  const cure = meant ? `Did you mean ${inBackticks(meant)}?` : 'Write its fields beside `at` or `after`.';
  reader.refuse('refused/unknown-key', at, `${part}.${key}`, `A step has no key ${inBackticks(key)}. ${cure}`);
  return true;
}

function span(keys: Keys, key: string): bigint | undefined {
  const time = keys.duration(key);
  if (time === undefined || time >= 0n) return time;
  return keys.refuse(key, 'must be zero or more. To write a late event, give it an earlier `at`.');
}

function readTime(reader: CaseReader, keys: Keys, previous: bigint | undefined): bigint | undefined {
  if (keys.get('after')) {
    if (keys.get('at')) return keys.refuse('after', 'cannot go with `at`: a step has one time. Delete one of them.');
    if (previous === undefined) return keys.refuse('after', 'has no event to follow in the first step. Write `at`.');
    return previous + (span(keys, 'after') ?? 0n);
  }
  if (keys.get('at') || previous === undefined) return span(keys, 'at');
  const message = 'This step needs `at`, the time since the start, or `after`, the time since the event before.';
  return reader.refuse('refused/missing-key', keys.at, keys.part, message);
}

function readRepeat(keys: Keys): number | undefined {
  if (!keys.get('repeat')) return keys.get('every') && keys.refuse('repeat', 'is missing: it goes with `every`.');
  if (!keys.get('every')) keys.refuse('every', 'is missing: say how far apart the events are. `0s` makes ties.');
  const repeat = keys.whole('repeat');
  if (repeat === undefined) return undefined;
  return repeat < 1n ? keys.refuse('repeat', 'must be 1 or more.') : Number(repeat);
}
