import type { Finding } from '../../report/finding.js';
import type { Why } from '../../report/report.js';
import { cite, indented } from '../../text/detail.js';
import { counted, formatNumber, inBackticks } from '../../text/words.js';
import { decide } from '../decide.js';
import type { Wording } from '../language.js';
import { Undecidable } from '../operators/operator.js';
import type { Case, Rule, TimelineCase } from '../rule.js';
import { fieldsOf, placeAt } from '../term.js';
import { explainTimeline } from '../windows/explain.js';
import { burstsOf, play, type Played } from '../windows/player.js';
import { explainDecision } from './explain.js';

type Explanation = Pick<Finding, 'message' | 'detail'> & Partial<Pick<Finding, 'code'>>;

/** What went wrong with a case, and the reasons. */
export function explainFailure(rule: Rule, test: Case, why: Why, wording: Wording): Explanation {
  try {
    return explained(rule, test, why, wording);
  } catch (error) {
    if (!(error instanceof Undecidable)) throw error;
    const message = `This case cannot be decided, since a condition that it needs ${error.message}.`;
    return { code: 'case/undecided', message, detail: [[cite(error.term), `  ${wording.predicate(error.term)}`]] };
  }
}

function explained(rule: Rule, test: Case, why: Why, wording: Wording): Explanation {
  if (why === 'severity') return { message: `expected severity ${test.severity}, but the rule has ${rule.severity}` };
  if (test.kind === 'timeline') {
    const played = play(rule, burstsOf(test));
    if (test.sample) return explainSample(rule, test.sample, played, wording);
    if (why !== 'evidence') return explainTimeline(rule, test, why, played, wording);
    return evidenceDifference(test.evidence, played.find(({ fate }) => fate === 'fired')?.decision.evidence ?? []);
  }
  if (why === 'evidence') return evidenceDifference(test.evidence, decide(rule, test.event).evidence);
  const message =
    why === 'matched' ? 'expected no match, but the rule matched' : 'expected a match, but the rule did not match';
  return { message, detail: explainDecision(rule, test.event, wording) };
}

/** Of the events that did not match, it explains the one that has the most of the rule's fields. */
function explainSample(
  rule: Rule,
  sample: NonNullable<TimelineCase['sample']>,
  played: readonly Played[],
  wording: Wording,
): Explanation {
  const missed = played.filter(({ fate }) => fate !== 'fired');
  const matched = played.length - missed.length;
  const message = `expected ${counted(sample.least, 'match', 'matches')} in ${inBackticks(sample.path)}, but the rule matched ${matched === 0 ? 'none' : formatNumber(matched)} of its ${counted(played.length + sample.filteredOut, 'event')}`;
  const fields = [...fieldsOf(rule.stages.map(({ term }) => term)).values()];
  const share = ({ event }: Played): number => fields.filter((field) => field.read(event) !== undefined).length;
  const [nearest] = missed.toSorted((a, b) => share(b) - share(a));
  const reasons = nearest && !nearest.decision.matched ? explainDecision(rule, nearest.event, wording) : [];
  const detail = [
    ...(sample.filteredOut > 0 ? [`the sample's own filters excluded ${formatNumber(sample.filteredOut)}`] : []),
    ...(played.length > 1 && reasons.length > 0
      ? [`event ${nearest?.number} did not match:`, ...reasons.map((line) => indented(line))]
      : reasons),
  ];
  return { message, detail };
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
