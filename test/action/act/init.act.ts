import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { project } from '../../support/project.js';
import { github } from '../support/github.js';
import { act } from './act.js';

const WORKFLOW = '.github/workflows/rulegate.yml';

test.each([
  ['without', {}],
  ['with', { 'evidence/run-metadata.json': '{ "run_id": "r1", "scenario": "baseline", "evidence": {} }' }],
])('the workflow that init writes %s evidence passes actionlint', (_, files) => {
  const { cli, dir } = project(files).commit();
  cli(['init']);
  expect(spawnSync('actionlint', [WORKFLOW], { cwd: dir, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});

test('it passes the first rule, and fails a pull request that breaks it', async () => {
  const { cli, read } = project();
  cli(['init']);
  const rule = read('rules/first.yml');
  const hub = await github({ '.github/rulegate.yml': read('.github/rulegate.yml') });
  const statusWith = async (text) =>
    (await act(hub, hub.pullRequest({ 'rules/first.yml': text }), read(WORKFLOW))).status;

  expect(await statusWith(rule)).toBe(0);
  expect(await statusWith(rule.replace('equals: root', 'starts_with: root'))).toBe(1);
  expect(hub.api.runs.map((run) => run.conclusion)).toEqual(['success', 'failure']);
});
