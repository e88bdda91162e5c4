// A played timeline as a table that stays short however many events it has.
import { shortDuration } from '../../text/duration.js';
import { counted, formatNumber, inBackticks, quoted } from '../../text/words.js';
import type { Correlation, Logic } from '../rule.js';
import { amountText } from './measure-text.js';
import type { Played } from './player.js';

const MOST_ROWS = 24;
/** When rows must go, this many stay at each end. The rest are those around the mark. */
const END_ROWS = 4;
const LONGEST_VALUE = 46;
const WIDEST_COLUMN = 60;

/** The event at which a timeline first departs from its case, and how. */
export interface Mark {
  readonly number: number;
  readonly note: string;
}

/** Neighbours that fared alike. */
interface Stretch {
  readonly first: Played;
  last: Played;
}

export function timelineRows(rule: Logic, played: readonly Played[], mark: Mark): string[] {
  const runs = runsOf(played, mark.number);
  const kept = keptRuns(runs, mark.number);
  const tenants = new Set(played.map(({ event }) => rule.window?.tenant?.read(event))).size > 1;
  const grouping = tenants || (rule.window?.groupBy.length ?? 0) > 0;
  const cells = kept.map((run) => [
    ranged(run, ({ number }) => String(number)),
    ranged(run, ({ time }) => shortDuration(time)),
    ...(grouping ? [groupOf(rule, run.first, tenants)] : []),
    fateOf(rule, run),
  ]);
  const header = ['event', 'time', ...(grouping ? ['group'] : []), 'fate'];
  const widths = header.map(({ length }, column) => {
    return Math.min(WIDEST_COLUMN, Math.max(length, ...cells.map((row) => row[column]?.length ?? 0)));
  });
  const aligned = (row: readonly string[]): string =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd();

  const lines = [`  ${aligned(header)}`];
  for (const [index, { first }] of kept.entries()) {
    const skipped = first.number - 1 - (kept[index - 1]?.last.number ?? 0);
    if (skipped > 0) lines.push(`  … ${counted(skipped, 'more event')}`);
    const row = aligned(cells[index] ?? []);
    lines.push(first.number === mark.number ? `> ${row}  ← ${mark.note}` : `  ${row}`);
  }
  return lines;
}

/** Three or more alike make a run. The marked event stands alone. */
function runsOf(played: readonly Played[], marked: number): Stretch[] {
  const runs: Stretch[] = [];
  for (const event of played) {
    const run = runs.at(-1);
    if (run && event.number !== marked && run.last.number !== marked && continues(run, event)) run.last = event;
    else runs.push({ first: event, last: event });
  }
  const single = (event: Played): Stretch => ({ first: event, last: event });
  return runs.flatMap((run) =>
    run.last.number === run.first.number + 1 ? [single(run.first), single(run.last)] : run,
  );
}

function continues({ first, last }: Stretch, next: Played): boolean {
  const same =
    next.fate === first.fate &&
    next.lacks === first.lacks &&
    next.window === first.window &&
    next.stages === first.stages;
  const sameLoss = next.expired === first.expired && next.trimmed === first.trimmed;
  return same && sameLoss && next.related.length === first.related.length && next.time >= last.time;
}

function keptRuns(runs: readonly Stretch[], marked: number): readonly Stretch[] {
  if (runs.length <= MOST_ROWS) return runs;
  const around = MOST_ROWS - 2 * END_ROWS;
  const ideal = runs.findIndex(({ first }) => first.number === marked) - around + END_ROWS;
  const start = Math.min(Math.max(ideal, END_ROWS), runs.length - END_ROWS - around);
  return [...runs.slice(0, END_ROWS), ...runs.slice(start, start + around), ...runs.slice(-END_ROWS)];
}

function ranged({ first, last }: Stretch, show: (event: Played) => string): string {
  const [from, to] = [show(first), show(last)];
  return from === to ? from : `${from}–${to}`;
}

function groupOf(rule: Logic, { event, window, group }: Played, tenants: boolean): string {
  if (window === 0) return '';
  const values = (rule.window?.groupBy ?? []).map((field) => (group ? group[field.path] : field.read(event)));
  const shown = [...(tenants ? [rule.window?.tenant?.read(event)] : []), ...values].map((value) => {
    if (value === undefined) return '(none)';
    return /^[\w.:@/-]{1,46}$/.test(String(value)) ? String(value) : quoted(String(value), LONGEST_VALUE);
  });
  return (tenants ? 'tenant ' : '') + shown.join(', ');
}

function fateOf(rule: Logic, run: Stretch): string {
  const { fate, expired, trimmed, lacks } = run.first;
  const related = ranged(run, (event) => String(event.related[0]?.number));
  if (fate === 'no_match')
    return lacks === undefined ? 'no match' : `skipped: it has no ${inBackticks(lacks)} to be grouped by`;
  if (fate === 'duplicate') return `duplicate of event ${related}`;
  if (!rule.window) return 'fired';
  if (fate === 'too_late') return `too late: over ${shortDuration(rule.window.within)} older than event ${related}`;

  const held = `${ranged(run, (event) => formatNumber(event.held))} of ${formatNumber(rule.window.atLeast)}`;
  const count = fate === 'fired' ? `fired, with ${held}` : `stored as ${held}`;
  const { correlation } = rule.window;
  const each = run.first === run.last ? '' : ' each time';
  return [
    correlation ? measureOf(correlation, run) : rule.kind === 'sequence' ? chainOf(rule, run) : count,
    ...(expired > 0 ? [`${counted(expired, 'older event')} expired${each}`] : []),
    ...(trimmed > 0 ? [`the window is full at ${formatNumber(rule.window.capacity)}, so its oldest went`] : []),
  ].join('; ');
}

function chainOf({ stages }: Logic, { first, last }: Stretch): string {
  const chain = last.related.map(({ number }) => number).join(' → ');
  if (first.fate === 'fired') return `fired, ${first === last ? '' : 'the last '}on the chain ${chain}`;
  const names = stages.filter((_, stage) => first.stages & (1 << stage)).map(({ name }) => quoted(name, LONGEST_VALUE));
  const filled = first.related.length;
  const state =
    filled === stages.length ? 'the window already holds a chain' : `${filled} of ${stages.length} stages filled`;
  return `stored as ${names.join(' or ')}; ${state}`;
}

function measureOf(correlation: Correlation, run: Stretch): string {
  const { fate, window, measured } = run.last;
  if (window === 0) return 'taken by a correlation that this one refers to, which did not fire';
  if (correlation.seen) return fate === 'fired' ? 'fired' : 'stored; the condition does not hold';
  if (measured === undefined) return 'stored, with no number to measure';
  return `${fate}, with ${amountText(
    correlation,
    ranged(run, (event) => String(event.measured ?? 'none')),
  )}`;
}
