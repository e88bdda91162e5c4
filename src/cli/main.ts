#!/usr/bin/env node
import module from 'node:module';
import manifest from '../../package.json' with { type: 'json' };
import { UsageError } from '../settings/usage.js';
import { reasonOf } from '../text/words.js';
import { parseCall } from './call.js';
import type { ExitCode } from './command-table.js';
import { print, warn } from './terminal.js';

async function main(): Promise<ExitCode> {
  const call = parseCall(process.argv.slice(2));
  if (call.switches.has('help')) await print((await import('./help.js')).helpFor(call));
  else if (call.switches.has('version')) await print(`${manifest.version}\n`);
  else return (await call.command.load()).run(call);
  return 0;
}

function explain(error: unknown): 1 | 2 {
  const wrongCall = error instanceof UsageError;
  warn(
    wrongCall ? `rulegate: ${error.message}` : `rulegate could not finish, so nothing is proved: ${reasonOf(error)}`,
  );
  return wrongCall ? 2 : 1;
}

// From Node 22 on, this keeps compiled code between runs.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
// `print` hears of a failed write through its callback. With no listener, the same fault would also be thrown.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
process.on('uncaughtException', (error) => process.exit(explain(error)));
void main()
  .catch(explain)
  .then((code) => (process.exitCode = code));
