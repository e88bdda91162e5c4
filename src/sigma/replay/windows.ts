// The shapes in which Windows events are exported. Each ends as a flat event with the names of the event log.
import type { Event } from '../../rules/field.js';
import type { ParsedRecord, RecordedEvent } from '../../rules/replay/shapes/shape.js';
import { timeAt } from '../../rules/replay/shapes/time.js';
import { isObject } from '../../text/collections.js';
import { evtxEvent } from '../evtx.js';
import { restoreFromEcs } from './ecs.js';
import type { Feeds } from './feeds.js';

const FLAT_TIME = timeAt('UtcTime', '@timestamp', 'TimeCreated', 'SystemTime', '_time', 'EventTime');
const EVTX_TIME = timeAt('TimeCreated_SystemTime');
const BEAT_TIME = timeAt('@timestamp');

/** `channel` is the one that the event was logged in. Its data may name another, as in System's "log cleared". */
function windowsEvent(
  event: ParsedRecord,
  channel: unknown,
  timeOf: RecordedEvent['timeOf'],
  feeds: Feeds,
): RecordedEvent | undefined {
  const written = event.EventID;
  const id = typeof written === 'string' ? Number(written) : written;
  if (typeof channel !== 'string' || typeof id !== 'number' || Number.isNaN(id)) return undefined;
  if (id === 4688) {
    fill(event, 'Image', event.NewProcessName);
    fill(event, 'ParentImage', event.ParentProcessName);
  }
  return { event, feed: feeds.windows(channel, id, event), timeOf };
}

function fill(event: ParsedRecord, name: string, value: unknown): void {
  if (value !== undefined && event[name] === undefined) event[name] = value;
}

/** Also NXLog's, and Splunk's with `EventCode` and `LogName`. */
export function flat(record: ParsedRecord, feeds: Feeds): RecordedEvent | undefined {
  if (record.EventID === undefined && record.EventCode === undefined) return undefined;
  if (record.EventID === undefined) record.EventID = record.EventCode;
  if (record.Channel === undefined && record.LogName !== undefined) record.Channel = record.LogName;
  if (record.Channel === undefined) return undefined;
  if (record.SourceName !== undefined) record.Provider_Name ??= record.SourceName;
  const computer = record.Hostname ?? record.ComputerName;
  if (computer !== undefined) record.Computer ??= computer;
  return windowsEvent(record, record.Channel, FLAT_TIME, feeds);
}

export function evtxDump(record: ParsedRecord, feeds: Feeds): RecordedEvent | undefined {
  const event = evtxEvent(record);
  if (!event) return undefined;
  const { System: system } = record.Event as { System: Event };
  return windowsEvent(event, system.Channel, EVTX_TIME, feeds);
}

/** Version 6 writes at the top what later ones put under `winlog`. */
export function winlogbeat(record: ParsedRecord, feeds: Feeds): RecordedEvent | undefined {
  const log = isObject(record.winlog) ? record.winlog : record.log_name === undefined ? undefined : record;
  if (!log) return undefined;
  const channel = log.channel ?? log.log_name ?? record.Channel;
  fill(record, 'EventID', log.event_id ?? (isObject(record.event) ? record.event.code : undefined));
  fill(record, 'Provider_Name', log.provider_name ?? log.source_name);
  fill(record, 'Computer', log.computer_name);
  for (const data of [log.event_data, log.user_data]) if (isObject(data)) liftData(record, data);
  fill(record, 'Channel', channel);
  if (log !== record) restoreFromEcs(record);
  return windowsEvent(record, channel, BEAT_TIME, feeds);
}

/** Data with no name is `param1`, `param2` and so on to Winlogbeat, and `Data` to rules. */
function liftData(event: ParsedRecord, data: Event): void {
  for (const name in data)
    if (name !== '__proto__') fill(event, name.includes(' ') ? name.replaceAll(' ', '') : name, data[name]);
  if (data.param1 !== undefined || data.param2 !== undefined)
    fill(
      event,
      'Data',
      Object.keys(data).flatMap((name) => (/^param\d+$/.test(name) ? [data[name]] : [])),
    );
}
