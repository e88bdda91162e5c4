import { renderMarkdown } from '../../report/markdown.js';
import { prose } from '../../report/markup.js';
import type { Report } from '../../report/report.js';
import { byteLength } from '../../text/bytes.js';

/** The report as Markdown, then `notes` and a link to the run, together within `maxBytes`. */
export function summaryOf(report: Report, maxBytes: number, notes: readonly string[], runUrl?: string): string {
  const link = runUrl ? [`[The workflow run](${runUrl}) lists every finding in its log.`] : [];
  const ending = [...notes.map((note) => `> Note: ${prose(note)}`), ...link].map((text) => `\n${text}\n`).join('');
  return renderMarkdown(report, { maxBytes: maxBytes - byteLength(ending) }) + ending;
}
