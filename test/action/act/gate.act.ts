import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/project.js';
import { github } from '../support/github.js';
import { loginFile } from '../../support/rules.js';
import { failing } from '../support/rules.js';
import { act, GATE } from './act.js';

const recipe = (name) => fs.readFileSync(path.join(ROOT, 'examples/workflows', name), 'utf8');

const READER = `
  after:
    needs: gate
    runs-on: ubuntu-latest
    steps:
      - run: echo "seen \${{ needs.gate.outputs.verdict }} with \${{ needs.gate.outputs.cases }}"
`;

test('the real workflow stops when the runner does not name its commit', async () => {
  const hub = await github({ 'rules/a.yml': loginFile() });
  const { status, log } = await act(hub, hub.pullRequest({}), recipe('pull-request.yml'), GATE);
  expect(log).toContain('rulegate cannot find its own code');
  expect([status, hub.git.fetches, hub.api.runs]).toEqual([1, 0, []]);
});

test('a sound pull request passes, and its outputs reach the caller', async () => {
  const hub = await github({ 'rules/a.yml': loginFile() });
  const event = hub.pullRequest({ 'rules/b.yml': loginFile({ id: 'login.b' }) });
  const { status, log } = await act(hub, event, recipe('pull-request.yml') + READER);
  expect(log).toContain('| seen pass with 2');
  expect(status).toBe(0);
  expect(hub.api.runs).toMatchObject([{ conclusion: 'success', head_sha: event.head }]);
});

test("a failing case fails the job, and the caller's inputs reach the action", async () => {
  const hub = await github({ 'rules/a.yml': loginFile() });
  const event = hub.pullRequest({
    'rules/b.yml': failing(1, 'login.b'),
    'rules/c.yml': loginFile({ id: 'login.c', tests: undefined }),
  });
  const { status } = await act(hub, event, recipe('required-check.yml'));
  const errors = hub.api.runs[0].annotations.filter((note) => note.annotation_level === 'failure');
  expect([status, errors.map((note) => note.path).sort()]).toEqual([1, ['rules/b.yml', 'rules/c.yml']]);
});
