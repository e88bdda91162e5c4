import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { codes } from '../support/project.js';
import { lines, PROCESSES, sigmaRule, started } from '../support/recordings.js';
import { github } from './support/github.js';

const rule = (Image) => ({ 'rules/tool.yml': sigmaRule('tool', PROCESSES, { Image }) });
const EVENTS = lines(started('b.exe', { User: 'hunter2' }));

test('a pull request that widens a rule fails on a committed benign recording', async () => {
  const hub = await github({
    ...rule('a.exe'),
    '.github/rulegate.yml': 'recordings: { benign: [logs] }',
    'logs/a.json.gz': gzipSync(EVENTS),
  });
  const run = await hub.run(hub.pullRequest(rule(['a.exe', 'b.exe'])));
  const failures = hub.api.runs.at(-1).annotations.filter((note) => note.annotation_level === 'failure');
  expect([run.status, failures]).toMatchObject([
    1,
    [{ path: 'rules/tool.yml', title: 'tool', message: expect.stringContaining('logs/a.json.gz:1') }],
  ]);
  expect(run.summary).toMatch(/On the recordings\W+(text\W+)?1 detection gained and 0 lost in 1 recorded event/);
});

test("an earlier step's recordings are read in the folder that an input names, and by replay alone", async () => {
  const hub = await github(rule('a.exe'));
  const runWith = (files, inputs) => {
    const event = hub.pullRequest({ ...rule(['a.exe', 'b.exe']), ...files });
    return hub.run(event, { workspace: hub.checkout(event.sha).write({ 'logs/a.json': EVENTS }), inputs });
  };
  const inputs = { 'benign-recordings': 'logs' };
  expect(codes((await runWith({}, inputs)).report)).toContain('replay/benign');
  expect(codes((await runWith({ '.github/rulegate.yml': 'recordings: { events: [logs] }' })).report)).toContain(
    'setup/untracked-file',
  );
  const { report } = await runWith({ '.github/rulegate.yml': 'rules: [rules, logs/a.json]' }, inputs);
  expect(codes(report)).toContain('setup/untracked-file');
  expect(JSON.stringify(report)).not.toContain('hunter2');
});

test('a workflow that drops its benign recordings loosens the gate', async () => {
  const workflow = (inputs) => ({
    '.github/workflows/gate.yml': JSON.stringify({
      jobs: { gate: { steps: [{ uses: 'acme/rulegate@v0', with: inputs }] } },
    }),
  });
  const hub = await github({ ...rule('a.exe'), 'logs/a.json': EVENTS, ...workflow({ 'benign-recordings': 'logs' }) });
  expect(codes((await hub.run(hub.pullRequest(workflow({})))).report)).toContain('change/settings-loosened');
});
