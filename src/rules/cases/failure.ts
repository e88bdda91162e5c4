import type { Finding } from '../../report/finding.js';
import type { Why } from '../../report/report.js';
import { inBackticks } from '../../text/words.js';
import { decide } from '../decide.js';
import type { Wording } from '../language.js';
import type { Case, Rule } from '../rule.js';
import { placeAt } from '../term.js';
import { explainTimeline } from '../windows/explain.js';
import { burstsOf, play } from '../windows/player.js';
import { explainDecision } from './explain.js';

type Explanation = Pick<Finding, 'message' | 'detail'>;

/** What went wrong with a case, and the reasons. */
export function explainFailure(rule: Rule, test: Case, why: Why, wording: Wording): Explanation {
  if (why === 'severity') return { message: `expected severity ${test.severity}, but the rule has ${rule.severity}` };
  if (test.kind === 'timeline') {
    const played = play(rule, burstsOf(test));
    if (why !== 'evidence') return explainTimeline(rule, test, why, played, wording);
    return evidenceDifference(test.evidence, played.find(({ fate }) => fate === 'fired')?.decision.evidence ?? []);
  }
  if (why === 'evidence') return evidenceDifference(test.evidence, decide(rule, test.event).evidence);
  const message =
    why === 'matched' ? 'expected no match, but the rule matched' : 'expected a match, but the rule did not match';
  return { message, detail: explainDecision(rule, test.event, wording) };
}

function evidenceDifference(expected: readonly string[], actual: readonly string[]): Explanation {
  const missing = [...new Set(expected)].filter((path) => !actual.includes(path));
  const extra = actual.filter((path) => !expected.includes(path));
  const detail = [
    ...missing.map((path) => `${inBackticks(path)} is listed, but the match did not rest on it`),
    ...extra.map((path) => `${inBackticks(path)} is not listed, but the match rested on it`),
  ];
  return { message: 'the rule matched, but not on the evidence that the case lists', detail };
}

export function failureFinding(rule: Rule, test: Case, why: Why, wording: Wording): Finding {
  const place = { ...placeAt(test), rule: rule.id, case: test.name, part: test.part };
  return { level: 'error', code: `case/${why}`, ...explainFailure(rule, test, why, wording), ...place };
}
