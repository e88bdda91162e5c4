import path from 'node:path';
import { oneOf } from '../settings/usage.js';
import { renderJson } from '../report/json.js';
import { renderJunit } from '../report/junit.js';
import { renderMarkdown } from '../report/markdown.js';
import { renderPretty, type Screen } from '../report/pretty.js';
import { renderSarif } from '../report/sarif.js';
import type { Report } from '../report/report.js';
import type { Tree } from '../source/tree.js';
import type { Call } from './call.js';
import type { ExitCode } from './command-table.js';
import { Output } from './output.js';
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

/** How each thing that `--output` takes starts, in every release. A readable report is known by its last line. */
const STARTS = [
  /^\{\s*"version": 1,\s*"verdict": "/,
  /^<\?xml [^>]*>\s*<testsuites name="rulegate/,
  /^\{"\$schema":"[^"]*","version":"2\.1\.0","runs":\[\{"tool":\{"driver":\{"name":"rulegate"/,
  /^## \S+ rulegate: (Passed|Failed)/,
  /^The fields of \S+\r?\n/,
  /^\{\s*"message": "[\w.]+",\s*"classes": \[/,
  /^\{\s*"\$schema": "[^"]*",\s*"title": "rulegate rule file"/,
];
const HEADLINE = /(^|\n)(Passed|Failed)( \(partial: .*\))?: (\d|nothing ).*\r?\n$/;

/** Where a report goes, and in what form. */
export interface Delivery {
  readonly format: ReportFormat;
  readonly output?: Output;
}

/** Reads `--format` and `--output`. Call it before the work, so that a mistyped flag fails at once and changes no file. */
export function deliveryOf({ values: { format, output } }: Call): Delivery {
  const chosen = format ?? EXTENSIONS[path.extname(output ?? '').toLowerCase()] ?? 'pretty';
  return {
    format: oneOf('--format', chosen, Object.keys(RENDERERS) as ReportFormat[]),
    output: outputAt(output),
  };
}

/** Prints a report, writes it where `--output` says, and gives the exit code of its verdict. */
export async function deliver(report: Report, { format, output }: Delivery, inputs?: Tree): Promise<ExitCode> {
  try {
    await output?.write(rendered(report, format), inputs);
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

/** The file that `--output` names, unless that is standard output. */
export function outputAt(file: string | undefined): Output | undefined {
  if (file === undefined || file === '-') return undefined;
  return new Output('--output', file, (start, end) => STARTS.some((mark) => mark.test(start)) || HEADLINE.test(end));
}
