// What a correlation measures and asks for, in words.
import { listed, visible } from '../../text/words.js';
import type { Correlation } from '../rule.js';

const COMPARISONS = {
  gt: 'more than',
  gte: 'at least',
  lt: 'fewer than',
  lte: 'at most',
  eq: 'exactly',
  neq: 'other than',
};

/** `3 events`, `a sum of 250 in Bytes`. */
export function amountText({ measure, fields, percentile = 50 }: Correlation, amount: string): string {
  const plural = amount.endsWith(' 1') || amount === '1' ? '' : 's';
  const names = listed(fields.map(({ path }) => visible(path)));
  return {
    events: `${amount} event${plural}`,
    values: `${amount} different value${plural} of ${names}`,
    sum: `a sum of ${amount} in ${names}`,
    average: `an average of ${amount} in ${names}`,
    percentile: `${percentile === 50 ? 'a median' : `a percentile ${percentile}`} of ${amount} in ${names}`,
    rules: `${amount} of its rules`,
    ordered: `${amount} of its rules in order`,
  }[measure];
}

/** `at least 3 events`. */
export function demandText(correlation: Correlation): string {
  if (correlation.seen) return 'its condition to hold of the rules seen';
  const counts = !['sum', 'average', 'percentile'].includes(correlation.measure);
  const bounds = correlation.bounds.map(
    ({ comparison, value }) => `${comparison === 'lt' && !counts ? 'less than' : COMPARISONS[comparison]} ${value}`,
  );
  return amountText(correlation, listed(bounds));
}
