import type { Rule } from '../rules/rule.js';
import type { RuleFile } from '../rules/ruleset.js';
import type { Named, Term } from '../rules/term.js';
import type { SourceText } from '../text/source-text.js';

export const LEVELS = ['informational', 'low', 'medium', 'high', 'critical'];
export const STATUSES = ['stable', 'test', 'experimental', 'deprecated', 'unsupported'];
export const LOGSOURCE_KEYS = ['category', 'product', 'service'] as const;

export type Logsource = Readonly<Partial<Record<(typeof LOGSOURCE_KEYS)[number], string>>>;

/** What every kind of Sigma document says of itself. */
export interface SigmaHeader extends Pick<Rule, 'id' | 'severity' | 'status' | 'active'> {
  readonly title: string;
  /** Its `id`, in the form in which ids are compared. */
  readonly uuid?: string;
  readonly name?: string;
  readonly author?: string;
  /** Days, as `YYYY-MM-DD`. */
  readonly date?: string;
  readonly modified?: string;
  /** Empty in a correlation. */
  readonly logsource: Logsource;
  readonly at: Readonly<Record<'id' | 'status' | 'title' | 'modified', number>>;
}

/** A `detection`, or the like part of a filter. */
export interface SigmaDetection {
  /** Used or not. */
  readonly selections: ReadonlyMap<string, Named>;
  /** As written. Any one of them is enough. */
  readonly conditions: readonly string[];
  /** The parsed condition. A quantifier is a group with a `key`. */
  readonly term: Term;
}

export interface SigmaFilter extends SigmaHeader {
  readonly file: SourceText;
  /** The ids and names of the rules that it is for. Empty: any rule. */
  readonly rules: readonly string[];
  readonly detection: SigmaDetection;
}

/** `id` is the rule's `id`, else its `name`, else its title. */
export interface SigmaRule extends Rule, SigmaHeader {
  readonly title: string;
  readonly at: SigmaHeader['at'];
  /** Absent in a correlation. */
  readonly detection?: SigmaDetection;
  /** Those that apply to it. Its stage holds their conditions too. */
  readonly filters: readonly SigmaFilter[];
}

export interface SigmaFile extends RuleFile<SigmaRule> {
  /** Absent when the file was refused before it was read. */
  readonly filters?: readonly SigmaFilter[];
}
