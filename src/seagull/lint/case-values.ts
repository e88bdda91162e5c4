import type { Finding } from '../../report/finding.js';
import { isValue } from '../../rules/field.js';
import { liveForm } from '../../rules/live.js';
import { type Case, pointingAt, type Rule, type WrittenEvent } from '../../rules/rule.js';
import { type Contract, ID_FIELD } from '../contract/contract.js';
import { shownValue } from '../wording.js';
import { deadLiteral } from './dead-literal.js';

/** Cases are not normalised, so one can agree with its rule on a value that no live event has. */
export function unrealCaseValues(rule: Rule, { fields }: Contract): Finding[] {
  const findings = new Map<number, Finding>();
  // The cases of a rule mostly repeat each other's values.
  const lastSound = new Map<string, unknown>();
  const check = (test: Case, { event, eventAt }: WrittenEvent): void => {
    let index = -1;
    for (const path in event) {
      index += 1;
      const value = event[path];
      if (lastSound.get(path) === value) continue;
      const field = fields.get(path);
      const at = eventAt[index] ?? test.at;
      // In a timeline an id is only a label that marks a redelivery.
      if (!field || !isValue(value) || (path === ID_FIELD && test.kind === 'timeline')) continue;
      const dead = deadLiteral(field, { operator: 'equals', value });
      if (!dead) lastSound.set(path, value);
      if (!dead || findings.has(at)) continue;
      const live = liveForm(field, value);
      const cure = live === undefined ? 'Use a value that it could.' : `Write ${shownValue(field, live)}.`;
      const message = `Production never carries ${shownValue(field, value)}: \`${path}\` ${dead.why}. ${cure}`;
      const written = { file: test.file, at, part: test.kind === 'event' ? `${test.part}.event.${path}` : test.part };
      findings.set(at, {
        level: 'warning',
        code: 'quiet/case-value',
        message,
        ...pointingAt(rule, written, test.name),
      });
    }
  };
  for (const test of rule.cases) {
    if (test.kind === 'event') check(test, test);
    else for (const written of [test.shared, ...test.steps]) check(test, written);
  }
  return [...findings.values()];
}
