import type { Finding } from '../report/finding.js';
import { inBackticks } from '../text/words.js';
import type { RuleFile } from './read/file.js';
import type { RuleItem } from './read/rule.js';
import type { Rule } from '../rules/rule.js';

/** Files taken together as one ruleset. */
export interface Ruleset {
  readonly files: readonly RuleFile[];
  /** The rules that loaded, in reading order. */
  readonly rules: readonly Rule[];
  /** What reading the files found, repeated ids included. */
  readonly findings: readonly Finding[];
  /** The engine would load all of it. */
  readonly accepted: boolean;
}

type Claims = Map<string, { readonly file: RuleFile; readonly item: RuleItem }>;

/** `unread` says what kept other files out. */
export function catalogueOf(files: readonly RuleFile[], unread: readonly Finding[] = []): Ruleset {
  const rules: Rule[] = [];
  const findings = [...unread];
  const claimed: Claims = new Map();
  for (const file of files) {
    for (const finding of file.findings) findings.push(finding);
    // The engine stops at a file's first fault, so ids after it count against this file alone.
    let claims: Claims = file.broken ? new Map() : claimed;
    for (const item of file.items) {
      const first = claimed.get(item.id) ?? claims.get(item.id);
      if (claims === claimed && (first || !item.rule)) claims = new Map();
      if (first) {
        findings.push(
          repeatedId(
            file,
            item,
            `${inBackticks(first.file.source.file)}, line ${first.file.source.line(first.item.at)}`,
          ),
        );
        continue;
      }
      if (item.id !== '') claims.set(item.id, { file, item });
      if (item.rule) rules.push(item.rule);
    }
  }
  return { files, rules, findings, accepted: findings.every((finding) => finding.level !== 'error') };
}

function repeatedId({ source }: RuleFile, { id, at }: RuleItem, first: string): Finding {
  return {
    level: 'error',
    code: 'refused/duplicate-id',
    message: `The id ${inBackticks(id)} is taken by the rule in ${first}. Give each rule an id of its own.`,
    ...source.place(at),
    rule: id,
    part: 'id',
    excerpt: source.excerpt(at),
  };
}
