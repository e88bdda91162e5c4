import { expect, test } from 'vitest';
import { codes } from '../support/project.js';
import { errorsOf, passes, toolRule } from '../support/sigma.js';
import { github } from './support/github.js';

const RULE = 'rules/windows/tool.yml';
const START = {
  [RULE]: toolRule('regression_tests_path: data/info.yml\n'),
  'data/info.yml':
    'regression_tests_info:\n  - { name: run, type: json, path: logs/run.json, pipelines: [maps/a.yml], filters: [lab/a.yml] }\n',
  'logs/run.json': JSON.stringify({ exe: 'C:\\tool.exe', Computer: 'desk' }),
  'maps/a.yml': 'transformations:\n  - { type: field_name_mapping, mapping: { Image: exe } }\n',
  'lab/a.yml':
    'title: Lab\nlogsource: { product: windows }\nfilter: { rules: [tool], lab: { Computer: lab }, condition: not lab }\n',
};
const edited = (file, from, to) => ({ [file]: START[file].replace(from, to) });

test('the action fetches the files that a sample needs', async () => {
  const hub = await github(START);
  const { status, report } = await hub.run(hub.pullRequest({ 'notes.txt': 'x' }));
  expect([status, passes(report), codes(report), report.rules.comparison.cases]).toEqual([0, [['run', true]], [], []]);
});

test.each([
  ['the rule', edited(RULE, 'tool.exe', 'tol.exe')],
  ['the sample', edited('logs/run.json', 'tool.exe', 'tol.exe')],
  ['the pipeline', edited('maps/a.yml', 'exe', 'path')],
  ['the filter', edited('lab/a.yml', 'Computer: lab', 'Computer: desk')],
])("a change to %s fails on the rule's line", async (_, change) => {
  const hub = await github(START);
  const { status, report } = await hub.run(hub.pullRequest(change));
  expect(status).toBe(1);
  expect(errorsOf(report)).toContainEqual(expect.objectContaining({ code: 'case/not_matched', file: RULE, line: 10 }));
});

test("the base's sample is fetched and replayed, also beside a sparse checkout", async () => {
  const hub = await github(START);
  const event = hub.pullRequest({ ...edited(RULE, 'tool.exe', 'x.exe'), ...edited('logs/run.json', 'tool', 'x') });
  for (const workspace of [undefined, hub.checkout(event.sha, { sparse: ['rules'] })]) {
    const { report } = await hub.run(event, { workspace });
    expect(codes(report)).toContain('change/behaviour');
    expect(passes(report)).toEqual([['run', true]]);
  }
});
