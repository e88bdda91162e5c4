// All that the core asks of a rule language.
import type { Finding } from '../report/finding.js';
import type { DetailLine } from '../text/detail.js';
import type { SourceText } from '../text/source-text.js';
import type { Reason } from './cases/reasons.js';
import type { Field, Held, Value } from './field.js';
import type { ConditionMutant, Mutant, NewCase } from './mutate/mutant.js';
import type { PortableLanguage } from './replay/portable.js';
import type { EventReader, ShapeOptions } from './replay/shapes/shape.js';
import type { Rule } from './rule.js';
import type { RuleFile, RuleItem, Ruleset } from './ruleset.js';
import type { Group, Predicate } from './term.js';

/** How things are said in the syntax that the rule's author writes. */
export interface Wording {
  value(field: Field, value: Value): string;
  /** On one line. Of a long list it shows a few values, those nearest to `held` first. */
  predicate(term: Predicate, held?: Held): string;
  /** What joins a group's items, such as `all`. */
  joint(term: Group): string;
  reason(reason: Reason): DetailLine;
  /** A field in the name of a drafted case. */
  fieldName(field: Field): string;
  /** The end of the sentence "No case fails if …". */
  mutant(rule: Rule, mutant: Mutant): string;
  /** One item of a rule's list of cases, starting at the margin. */
  caseLines(test: NewCase, rule: Rule): string[];
}

/** What linking may use besides the rule files. */
export interface LinkContext {
  /** A file that a rule names, by its path from the root. */
  readonly open: (path: string) => SourceText | Finding;
  /** Announces paths that may be opened next. Not all need exist. */
  readonly prefetch: (paths: () => readonly string[]) => void;
  /** The rule that `link` last gave for the item, if `inputs` are the same objects as then; else a new one. */
  readonly reuse: <R extends Rule>(item: RuleItem<R>, inputs: readonly unknown[], link: () => R) => R;
}

export interface Language<R extends Rule = Rule> {
  readonly name: 'seagull' | 'sigma';
  /** All that the language was set up with. Two with the same items answer alike. */
  readonly setup: readonly unknown[];
  /** Cases may be timelines. */
  readonly timelines: boolean;
  /** What a rule may hold. A case's name is measured in bytes, and a window in nanoseconds. */
  readonly limits: {
    readonly cases: number;
    readonly caseName: number;
    readonly eventFields: number;
    readonly window: bigint;
    readonly threshold: { readonly least: number; readonly most: number };
  };
  readonly wording: Wording;
  /** Without it, every mutant counts, and every value of a list is asked a case for. */
  readonly mutants?: {
    /** Whether a person could make this edit in the rule's own text. */
    isTypeable(rule: R, mutant: ConditionMutant): boolean;
    /** A list with more values than this needs cases for only a few of them. */
    readonly longList: number;
  };

  /** Reports every fault, and loads every rule that has none. It depends on no other file. */
  read(source: SourceText): RuleFile<R>;
  /** Settles what lies between files: ids, references and side files. The findings include each file's own. */
  link(files: readonly RuleFile<R>[], context: LinkContext): Pick<Ruleset<R>, 'rules' | 'findings'>;
  /** The rule's share of the ruleset id. Two rules with the same content differ at most in their cases. */
  content(rule: R): Buffer;

  /** What would keep a rule that loads from working in production. */
  lint(rule: R): Finding[];
  lintRuleset(ruleset: Ruleset<R>, base?: Ruleset): Finding[];
  /**
   * For two versions of a rule: how they differ apart from their conditions and windows, in words, and what is wrong
   * with the change. `edits` are the words for the rest.
   */
  compare(
    old: R,
    rule: R,
    edits: readonly string[],
  ): { readonly what: readonly string[]; readonly findings: readonly Finding[] };

  /** Reads the records of a recording as events. Its code is loaded on first use. */
  eventReader(options: ShapeOptions): Promise<EventReader>;
  /** What a replay's worker threads are sent. */
  readonly portable: PortableLanguage<R>;

  /** Whether the rule is about Linux or macOS, so that its examples should not look like Windows. */
  isForUnix?(rule: R): boolean;
  /** The fields that a case of the rule can set, by path, the most telling first. */
  caseFields(rule: R): ReadonlyMap<string, Field>;
  /** The file's text with cases appended. `refused` says why a rule got none, as the end of a sentence. */
  withCases(
    file: RuleFile<R>,
    cases: ReadonlyMap<R, readonly NewCase[]>,
  ): { readonly text: string; readonly refused: ReadonlyMap<R, string> };
}
