import type { Level } from '../../report/finding.js';
import type { Rule } from '../../rules/rule.js';

/** Production runs only active rules, so a fault in any other can wait. */
export function levelFor({ active }: Rule): Level {
  return active ? 'error' : 'warning';
}
