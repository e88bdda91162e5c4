import type { Finding } from '../report/finding.js';
import type { Field } from '../rules/field.js';
import type { Rule } from '../rules/rule.js';
import type { RuleFile } from '../rules/ruleset.js';
import type { Named, Term, Written } from '../rules/term.js';
import type { SourceText } from '../text/source-text.js';

export const LEVELS = ['informational', 'low', 'medium', 'high', 'critical'];
export const STATUSES = ['stable', 'test', 'experimental', 'deprecated', 'unsupported'];
export const LOGSOURCE_KEYS = ['category', 'product', 'service'] as const;

export type Logsource = Readonly<Partial<Record<(typeof LOGSOURCE_KEYS)[number], string>>>;

/** For people, as in `process_creation/windows`. */
export function logsourceText(source: Logsource): string {
  return Object.values(source).join('/');
}

/** Whether `source` has all that `wanted` has. */
export function coversLogsource(wanted: Logsource, source: Logsource): boolean {
  return LOGSOURCE_KEYS.every((key) => (wanted[key] ?? source[key]) === source[key]);
}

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

/** A rule's id or name, as another document writes it. */
export interface Reference extends Written {
  readonly name: string;
}

/** What a correlation says before the rules that it refers to are known. */
export interface CorrelationKeys {
  readonly references: readonly Reference[];
  /** For each alias, the field that it stands for in the events of each rule. */
  readonly aliases: ReadonlyMap<string, readonly (readonly [Reference, Field])[]>;
  /** The rules that it refers to alert by themselves too. */
  readonly generate: boolean;
}

export interface SigmaFilter extends SigmaHeader {
  readonly file: SourceText;
  /** The ids and names of the rules that it is for. Empty: any rule. */
  readonly rules: readonly Reference[];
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
  readonly correlation?: CorrelationKeys;
  /** Its `regression_tests_path`. */
  readonly samples?: Written & { readonly path: string };
  /** What is wrong with its cases. As in pySigma, it loads whatever these are. */
  readonly caseFaults: readonly Finding[];
}

/** Until it is linked, a rule lacks its filters and samples, and a correlation its stages. */
export interface SigmaFile extends RuleFile<SigmaRule> {
  /** Absent when the file was refused before it was read. */
  readonly filters?: readonly SigmaFilter[];
}
