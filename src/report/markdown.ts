import { byteLength } from '../text/bytes.js';
import { clipped, formatNumber, quoted } from '../text/words.js';
import { partsOf, placeOf, suggestionLabel, titleOf, totalsOf, verdictOf } from './describe.js';
import type { Finding } from './finding.js';
import { codeBlock, codeSpan, prose, tableRow } from './markup.js';
import type { Listing } from './listing.js';
import { leftOut, overviewOf } from './overview.js';
import type { Report } from './report.js';

const LONGEST_NAME = 500;
const LEVELS = [
  ['error', 'Failures'],
  ['warning', 'Warnings'],
  ['notice', 'Notices'],
] as const;

/** A heading and the rows under it, of which as many are kept as there is room for. */
class SummarySection {
  readonly #kept: string[] = [];
  #next = 0;

  constructor(
    private readonly head: string,
    private readonly noun: string,
    private readonly count: number,
    private readonly row: (index: number) => string,
    private readonly total = count,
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
    }
    return used;
  }

  toString(): string {
    const missing = this.total - this.#kept.length;
    return this.head + this.#kept.join('') + (missing > 0 ? `\n${leftOut(missing, this.noun)}\n` : '');
  }
}

/** GitHub-flavoured Markdown, totals first. `maxBytes` must leave room for the totals and headings: 4 KB does. */
export function renderMarkdown(report: Report, { maxBytes = Infinity }: { readonly maxBytes?: number } = {}): string {
  const { findings, listings, ruleset } = overviewOf(report);
  const head = headOf(report, ruleset);
  const sections = [...LEVELS.flatMap((level) => findingSection(level, findings)), ...listings.map(listingSection)];

  // Each section has a share of half the room, so that none crowds out another. The rest goes to the first comers.
  const whole = maxBytes - byteLength(head + sections.join(''));
  let room = whole;
  for (const section of sections) room -= section.fill(whole / 2 / sections.length, whole / 2);
  for (const section of sections) room -= section.fill(room, whole / 2);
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

function findingSection([level, title]: (typeof LEVELS)[number], all: readonly Finding[]): SummarySection[] {
  const findings = all.filter((finding) => finding.level === level);
  const row = (index: number): string => findingRow(findings[index] as Finding);
  const head = `\n### ${title} (${formatNumber(findings.length)})\n`;
  return findings.length > 0 ? [new SummarySection(head, 'finding', findings.length, row)] : [];
}

function findingRow(finding: Finding): string {
  const { point, detail, suggestion } = partsOf(finding);
  const title = titleOf(finding);
  const place = finding.file ? name(placeOf(finding)) : '';
  const lead = (place ? `At ${place}` : 'In this run') + (title === finding.code ? '' : ` (${codeSpan(finding.code)})`);
  const blocks = [`#### ${name(title)}`, `${lead}: ${prose(point)}`];
  if (detail.length > 0) blocks.push(codeBlock(detail, 'text'));
  if (suggestion.length > 0) blocks.push(suggestionLabel(finding), codeBlock(suggestion, 'yaml'));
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
