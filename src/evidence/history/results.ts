// The parts of a record that may not change once it is published.
import { pointerTo } from '../../json-schema/pointer.js';
import { error, type Fault } from '../fault.js';
import type { Recognised } from '../recognise.js';
import type { LoadSummary, RunMetadata, Scorecard } from '../records.js';
import { redacted } from '../secrets.js';

/** `name` stays the same when the record is reordered. `pointer` is where the value stands now. */
interface Result {
  readonly name: string;
  readonly pointer: string;
  readonly value: unknown;
}

const CHECK_FIELDS = ['verdict', 'observed', 'operator', 'threshold', 'unit', 'sample_count'] as const;
const REDACTED = /[[<]REDACTED/;
const MOST_NAMED = 5;

function at(steps: readonly (string | number)[], value: unknown, name = steps.join('.')): Result {
  return { name, pointer: steps.reduce<string>(pointerTo, ''), value };
}

function resultsOf({ format, value: record }: Version): Result[] {
  if (format === 'run-metadata') {
    const fields = Object.entries(record as RunMetadata);
    return fields.filter(([key]) => /^status$|_revision$|_digest$/.test(key)).map(([key, value]) => at([key], value));
  }
  if (format === 'load-summary') {
    return Object.entries((record as LoadSummary).metrics).flatMap(([metric, { values, thresholds }]) => [
      ...Object.entries(values).map(([key, value]) => at(['metrics', metric, 'values', key], value)),
      ...Object.entries(thresholds).map(([key, { ok }]) => at(['metrics', metric, 'thresholds', key], ok)),
    ]);
  }
  if (format !== 'chaos-scorecard' && format !== 'baseline-scorecard') return [];
  const { verdict, release, checks } = record as Scorecard;
  return [
    at(['verdict'], verdict),
    ...Object.entries(release).map(([key, value]) => at(['release', key], value)),
    ...checks.flatMap((check, index) =>
      CHECK_FIELDS.map((key) => at(['checks', index, key], check[key], `${check.id}.${key}`)),
    ),
  ];
}

/** A well-shaped record. */
export interface Version {
  readonly format: Recognised;
  readonly value: unknown;
}

/** What `evidence.max_age` reads of a run. The same instant in another zone is no change. */
function dating({ value }: Version): Result[] {
  const { scenario, collected_at: time } = value as RunMetadata;
  return [at(['scenario'], scenario), at(['collected_at'], new Date(time).toISOString().replace('.000', ''))];
}

/** One error for a record whose results differ, at the first of them. With `aged`, a run's scenario and date are results too. */
export function rewrites(before: Version, after: Version, aged: boolean): Fault[] {
  const [then = [], now = []] = [before, after].map((version) =>
    resultsOf(version).concat(aged && version.format === 'run-metadata' ? dating(version) : []),
  );
  const old = new Map(then.map((result) => [result.name, result]));
  const shown = (value: unknown): string => redacted(String(value));
  const differences: { readonly pointer: string; readonly text: string }[] = [];
  const underRedactedNames = new Set<unknown>();
  for (const { name, pointer, value } of now) {
    const was = old.get(name);
    old.delete(name);
    if (was?.value === value || REDACTED.test(String(value))) continue;
    if (!was && REDACTED.test(name)) underRedactedNames.add(value);
    else {
      const how = was ? `goes from ${shown(was.value)} to ${shown(value)}` : 'is added';
      differences.push({ pointer, text: `${redacted(name)} ${how}` });
    }
  }
  for (const { name, value } of old.values()) {
    if (!underRedactedNames.has(value)) differences.push({ pointer: '', text: `${redacted(name)} is removed` });
  }
  const [first] = differences;
  if (!first) return [];
  const named = differences.slice(0, MOST_NAMED).map(({ text }) => text);
  if (differences.length > MOST_NAMED) named.push(`${differences.length - MOST_NAMED} more differ`);
  const message = `This change rewrites a published record: ${named.join('; ')}. Restore it. A new or corrected result is a new run, under a new id.`;
  return [error('evidence/rewritten', first.pointer, message)];
}
