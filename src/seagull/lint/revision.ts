import type { Finding } from '../../report/finding.js';
import { visible } from '../../text/words.js';
import type { SeagullRule } from '../rule.js';

/** For a rule whose content has changed, in the ways that `what` lists. */
export function revisionFaults(old: SeagullRule, rule: SeagullRule, what: readonly string[]): Finding[] {
  if (rule.revision > old.revision) return [];
  const next = old.revision + 1n;
  const about = {
    ...rule.file.place(rule.at.revision),
    rule: rule.id,
    part: 'revision',
    suggestion: `revision: ${next}\n`,
  };
  if (rule.revision < old.revision) {
    const message = `The revision goes down from ${old.revision} to ${rule.revision}. Production takes it only if it never published that revision with other content; ${next} is safe.`;
    return [{ level: 'warning', code: 'change/revision-lowered', message, ...about }];
  }
  const message = `The rule has changed but is still revision ${rule.revision}, and production refuses to publish that. Raise it to ${next}.`;
  return [{ level: 'error', code: 'change/same-revision', message, detail: what.map(visible), ...about }];
}
