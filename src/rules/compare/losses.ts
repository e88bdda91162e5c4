// What a change takes out of service, beyond single rules.
import type { Finding } from '../../report/finding.js';
import { groupBy } from '../../text/collections.js';
import { counted, inBackticks, someNames } from '../../text/words.js';
import type { Rule } from '../rule.js';
import type { Ruleset } from '../ruleset.js';

/** One warning for each file that lost active rules. */
export function removalWarnings(removed: readonly Rule[], head: Ruleset): Finding[] {
  const remaining = new Set(head.files.map(({ source }) => source.file));
  const active = removed.filter((rule) => rule.active);
  return [...groupBy(active, ({ file }) => file.file)].map(([file, rules]) => {
    const ids = rules.map(({ id }) => id);
    const message =
      ids.length === 1
        ? `This active rule is removed from ${inBackticks(file)}, so production will stop detecting what it found.`
        : `${counted(ids.length, 'active rule')} are removed from ${inBackticks(file)}, so production will stop detecting what they found: ${someNames(ids, 10)}.`;
    const place = remaining.has(file) ? { file, line: 1 } : {};
    return {
      level: 'warning',
      code: 'change/rule-removed',
      message,
      ...place,
      ...(ids.length === 1 && { rule: ids[0] }),
    };
  });
}

/** A head that does not load, or has no rule at all, fails for that. */
export function emptiedRuleset(base: Ruleset, head: Ruleset): Finding[] {
  if (head.id === null || head.rules.length === 0) return [];
  const noneLeft = (test: (rule: Rule) => boolean): boolean => base.rules.some(test) && !head.rules.some(test);
  const findings: Finding[] = [];
  if (noneLeft(({ active }) => active)) {
    const message = 'This change leaves no active rule, so production would detect nothing. Keep one active.';
    findings.push({ level: 'error', code: 'change/no-active-rules', message });
  }
  if (noneLeft(({ cases }) => cases.length > 0)) {
    const message =
      'This change leaves no case in any rule, so a green run would prove nothing. Restore the cases, or write new ones.';
    findings.push({ level: 'error', code: 'change/no-cases-left', message });
  }
  return findings;
}
