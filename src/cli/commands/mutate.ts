import { runMutate } from '../../commands/mutate.js';
import { UsageError } from '../../settings/usage.js';
import { inBackticks } from '../../text/words.js';
import type { Call } from '../call.js';
import type { ExitCode } from '../command-table.js';
import { deliver, deliveryOf } from '../deliver.js';
import { ProgressLine } from '../progress.js';
import { requestOf } from '../request.js';
import { warn } from '../terminal.js';

export async function run(call: Call): Promise<ExitCode> {
  const delivery = deliveryOf(call);
  const minScore = percentOf(call.values['min-score']);
  const line = new ProgressLine();
  const { shows } = line;
  const progress = (done: number, total: number): void => line.draw(`Mutating… ${Math.floor((100 * done) / total)}%`);
  const options = { write: call.switches.has('write'), minScore, progress: shows ? progress : undefined };
  const request = requestOf(call, 'rules');
  const report = await runMutate(request, options).finally(() => line.clear());
  const exitCode = await deliver(report, delivery, request.tree);
  if (shows && !options.write && report.rules?.mutation?.survived)
    warn('To add the missing cases, run it with `--write`.');
  return exitCode;
}

function percentOf(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  const percent = /^\d+(\.\d+)?%?$/.test(typed) ? parseFloat(typed) : NaN;
  if (percent <= 100) return percent;
  throw new UsageError(`\`--min-score\` takes a number from 0 to 100, not ${inBackticks(typed)}.`);
}
