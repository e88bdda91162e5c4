export const SECOND = 1_000_000_000n;
export const MINUTE = 60n * SECOND;
export const HOUR = 60n * MINUTE;

const UNITS: Readonly<Record<string, bigint>> = {
  ns: 1n,
  us: 1000n,
  '\u00b5s': 1000n,
  '\u03bcs': 1000n,
  ms: 1_000_000n,
  s: SECOND,
  m: MINUTE,
  h: HOUR,
};
const LIMIT = 2n ** 63n;
const PAIR = /(?=\.?\d)0*(?!0)(\d{0,19})(?:\.(\d*))?(ns|us|\u00b5s|\u03bcs|ms|s|m|h)/y;

/** A Go duration such as `1m30s`, in nanoseconds; nothing when the syntax is wrong or it overflows 64 bits. */
export function parseDuration(text: string): bigint | undefined {
  const negative = text.startsWith('-');
  const body = negative || text.startsWith('+') ? text.slice(1) : text;
  if (body === '0') return 0n;
  let total = 0n;
  PAIR.lastIndex = 0;
  do {
    const [, whole = '', fraction = '', name = ''] = PAIR.exec(body) ?? [];
    const unit = UNITS[name];
    if (unit === undefined) return undefined;
    total += BigInt(whole) * unit + fractionOf(fraction, unit);
  } while (PAIR.lastIndex < body.length);
  if (total > (negative ? LIMIT : LIMIT - 1n)) return undefined;
  return negative ? -total : total;
}

/** Go drops the digits that would overflow, and multiplies in doubles. */
function fractionOf(digits: string, unit: bigint): bigint {
  let value = 0n;
  let scale = 1;
  for (const digit of digits) {
    const next = value * 10n + BigInt(digit);
    if (next > LIMIT) break;
    value = next;
    scale *= 10;
  }
  return BigInt(Math.trunc(Number(value) * (Number(unit) / scale)));
}

/** A duration of zero or more as Go prints it, which is what the ruleset id covers: `1m0s`. */
export function canonicalDuration(time: bigint): string {
  if (time === 0n) return '0s';
  if (time < 1000n) return `${time}ns`;
  if (time < 1_000_000n) return `${decimal(time, 3)}\u00b5s`;
  if (time < SECOND) return `${decimal(time, 6)}ms`;
  const hours = time >= HOUR ? `${time / HOUR}h` : '';
  const minutes = time >= MINUTE ? `${(time % HOUR) / MINUTE}m` : '';
  return `${hours}${minutes}${decimal(time % MINUTE, 9)}s`;
}

/** The same as people write it: `1m`, `2h`, `1h30m`. */
export function shortDuration(time: bigint): string {
  return canonicalDuration(time).replace(/(?<=[hm])0[ms]/g, '');
}

function decimal(value: bigint, places: number): string {
  const digits = String(value).padStart(places + 1, '0');
  return `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, '');
}

/** An age such as `30d` or `1d12h`, in milliseconds. The settings' schema has checked its syntax. */
export function parseAge(text: string): number {
  const [, days = '0', rest = ''] = /^(?:([\d.]+)d)?(.*)$/.exec(text) ?? [];
  return Number(days) * 86_400_000 + Number((parseDuration(rest) ?? 0n) / 1_000_000n);
}
