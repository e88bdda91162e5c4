import { exportRules } from '../../commands/export/export.js';
import { prepare } from '../../gate/gate.js';
import { UsageError } from '../../settings/usage.js';
import { counted, inBackticks } from '../../text/words.js';
import type { Call } from '../call.js';
import type { ExitCode } from '../command-table.js';
import { deliver } from '../deliver.js';
import { requestOf } from '../request.js';
import { say, warn } from '../terminal.js';

export async function run(call: Call): Promise<ExitCode> {
  const { out } = call.values;
  if (out === undefined) throw new UsageError('`rulegate export` needs `--out DIR`, the folder to write.');
  const result = await exportRules(await prepare(requestOf(call, 'rules')), out);
  if ('verdict' in result) {
    const code = await deliver(result, { format: 'pretty' });
    warn('Nothing was exported.');
    return code;
  }

  const { ruleset, ruleFiles, otherFiles, removedCases, excluded, uncopied } = result;
  const written = counted(ruleFiles, 'rule file') + (otherFiles > 0 ? ` and ${counted(otherFiles, 'other file')}` : '');
  const removed =
    counted(removedCases, 'timeline case') + (excluded > 0 ? ` and ${counted(excluded, 'excluded file')}` : '');
  warn(...uncopied.map((why) => `Not copied: ${why}`));
  await say(`Wrote ${written} to ${inBackticks(out)}, with ${removed} removed.`, `Ruleset ${ruleset}`);
  return 0;
}
