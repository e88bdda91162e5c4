import type { Finding } from '../report/finding.js';
import type { SourceText } from '../text/source-text.js';
import type { YamlFile } from '../yaml/read.js';
import type { Rule } from './rule.js';

export const MOST_FILE_BYTES = 8 * 2 ** 20;
/** What aliases may add to all the files of a ruleset together. */
export const MOST_ALIAS_BYTES = 32 * 2 ** 20;

/** A rule as its file has it, whether or not it loads. */
export interface RuleItem<R extends Rule = Rule> {
  /** The id as written, valid or not; empty when there is none. */
  readonly id: string;
  readonly at: number;
  /** Absent when it was refused. */
  readonly rule?: R;
}

/** What one file says by itself. */
export interface RuleFile<R extends Rule = Rule> {
  readonly source: SourceText;
  readonly items: readonly RuleItem<R>[];
  /** Refusals in written order, and warnings about the file itself. */
  readonly findings: readonly Finding[];
  /** It is refused as a whole, before any of its rules. */
  readonly broken: boolean;
  /** The `aliasSize` of its YAML, which counts towards a limit for the whole ruleset. */
  readonly aliasSize: number;
  /** Its nodes take much memory, so only a command that rewrites files has the language keep them (`keepYaml`). */
  readonly yaml?: YamlFile;
}

/** Files taken together. */
export interface Ruleset<R extends Rule = Rule> {
  readonly files: readonly RuleFile<R>[];
  /** The rules that loaded, in reading order. */
  readonly rules: readonly R[];
  /** What finding, reading and linking the files gave. */
  readonly findings: readonly Finding[];
  /** Null unless all of it loads. */
  readonly id: string | null;
}

export function isRuleFileName(path: string): boolean {
  return path.endsWith('.yml') || path.endsWith('.yaml');
}

export function rulesOf<R extends Rule>({ items }: RuleFile<R>): R[] {
  return items.flatMap(({ rule }) => rule ?? []);
}

export function yamlOf({ source, yaml }: RuleFile): YamlFile {
  if (!yaml) throw new Error(`${source.file} was read without \`keepYaml\`.`);
  return yaml;
}
