const PLAIN = '2026-03-14T09:30:00Z'.length;
const FRACTION = /\.\d+/;

/** From one valid time to another. Fractions are subtracted apart, since a `Date` keeps only milliseconds. */
export function secondsBetween(from: string, to: string): number {
  if (from.length === PLAIN && to.length === PLAIN) return (Date.parse(to) - Date.parse(from)) / 1000;
  const [[fromWhole, fromFraction], [toWhole, toFraction]] = [split(from), split(to)];
  return toWhole - fromWhole + (toFraction - fromFraction);
}

/** How long after `limit` a time is; 0 when it is not. Times in the plain form sort as text, which spares parsing. */
export function secondsPast(limit: string, time: string): number {
  return limit.length === PLAIN && time.length === PLAIN && time <= limit
    ? 0
    : Math.max(0, secondsBetween(limit, time));
}

function split(time: string): [whole: number, fraction: number] {
  return [Date.parse(time.replace(FRACTION, '')) / 1000, Number(FRACTION.exec(time)?.[0] ?? 0)];
}

/** A span, as it stands in a message. */
export function spanOf(seconds: number): string {
  return `${Number(Math.abs(seconds).toFixed(9))} s`;
}
