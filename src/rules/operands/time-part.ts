const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.\d+)?(Z|[+-]\d\d:?\d\d)?$/;
const DAY = 86_400_000;

export const TIME_PARTS = {
  minute: (time) => time.getUTCMinutes(),
  hour: (time) => time.getUTCHours(),
  day: (time) => time.getUTCDate(),
  week: isoWeek,
  month: (time) => time.getUTCMonth() + 1,
  year: (time) => time.getUTCFullYear(),
} satisfies Record<string, (time: Date) => number>;

export type TimePart = keyof typeof TIME_PARTS;

/** That part, in UTC, of a date with a time; nothing for other text. A time with no zone is in UTC. */
export function timePartOf(text: string, part: TimePart): number | undefined {
  const [, day, clock, zone = 'Z'] = TIME.exec(text) ?? [];
  const time = new Date(`${day}T${clock}${zone}`);
  // `Date` would take 30 February for 2 March.
  const real = day !== undefined && !Number.isNaN(time.getTime()) && new Date(day).toISOString().startsWith(day);
  return real ? TIME_PARTS[part](time) : undefined;
}

/** A week belongs to the year that its Thursday is in. */
function isoWeek(time: Date): number {
  const thursday = new Date(time.getTime() + (3 - ((time.getUTCDay() + 6) % 7)) * DAY);
  const newYear = new Date(0).setUTCFullYear(thursday.getUTCFullYear());
  return Math.floor((thursday.getTime() - newYear) / (7 * DAY)) + 1;
}
