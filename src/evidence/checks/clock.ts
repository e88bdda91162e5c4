import { type Fault, warning } from '../fault.js';

/** How far the producer's clock may run ahead of ours. */
const SKEW_MS = 10 * 60_000;
const UTC = /(?:z|[+-]00:00)$/i;

/** A time whose text sorts before this is past in any zone, which spares parsing it. */
const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);

export function isFuture(time: string): boolean {
  return time >= YESTERDAY && Date.parse(time) > Date.now() + SKEW_MS;
}

/** One warning, for the first of a record's times that has not yet come. `times` is keyed by pointer. */
export function checkPast(times: Readonly<Record<string, string | undefined>>): Fault[] {
  for (const pointer in times) {
    const time = times[pointer];
    if (time === undefined || !isFuture(time)) continue;
    return [
      warning('evidence/future-time', pointer, `The time \`${time}\` is in the future. Check the clock that wrote it.`),
    ];
  }
  return [];
}

/** One warning, for the first time of a window that has another zone. */
export function checkUtc(pointer: string, window: Readonly<Record<string, unknown>> | null): Fault[] {
  for (const key in window) {
    const time = window[key];
    if (typeof time !== 'string' || time.endsWith('Z') || UTC.test(time)) continue;
    const message = `The window is not in UTC: \`${key}\` is \`${time}\`. Write the same instant with \`Z\`.`;
    return [warning('evidence/not-utc', `${pointer}/${key}`, message)];
  }
  return [];
}
