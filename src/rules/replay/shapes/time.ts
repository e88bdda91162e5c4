import { decimalOf } from '../../field.js';

const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d+))? ?(?:Z|UTC|GMT|([+-]\d\d):?(\d\d)?)?$/i;

/** Nanoseconds since 1970, from a date with a time or from a count since then. A time with no zone is in UTC. */
export function instantOf(held: unknown): bigint | undefined {
  if (typeof held === 'number') return sinceEpoch(held);
  if (typeof held !== 'string') return undefined;
  const [, day, clock, fraction = '', hours, minutes = '00'] = TIME.exec(held) ?? [];
  if (day === undefined) return sinceEpoch(decimalOf(held));
  const milliseconds = Date.parse(`${day}T${clock}${hours === undefined ? 'Z' : `${hours}:${minutes}`}`);
  if (Number.isNaN(milliseconds)) return undefined;
  return BigInt(milliseconds) * 1_000_000n + BigInt(fraction.slice(0, 9).padEnd(9, '0'));
}

/** The size of the count tells its unit: as seconds, 10¹¹ would be past the year 5000. */
function sinceEpoch(count: number): bigint | undefined {
  if (!(count >= 0 && count < 1e20)) return undefined;
  const microseconds = count < 1e11 ? count * 1e6 : count < 1e14 ? count * 1e3 : count < 1e17 ? count : count / 1e3;
  return BigInt(Math.round(microseconds)) * 1000n;
}

/** Reads the first of these keys that holds a time. Splunk's `_time` comes last. */
export function timeAt(...keys: string[]): (event: Readonly<Record<string, unknown>>) => bigint | undefined {
  const all = [...keys, '_time'];
  return (event) => {
    for (const key of all) {
      const time = instantOf(event[key]);
      if (time !== undefined) return time;
    }
    return undefined;
  };
}
