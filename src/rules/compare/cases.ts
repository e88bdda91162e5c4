// The base's cases, held against the new rule.
import type { Finding } from '../../report/finding.js';
import { inBackticks } from '../../text/words.js';
import { explainFailure } from '../cases/failure.js';
import { type EngineLimits, caseFailure } from '../cases/run.js';
import type { Case, Event, Rule } from '../rule.js';
import { burstsOf } from '../windows/play.js';

function fieldsOf(event: Event): unknown[] {
  const entries = Object.entries(event).filter(([, value]) => value !== undefined);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}

/** What a case feeds the rule and whether it should fire, whatever its wording or the order of its keys. */
function behaviourOf(test: Case): string {
  if (test.kind === 'event') return JSON.stringify([test.expect, fieldsOf(test.event)]);
  const bursts = burstsOf(test).map(({ event, time, repeat, every }) => [
    fieldsOf(event),
    `${time} ${repeat} ${every}`,
  ]);
  return JSON.stringify([test.expect, test.firesOn, test.detections, bursts]);
}

export function sameCases(old: Rule, rule: Rule): boolean {
  const essence = ({ cases }: Rule): string => {
    const each = cases.map(
      (test) => `${behaviourOf(test)} ${test.severity} ${[...new Set(test.evidence)].sort().join()}`,
    );
    return each.sort().join('\n');
  };
  return essence(old) === essence(rule);
}

const SHIFTS: Readonly<Record<string, string>> = {
  not_matched: 'used to match, no longer does',
  matched: 'used not to match, now does',
};

/** A case that the head still has is left out: it fails there, as an error. */
export function replayCases(old: Rule, rule: Rule, engine: EngineLimits): Finding[] {
  const kept = new Set(rule.cases.map(behaviourOf));
  return old.cases.flatMap((written): Finding[] => {
    const test = { ...written, severity: undefined, evidence: [] };
    const why = kept.has(behaviourOf(test)) || caseFailure(old, test, engine) ? null : caseFailure(rule, test, engine);
    if (!why) return [];
    const successor = rule.cases.find(({ name }) => name === test.name);
    const [, ...reasons] = explainFailure(rule, test, why, engine);
    const fate = successor ? 'edited' : 'deleted or renamed';
    const point = `The base's case ${inBackticks(test.name)} ${SHIFTS[why] ?? 'now fires differently'}. It was ${fate} along with the rule.`;
    const place = rule.file.place(successor?.at ?? rule.at.id);
    const message = [point, ...reasons].join('\n');
    return [{ level: 'warning', code: 'change/behaviour', message, ...place, rule: rule.id, case: test.name }];
  });
}
