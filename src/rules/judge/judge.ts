import type { Why } from '../../report/report.js';
import { decide } from '../decide.js';
import type { Case, Logic, Rule } from '../rule.js';

/** What a case is judged on: a rule, or a changed copy of one. */
export type Judged = Logic & Pick<Rule, 'severity'>;

/** How the production engine is set up. */
export interface Engine {
  /** Nanoseconds. */
  readonly window: bigint;
  readonly observations: number;
  readonly soleReader: boolean;
}

/** Why the case fails on the rule; null when it passes. */
export function judge(rule: Judged, test: Case, engine: Engine): Why | null {
  void engine;
  const { matched, evidence } = decide(rule, test.event);
  if (matched !== (test.expect === 'match')) return matched ? 'matched' : 'not_matched';
  if (test.severity !== undefined && test.severity !== rule.severity) return 'severity';
  return test.evidence.length === 0 || sameFields(test.evidence, evidence) ? null : 'evidence';
}

function sameFields(expected: readonly string[], actual: readonly string[]): boolean {
  return expected.every((path) => actual.includes(path)) && actual.every((path) => expected.includes(path));
}
