import { pointerTo } from '../../json-schema/pointer.js';
import { error, type Fault } from '../fault.js';
import type { LoadSummary } from '../records.js';
import { redacted } from '../secrets.js';

/** A k6 threshold, such as `p(95) < 500`. */
const THRESHOLD = /^([a-z]+|p\(([\d.]+)\))(<=?|>=?|===?|!=)([-+]?[\d.]+(?:e[-+]?\d+)?)$/i;

/** k6 compares exactly. */
function holds(value: number, operator: string, bound: number): boolean {
  if (operator === '!=') return value !== bound;
  return value === bound ? operator.includes('=') : operator.startsWith(value < bound ? '<' : '>');
}

/** A threshold marked as missed is never a fault: k6 may have stopped on it before the last samples came in. */
export function checkThresholds({ metrics }: LoadSummary): Fault[] {
  const faults: Fault[] = [];
  for (const [metric, { values, thresholds }] of Object.entries(metrics)) {
    for (const [expression, { ok }] of Object.entries(thresholds)) {
      const [, written = '', percentile, operator = '', bound] = THRESHOLD.exec(expression.replace(/\s/g, '')) ?? [];
      const statistic = percentile === undefined ? written : `p(${Number(percentile)})`;
      const value = values[written] ?? values[statistic];
      if (!ok || typeof value !== 'number' || Number.isNaN(Number(bound))) continue;
      if (holds(value, operator, Number(bound))) continue;
      const message = `The threshold ${redacted(expression)} of ${redacted(metric)} is marked ok, but \`${statistic}\` is ${value}.`;
      const pointer = ['metrics', metric, 'thresholds', expression, 'ok'].reduce(pointerTo, '');
      faults.push(error('evidence/threshold-mismatch', pointer, message));
    }
  }
  return faults;
}
