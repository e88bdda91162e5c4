// The base's cases, held against the new rule.
import type { Finding } from '../../report/finding.js';
import { inBackticks } from '../../text/words.js';
import { explainFailure } from '../cases/failure.js';
import { caseFailure } from '../cases/run.js';
import { assertionsOf, behaviourOf } from '../cases/same.js';
import type { Wording } from '../language.js';
import { about, type Rule } from '../rule.js';
import { placeAt } from '../term.js';

/** Whether the two rules' cases differ only in their wording and order. */
export function sameAssertions(old: Rule, rule: Rule): boolean {
  const asserted = ({ cases }: Rule): string => cases.map(assertionsOf).sort().join('\n');
  return asserted(old) === asserted(rule);
}

const SHIFTS: Readonly<Record<string, string>> = {
  not_matched: 'used to match, no longer does',
  matched: 'used not to match, now does',
};

/** A case that the head still has is left out: it fails there, as an error. */
export function replayCases(old: Rule, rule: Rule, wording: Wording): Finding[] {
  const kept = new Set(rule.cases.map(behaviourOf));
  return old.cases.flatMap((written): Finding[] => {
    const test = { ...written, severity: undefined, evidence: [] };
    const why = kept.has(behaviourOf(test)) || caseFailure(old, test) ? null : caseFailure(rule, test);
    if (!why) return [];
    const successor = rule.cases.find(({ name }) => name === test.name);
    const { detail } = explainFailure(rule, test, why, wording);
    const fate = successor ? 'edited' : 'deleted or renamed';
    const message = `The base's case ${inBackticks(test.name)} ${SHIFTS[why] ?? 'now fires differently'}. It was ${fate} along with the rule.`;
    const place = { ...about(rule), ...(successor && placeAt(successor)), case: test.name };
    return [{ level: 'warning', code: 'change/behaviour', message, detail, ...place }];
  });
}
