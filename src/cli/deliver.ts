import fs from 'node:fs';
import path from 'node:path';
import { oneOf, UsageError } from '../settings/usage.js';
import { renderJson } from '../report/json.js';
import { renderJunit } from '../report/junit.js';
import { renderMarkdown } from '../report/markdown.js';
import { renderPretty, type Screen } from '../report/pretty.js';
import { renderSarif } from '../report/sarif.js';
import type { Report } from '../report/report.js';
import { reasonOf, inBackticks } from '../text/words.js';
import type { Call } from './call.js';
import type { ExitCode } from './command-table.js';
import { print, screen } from './terminal.js';

const RENDERERS = {
  pretty: renderPretty,
  json: renderJson,
  junit: renderJunit,
  sarif: renderSarif,
  markdown: (report) => renderMarkdown(report),
} satisfies Record<string, (report: Report, screen?: Screen) => string>;

type ReportFormat = keyof typeof RENDERERS;

const EXTENSIONS: Readonly<Record<string, ReportFormat>> = {
  '.json': 'json',
  '.xml': 'junit',
  '.sarif': 'sarif',
  '.md': 'markdown',
};

/** Where a report goes, and in what form. */
export interface Delivery {
  readonly format: ReportFormat;
  readonly output?: string;
}

/** Reads `--format` and `--output`. Call it before the work, so that a mistyped flag fails at once and changes no file. */
export function deliveryOf({ values: { format, output } }: Call): Delivery {
  const chosen = format ?? EXTENSIONS[path.extname(output ?? '').toLowerCase()] ?? 'pretty';
  return {
    format: oneOf('--format', chosen, Object.keys(RENDERERS) as ReportFormat[]),
    output: output === '-' ? undefined : output,
  };
}

/** Prints a report, writes it where `--output` says, and gives the exit code of its verdict. */
export async function deliver(report: Report, { format, output }: Delivery): Promise<ExitCode> {
  try {
    if (output !== undefined) writeOutput(output, rendered(report, format));
  } finally {
    await print(rendered(report, output === undefined ? format : 'pretty', screen()));
  }
  return exitCodeOf(report);
}

export function exitCodeOf(report: Report): ExitCode {
  return report.verdict === 'pass' ? 0 : 1;
}

export function rendered(report: Report, format: ReportFormat, terminal?: Screen): string {
  return RENDERERS[format](report, terminal);
}

/** Writes the file that `--output` names, and makes its folder. */
export function writeOutput(file: string, text: string): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  } catch (error) {
    throw new UsageError(`\`--output\` cannot write ${inBackticks(file)}: ${reasonOf(error)}`);
  }
}
