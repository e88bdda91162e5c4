import path from 'node:path';
import { build } from 'rolldown';
import { catalogue } from '../measure/catalogue.js';
import { rulegate, selfTimed, verdictOn } from '../measure/entrants.js';
import { race } from '../measure/race.js';
import { folder, ROOT } from '../measure/scratch.js';
import { within } from '../rows.js';

const FORMATS = ['pretty', 'json', 'junit', 'sarif', 'markdown'];
/** Most formats spend nothing on a case that passes, so they are measured with few failures and with many. */
const FAILING = { '1% failing': 0.01, 'half failing': 0.5 };

export async function* measure(runs) {
  // The probe imports this. It is one file, so that no rendering is timed with the loading of its code.
  const output = { file: path.join(ROOT, 'build/bench/deliver.js'), codeSplitting: false };
  await build({ input: path.join(ROOT, 'src/cli/deliver.ts'), platform: 'node', output });
  for (const [share, failing] of Object.entries(FAILING)) {
    const { dir, rules, test } = catalogue(3000, { failing });
    const report = path.join(folder(), 'report.json');
    await rulegate(dir, ['test', '--output', report], verdictOn(rules, failing))();
    const renderings = Object.fromEntries(FORMATS.map((format) => [format, selfTimed('render', [format, report])]));
    const result = await race({ test, ...renderings }, runs.long);
    for (const format of FORMATS) {
      yield within(`15,000 results as \`${format}\`, ${share}`, result[format], 'the run', result.test, 0.1);
    }
  }
}
