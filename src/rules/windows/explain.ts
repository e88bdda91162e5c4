import type { Finding } from '../../report/finding.js';
import type { Why } from '../../report/report.js';
import { cite, type DetailLine, indented } from '../../text/detail.js';
import { shortDuration } from '../../text/duration.js';
import { counted, formatNumber, listed, visible } from '../../text/words.js';
import { explainDecision } from '../cases/explain.js';
import type { Wording } from '../language.js';
import type { Logic, Rule, Step, TimelineCase } from '../rule.js';
import { demandText } from './measure-text.js';
import type { Played } from './player.js';
import { type Mark, timelineRows } from './rows.js';

const MOST_RANGES = 6;

/** How a timeline departed from its case, then the timeline itself with the first departure marked. */
export function explainTimeline(
  rule: Rule,
  test: TimelineCase,
  why: Why,
  played: readonly Played[],
  wording: Wording,
): Pick<Finding, 'message' | 'detail'> {
  const fired = played.filter(({ fate }) => fate === 'fired').map(({ number }) => number);
  const mark = markOf(test, why, played, fired);
  const detail = [...termsOf(rule), ...timelineRows(rule, played, mark)];

  const upToMark = played.slice(0, mark.number);
  const marked = upToMark.at(-1);
  const decidedByMatch = marked?.fate === 'fired' ? !rule.window && marked : lastUnmatched(upToMark);
  const step = decidedByMatch && stepOf(test, decidedByMatch.number);
  if (decidedByMatch && step) {
    const verb = decidedByMatch.decision.matched ? 'matched' : 'did not match';
    detail.push([cite({ file: test.file, at: step.at }), `  event ${decidedByMatch.number} ${verb}:`]);
    detail.push(...explainDecision(rule, decidedByMatch.event, wording).map((line) => indented(line)));
  }
  const outcome = fired.length === 0 ? 'did not fire' : `fired on ${numbered(fired)}`;
  const got = why === 'detections' ? `gave ${formatNumber(fired.length)}: it ${outcome}` : outcome;
  return { message: `expected ${expectationOf(test, why)}, but the rule ${got}`, detail };
}

function stepOf({ steps }: TimelineCase, number: number): Step | undefined {
  let events = 0;
  return steps.find(({ repeat }) => (events += repeat) >= number);
}

function lastUnmatched(played: readonly Played[]): Played | undefined {
  return played.findLast(({ fate, lacks }) => fate === 'no_match' && lacks === undefined);
}

function expectationOf({ expect, firesOn, detections }: TimelineCase, why: Why): string {
  if (expect === 'no_match') return 'no detection';
  if (firesOn && why !== 'detections')
    return `${firesOn.length === 1 ? 'a detection' : 'detections'} on ${numbered(firesOn)}`;
  return detections === undefined ? 'a detection' : counted(detections, 'detection');
}

/** `event 3`, `events 3–9 and 12`. */
function numbered(numbers: readonly number[]): string {
  const ranges: [number, number][] = [];
  for (const number of numbers) {
    const range = ranges.at(-1);
    if (range?.[1] === number - 1) range[1] = number;
    else ranges.push([number, number]);
  }
  const shown = ranges.slice(0, MOST_RANGES).map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`));
  const rest = ranges.slice(MOST_RANGES).reduce((sum, [from, to]) => sum + to - from + 1, 0);
  return `${numbers.length === 1 ? 'event' : 'events'} ${listed(rest > 0 ? [...shown, `${formatNumber(rest)} more`] : shown)}`;
}

function markOf(test: TimelineCase, why: Why, played: readonly Played[], fired: readonly number[]): Mark {
  if (test.firesOn && why !== 'detections') {
    const expected = new Set(test.firesOn);
    const number = played.findIndex((event) => expected.has(event.number) !== (event.fate === 'fired')) + 1;
    return { number, note: expected.has(number) ? 'expected to fire' : 'expected not to fire' };
  }
  const surplus = fired[test.expect === 'no_match' ? 0 : (test.detections ?? Infinity)];
  if (surplus !== undefined) return { number: surplus, note: 'expected not to fire' };
  return { number: played.length, note: `expected ${fired.length > 0 ? 'another' : 'a'} detection by here` };
}

/** What the window asks for, on the line where the rule says it. */
function termsOf({ kind, window, stages }: Logic): DetailLine[] {
  if (!window) return [];
  const { atLeast, within, groupBy, capacity, correlation, written } = window;
  const needs = correlation
    ? demandText(correlation)
    : kind === 'count'
      ? counted(atLeast, 'event')
      : `${stages.length} stages in order`;
  const per = groupBy.length > 0 ? `, for each ${listed(groupBy.map(({ path }) => visible(path)))}` : '';
  const room = atLeast > capacity ? `, but a window holds only ${formatNumber(capacity)} (engine.observations)` : '';
  return [[cite(written.within), `  the rule needs ${needs} within ${shortDuration(within)}${per}${room}`]];
}
