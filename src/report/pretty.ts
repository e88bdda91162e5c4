import { formatNumber, visible } from '../text/words.js';
import { headlineOf, partsOf, placeOf, suggestionLabel, titleOf } from './describe.js';
import type { ChangeEntry, Changes } from './changes.js';
import type { FindingGroup } from './grouping.js';
import { escapeForLog } from './escape.js';
import type { Listing } from './listing.js';
import { CHANGES_TITLE, leftOut, overviewOf, UNTOUCHED_TITLE } from './overview.js';
import type { Report } from './report.js';

const STYLES = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '1;33', blue: '1;34', cyan: '36' } as const;
const LABELS = { error: ['red', 'FAIL'], warning: ['yellow', 'WARN'], notice: ['blue', 'NOTE'] } as const;
const MOST_MINOR_ROWS = 20;
const WIDEST_COLUMN = 60;
const NARROWEST = 40;

type Paint = (style: keyof typeof STYLES, text: string) => string;

export interface Screen {
  readonly colour?: boolean;
  /** A terminal's width, at which sentences are folded between words. */
  readonly columns?: number;
}

/** The report for a terminal or a log: changed rules, findings, then listings, and the verdict on the last line. */
export function renderPretty(report: Report, { colour = false, columns }: Screen = {}): string {
  const paint: Paint = (style, text) => (colour && text !== '' ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
  const { changes, findings, listings, untouched, ruleset } = overviewOf(report);
  const closing = [
    ...(ruleset ? [escapeForLog(ruleset.replaceAll('`', ''))] : []),
    paint(report.verdict === 'pass' ? 'green' : 'red', headlineOf(report)),
  ];
  const blocks = [
    ...changeBlock(changes, paint),
    ...findings.map((group) => findingBlock(group, paint, columns)),
    ...listings.map((listing) => listingBlock(listing, paint)),
    ...(untouched.length > 0 ? [[paint('bold', UNTOUCHED_TITLE), ...untouched.map(escapeForLog)].join('\n  ')] : []),
    closing.join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function folded(sentence: string, columns = 0): string[] {
  if (columns < NARROWEST || sentence.length <= columns - 2) return [sentence];
  return (sentence.match(new RegExp(`\\S.{0,${columns - 3}}(?= |$)|\\S+`, 'gu')) ?? []).map(escapeForLog);
}

function changeBlock({ entries, notes }: Changes, paint: Paint): string[] {
  const title = CHANGES_TITLE + (entries.length > 0 ? ` (${formatNumber(entries.length)})` : '');
  const lines = [...notes.map(escapeForLog), ...entries.flatMap((entry) => changeLines(entry, paint))];
  return lines.length > 0 ? [[paint('bold', title), ...lines].join('\n  ')] : [];
}

function changeLines({ name, file, outcome, edits, parts }: ChangeEntry, paint: Paint): string[] {
  return [
    `${paint('bold', escapeForLog(`${name}: ${outcome}`))}  ${paint('cyan', escapeForLog(file))}`,
    ...edits.map((edit) => `  ${escapeForLog(edit)}`),
    ...parts.flatMap(({ label, lines }) => [
      `  ${paint('dim', `${label}:`)}`,
      ...lines.map((line) => `    ${escapeForLog(line)}`),
    ]),
  ];
}

function findingBlock([finding, ...others]: FindingGroup, paint: Paint, columns?: number): string {
  const { point, detail, suggestion } = partsOf(finding);
  const [style, label] = LABELS[finding.level];
  const title = titleOf(finding);
  const names = [
    paint('cyan', escapeForLog(placeOf(finding))),
    title === finding.code ? '' : paint('bold', escapeForLog(title)),
    paint('dim', `(${finding.code})`),
  ];
  const lines = [...folded(point, columns), ...detail];
  if (suggestion.length > 0)
    lines.push(paint('dim', suggestionLabel(finding)), ...suggestion.map((line) => `  ${line}`));
  if (others.length > 0) lines.push(paint('dim', 'The same for:'));
  for (const other of others) lines.push(`  ${escapeForLog(`${placeOf(other)}  ${titleOf(other)}`.trim())}`);
  return `${paint(style, label)} ${names.filter(Boolean).join('  ')}\n  ${lines.join('\n  ')}`;
}

function listingBlock({ title, columns, rows, total = rows.length, minor }: Listing, paint: Paint): string {
  const cells = (minor ? rows.slice(0, MOST_MINOR_ROWS) : rows).map((row) => row.map(visible));
  const widths = columns.map((_, index) =>
    cells.reduce((width, row) => Math.min(WIDEST_COLUMN, Math.max(width, row[index]?.length ?? 0)), 0),
  );
  const lines = cells.map((row) =>
    escapeForLog(row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')).trimEnd(),
  );
  if (cells.length < total) lines.push(paint('dim', leftOut(total - cells.length, 'row')));
  return `${paint('bold', `${title} (${formatNumber(total)})`)}\n  ${lines.join('\n  ')}`;
}
