import type { Why } from '../../report/report.js';
import { decide, type Decision, NO_MATCH } from '../decide.js';
import { Undecidable } from '../operators/operator.js';
import type { Case, Logic, Rule } from '../rule.js';
import { burstsOf, play } from '../windows/player.js';

/** What a case is run on: a rule, or a mutant, which has no severity to check. */
export type CaseSubject = Logic & Partial<Pick<Rule, 'severity'>>;

/** Why the case fails on the rule; null when it passes. One that cannot be decided fails as if the answer were wrong. */
export function caseFailure(rule: CaseSubject, test: Case): Why | null {
  try {
    return failureOf(rule, test);
  } catch (error) {
    if (!(error instanceof Undecidable)) throw error;
    return test.expect === 'match' ? 'not_matched' : 'matched';
  }
}

function failureOf(rule: CaseSubject, test: Case): Why | null {
  if (test.kind === 'event') return decisionFailure(rule, test, decide(rule, test.event));

  const fired = play(rule, burstsOf(test)).filter(({ fate }) => fate === 'fired');
  if (test.sample) return fired.length >= test.sample.least ? null : fired.length === 0 ? 'not_matched' : 'detections';
  const [first] = fired;
  if (first && test.expect === 'match') {
    const { firesOn, detections = fired.length } = test;
    if (firesOn && firesOn.join() !== fired.map(({ number }) => number).join()) return 'fires_on';
    if (detections !== fired.length) return 'detections';
  }
  return decisionFailure(rule, test, first?.decision ?? NO_MATCH);
}

function decisionFailure(rule: CaseSubject, test: Case, { matched, evidence }: Decision): Why | null {
  if (matched !== (test.expect === 'match')) return matched ? 'matched' : 'not_matched';
  if (test.severity !== undefined && test.severity !== (rule.severity ?? test.severity)) return 'severity';
  return test.evidence.length === 0 || sameFields(test.evidence, evidence) ? null : 'evidence';
}

function sameFields(expected: readonly string[], actual: readonly string[]): boolean {
  return expected.every((path) => actual.includes(path)) && actual.every((path) => expected.includes(path));
}
