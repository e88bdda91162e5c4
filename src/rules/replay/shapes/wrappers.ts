// What exporters put around a record.
import { isObject } from '../../../text/collections.js';
import type { EventReader, ParsedRecord, Shape } from './shape.js';

/** Where a document holds a list of records: CloudTrail, Elasticsearch, Splunk's API, Seagull's `EventPage`. */
export const LIST_PATHS: readonly (readonly string[])[] = [['Records'], ['hits', 'hits'], ['results'], ['events']];

/** An event may have a list of such a name too. */
const OWN_LIST = /^(results|events)$/;
/** The keys of a document that only lists records. */
const BESIDE_A_LIST =
  /^(results|events|preview|init_offset|post_process_count|messages|fields|highlighted|next_?(cursor|token)|searchedLogStreams|count|total)$/i;

/** The records of an array, or of a document that holds a list of them. Nothing for a single record. */
export function recordsIn(document: unknown): readonly unknown[] | undefined {
  if (Array.isArray(document)) return document as unknown[];
  if (!isObject(document)) return undefined;
  for (const path of LIST_PATHS) {
    if (document[path[0] as string] === undefined) continue;
    let held: unknown = document;
    for (const key of path) held = isObject(held) ? held[key] : undefined;
    if (!Array.isArray(held) || !held.every(isObject)) continue;
    const isOwn = OWN_LIST.test(path.join()) && !Object.keys(document).every((key) => BESIDE_A_LIST.test(key));
    if (!isOwn) return held;
  }
  return undefined;
}

function unwrapped(record: ParsedRecord): ParsedRecord {
  if (isObject(record._source)) return record._source;
  if (isObject(record.result) && isSplunkRow(record)) return splunkEvent(record.result);
  return typeof record._raw === 'string' ? splunkEvent(record) : record;
}

/** An event may have a `result` of its own. */
function isSplunkRow(record: ParsedRecord): boolean {
  return Object.keys(record).every((key) => ['result', 'preview', 'offset', 'lastrow'].includes(key));
}

/** Splunk's own fields are flattened text, so the original is laid over them where it is JSON. */
function splunkEvent(result: ParsedRecord): ParsedRecord {
  const { _raw: raw, ...fields } = result;
  if (typeof raw !== 'string' || !raw.startsWith('{')) return result;
  try {
    return { ...fields, ...(JSON.parse(raw) as ParsedRecord) };
  } catch {
    return result;
  }
}

/** The first shape that knows a record reads it. */
export function readerOf(shapes: readonly Shape[], order: EventReader['order']): EventReader {
  return {
    order,
    read(record, file) {
      if (!isObject(record)) return 'unknown';
      const inner = unwrapped(record);
      for (const shape of shapes) {
        const found = shape(inner, file);
        if (found !== undefined) return found;
      }
      return 'unknown';
    },
  };
}
