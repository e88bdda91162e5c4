import type { Finding } from '../report/finding.js';
import type { RuleFile, RuleItem } from '../rules/ruleset.js';
import type { Written } from '../rules/term.js';
import { cite } from '../text/detail.js';
import { inBackticks } from '../text/words.js';
import type { SeagullRule } from './rule.js';

type Claims = Map<string, Pick<Written, 'file' | 'at'>>;

/** A rule depends on no other file, so all there is to settle is who has which id. */
export function link(files: readonly RuleFile<SeagullRule>[]): { rules: SeagullRule[]; findings: Finding[] } {
  const rules: SeagullRule[] = [];
  const findings: Finding[] = [];
  const claimed: Claims = new Map();
  for (const file of files) {
    for (const finding of file.findings) findings.push(finding);
    // The engine stops at a file's first fault, so ids after it count against this file alone.
    let claims: Claims = file.broken ? new Map() : claimed;
    for (const item of file.items) {
      const first = claimed.get(item.id) ?? claims.get(item.id);
      if (claims === claimed && (first || !item.rule)) claims = new Map();
      if (first) {
        findings.push(repeatedId(file, item, first));
        continue;
      }
      if (item.id !== '') claims.set(item.id, { file: file.source, at: item.at });
      if (item.rule) rules.push(item.rule);
    }
  }
  return { rules, findings };
}

function repeatedId({ source }: RuleFile, { id, at }: RuleItem, first: Pick<Written, 'file' | 'at'>): Finding {
  const { file, line } = cite(first);
  const message = `The id ${inBackticks(id)} is taken by the rule in ${inBackticks(file)}, line ${line}. Give each rule an id of its own.`;
  const place = { ...source.place(at), rule: id, part: 'id', excerpt: source.excerpt(at) };
  return { level: 'error', code: 'refused/duplicate-id', message, ...place };
}
