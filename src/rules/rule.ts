import type { SourceText } from '../text/source-text.js';
import type { ContractField, Value } from '../seagull/contract/contract.js';
import type { OperatorName } from './operators.js';

export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;
export const STATUSES = ['draft', 'active', 'disabled', 'deprecated'] as const;
export const EXPECTATIONS = ['match', 'no_match'] as const;

export type Severity = (typeof SEVERITIES)[number];
export type Status = (typeof STATUSES)[number];

/** Field path → value. A field that is missing, or that holds its zero value, is absent. */
export type Event = Readonly<Record<string, Value | undefined>>;

interface Written {
  /** An offset into the rule's file. */
  readonly at: number;
  /** The place in the rule, such as `match.all[1]`. */
  readonly part: string;
}

/** `at` is where the field is named. */
export interface Predicate extends Written {
  readonly kind: 'predicate';
  readonly field: ContractField;
  readonly operator: OperatorName;
  /** None for `present`, one or more for `one_of`, else one. */
  readonly values: readonly Value[];
  /** Where each of `values` is written. */
  readonly valuesAt: readonly number[];
}

export interface Negation extends Written {
  readonly kind: 'not';
  readonly term: Term;
}

export interface Group extends Written {
  readonly kind: 'all' | 'any';
  readonly terms: readonly Term[];
}

export type Term = Predicate | Negation | Group;

export interface Stage {
  /** Empty unless the rule is a sequence. */
  readonly name: string;
  readonly term: Term;
  readonly at: number;
}

export interface Window {
  /** Nanoseconds. */
  readonly within: bigint;
  readonly groupBy: readonly ContractField[];
  /** How many events it takes to fire: the threshold of a count, the number of stages of a sequence. */
  readonly atLeast: number;
  readonly at: Readonly<Record<'within' | 'groupBy' | 'atLeast', number>>;
}

/** The part of a rule that decides when it fires. */
export interface Logic {
  readonly kind: 'plain' | 'count' | 'sequence';
  readonly class: string;
  /** The stages of a sequence. Any other rule has one, which holds its `match`. */
  readonly stages: readonly Stage[];
  /** Absent in a plain rule. */
  readonly window?: Window;
}

/** `at` is where the case is named. */
export interface Assertions extends Written {
  readonly name: string;
  readonly description: string;
  readonly expect: (typeof EXPECTATIONS)[number];
  readonly severity?: Severity;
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
}

export type Case = EventCase | TimelineCase;

/** The texts of a rule that have no effect on what it matches. One that is left out is empty. */
export interface Metadata {
  readonly id: string;
  readonly revision: bigint;
  readonly name: string;
  readonly description: string;
  readonly falsePositives: string;
  readonly response: string;
  readonly severity: Severity;
  readonly status: Status;
  readonly technique: Readonly<Record<'tactic' | 'id' | 'name', string>>;
  readonly source: Readonly<Record<'catalogue' | 'identifier', string>>;
  readonly tags: readonly string[];
  readonly references: readonly string[];
}

/** A rule that the engine would load. */
export interface Rule extends Metadata, Logic {
  readonly classNumber: number;
  readonly cases: readonly Case[];
  readonly file: SourceText;
  /** Its position in the file's `rules`. */
  readonly index: number;
  readonly at: Readonly<Record<'id' | 'revision' | 'status', number>>;
}

/** Visits a term and all within it, parents first. `negated`: under an odd number of `not`. */
export function visit(term: Term, visitor: (term: Term, negated: boolean) => void, negated = false): void {
  visitor(term, negated);
  if (term.kind === 'not') visit(term.term, visitor, !negated);
  else if (term.kind !== 'predicate') for (const inner of term.terms) visit(inner, visitor, negated);
}
