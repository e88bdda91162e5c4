// How a parsed record becomes an event. Each language has a table of the shapes that its events are exported in.
import type { Event } from '../../field.js';
import type { Logic } from '../../rule.js';

/** One object of a recording. Its reader owns it, and may add keys to it in place of making a copy. */
export type ParsedRecord = Record<string, unknown>;

/** The event under the field names that some rules use. */
export type View = (event: Event) => Event;

/** Events that reach the same rules, such as Sysmon's event 1. A reader gives one object for each, to key a route on. */
export interface Feed {
  /** For a correlation, ask about each rule that it refers to. */
  readonly reaches: (rule: Logic) => boolean;
  /** Rules that rename the same fields get the same function. Nothing: the rule reads the event as it is. */
  readonly viewFor: (rule: Logic) => View | undefined;
}

export interface RecordedEvent {
  readonly event: Event;
  readonly feed: Feed;
  /** Give it `event`. Nanoseconds since 1970, or nothing when the event states no time. */
  readonly timeOf: (event: Event) => bigint | undefined;
  /** Nothing when the export does not say. */
  readonly arrival?: () => Arrival | undefined;
}

/** Of two events in one stream, such as a partition, the one with the lower position arrived first. */
export interface Arrival {
  readonly stream: string;
  readonly position: bigint;
}

/** `unknown`: of no known shape. `dropped`: production would discard it before any rule saw it. */
export type Unread = 'unknown' | 'dropped';

/** One row of a table of shapes. Nothing for a record of another shape. `file` is the name of the recording. */
export type Shape = (record: ParsedRecord, file: string) => RecordedEvent | Unread | undefined;

export interface EventReader {
  /** The order in which a window takes its events. */
  readonly order: 'arrival' | 'time';
  /** Takes one record, in a wrapper or not. For a list of records, see `LIST_PATHS`. */
  readonly read: (record: unknown, file: string) => RecordedEvent | Unread;
}

/** Plain data, so that it can be sent to a worker thread. */
export interface ShapeOptions {
  /** The texts of field mappings that are known to load. */
  readonly pipelines?: readonly string[];
  /** What the events of no known shape are, as `--logsource` takes it. */
  readonly logsource?: string;
}
