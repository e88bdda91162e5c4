// A contract that makes a field `optional`, or stops doing so, changes rules that nobody edited.
import type { Finding } from '../../report/finding.js';
import { inBackticks } from '../../text/words.js';
import { about, type Rule } from '../rule.js';
import { meets } from '../solve/demands.js';
import { fieldsOf, visit } from '../term.js';

/** One warning for each field whose zero value now gives another answer to a condition of the rule. */
export function presenceChanges(old: Rule, rule: Rule): Finding[] {
  const before = fieldsOf(old.stages.map(({ term }) => term));
  const findings = new Map<string, Finding>();
  for (const stage of rule.stages) {
    visit(stage.term, (term) => {
      if (term.kind !== 'predicate') return;
      const { path, zero } = term.field;
      const former = before.get(path);
      if (!former || (former.zero === undefined) === (zero === undefined)) return;
      if (!meets(zero ?? former.zero, { term, wanted: true })) return;
      const shown = inBackticks(JSON.stringify(zero ?? former.zero));
      const now = zero === undefined ? 'no longer reads as absent' : 'now reads as absent';
      const message = `The contract changes ${inBackticks(path)}: ${shown} ${now}, so this rule may answer differently for such events. Check its conditions on that field.`;
      findings.set(path, { level: 'warning', code: 'change/field-presence', message, ...about(rule) });
    });
  }
  return [...findings.values()];
}
