import type { Finding } from '../../report/finding.js';
import { Clashes } from '../../rules/lint/clashes.js';
import { logicFaults } from '../../rules/lint/logic.js';
import { valueFaults } from '../../rules/lint/values/values.js';
import type { Rule } from '../../rules/rule.js';
import { WORDING } from '../wording.js';
import { deadConditions } from './conditions.js';

export function stageFaults(rule: Rule): Finding[] {
  const dead = deadConditions(rule);
  const noun = rule.kind === 'sequence' ? 'stage' : 'rule';
  return dead.concat(
    rule.stages.flatMap(({ term }) =>
      logicFaults({ rule, term, noun, wording: WORDING, holdsOneValue: () => true, clashes: new Clashes() }).concat(
        valueFaults(rule, term, dead),
      ),
    ),
  );
}
