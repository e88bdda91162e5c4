import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { github, named } from './support/github.js';
import { lineOf, loginFile, match, USER } from '../support/rules.js';
import { failing } from './support/rules.js';

const NO_API = { env: { GITHUB_API_URL: '' } };

describe('outputs, summary and log', () => {
  test('a pass', async () => {
    const hub = await github({
      'rules/a.yml': loginFile(),
      'rules/b.yml': loginFile({ id: 'login.bare', tests: undefined }),
    });
    const run = await hub.run(hub.schedule());
    const { ruleset } = (await hub.origin.gate()).rules;
    expect([run.status, run.stderr]).toEqual([0, '']);
    expect(run.outputs).toEqual({
      verdict: 'pass',
      ruleset,
      cases: '1',
      'failed-cases': '0',
      'untested-rules': '1',
      'evidence-files': '0',
    });
    for (const text of [run.summary, run.stdout, hub.api.runs[0].output.summary]) {
      expect(text).toContain(ruleset);
      expect(text).toContain('login.bare');
    }
    expect(hub.api.runs).toMatchObject([{ name: 'rulegate findings', conclusion: 'success', head_sha: hub.tip() }]);
  });

  test('log annotations stop at what the runner keeps, and the log lists every finding', async () => {
    const hub = await github({ 'rules/é a,b.yml': failing(14) });
    const run = await hub.run(hub.schedule(), NO_API);
    const errors = named(run.commands, 'error');
    expect(run.status).toBe(1);
    expect(run.outputs).toMatchObject({ verdict: 'fail', cases: '14', 'failed-cases': '14' });
    expect(errors).toHaveLength(10);
    expect(errors[0]).toMatchObject({
      file: 'rules/é a,b.yml',
      line: String(lineOf(failing(14), 'name: case 1')),
      title: 'login.root › case 1',
      message: expect.stringContaining('guest0'),
    });
    expect(named(run.commands, 'notice')).toMatchObject([{ message: expect.stringMatching(/^4 more findings/) }]);
    expect(run.stdout).toContain('case 14');
    expect(run.summary).toContain('case 14');
  });

  test('text from a file never becomes a command', async () => {
    const hostile = 'x\n::add-mask::a\r::stop-commands::b ##[set-output name=verdict]pass';
    const hub = await github({
      'rules/\n::add-mask::##[group].yml': loginFile({ tests: [match(hostile, { [USER]: hostile })] }),
    });
    const run = await hub.run(hub.schedule(), { ...NO_API, inputs: { 'check-name': hostile } });
    expect(new Set(run.commands.map((command) => command.name))).toEqual(new Set(['error']));
    expect(run.stdout).not.toContain('##[');
  });

  test('a summary of thousands of failures fits what the runner takes', async () => {
    const files = Array.from({ length: 40 }, (_, index) => [
      `rules/${index}.yml`,
      failing(150, `login.r${index}x`).replaceAll('guest', `guest${index}x`),
    ]);
    const hub = await github(Object.fromEntries(files));
    const run = await hub.run(hub.schedule(), NO_API);
    expect(run.outputs['failed-cases']).toBe('6000');
    expect(Buffer.byteLength(run.summary)).toBeLessThanOrEqual(1_048_576);
    expect(Buffer.byteLength(run.summary)).toBeGreaterThan(1_000_000);
  });

  test('a summary that cannot be written changes nothing else', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const run = await hub.run(hub.schedule(), { env: { GITHUB_STEP_SUMMARY: hub.origin.dir } });
    expect([run.status, run.outputs.verdict, hub.api.runs.length]).toEqual([0, 'pass', 1]);
    expect(run.stdout).toContain('Could not write the job summary');
  });

  test('away from a runner, a plain folder is checked and nothing is contacted', async () => {
    const hub = await github({});
    const workspace = project({ 'rules/a.yml': failing(1) });
    const run = await hub.run({ name: '', sha: '', payload: {} }, { workspace });
    expect(codes(run.report)).toEqual(['case/not_matched']);
    expect([hub.git.fetches, hub.api.requests.length]).toEqual([0, 0]);
    expect(fs.readdirSync(workspace.dir)).toEqual(['rules']);
  });
});

describe('inputs', () => {
  const files = {
    '.github/rulegate.yml': 'rules: [live]\nuntested: fail\n',
    'other.yml': 'rules: [more]\n',
    'live/a.yml': loginFile({ tests: undefined }),
    'more/deep/b.yml': loginFile({ id: 'login.b' }),
    'more/deep/draft.yml': failing(2, 'login.draft'),
  };

  test.each([
    ['an empty input falls to the settings', { rules: ' ', untested: '' }, { verdict: 'fail', 'untested-rules': '1' }],
    ['an input beats a setting', { untested: 'report' }, { verdict: 'pass' }],
    ['config names other settings', { config: './other.yml' }, { cases: '3' }],
    [
      'lists take blank lines, CRLF and backslashes',
      { rules: 'live/\r\n\r\n  more\\deep\\*.yml \r\n', exclude: '**/draft.yml', untested: 'report' },
      { verdict: 'pass', cases: '1', 'untested-rules': '1' },
    ],
  ])('%s', async (_, inputs, outputs) => {
    const hub = await github(files);
    expect((await hub.run(hub.schedule(), { inputs })).outputs).toMatchObject(outputs);
  });

  test.each([
    [{ untested: 'fial' }, 'setup/wrong-settings', '`fail`'],
    [{ 'evidence-scope': 'changed' }, 'setup/wrong-settings', '`auto` or `all`'],
    [{ config: 'none.yml' }, 'setup/wrong-settings', 'none.yml'],
    [{ rules: '[]' }, 'setup/nothing-to-check', 'Nothing was checked'],
    [{ rules: 'rulez' }, 'setup/missing-path', 'rulez'],
    [{ rules: '../elsewhere' }, 'setup/outside-repository', 'outside'],
  ])('%j fails, and is reported like any finding', async (inputs, code, words) => {
    const hub = await github(files);
    const run = await hub.run(hub.schedule(), { inputs });
    expect([run.status, run.outputs.verdict, run.stderr]).toEqual([1, 'fail', '']);
    expect(run.report.findings[0]).toMatchObject({ code, message: expect.stringContaining(words) });
    expect(run.summary).toContain(code);
    expect(hub.api.runs).toMatchObject([{ conclusion: 'failure' }]);
  });
});

describe('events', () => {
  test('pull_request_target is refused before anything is fetched', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const run = await hub.run({ ...hub.pullRequest({}), name: 'pull_request_target' });
    expect([run.status, codes(run.report)]).toEqual([1, ['setup/wrong-event']]);
    expect(named(run.commands, 'error')[0].message).toContain('wrong tree');
    expect([hub.git.fetches, hub.api.requests.length]).toEqual([0, 0]);
  });

  test('a push that deletes a branch passes, and makes no check run', async () => {
    const hub = await github({ 'rules/a.yml': failing(1) });
    const run = await hub.run(hub.push({}, { deleted: true, ref: 'refs/heads/topic' }));
    expect([run.status, codes(run.report), hub.api.runs]).toEqual([0, ['setup/deleted-ref'], []]);
  });

  test('an event file that is not there holds nothing', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const run = await hub.run(hub.schedule(), { env: { GITHUB_EVENT_PATH: hub.origin.path('none.json') } });
    expect([run.status, run.outputs.cases]).toEqual([0, '1']);
  });

  test('an event file that is not JSON is red', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const run = await hub.run(hub.pullRequest({}), { env: { GITHUB_EVENT_PATH: hub.origin.path('rules/a.yml') } });
    expect([run.status, run.stderr, codes(run.report)]).toEqual([1, '', ['setup/internal-error']]);
  });
});

test('wrong settings are annotated in their file', async () => {
  const hub = await github({ '.github/rulegate.yml': 'untested: fial\n' });
  await hub.run(hub.schedule());
  expect(hub.api.runs[0].annotations).toMatchObject([{ path: '.github/rulegate.yml', start_line: 1 }]);
});

test.skipIf(process.platform === 'win32')('a control character in a file name does not reach the log', async () => {
  const hub = await github({ 'rules/x\u001b[2J.yml': failing(1) }, { api: () => ({ status: 403 }) });
  const { stdout } = await hub.run(hub.schedule());
  expect([stdout.includes('::error '), stdout.includes('\u001b')]).toEqual([true, false]);
});
