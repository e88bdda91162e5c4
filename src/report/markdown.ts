import { byteLength } from '../text/bytes.js';
import { clipped, formatNumber, quoted, upTo } from '../text/words.js';
import { partsOf, placeOf, suggestionLabel, titleOf, totalsOf, verdictOf } from './describe.js';
import type { ChangeEntry, Changes } from './changes.js';
import { escapeForLog } from './escape.js';
import type { Finding } from './finding.js';
import type { FindingGroup } from './grouping.js';
import { codeBlock, codeSpan, prose, tableRow } from './markup.js';
import type { Listing } from './listing.js';
import { CHANGES_TITLE, leftOut, overviewOf, UNTOUCHED_TITLE } from './overview.js';
import type { Report } from './report.js';

const LONGEST_NAME = 500;
const MOST_PLACES = 50;
const LEVELS = [
  ['error', 'Failures'],
  ['warning', 'Warnings'],
  ['notice', 'Notices'],
] as const;

/** A heading and the rows under it, of which as many are kept as there is room for. */
class SummarySection {
  readonly #kept: string[] = [];
  #next = 0;
  #shown = 0;

  constructor(
    private readonly head: string,
    private readonly noun: string,
    private readonly count: number,
    private readonly row: (index: number) => string,
    private readonly total = count,
    /** How many of the `total` a row stands for. */
    private readonly weight: (index: number) => number = () => 1,
  ) {}

  /** Keeps further rows within `room` bytes and says how many it used. A row above `largest` is passed over. */
  fill(room: number, largest: number): number {
    let used = 0;
    for (; this.#next < this.count; this.#next += 1) {
      const row = this.row(this.#next);
      const size = byteLength(row);
      if (size > largest) continue;
      if (used + size > room) break;
      used += size;
      this.#kept.push(row);
      this.#shown += this.weight(this.#next);
    }
    return used;
  }

  toString(): string {
    const missing = this.total - this.#shown;
    return this.head + this.#kept.join('') + (missing > 0 ? `\n${leftOut(missing, this.noun)}\n` : '');
  }
}

/** GitHub-flavoured Markdown, totals first. `maxBytes` must leave room for the totals and headings: 4 KB does. */
export function renderMarkdown(report: Report, { maxBytes = Infinity }: { readonly maxBytes?: number } = {}): string {
  const { changes, findings, listings, untouched, ruleset } = overviewOf(report);
  const head = headOf(report, ruleset);
  const opening = changeSection(changes);
  const [failures = [], ...remarks] = LEVELS.map((level) => findingSection(level, findings));
  const rest = [...remarks.flat(), ...listings.map(listingSection), ...untouchedSection(untouched)];
  const sections = [...opening, ...failures, ...rest];

  // Each section has a share of half the room, so that none crowds out another. The rest goes to failures first.
  const whole = maxBytes - byteLength(head + sections.join(''));
  let room = whole;
  for (const section of sections) room -= section.fill(whole / 2 / sections.length, whole / 2);
  for (const section of [...failures, ...opening, ...rest]) room -= section.fill(room, whole / 2);
  return head + sections.join('');
}

function headOf(report: Report, ruleset: string | undefined): string {
  const { filter, verdict } = report;
  const facts = [
    ...(filter === undefined
      ? []
      : [`**This report is partial:** it has only what matches ${codeSpan(quoted(filter))}`]),
    ...totalsOf(report).map((phrase) => phrase.charAt(0).toUpperCase() + phrase.slice(1)),
    ...(ruleset ? [prose(ruleset)] : []),
  ];
  const title = `## ${verdict === 'pass' ? '✅' : '❌'} rulegate: ${verdictOf(report)}`;
  return `${title}\n\n${facts.map((fact) => `- ${fact}\n`).join('')}`;
}

function changeSection({ entries, notes }: Changes): SummarySection[] {
  const rows = notes.length + entries.length;
  const row = (index: number): string =>
    index < notes.length ? `\n${prose(notes[index] ?? '')}\n` : changeRow(entries[index - notes.length] as ChangeEntry);
  const head = `\n### ${CHANGES_TITLE}${entries.length > 0 ? ` (${formatNumber(entries.length)})` : ''}\n`;
  const weight = (index: number): number => Number(index >= notes.length);
  return rows > 0 ? [new SummarySection(head, 'rule', rows, row, entries.length, weight)] : [];
}

function changeRow({ name: rule, file, outcome, edits, parts }: ChangeEntry): string {
  const block = (lines: readonly string[]): string => codeBlock(lines.map(escapeForLog), 'text');
  const blocks = [
    `#### ${name(rule)}: ${outcome}`,
    `In ${name(file)}`,
    ...(edits.length > 0 ? [block(edits)] : []),
    ...parts.flatMap(({ label, lines }) => [`${label}:`, block(lines)]),
  ];
  return `\n${blocks.join('\n\n')}\n`;
}

function untouchedSection(notes: readonly string[]): SummarySection[] {
  const row = (index: number): string => `- ${prose(notes[index] ?? '')}\n`;
  return notes.length > 0 ? [new SummarySection(`\n### ${UNTOUCHED_TITLE}\n\n`, 'line', notes.length, row)] : [];
}

function findingSection([level, title]: (typeof LEVELS)[number], all: readonly FindingGroup[]): SummarySection[] {
  const groups = all.filter(([first]) => first.level === level);
  const total = groups.reduce((sum, group) => sum + group.length, 0);
  const row = (index: number): string => findingRow(groups[index] as FindingGroup);
  const head = `\n### ${title} (${formatNumber(total)})\n`;
  const weight = (index: number): number => groups[index]?.length ?? 0;
  return total > 0 ? [new SummarySection(head, 'finding', groups.length, row, total, weight)] : [];
}

function placeItem(finding: Finding): string {
  return `- ${name(titleOf(finding))}${finding.file ? ` at ${name(placeOf(finding))}` : ''}`;
}

function findingRow([finding, ...others]: FindingGroup): string {
  const { point, detail, suggestion } = partsOf(finding);
  const title = titleOf(finding);
  const place = finding.file ? name(placeOf(finding)) : '';
  const lead = (place ? `At ${place}` : 'In this run') + (title === finding.code ? '' : ` (${codeSpan(finding.code)})`);
  const blocks = [`#### ${name(title)}`, `${lead}: ${prose(point)}`];
  if (detail.length > 0) blocks.push(codeBlock(detail, 'text'));
  if (suggestion.length > 0) blocks.push(suggestionLabel(finding), codeBlock(suggestion, 'yaml'));
  const places = upTo(others.map(placeItem), MOST_PLACES, (omitted) => `- ${leftOut(omitted, 'place')}`);
  if (others.length > 0) blocks.push('The same for:', places.join('\n'));
  return `\n${blocks.join('\n\n')}\n`;
}

function listingSection({ title, columns, rows, total = rows.length }: Listing): SummarySection {
  const header = [columns.map((column) => column.title), columns.map(() => '---')].map(tableRow);
  const row = (index: number): string =>
    `${tableRow(columns.map((column, at) => (column.name ? name : prose)(rows[index]?.[at] ?? '')))}\n`;
  return new SummarySection(
    `\n### ${title} (${formatNumber(total)})\n\n${header.join('\n')}\n`,
    'row',
    rows.length,
    row,
    total,
  );
}

function name(text: string): string {
  return codeSpan(clipped(text, LONGEST_NAME));
}
