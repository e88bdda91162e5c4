// Through aliases and `repeat`, a short file can ask for any amount of playing.
import { formatNumber } from '../../text/words.js';
import type { Case, Stage } from '../rule.js';
import { type OperatorName, visit } from '../term.js';
import type { CaseReader } from './case-reader.js';
import type { Keys } from './keys.js';

export const MOST_FILE_EVENTS = 1_000_000;
export const MOST_FILE_STEPS = 100_000;
/** A check is one condition tried on one step. */
export const MOST_FILE_CHECKS = 50_000_000;
/** Searching this many characters counts as one more check. */
const TEXT_PER_CHECK = 16;

const SCANNING: ReadonlySet<OperatorName> = new Set(['contains', 'like_inside', 'regex'] as const);

const MOST = { events: MOST_FILE_EVENTS, steps: MOST_FILE_STEPS };

/** False once the file is past the limit, which is reported only on the case that passes it. */
export function charge(reader: CaseReader, test: Keys, unit: keyof typeof MOST, count: number): boolean {
  const reported = reader.spent[unit] > MOST[unit];
  reader.spent[unit] += count;
  if (reader.spent[unit] <= MOST[unit]) return true;
  if (reported) reader.refusals += 1;
  else refuse(reader, test.offset('name'), test.part, `have more than ${formatNumber(MOST[unit])} ${unit}`);
  return false;
}

export function chargeChecks(reader: CaseReader, stages: readonly Stage[], cases: readonly Case[]): void {
  const timelines = cases.filter((test) => test.kind === 'timeline');
  if (timelines.length === 0) return;
  let conditions = 0;
  const searches = new Map<string, number>();
  for (const stage of stages) {
    visit(stage.term, (term) => {
      conditions += 1;
      if (term.kind !== 'predicate' || !SCANNING.has(term.operator)) return;
      searches.set(term.field.path, (searches.get(term.field.path) ?? 0) + term.values.length);
    });
  }
  for (const { shared, steps, at, part } of timelines) {
    reader.spent.checks += conditions * steps.length;
    for (const [path, count] of searches) {
      const length = steps.reduce((sum, { event }) => sum + String(event[path] ?? shared.event[path] ?? '').length, 0);
      reader.spent.checks += (count * length) / TEXT_PER_CHECK;
    }
    if (reader.spent.checks <= MOST_FILE_CHECKS) continue;
    return refuse(reader, at, part, `try a condition on a step more than ${formatNumber(MOST_FILE_CHECKS)} times`);
  }
}

function refuse(reader: CaseReader, at: number, part: string, excess: string): void {
  const message = `With this case, the timelines of the file ${excess}, which is the limit. Split the file.`;
  reader.refuse('limit/timelines', at, part, message);
}
