// The keys that make a case a timeline.
import { counted, formatNumber, inBackticks } from '../../text/words.js';
import type { Node, Pair } from '../../yaml/node.js';
import type { Case, TimelineCase } from '../rule.js';
import type { CaseReader } from './case-reader.js';
import type { Keys } from './keys.js';
import { readSteps } from './steps.js';

export const TIMELINE_KEYS = ['events', 'shared', 'fires_on', 'detections'];
export const ONLY_FOR_A_MATCH = 'describes a match, so it cannot go with `expect: no_match`. Delete it.';

type Timeline = Pick<TimelineCase, 'shared' | 'steps' | 'firesOn' | 'detections'>;

/** The first key of a case that only a timeline has, even if its value is empty. */
export function timelineKeyOf(test: Node): Pair | undefined {
  return test.kind === 'mapping' ? test.entries.find(({ key }) => TIMELINE_KEYS.includes(key)) : undefined;
}

export function readTimeline(
  reader: CaseReader,
  keys: Keys,
  first: Pair,
  expect?: Case['expect'],
): Timeline | undefined {
  const part = `${keys.part}.${first.key}`;
  if (!reader.timelines) {
    const message =
      `${inBackticks(first.key)} belongs to a timeline case, which the engine rejects, so this tree cannot be deployed as it is. ` +
      'Either set `timelines: true` and deploy the copy that `rulegate export` writes, or give the case one `event`.';
    return reader.refuse('refused/timeline', first.at, part, message);
  }
  if (keys.get('event')) {
    const message = keys.entry('events')
      ? 'A case has either `event` or `events`, not both. Fields that all the events have go under `shared`.'
      : `${inBackticks(first.key)} goes only with \`events\`, and this case has one \`event\`. Delete it, or write a timeline.`;
    return reader.refuse('refused/unknown-key', first.at, part, message);
  }

  const shared = reader.eventUnder(keys, 'shared');
  const steps = readSteps(reader, keys);
  const total = steps?.reduce((sum, step) => sum + step.repeat, 0);
  if (expect === 'no_match') {
    for (const key of ['fires_on', 'detections']) if (keys.get(key)) keys.refuse(key, ONLY_FOR_A_MATCH);
    return steps && { shared, steps };
  }
  const firesOn = keys.get('fires_on') && readFiresOn(reader, keys, total ?? Infinity);
  const detections = keys.get('detections') && keys.whole('detections');
  if (detections !== undefined && detections < 1n) {
    keys.refuse('detections', 'must be 1 or more. For none, write `expect: no_match` and delete it.');
  }
  return steps && { shared, steps, firesOn, detections: detections === undefined ? undefined : Number(detections) };
}

function readFiresOn(reader: CaseReader, keys: Keys, total: number): number[] {
  const items = keys.list('fires_on');
  if (items?.length === 0)
    keys.refuse('fires_on', 'is empty. For no detection, write `expect: no_match` and delete it.');
  const numbers = new Set<number>();
  for (const [index, item] of (items ?? []).entries()) {
    const part = `${keys.part}.fires_on[${index}]`;
    if (item.kind !== 'scalar' || item.type !== 'integer') {
      reader.wrongShape(item, part, 'a whole number', 'An item of `fires_on`');
      continue;
    }
    const number = Number(reader.integerOf(item.text));
    const fault = numbers.has(number) ? ' twice. Delete one' : rangeFault(number, total);
    const message = fault && `\`fires_on\` names event ${formatNumber(number)}${fault}.`;
    if (message) reader.refuse('refused/invalid-value', item.at, part, message);
    numbers.add(number);
  }
  return [...numbers].sort((a, b) => a - b);
}

function rangeFault(number: number, total: number): string | undefined {
  if (number < 1) return ', but events are numbered from 1';
  return number > total ? `, but the timeline has only ${counted(total, 'event')}` : undefined;
}
