import { renderMarkdown } from '../../report/markdown.js';
import { prose } from '../../report/markup.js';
import type { Report } from '../../report/report.js';
import { byteLength } from '../../text/bytes.js';

/** The report as Markdown, then `notes` and a link to the run, together within `maxBytes`. */
export function summaryOf(report: Report, maxBytes: number, notes: readonly string[], runUrl?: string): string {
  const link = runUrl ? `\n[The workflow run](${runUrl}) lists every finding in its log.\n` : '';
  const ending = notes.map(noteOf).join('') + link;
  return renderMarkdown(report, { maxBytes: maxBytes - byteLength(ending) }) + ending;
}

export function noteOf(note: string): string {
  return `\n> Note: ${prose(note)}\n`;
}
