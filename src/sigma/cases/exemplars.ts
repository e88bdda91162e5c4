// `rsigma.exemplars`: the cases that teams keep for the rsigma evaluator.
import { among, filled } from '../../rules/read/constraints.js';
import { Keys } from '../../rules/read/keys.js';
import { MOST_EVENTS } from '../../rules/read/steps.js';
import { charge } from '../../rules/read/timeline-budget.js';
import type { Case, Step, WrittenEvent } from '../../rules/rule.js';
import { formatNumber, inBackticks } from '../../text/words.js';
import { entryOf, type Mapping, type Node } from '../../yaml/node.js';
import { parseTimespan, TIMESPAN_FORM } from '../correlation/timespan.js';
import type { SigmaCaseReader } from './reader.js';

export const EXEMPLARS_KEY = 'rsigma.exemplars';
const EXPECTATION = among(['match', 'no-match']);
const NO_FIELDS: WrittenEvent = { event: {}, eventAt: [] };

/** The mapping that holds the list. The one under `custom_attributes` wins. */
export function exemplarsOwner(document: Mapping): Mapping | undefined {
  const owners = [entryOf(document, 'custom_attributes')?.value, document];
  return owners.find((owner): owner is Mapping => entryOf(owner, EXEMPLARS_KEY) !== undefined);
}

export function readExemplars(reader: SigmaCaseReader, document: Mapping, correlation: boolean): Case[] {
  const owner = exemplarsOwner(document);
  if (!owner) return [];
  const keys = new Keys(reader, owner.entries, owner.at, '');
  const items = keys.list(EXEMPLARS_KEY);
  if (items?.length === 0) keys.refuse(EXEMPLARS_KEY, 'needs at least one entry. Add one, or delete the key.');
  const names = new Set<string>();
  reader.yaml12 = true;
  const cases = (items ?? []).flatMap((node, index) => readExemplar(reader, node, index, correlation, names) ?? []);
  reader.yaml12 = false;
  return cases;
}

function readExemplar(
  reader: SigmaCaseReader,
  node: Node,
  index: number,
  correlation: boolean,
  names: Set<string>,
): Case | undefined {
  const before = reader.refusals;
  const part = `${EXEMPLARS_KEY}[${index}]`;
  const keys = Keys.of(reader, node, part, ['name', 'expect', 'event', 'events'], 'An exemplar');
  if (!keys) return undefined;
  const name = keys.get('name') ? (keys.text('name', filled) ?? '').trim() : String(index);
  if (names.has(name)) keys.refuse('name', `is that of an earlier exemplar, ${inBackticks(name)}. Rename one.`);
  names.add(name);
  const expect = keys.text('expect', EXPECTATION) === 'match' ? 'match' : 'no_match';
  const assertions = {
    file: reader.file,
    at: keys.offset('name'),
    part,
    name,
    description: '',
    expect,
    evidence: [],
  } as const;

  const [wanted, other] = correlation ? ['events', 'event'] : ['event', 'events'];
  if (keys.get(other))
    keys.refuse(other, `is for ${correlation ? 'a detection rule' : 'a correlation'}. Write ${inBackticks(wanted)}.`);
  else if (!keys.get(wanted) && !keys.isMisspelt(wanted)) keys.refuse(wanted, 'is missing.');
  const test: Case = correlation
    ? { ...assertions, kind: 'timeline', shared: NO_FIELDS, steps: readOffsets(reader, keys) }
    : { ...assertions, kind: 'event', ...reader.eventUnder(keys, 'event') };
  return reader.refusals === before ? test : undefined;
}

function readOffsets(reader: SigmaCaseReader, exemplar: Keys): Step[] {
  const items = exemplar.list('events') ?? [];
  if (exemplar.get('events') && items.length === 0) exemplar.refuse('events', 'needs at least one event.');
  if (items.length > MOST_EVENTS)
    exemplar.refuse('events', `may have ${formatNumber(MOST_EVENTS)} events. Shorten it.`, 'refused/too-many');
  if (items.length > MOST_EVENTS || !charge(reader, exemplar, 'steps', items.length)) return [];
  let previous = 0n;
  return items.flatMap((node, index): Step[] => {
    const keys = Keys.of(reader, node, `${exemplar.part}.events[${index}]`, ['offset', 'event'], 'An item of `events`');
    if (!keys) return [];
    const offset = keys.get('offset');
    const time = offset?.kind !== 'scalar' ? undefined : offset.text === '0' ? 0n : parseTimespan(offset.text);
    if (time === undefined) keys.refuse('offset', `must be the time since the start: ${TIMESPAN_FORM}.`);
    else if (time < previous)
      keys.refuse('offset', 'is earlier than the one before. It counts from the start, and never decreases.');
    if (!keys.get('event')) keys.refuse('event', 'is missing.');
    previous = time ?? previous;
    return [{ at: node.at, time: previous, repeat: 1, every: 0n, ...reader.eventUnder(keys, 'event') }];
  });
}
