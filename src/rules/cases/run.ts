import type { Why } from '../../report/report.js';
import { decide, type Decision, NO_MATCH } from '../decide.js';
import type { Case, Logic, Rule } from '../rule.js';
import { playCase } from '../windows/play.js';

/** What a case is judged on: a rule, or a changed copy of one. */
export type Judged = Logic & Pick<Rule, 'severity'>;

/** How the production engine is set up. */
export interface EngineLimits {
  /** Nanoseconds. */
  readonly window: bigint;
  readonly observations: number;
  readonly soleReader: boolean;
}

/** Why the case fails on the rule; null when it passes. */
export function caseFailure(rule: Judged, test: Case, engine: EngineLimits): Why | null {
  if (test.kind === 'event') return judgeDecision(rule, test, decide(rule, test.event));

  const fired = playCase(rule, test, engine.observations).filter(({ fate }) => fate === 'fired');
  const [first] = fired;
  if (first && test.expect === 'match') {
    const { firesOn, detections = fired.length } = test;
    if (firesOn && firesOn.join() !== fired.map(({ number }) => number).join()) return 'fires_on';
    if (detections !== fired.length) return 'detections';
  }
  return judgeDecision(rule, test, first?.decision ?? NO_MATCH);
}

function judgeDecision(rule: Judged, test: Case, { matched, evidence }: Decision): Why | null {
  if (matched !== (test.expect === 'match')) return matched ? 'matched' : 'not_matched';
  if (test.severity !== undefined && test.severity !== rule.severity) return 'severity';
  return test.evidence.length === 0 || sameFields(test.evidence, evidence) ? null : 'evidence';
}

function sameFields(expected: readonly string[], actual: readonly string[]): boolean {
  return expected.every((path) => actual.includes(path)) && actual.every((path) => expected.includes(path));
}
