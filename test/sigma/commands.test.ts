import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { github } from '../action/support/github.js';
import { commandsIn } from '../support/commands.js';
import { codes, project, ROOT } from '../support/project.js';
import { lineOf } from '../support/rules.js';
import { ARCHIVE, ARCHIVE_TITLE, BROKEN, EXAMPLE } from './example.js';

test("examples/sigma and the manual's rule pass with no finding", async () => {
  const passed = (ruleCount) => ({ findings: [], rules: { language: 'sigma', ruleCount } });
  expect(await commandsIn(ROOT).gate({ config: 'examples/sigma/rulegate.yml' })).toMatchObject(passed(3));
  const [, rule] = /```yaml\n(.*?)```/s.exec(fs.readFileSync(`${ROOT}/docs/sigma.md`, 'utf8'));
  expect(await project({ 'rules/a.yml': rule }).gate()).toMatchObject(passed(1));
});

test('the action fails a broken rule on its line, and takes the input `language`', async () => {
  const hub = await github(EXAMPLE);
  const run = await hub.run(hub.pullRequest(BROKEN));
  expect(run.status).toBe(1);
  expect(hub.api.runs[0].annotations[0]).toMatchObject({
    annotation_level: 'failure',
    path: ARCHIVE,
    start_line: lineOf(BROKEN[ARCHIVE], 'name: packed under'),
    title: `${ARCHIVE_TITLE} › packed under a password`,
    message: expect.stringContaining(`line ${lineOf(BROKEN[ARCHIVE], 'Image|endswith')} `),
  });
  const verdictAs = async (language) => (await hub.run(hub.schedule(), { inputs: { language } })).outputs.verdict;
  expect([await verdictAs('sigma'), await verdictAs('seagull')]).toEqual(['pass', 'fail']);
});

test.each(['pretty', 'markdown', 'junit', 'sarif'])('the format %s names a failing rule by its title', (format) => {
  const { status, stdout } = project({ ...EXAMPLE, ...BROKEN }).cli(['--format', format]);
  expect([status, stdout]).toEqual([1, expect.stringContaining(ARCHIVE_TITLE)]);
});

test('`--filter` finds a rule by its title', async () => {
  expect((await project(EXAMPLE).gate({ filter: 'archive made' })).rules.ruleCount).toBe(1);
});

test('an untested rule is listed by its title, and fails when `untested` says so', async () => {
  const folder = project({ [ARCHIVE]: EXAMPLE[ARCHIVE].split('tests:')[0] });
  expect(folder.cli().stdout).toContain(`Untested rules (1)\n  ${ARCHIVE_TITLE}  ${ARCHIVE}:`);
  const report = await folder.gate({ overrides: { untested: 'fail' } });
  expect([report.verdict, codes(report)]).toEqual(['fail', ['untested/no-cases']]);
});

test.each([
  [['fields']],
  [['export', '--out', 'out']],
  [['test', '--contract', 'a.proto']],
  [['schema', '--contract', 'a.proto']],
])('%j says that it is not for Sigma', (args) => {
  const { status, stdout, stderr } = project({ ...EXAMPLE, 'a.proto': 'syntax = "proto3";' }).cli(args);
  expect([status, stdout + stderr]).toEqual([2, expect.stringContaining('Sigma')]);
});

test('`init` finds the folders, leaves out what is not run, and writes settings that pass', async () => {
  const folder = project({
    ...EXAMPLE,
    'rules/ecs.yml': 'name: ecs\ntransformations: []',
    'rules-hunting/a.yml': EXAMPLE[ARCHIVE].replace('id: 6', 'id: 7').split('tests:')[0],
    'unsupported/old.yml': 'title: Old\ndetection:\n  condition: a | count() > 5',
  }).commit();
  expect(folder.cli(['init']).stdout).toContain('Left out `unsupported`');
  const settings = { language: 'sigma', rules: ['rules', 'rules-hunting'], exclude: ['rules/ecs.yml'] };
  expect(parse(folder.read('.github/rulegate.yml'))).toMatchObject(settings);
  expect(await folder.gate()).toMatchObject({ verdict: 'pass', rules: { ruleCount: 4 } });
});

test('`init --language sigma` writes a first rule that passes', async () => {
  const folder = project().commit();
  folder.cli(['init', '--language', 'sigma']);
  expect(await folder.gate()).toMatchObject({ findings: [], rules: { language: 'sigma', ruleCount: 1 } });
});
