// Public Sigma rules come with faults. Those block only the change that touches their rule.
import type { Finding } from '../report/finding.js';
import { familyOf } from '../report/levels.js';
import type { Rule } from '../rules/rule.js';
import type { Ruleset } from '../rules/ruleset.js';

/** Lowers the errors that the checks find in rules and filters that are as they were. `changed` has paths. */
export function withOldFaultsLowered(
  findings: readonly Finding[],
  { rules, findings: ofLoading }: Ruleset,
  touched: ReadonlySet<Rule>,
  changed: ReadonlySet<string>,
): Finding[] {
  const [ids, touchedIds] = [rules, [...touched]].map((some) => new Set(some.map(({ id }) => id.toLowerCase())));
  const loading = new Set(ofLoading);
  const isOld = (finding: Finding): boolean => {
    const { level, code, file = '', rule } = finding;
    if (
      level !== 'error' ||
      rule === undefined ||
      !['quiet', 'suspect'].includes(familyOf(code)) ||
      loading.has(finding)
    )
      return false;
    return ids?.has(rule.toLowerCase()) ? !touchedIds?.has(rule.toLowerCase()) : !changed.has(file);
  };
  return findings.map((finding) => (isOld(finding) ? { ...finding, level: 'warning' } : finding));
}
