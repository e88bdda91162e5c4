import type { Finding, Level } from '../report/finding.js';
import type { Place, SourceText } from '../text/source-text.js';
import type { Event, Field } from './field.js';
import type { Term, Written } from './term.js';

export const EXPECTATIONS = ['match', 'no_match'] as const;

export interface Stage extends Written {
  /** Empty in a rule that has only its own condition. */
  readonly name: string;
  readonly term: Term;
  /** In a correlation, the rule that the stage stands for. If that is a correlation too, its firings fill the stage. */
  readonly refersTo?: Logic;
  /** Fields that this stage's events are grouped by in place of the window's, by the path of those. */
  readonly aliases?: ReadonlyMap<string, Field>;
}

export interface Bound {
  readonly comparison: 'gt' | 'gte' | 'lt' | 'lte' | 'eq' | 'neq';
  readonly value: number;
}

/**
 * When a correlation fires. An event enters the window once for each stage that it fills, and the bounds are judged
 * after each. Values are compared as text, and an event that lacks a grouping field is skipped.
 */
export interface Correlation {
  /** `values` counts different ones. `rules` counts stages, and `ordered` those that came in their order. */
  readonly measure: 'events' | 'values' | 'sum' | 'average' | 'percentile' | 'rules' | 'ordered';
  /** The fields whose values are measured. */
  readonly fields: readonly Field[];
  readonly percentile?: number;
  /** All must hold. */
  readonly bounds: readonly Bound[];
  /** A condition on which stages were seen, as fields named by their index. The measure is then 1 if it holds, else 0. */
  readonly seen?: Term;
}

export interface Window {
  /** Nanoseconds. */
  readonly within: bigint;
  readonly groupBy: readonly Field[];
  /** How many events it takes to fire: the threshold of a count, the number of stages of a sequence. For a correlation, 0. */
  readonly atLeast: number;
  /** How many events one group's window holds. */
  readonly capacity: number;
  /** Keeps events apart like a field of `groupBy`, though the rule does not name it. */
  readonly tenant?: Field;
  /** An event whose `id` and `sender` the window already holds is a redelivery. */
  readonly identity?: { readonly id: Field; readonly sender?: Field };
  readonly correlation?: Correlation;
  readonly written: Readonly<Record<'within' | 'groupBy' | 'atLeast', Written>>;
}

/** The part of a rule that decides when it fires. */
export interface Logic {
  readonly kind: 'plain' | 'count' | 'sequence' | 'correlation';
  /** Whether the event is of the sort that the rule is run on. */
  readonly accepts: (event: Event) => boolean;
  /** The stages of a sequence, or the rules that a correlation refers to. Any other rule has one, which holds its condition. */
  readonly stages: readonly Stage[];
  /** Absent in a plain rule. */
  readonly window?: Window;
}

/** `at` is where the case is named. */
export interface Assertions extends Written {
  readonly name: string;
  readonly description: string;
  readonly expect: (typeof EXPECTATIONS)[number];
  readonly severity?: string;
  /** Empty when the case asserts none. */
  readonly evidence: readonly string[];
}

export interface WrittenEvent {
  readonly event: Event;
  /** Where each value of `event` is written, in the order of its keys. */
  readonly eventAt: readonly number[];
}

export interface EventCase extends Assertions, WrittenEvent {
  readonly kind: 'event';
}

/** Events that differ only in their time. Times are nanoseconds since the start of the timeline. */
export interface Burst {
  readonly event: Event;
  /** Of the first event. */
  readonly time: bigint;
  readonly repeat: number;
  readonly every: bigint;
}

/** An item of `events`. Its `event` holds only what it overrides, with `undefined` for a field that it removes. */
export interface Step extends Burst, WrittenEvent {
  readonly at: number;
}

export interface TimelineCase extends Assertions {
  readonly kind: 'timeline';
  readonly shared: WrittenEvent;
  readonly steps: readonly Step[];
  /** Ascending. Events are numbered from 1, in order of arrival. */
  readonly firesOn?: readonly number[];
  readonly detections?: number;
  /** Set when the events are recorded ones from a file of their own, of which at least `least` must match. */
  readonly sample?: {
    readonly path: string;
    readonly least: number;
    /** `least` was written, and is not just the one match that every sample needs. */
    readonly counted: boolean;
    readonly filteredOut: number;
  };
}

export type Case = EventCase | TimelineCase;

/**
 * A rule that loads. It never changes, and it holds all that it takes from other files, as terms and cases. So what
 * is worked out for one rule object stays true of it, and an edit to any of those files gives a new object.
 */
export interface Rule extends Logic {
  readonly id: string;
  /** What people know it by, if not by its id. */
  readonly title?: string;
  readonly severity: string;
  /** In the language's own word. */
  readonly status: string;
  /** Production runs it. */
  readonly active: boolean;
  readonly cases: readonly Case[];
  /** What the terms do not keep of how the conditions are written, such as a selection that nothing uses. */
  readonly logicText?: string;
  readonly file: SourceText;
  /** Its position among the file's items. */
  readonly index: number;
  readonly at: Readonly<Record<'id' | 'status', number>>;
}

/** The keys of a finding about a rule as a whole. */
export function about(rule: Rule): Place & { readonly rule: string } {
  return { ...rule.file.place(rule.at.id), rule: rule.id };
}

/** The keys of a finding that points into a rule, and shows the line. `name` is that of the case it is in. */
export function pointingAt(
  rule: Pick<Rule, 'id'>,
  { file, at, part }: Written,
  name?: string,
): Omit<Finding, 'level' | 'code' | 'message'> {
  return { ...file.place(at), rule: rule.id, case: name, part, excerpt: file.excerpt(at) };
}

/** Production runs only active rules, so a fault in any other can wait. */
export function levelFor({ active }: Pick<Rule, 'active'>): Level {
  return active ? 'error' : 'warning';
}
