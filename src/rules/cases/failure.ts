import type { Finding } from '../../report/finding.js';
import type { Why } from '../../report/report.js';
import { inBackticks } from '../../text/words.js';
import { decide } from '../decide.js';
import type { Case, Rule } from '../rule.js';
import { explainTimeline } from '../windows/explain.js';
import { playCase } from '../windows/play.js';
import { explainDecision } from './explain.js';
import type { EngineLimits } from './run.js';

/** What went wrong with a case, and below it the reasons. */
export function explainFailure(rule: Rule, test: Case, why: Why, engine: EngineLimits): [string, ...string[]] {
  if (why === 'severity') return [`expected severity ${test.severity}, but the rule has ${rule.severity}`];
  if (test.kind === 'timeline') {
    const played = playCase(rule, test, engine.observations);
    if (why !== 'evidence') return explainTimeline(rule, test, why, played, engine.observations);
    return evidenceDifference(test.evidence, played.find(({ fate }) => fate === 'fired')?.decision.evidence ?? []);
  }
  if (why === 'evidence') return evidenceDifference(test.evidence, decide(rule, test.event).evidence);
  const headline =
    why === 'matched' ? 'expected no match, but the rule matched' : 'expected a match, but the rule did not match';
  return [headline, ...explainDecision(rule, test.event)];
}

function evidenceDifference(expected: readonly string[], actual: readonly string[]): [string, ...string[]] {
  const missing = [...new Set(expected)].filter((path) => !actual.includes(path));
  const extra = actual.filter((path) => !expected.includes(path));
  return [
    'the rule matched, but not on the evidence that the case lists',
    ...missing.map((path) => `${inBackticks(path)} is listed, but the match did not rest on it`),
    ...extra.map((path) => `${inBackticks(path)} is not listed, but the match rested on it`),
  ];
}

export function failureFinding(rule: Rule, test: Case, why: Why, engine: EngineLimits): Finding {
  return {
    level: 'error',
    code: `case/${why}`,
    message: explainFailure(rule, test, why, engine).join('\n'),
    ...rule.file.place(test.at),
    rule: rule.id,
    case: test.name,
    part: test.part,
  };
}
