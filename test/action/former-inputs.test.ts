import { expect, test } from 'vitest';
import { family, loginFile } from '../support/rules.js';
import { github } from './support/github.js';

const WORKFLOW = '.github/workflows/gate.yml';
const workflow = (inputs, name = 'Gate') =>
  JSON.stringify({ name, jobs: { gate: { steps: [{ uses: 'acme/rulegate@v0', with: inputs }] } } });

test.each([
  [{}, { exclude: 'rules/b' }, ['rules/b/b.yml']],
  [{ rules: 'rules/a\nrules/b\n' }, { rules: 'rules/a' }, ['rules/b/b.yml']],
  [{ rules: 'rules/a' }, { rules: 'rules/a' }, []],
])('a workflow that goes from %j to %j leaves %j unchecked', async (before, inputs, files) => {
  const rules = { 'rules/a/a.yml': loginFile(), 'rules/b/b.yml': loginFile({ id: 'b' }) };
  const hub = await github({ ...rules, [WORKFLOW]: workflow(before) });
  const { report } = await hub.run(hub.pullRequest({ [WORKFLOW]: workflow(inputs, 'Rules') }), { inputs });
  const unchecked = family(report, 'change').filter(({ code }) => code === 'change/rule-unchecked');
  expect([report.verdict, unchecked.map(({ file }) => file)]).toEqual([files.length > 0 ? 'fail' : 'pass', files]);
});
