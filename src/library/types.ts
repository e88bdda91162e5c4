import type { Finding } from '../report/finding.js';

/** Path → content. A path has `/` between its names. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

/** Each means what the setting of that name does. */
export interface Options {
  readonly language?: 'seagull';
  /** The text of a `.proto` file, or several by path: the contract first, then what it imports. */
  readonly contract?: string | Readonly<Record<string, string>>;
  readonly contract_message?: string;
  readonly contract_roots?: readonly string[];
  readonly contract_forms?: Readonly<Record<string, 'address' | 'lower' | 'hostname' | 'trimmed' | 'none'>>;
  readonly timelines?: boolean;
  readonly untested?: 'report' | 'fail';
  /** Another level for a code or a family, in the report of `check`. */
  readonly levels?: Readonly<Record<string, 'error' | 'warning' | 'notice' | 'off'>>;
  readonly engine?: { readonly window?: string; readonly observations?: number; readonly sole_reader?: boolean };
}

export interface SigmaOptions extends Pick<Options, 'untested' | 'levels'> {
  readonly language: 'sigma';
}

/** A rule that `load` gave. A copy of one cannot be decided or played. */
export interface Rule {
  readonly id: string;
  readonly revision: number;
  readonly name: string;
  readonly class: string;
  readonly kind: 'plain' | 'count' | 'sequence';
  readonly severity: 'low' | 'medium' | 'high' | 'critical';
  /** In production only an `active` rule sees events. `decide` and `play` take any. */
  readonly status: 'draft' | 'active' | 'disabled' | 'deprecated';
  readonly file: string;
  readonly line: number;
}

/** A Sigma rule or correlation that `load` gave, with the filters that apply to it. */
export interface SigmaRule {
  /** Its `id`, else its `name`, else its title. */
  readonly id: string;
  readonly title: string;
  readonly kind: 'plain' | 'correlation';
  /** Its `level` in lower case, or empty. */
  readonly severity: string;
  /** In lower case, or empty. */
  readonly status: string;
  readonly file: string;
  readonly line: number;
}

/** As in the engine, it is all or nothing: with any error, `ruleset` is null and there are no rules. */
export interface Loaded<R = Rule> {
  readonly ruleset: string | null;
  readonly rules: readonly R[];
  readonly findings: readonly Finding[];
}

/** Whole field path → value. A field that is missing or null, or holds its zero value, is absent. */
export type Event = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** Flat or nested, as JSON gives it. */
export type SigmaEvent = Readonly<Record<string, unknown>>;

export interface Decision {
  /** For a count: the event would be counted. For a sequence: it satisfies some stage. */
  readonly matched: boolean;
  /** The fields that the match rests on. */
  readonly evidence: readonly string[];
}

export interface TimedEvent<E = Event> {
  /** A duration since any fixed moment, such as `1m30s`, or the same in nanoseconds. */
  readonly at: string | bigint;
  readonly event: E;
}

/** What became of one event of a timeline. */
export interface Outcome {
  readonly fate: 'no_match' | 'duplicate' | 'too_late' | 'stored' | 'fired';
  /** How many events its window then holds. */
  readonly held: number;
  /** The events that its detection cites, numbered from 1: one for each stage of a sequence, else itself. */
  readonly cites: readonly number[];
  readonly evidence: readonly string[];
}
