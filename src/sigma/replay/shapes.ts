// The table of the shapes that Sigma's rules are replayed on.
import type {
  EventReader,
  ParsedRecord,
  RecordedEvent,
  Shape,
  ShapeOptions,
  Unread,
} from '../../rules/replay/shapes/shape.js';
import { timeAt } from '../../rules/replay/shapes/time.js';
import { readerOf } from '../../rules/replay/shapes/wrappers.js';
import { SourceText } from '../../text/source-text.js';
import { mappedFields, type Pipeline, readPipeline } from '../pipeline.js';
import { Feeds, viewOf } from './feeds.js';
import { agrees, parseLogsource } from './logsource.js';
import { evtxDump, flat, winlogbeat } from './windows.js';

type SigmaShape = (record: ParsedRecord, feeds: Feeds, file: string) => RecordedEvent | undefined;

const ANY_TIME = timeAt(
  '@timestamp',
  'timestamp',
  'Timestamp',
  'UtcTime',
  'time',
  'ts',
  'eventTime',
  'event_time',
  'TimeGenerated',
);

/** A service whose records are told by keys that hold text, and are read as they are. */
function service(product: string, name: string, keys: readonly string[], time: string): SigmaShape {
  const timeOf = timeAt(time);
  return (event, feeds) =>
    keys.every((key) => typeof event[key] === 'string')
      ? { event, feed: feeds.service(product, name), timeOf }
      : undefined;
}

const ZEEK_TIME = timeAt('ts');
/** As in `dns.log`, `dns.09:00:00-10:00:00.log.gz` and `dns_20260314.json`. */
const ZEEK_FILE = /(?:^|[\\/])(?:json_streaming_)?([a-z][a-z\d]*(?:_[a-z]+)*)[^\\/]*$/;
const ZEEK_LOGS = new Set(
  'conn dce_rpc dhcp dns dpd files ftp http irc kerberos ldap modbus mysql notice ntlm ntp pe quic radius rdp rfb sip smb_cmd smb_files smb_mapping smtp snmp socks software ssh ssl syslog tunnel weird x509'.split(
    ' ',
  ),
);
/** Some shippers write an underscore for the dot that rules have. */
const ZEEK_RECORD_FIELD = /^(id|certificate|san|basic_constraints|times)_/;

const zeek: SigmaShape = (event, feeds, file) => {
  if (event.ts === undefined) return undefined;
  const stated = event._path ?? event['@stream'];
  const log = typeof stated === 'string' ? stated : (ZEEK_FILE.exec(file)?.[1] ?? '');
  const hasId = (event.uid ?? event.fuid ?? event.id ?? event.fingerprint) !== undefined;
  if (log !== stated && !(hasId && ZEEK_LOGS.has(log))) return undefined;
  return { event: withZeekDots(event), feed: feeds.service('zeek', log), timeOf: ZEEK_TIME };
};

function withZeekDots(event: ParsedRecord): ParsedRecord {
  for (const key of Object.keys(event))
    if (ZEEK_RECORD_FIELD.test(key)) event[key.replace(ZEEK_RECORD_FIELD, '$1.')] ??= event[key];
  return event;
}

const SHAPES: readonly SigmaShape[] = [
  flat,
  evtxDump,
  winlogbeat,
  service('aws', 'cloudtrail', ['eventSource', 'eventName'], 'eventTime'),
  service('okta', 'okta', ['eventType', 'published'], 'published'),
  zeek,
];

/** Sentinel's rows look flat, but keep the event's fields inside the text of `EventData`, where no rule finds them. */
function sentinel({ TenantId: tenant, TimeGenerated: time, EventData: data }: ParsedRecord): Unread | undefined {
  return tenant !== undefined && time !== undefined && data !== undefined ? 'unknown' : undefined;
}

/** A Windows event whose `Channel` and `EventID` a pipeline names. */
function renamed(pipelines: readonly Pipeline[], feeds: Feeds): Shape[] {
  const mapped = [...mappedFields(pipelines, { product: 'windows' })];
  const view = viewOf(new Map(mapped.filter(([path]) => path === 'Channel' || path === 'EventID')));
  if (!view) return [];
  return [
    (record) => {
      const found = flat(view(record), feeds);
      return found && { ...found, timeOf: ANY_TIME };
    },
  ];
}

function stated(logsource: string | undefined, feeds: Feeds): Shape[] {
  const parts = logsource === undefined ? undefined : parseLogsource(logsource);
  if (!parts) return [];
  const feed = feeds.where((source) => agrees(parts, source));
  const isZeek = parts.some(({ value }) => value === 'zeek');
  return [(event) => ({ event: isZeek ? withZeekDots(event) : event, feed, timeOf: ANY_TIME })];
}

export function sigmaEvents({ pipelines: texts = [], logsource }: ShapeOptions): EventReader {
  const pipelines = texts
    .map((text) => readPipeline(new SourceText('', text)))
    .filter((read): read is Pipeline => !Array.isArray(read));
  const feeds = new Feeds(pipelines);
  const known = SHAPES.map(
    (shape): Shape =>
      (record, file) =>
        shape(record, feeds, file),
  );
  return readerOf([sentinel, ...known, ...renamed(pipelines, feeds), ...stated(logsource, feeds)], 'time');
}
