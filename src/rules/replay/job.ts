// What a replay is given, and what it gives back.
import type { Event } from '../field.js';
import type { Rule } from '../rule.js';
import type { Predicate } from '../term.js';
import type { EventReader } from './shapes/shape.js';

export interface Recording {
  readonly name: string;
  /** Bytes as stored, if known. */
  readonly size?: number;
  /** Called once. A chunk may be overwritten as soon as the next is asked for. What it throws, `replay` throws. */
  readonly open: () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** A rule to run. With `old` too, the two are compared. A rule that was removed has only `old`. */
export interface ReplayedRule {
  readonly rule?: Rule;
  readonly old?: Rule;
}

export interface RecordPlace {
  /** The name of the recording. */
  readonly file: string;
  /** Where the record starts. */
  readonly line: number;
  /** Its position in the recording, from 1. It tells apart the records of one line. */
  readonly record: number;
}

/** How often something happened, and the first few places. */
export interface Occurrences {
  count: number;
  readonly places: RecordPlace[];
}

export interface Detection {
  /** An item of `ReplayJob.rules`. */
  readonly of: ReplayedRule;
  /** `gained`: only `rule` fires on the event. `lost`: only `old` does. `kept`: both do. */
  readonly change: 'gained' | 'lost' | 'kept';
  readonly place: RecordPlace;
  /**
   * The event under the rule's own field names. Call it before `onDetection` returns, and only if needed: it parses
   * the record again. For a window in order of time, it holds only the fields that the rules it matched read, and those grouped by or measured.
   */
  readonly event: () => Event;
  /** Nanoseconds since 1970. Call it as `event`. */
  readonly time: () => bigint | undefined;
}

export interface ReplayJob {
  readonly recordings: readonly Recording[];
  readonly rules: readonly ReplayedRule[];
  readonly reader: EventReader;
  /** How many places each `Occurrences` keeps. 5 by default. */
  readonly places?: number;
  /** Roughly the memory that all windows together may take. */
  readonly windowBytes?: number;
  /** In the order of the recordings; windows in order of time come last. */
  readonly onDetection?: (detection: Detection) => void;
  /** After each megabyte or so. `bytes` are as stored, over all recordings. */
  readonly onProgress?: (progress: { readonly bytes: number; readonly events: number }) => void;
}

export interface Changes extends Occurrences {
  /** That of the first. */
  event?: Event;
}

export interface RuleOutcome {
  readonly of: ReplayedRule;
  /** Events of its log source; of `old`'s, if it has only that. */
  reached: number;
  /** Of `rule`. */
  readonly detections: Occurrences;
  /** With no `old`, every detection is gained. */
  readonly gained: Changes;
  readonly lost: Changes;
  /** Events for which either version had no answer, so that they count as no match. `why` ends a sentence about `term`. */
  readonly undecided: Occurrences & { term?: Predicate; why?: string };
  /** Events that match, but enter no window since they state no time. */
  readonly untimed: Occurrences;
  /** Where its windows outgrew the memory that they may take. Its counts are then incomplete. */
  overflow?: RecordPlace;
}

export interface RecordingOutcome {
  readonly name: string;
  /** Records that were read as events. */
  events: number;
  readonly unknown: Occurrences;
  readonly dropped: Occurrences;
  /** Events for a window that, by their own word, arrived before one that was read earlier. */
  readonly disordered: Occurrences;
  /** Not JSON. */
  readonly unparsed: Occurrences;
  /** Records of more than `LONGEST_RECORD` bytes, which are skipped. */
  readonly tooLong: Occurrences;
  /** Why it was not read to its end. `binary`: not text, such as an `.evtx` or a zip file. */
  fault?: 'lfs-pointer' | 'cut-gzip' | 'damaged-gzip' | 'binary';
}

export interface ReplayOutcome {
  readonly events: number;
  /** Both in the order of the job's. */
  readonly recordings: readonly RecordingOutcome[];
  readonly rules: readonly RuleOutcome[];
}

export const LONGEST_RECORD = 16 * 2 ** 20;
