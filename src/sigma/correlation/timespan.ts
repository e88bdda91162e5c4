import { SECOND } from '../../text/duration.js';

/** In seconds. A month and a year are those of the Gregorian average, as in pySigma. */
const UNITS: Readonly<Record<string, bigint>> = {
  s: 1n,
  m: 60n,
  h: 3600n,
  d: 86_400n,
  w: 604_800n,
  M: 2_629_746n,
  y: 31_556_952n,
};

export const TIMESPAN_FORM = 'a whole number and one unit (`s`, `m`, `h` or `d`), as in `90s`';

/** In nanoseconds; nothing for other text. */
export function parseTimespan(text: string): bigint | undefined {
  const [, count, unit = ''] = /^(\d{1,12})([smhdwMy])$/.exec(text) ?? [];
  return count === undefined ? undefined : BigInt(count) * (UNITS[unit] ?? 0n) * SECOND;
}
