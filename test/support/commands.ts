// The commands, run in this process. A report comes back as users get it in JSON.
import path from 'node:path';
import { exportRules } from '../../src/commands/export/export.js';
import { fieldsText } from '../../src/commands/fields.js';
import { runMutate } from '../../src/commands/mutate.js';
import { runReplay } from '../../src/commands/replay.js';
import { prepare, runGate } from '../../src/gate/gate.js';
import { publicReport } from '../../src/report/report.js';
import { mergeBase } from '../../src/source/base.js';
import { treeAround } from '../../src/source/typed.js';

export function commandsIn(dir) {
  /** `base` is a git ref. */
  const requestOf = ({ base, ...request } = {}) => ({
    tree: treeAround(dir),
    base: base && mergeBase(dir, base),
    ...request,
  });
  /** The report as the renderers take it. */
  const report = (request) => runGate(requestOf(request));

  return {
    report,
    gate: async (request) => publicReport(await report(request)),
    mutate: async ({ write = false, minScore, ...request } = {}) =>
      publicReport(await runMutate(requestOf(request), { write, minScore })),
    replay: async (recordings, { suggest, write, logsource, ...request } = {}) =>
      publicReport(
        await runReplay(requestOf({ overrides: { recordings, logsource }, ...request }), { suggest, write }),
      ),
    fields: async ({ json = false } = {}) => fieldsText(await prepare(requestOf()), json),
    async export(out) {
      const result = await exportRules(await prepare(requestOf()), path.join(dir, out));
      return 'verdict' in result ? publicReport(result) : result;
    },
  };
}
