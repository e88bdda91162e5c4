import fs from 'node:fs';
import path from 'node:path';
import { oneOf, UsageError } from '../settings/usage.js';
import type { Screen } from '../report/pretty.js';
import type { Report } from '../report/report.js';
import { reasonOf, inBackticks } from '../text/words.js';
import type { Call } from './call.js';
import type { ExitCode } from './command-table.js';
import { print, screen } from './terminal.js';

const RENDERERS = {
  pretty: async (report, shown) => (await import('../report/pretty.js')).renderPretty(report, shown),
  json: async (report) => (await import('../report/json.js')).renderJson(report),
  junit: async (report) => (await import('../report/junit.js')).renderJunit(report),
  sarif: async (report) => (await import('../report/sarif.js')).renderSarif(report),
  markdown: async (report) => (await import('../report/markdown.js')).renderMarkdown(report),
} satisfies Record<string, (report: Report, shown?: Screen) => Promise<string>>;

type Format = keyof typeof RENDERERS;

const EXTENSIONS: Readonly<Record<string, Format>> = {
  '.json': 'json',
  '.xml': 'junit',
  '.sarif': 'sarif',
  '.md': 'markdown',
};

/** Where a report goes, and in what form. */
export interface Delivery {
  readonly format: Format;
  readonly output?: string;
}

/** Reads `--format` and `--output`. Call it before the work, so that a slip costs no wait and changes no file. */
export function deliveryOf({ values: { format, output } }: Call): Delivery {
  const chosen = format ?? EXTENSIONS[path.extname(output ?? '').toLowerCase()] ?? 'pretty';
  return {
    format: oneOf('--format', chosen, Object.keys(RENDERERS) as Format[]),
    output: output === '-' ? undefined : output,
  };
}

/** Prints a report, writes it where `--output` says, and gives the exit code of its verdict. */
export async function deliver(report: Report, { format, output }: Delivery): Promise<ExitCode> {
  try {
    if (output !== undefined) writeOutput(output, await rendered(report, format));
  } finally {
    await print(await rendered(report, output === undefined ? format : 'pretty', screen()));
  }
  return exitCodeOf(report);
}

export function exitCodeOf(report: Report): ExitCode {
  return report.verdict === 'pass' ? 0 : 1;
}

export function rendered(report: Report, format: Format, shown?: Screen): Promise<string> {
  return RENDERERS[format](report, shown);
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
