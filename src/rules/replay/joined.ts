import type { Occurrences, ReplayOutcome, RuleOutcome } from './job.js';

/** The outcomes of two replays of the same rules, as one. */
export function joinedOutcome(first: ReplayOutcome, second: ReplayOutcome, places: number): ReplayOutcome {
  const sum = <Found extends Occurrences>(one: Found, other: Found): Found => ({
    ...(one.count > 0 ? one : other),
    count: one.count + other.count,
    places: one.places.concat(other.places).slice(0, places),
  });
  const rules = first.rules.map((one, index): RuleOutcome => {
    const other = second.rules[index] as RuleOutcome;
    return {
      of: one.of,
      reached: one.reached + other.reached,
      detections: sum(one.detections, other.detections),
      gained: sum(one.gained, other.gained),
      lost: sum(one.lost, other.lost),
      undecided: sum(one.undecided, other.undecided),
      untimed: sum(one.untimed, other.untimed),
      overflow: one.overflow ?? other.overflow,
    };
  });
  return { events: first.events + second.events, recordings: first.recordings.concat(second.recordings), rules };
}
