// The forms in which the engine's events are exported. Each holds what the agent sent, so it is checked and
// normalised here as production does before any rule sees it.
import { decimalOf, type Event, isValue, type Value } from '../../rules/field.js';
import { normalised } from '../../rules/live.js';
import type {
  Arrival,
  EventReader,
  Feed,
  ParsedRecord,
  RecordedEvent,
  Shape,
  Unread,
} from '../../rules/replay/shapes/shape.js';
import { instantOf, timeAt } from '../../rules/replay/shapes/time.js';
import { readerOf } from '../../rules/replay/shapes/wrappers.js';
import { byteLength } from '../../text/bytes.js';
import { isObject } from '../../text/collections.js';
import { CLASS_FIELD, type Contract, type ContractField, reaches } from '../contract/contract.js';

/** No rule can name it. */
const TIME_FIELD = 'time.event_time';
const timeOf = timeAt(TIME_FIELD);

/** What a record holds for a field. `null`: the export does not say. */
type Lookup = (record: ParsedRecord) => unknown;

/** The column of `security_events` for a path. */
function columnOf(path: string): string {
  return path
    .replace(/^(origin|collection|reception|time)\./, '')
    .replace(/^authentication\.(network\.)?/, 'auth.')
    .replaceAll('.', '_');
}

/** A query may leave columns out. */
function inColumn(path: string): Lookup {
  const column = columnOf(path);
  return (row) => row[column] ?? null;
}

/** Protobuf's JSON takes each name in two spellings. A path as one key, as cases write it, is read too. */
function inMessage(path: string): Lookup {
  const names = path
    .split('.')
    .map((name) => [name, name.replace(/_+(.)/g, (_, next: string) => next.toUpperCase())] as const);
  return (message) => {
    let held: unknown = message;
    for (const [name, camel] of names) held = isObject(held) ? (held[camel] ?? held[name]) : undefined;
    return held ?? message[path] ?? undefined;
  };
}

/** A choice is written as in rules, as its name in the `.proto` file, or as its number. */
function choiceOf(
  { path, choices = [], choiceNumbers }: ContractField,
  held: Value,
  { classes }: Contract,
): Value | undefined {
  if (typeof held === 'number')
    return path === CLASS_FIELD
      ? [...classes].find(([, number]) => number === held)?.[0]
      : choices[choiceNumbers?.indexOf(held) ?? held];
  const name = String(held).toLowerCase();
  if (choices.includes(name)) return name;
  return choices.filter((choice) => name.endsWith(`_${choice}`)).sort((a, b) => b.length - a.length)[0];
}

function typed(field: ContractField, held: unknown, contract: Contract): Value | undefined {
  if (!isValue(held)) return undefined;
  if (field.kind === 'choice') return choiceOf(field, held, contract);
  if (field.kind === 'truth') return held === true || held === 'true';
  return field.kind === 'text' ? String(held) : Number.isNaN(decimalOf(held)) ? undefined : Number(held);
}

function isInBreach({ live }: ContractField, value: Value): boolean {
  if (!live || typeof value === 'boolean') return false;
  if (typeof value === 'number') return value > (live.max ?? Infinity);
  const length = byteLength(value);
  return length < (live.shortest ?? 0) || length > (live.longest ?? Infinity);
}

/** A row has its place in the log, which is -1 in old ones. Otherwise the gateway's clock orders an agent's events. */
function arrivalIn(lookupOf: (path: string) => Lookup): (record: ParsedRecord) => Arrival | undefined {
  const [agent, ingested] = [lookupOf('origin.agent_id'), lookupOf('reception.ingest_time')];
  return (record) => {
    const offset = String(record.log_offset);
    if (/^\d+$/.test(offset)) return { stream: `partition ${String(record.log_partition)}`, position: BigInt(offset) };
    const position = instantOf(ingested(record));
    return position ? { stream: `agent ${String(agent(record))}`, position } : undefined;
  };
}

function shapeOf(
  contract: Contract,
  feeds: ReadonlyMap<unknown, Feed>,
  lookupOf: (path: string) => Lookup,
): (record: ParsedRecord) => RecordedEvent | Unread {
  const fields = [...contract.fields.values()].map((field) => ({ field, lookup: lookupOf(field.path) }));
  const [named, time] = [lookupOf(CLASS_FIELD), lookupOf(TIME_FIELD)];
  const arrivalOf = arrivalIn(lookupOf);
  const classField = contract.fields.get(CLASS_FIELD);
  const classOf = (record: ParsedRecord): Value | undefined =>
    classField
      ? typed(classField, named(record), contract)
      : (bodyOf(record, contract) ?? [...contract.classes.keys()][0]);

  return (record) => {
    const name = classOf(record);
    const feed = feeds.get(name);
    if (!feed) return 'dropped';
    const event: Record<string, unknown> = { [CLASS_FIELD]: name, [TIME_FIELD]: time(record) };
    for (const { field, lookup } of fields) {
      const held = reaches(String(name), field) ? lookup(record) : null;
      if (held === null) continue;
      const value = typed(field, held, contract);
      if (value === undefined || value === field.zero) {
        if (field.live?.required) return 'dropped';
      } else if (isInBreach(field, value)) return 'dropped';
      else event[field.path] = live(field, value);
    }
    return { event, feed, timeOf, arrival: () => arrivalOf(record) };
  };
}

/** Text that is no address is only trimmed. */
function live({ live: { form } = {} }: ContractField, value: Value): Value | undefined {
  return form && typeof value === 'string' ? (normalised(value, form) ?? normalised(value, 'trimmed')) : value;
}

/** The class whose part of the message is filled in. */
function bodyOf(record: ParsedRecord, { classes }: Contract): string | undefined {
  return [...classes.keys()].find((name) => isObject(inMessage(name)(record)));
}

export function seagullEvents(contract: Contract): EventReader {
  const feeds = new Map(
    [...contract.classes.keys()].map((name): [string, Feed] => {
      const event: Event = { [CLASS_FIELD]: name };
      return [name, { reaches: (rule) => rule.accepts(event), viewFor: () => undefined }];
    }),
  );
  const [row, message] = [shapeOf(contract, feeds, inColumn), shapeOf(contract, feeds, inMessage)];
  const paths = [...contract.fields.keys()];
  const columns = contract.builtIn ? paths.map(columnOf).filter((column) => column.startsWith('auth_')) : [];
  const telling = (contract.fields.has(CLASS_FIELD) ? [CLASS_FIELD, ...contract.classes.keys()] : paths).map(inMessage);
  const shapes: Shape[] = [
    (record) => (CLASS_FIELD in record && columns.some((column) => column in record) ? row(record) : undefined),
    (record) => (telling.some((lookup) => lookup(record) !== undefined) ? message(record) : undefined),
  ];
  return readerOf(shapes, 'arrival');
}
