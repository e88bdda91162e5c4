import { times } from './random.js';
import { rulesOf } from './rules.js';

export const EVENTS = 8192;
export const BURST = 256;
const THRESHOLD = 20;

const outcome = (value) => ({ field: 'authentication.outcome', operator: 'equals', value });
const rule = (kind, term) => ({
  ...rulesOf(1)[0],
  key: kind,
  kind,
  term,
  threshold: THRESHOLD,
  within: '5m',
  cases: [{ name: 'one failure', expectsMatch: true, event: { 'authentication.outcome': 'failure' } }],
});

/**
 * A rule of each kind, and traffic for it: events a second apart, in bursts of one outcome. A burst fills the window,
 * so a sequence fires once each time that failures give way to successes.
 */
export const TRAFFIC = {
  count: {
    rule: rule('count', outcome('failure')),
    outcomeOf: () => 'failure',
    detections: (events) => events - THRESHOLD + 1,
  },
  sequence: {
    rule: rule('sequence', { any: [outcome('failure'), outcome('success')] }),
    outcomeOf: (burst) => (burst % 2 ? 'success' : 'failure'),
    detections: (events) => events / BURST / 2,
  },
};

/** The rule, with its traffic as one more case. */
export function withTimeline({ rule, outcomeOf, detections }) {
  const steps = times(EVENTS / BURST, (burst) => ({
    at: `${burst * BURST}s`,
    repeat: BURST,
    every: '1s',
    'authentication.outcome': outcomeOf(burst),
  }));
  const timeline = { name: 'a long attack', expectsMatch: true, detections: detections(EVENTS), steps };
  return { ...rule, cases: [...rule.cases, timeline] };
}
