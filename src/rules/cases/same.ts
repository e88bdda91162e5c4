// Whether two cases say the same, wherever they are written and in whatever order of keys.
import type { Event } from '../field.js';
import type { Case } from '../rule.js';
import { burstsOf } from '../windows/player.js';

function sortedFields(event: Event): unknown[] {
  const entries = Object.entries(event).filter(([, value]) => value !== undefined);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}

/** What a case feeds the rule, and whether it should fire. */
export function behaviourOf(test: Case): string {
  if (test.kind === 'event') return JSON.stringify([test.expect, sortedFields(test.event)]);
  const bursts = burstsOf(test).map(({ event, time, repeat, every }) => [
    sortedFields(event),
    `${time} ${repeat} ${every}`,
  ]);
  return JSON.stringify([test.expect, test.firesOn, test.detections, test.sample?.least, bursts]);
}

/** All that a case asserts. */
export function assertionsOf(test: Case): string {
  return `${behaviourOf(test)} ${test.severity} ${[...new Set(test.evidence)].sort().join()}`;
}

/** The same cases, with the same words, in the same order. */
export function sameCases(cases: readonly Case[], others: readonly Case[]): boolean {
  const whole = (test: Case): unknown[] => [test.name, test.description, assertionsOf(test)];
  return JSON.stringify(cases.map(whole)) === JSON.stringify(others.map(whole));
}
