// The base's cases, held against the new rule.
import type { Finding } from '../../report/finding.js';
import type { CaseChanges } from '../../report/report.js';
import { inBackticks } from '../../text/words.js';
import { explainFailure } from '../cases/failure.js';
import { caseFailure } from '../cases/run.js';
import { assertionsOf, behaviourOf } from '../cases/same.js';
import type { Wording } from '../language.js';
import { about, type Rule } from '../rule.js';
import { placeAt } from '../term.js';

/** Nothing when there are none. A case that only has another name is no change. */
export function caseChanges(old: Rule, rule: Rule): CaseChanges | undefined {
  const only = (one: Rule, other: Rule): string[] => {
    const known = new Set(other.cases.map(assertionsOf));
    return one.cases.filter((test) => !known.has(assertionsOf(test))).map(({ name }) => name);
  };
  const [gone, fresh] = [new Set(only(old, rule)), new Set(only(rule, old))];
  const [added, edited] = [[...fresh].filter((name) => !gone.has(name)), [...fresh].filter((name) => gone.has(name))];
  const deleted = [...gone].filter((name) => !fresh.has(name));
  return gone.size + fresh.size === 0 ? undefined : { rule: rule.id, file: rule.file.file, added, edited, deleted };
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
