import { escapeForLog } from '../report/escape.js';
import type { Screen } from '../report/pretty.js';
import { reasonOf } from '../text/words.js';

/** What standard output can show. */
export function screen(): Screen {
  const { isTTY, columns } = process.stdout;
  return isTTY ? { colour: !process.env.NO_COLOR && process.env.TERM !== 'dumb', columns } : {};
}

/**
 * Writes text that is already safe to standard output, and resolves once it has all gone. A reader that has left is
 * no fault, so that the exit code stays the verdict.
 */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') resolve();
      else reject(new Error(`the output cannot be written: ${reasonOf(error)}`));
    });
  });
}

/** Prints lines that may hold users' text. */
export function say(...lines: readonly string[]): Promise<void> {
  return print(safely(lines));
}

/** The same on standard error, which never holds the report. */
export function warn(...lines: readonly string[]): void {
  process.stderr.write(safely(lines));
}

function safely(lines: readonly string[]): string {
  return lines.flatMap((text) => text.split('\n').map((line) => `${escapeForLog(line)}\n`)).join('');
}
