#!/usr/bin/env node
import module from 'node:module';
import manifest from '../../package.json' with { type: 'json' };
import { UsageError } from '../settings/usage.js';
import { reasonOf } from '../text/words.js';
import { type Call, parseCall } from './call.js';
import type { CommandName, ExitCode } from './command-table.js';
import * as check from './commands/check.js';
import { helpFor } from './help.js';
import { print, warn } from './terminal.js';

/** The gate loads its rules half and its evidence half when it needs them. The other commands each bring one along. */
const RUNNERS: Record<CommandName, () => Promise<{ run(call: Call): Promise<ExitCode> }>> = {
  test: async () => check,
  evidence: async () => check,
  mutate: () => import('./commands/mutate.js'),
  replay: () => import('./commands/replay.js'),
  export: () => import('./commands/export.js'),
  fields: () => import('./commands/fields.js'),
  schema: () => import('./commands/schema.js'),
  init: () => import('./commands/init.js'),
};

async function main(): Promise<ExitCode> {
  const call = parseCall(process.argv.slice(2));
  if (call.switches.has('help')) await print(helpFor(call));
  else if (call.switches.has('version')) await print(`${manifest.version}\n`);
  else return (await RUNNERS[call.name ?? 'test']()).run(call);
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
