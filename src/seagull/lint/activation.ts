// What each engine checks after a ruleset is published. One such rule makes it reject them all.
import type { Code, Finding } from '../../report/finding.js';
import { levelFor, pointingAt } from '../../rules/rule.js';
import type { Written } from '../../rules/term.js';
import { shortDuration } from '../../text/duration.js';
import { formatNumber } from '../../text/words.js';
import { AGENT_FIELD, type Contract, reaches } from '../contract/contract.js';
import type { EngineLimits, SeagullRule } from '../rule.js';

export const ACTIVATION_CODES: readonly Code[] = [
  'quiet/window-too-long',
  'quiet/threshold-too-high',
  'quiet/not-grouped-by-agent',
];

export function activationFaults(rule: SeagullRule, contract: Contract, engine: EngineLimits): Finding[] {
  const { window } = rule;
  if (!window) return [];
  const effect = `${rule.active ? 'The' : 'Once this rule is active, the'} engine would reject the whole ruleset.`;
  const findings: Finding[] = [];
  const report = (code: Code, written: Written, cause: string, cure: string): void => {
    findings.push({ level: levelFor(rule), code, message: `${cause} ${effect} ${cure}`, ...pointingAt(rule, written) });
  };

  if (window.within > engine.window) {
    const cause = `A window of ${shortDuration(window.within)} is longer than the ${shortDuration(engine.window)} that the engine keeps.`;
    const cure = 'Shorten it, or set `engine.window` to what production has in SEAGULL_DETECTION_STATE_WINDOW.';
    report('quiet/window-too-long', window.written.within, cause, cure);
  }
  if (window.atLeast > engine.observations) {
    const cause = `This rule needs ${formatNumber(window.atLeast)} events, and the engine keeps ${formatNumber(engine.observations)} in a window.`;
    const cure =
      'Ask for fewer, or set `engine.observations` to what production has in SEAGULL_DETECTION_STATE_OBSERVATIONS.';
    report('quiet/threshold-too-high', window.written.atLeast, cause, cure);
  }
  const agent = contract.fields.get(AGENT_FIELD);
  if (agent && reaches(rule.class, agent) && !engine.soleReader && !window.groupBy.includes(agent)) {
    const cause = `\`group_by\` lacks \`${AGENT_FIELD}\`, and each engine sees only some of the agents.`;
    const cure = 'Add it, or set `engine.sole_reader: true` if production sets SEAGULL_DETECTION_STATE_SOLE_READER.';
    report('quiet/not-grouped-by-agent', window.written.groupBy, cause, cure);
  }
  return findings;
}
