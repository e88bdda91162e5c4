import type { Finding } from '../../report/finding.js';
import { logicFaults } from '../../rules/lint/logic.js';
import type { Rule } from '../../rules/rule.js';
import { WORDING } from '../wording.js';

export function stageFaults(rule: Rule): Finding[] {
  const noun = rule.kind === 'sequence' ? 'stage' : 'rule';
  return rule.stages.flatMap(({ term }) =>
    logicFaults({ rule, term, noun, wording: WORDING, holdsOneValue: () => true }),
  );
}
