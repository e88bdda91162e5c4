import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { codes, project, ROOT } from '../support/project.js';
import { github, TOKEN } from './support/github.js';
import { loginFile, USER } from '../support/rules.js';
import { failing } from './support/rules.js';

const LINKED = {
  '.github/rulegate.yml': 'rules: [team/rules]\nmutation: off\n',
  'team/rules/a.yml': loginFile(),
  'team/rules/linked.yml': { link: '../../library/hop.yml' },
  'library/hop.yml': { link: 'b.yml' },
  'library/b.yml': failing(2, 'login.b'),
  'assets/unrelated.bin': randomBytes(2 ** 20),
};

function contentsOf(folder) {
  const entries = fs.readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const files = entries.map((entry) => path.join(entry.parentPath, entry.name));
  return Object.fromEntries(files.map((file) => [file, fs.readFileSync(file, 'latin1')]));
}

describe('an empty workspace', () => {
  test.each([true, false])('gives the result of a full checkout (the server filters: %s)', async (filters) => {
    const hub = await github(LINKED, { filters });
    const event = hub.pullRequest({ 'team/rules/a.yml': loginFile({ match: { field: USER, equals: 'admin' } }) });
    const own = await hub.run(event);
    expect(hub.git.bytes < 2 ** 16).toBe(filters);
    const full = await hub.run(event, { workspace: hub.checkout(event.sha, { depth: 0 }) });
    expect(own.outputs).toMatchObject({ cases: '3', 'failed-cases': '3' });
    expect(own.report).toEqual(full.report);
  });

  test('takes a few fetches, however many files there are', async () => {
    const rules = (revision) =>
      Array.from({ length: 40 }, (_, index) => [
        [`rules/${index}.yml`, loginFile({ id: `login.r${index}`, revision })],
        [`rules/link${index}.yml`, { link: `../library/${index}.yml` }],
        [`library/${index}.yml`, loginFile({ id: `login.l${index}`, revision })],
      ]).flat();
    const hub = await github(Object.fromEntries(rules(1)));
    const run = await hub.run(hub.pullRequest(Object.fromEntries(rules(2))));
    expect(run.outputs).toMatchObject({ verdict: 'pass', cases: '80' });
    expect(hub.git.fetches).toBeLessThanOrEqual(5);
  });

  test.skipIf(process.platform === 'win32')('keeps the token off the disk, command lines and the log', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    // This git notes its arguments and its repository's settings after each call.
    const spy = project({
      git: `#!/bin/sh\nPATH='${process.env.PATH}' git "$@"; status=$?
        { echo "$@ $INPUT_TOKEN"; cat "$GIT_DIR/config"; } >>"$(dirname "$0")/seen" 2>&1; exit $status\n`,
    });
    fs.chmodSync(spy.path('git'), 0o755);
    const run = await hub.run(hub.pullRequest({}), { env: { PATH: `${spy.dir}:${process.env.PATH}` } });
    const seen = [spy.read('seen'), run.stdout, run.stderr, ...Object.values(contentsOf(run.runner.dir))].join();
    expect([run.status, seen.includes('fetch ')]).toEqual([0, true]);
    expect(seen).not.toContain(TOKEN);
    expect(seen).not.toContain(Buffer.from(`x-access-token:${TOKEN}`).toString('base64'));
    expect(fs.readdirSync(run.runner.path('temp')).join()).not.toContain('git');
  });

  test.each([
    ['a wrong token', {}, { inputs: { token: 'wrong' } }, 'refused the token'],
    ['no token', {}, { inputs: { token: '' } }, 'the `token` input is empty'],
    ['no commit to fetch', {}, { env: { GITHUB_SHA: '' } }, 'name no commit to fetch'],
    ['no git', {}, { env: { PATH: '' } }, 'git is not installed'],
    ['a server that fails before the settings', { refuse: (count) => count > 0 && 404 }, {}, 'not found'],
    ['a server that fails before the rules', { refuse: (count) => count > 1 && 404 }, {}, 'not found'],
  ])('%s is one clear error', async (_, server, options, words) => {
    const hub = await github({ 'rules/a.yml': loginFile() }, server);
    const run = await hub.run(hub.schedule(), options);
    expect([run.status, run.stderr]).toEqual([1, '']);
    expect(run.report.findings).toMatchObject([{ code: 'setup/checkout', message: expect.stringContaining(words) }]);
  });

  test.each([
    ['rules', { rules: 'examples/rules' }],
    ['a contract with imports', { config: 'examples/custom-contract/rulegate.yml' }],
    ['records with images and a schema', { config: 'examples/evidence/rulegate.yml' }],
    ['timelines', { config: 'examples/timelines/rulegate.yml' }],
  ])('gives the example of %s the report that the disk does', async (_, inputs) => {
    const hub = await github({});
    fs.cpSync(path.join(ROOT, 'examples'), hub.origin.path('examples'), { recursive: true });
    hub.origin.commit();
    const run = await hub.run(hub.schedule(), { inputs });
    const onDisk = await hub.origin.gate({
      config: inputs.config,
      overrides: { rules: inputs.rules && [inputs.rules] },
    });
    expect([run.status, run.report]).toEqual([0, onDisk]);
  });

  test('takes the contract from the input', async () => {
    const hub = await github({
      'rules/a.yml': loginFile(),
      'event.proto': 'syntax = "proto3";\nmessage Event {\n  = 1;\n}',
    });
    await hub.run(hub.schedule(), { inputs: { contract: 'event.proto' } });
    expect(hub.api.runs).toMatchObject([{ annotations: [{ path: 'event.proto', start_line: 3 }] }]);
  });

  test('works in a repository with 64-digit ids', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() }, { hash: 'sha256' });
    const event = hub.pullRequest({ 'rules/b.yml': loginFile({ id: 'login.b' }) });
    const run = await hub.run(event);
    expect([run.status, run.outputs.cases, hub.api.runs[0].head_sha.length]).toEqual([0, '2', 64]);
  });

  test.each([408, 503])('a %i from the server is retried', async (status) => {
    const hub = await github({ 'rules/a.yml': loginFile() }, { refuse: (count) => count === 0 && status });
    expect((await hub.run(hub.schedule())).status).toBe(0);
  });

  test('a large file is read whole', async () => {
    const hub = await github({
      'rules/a.yml': `${'#'.repeat(2 ** 21)}\n${failing(1)}`,
      'rules/b.yml': failing(1, 'login.b'),
    });
    expect((await hub.run(hub.schedule())).outputs['failed-cases']).toBe('2');
  });

  test('a file past the limit is refused by name', async () => {
    const hub = await github({ 'rules/a.yml': loginFile(), 'rules/huge.yml': Buffer.alloc(100 * 2 ** 20, '#') });
    const run = await hub.run(hub.schedule(), { env: { NODE_OPTIONS: '--max-old-space-size=512' } });
    expect(run.report.findings).toMatchObject([{ code: 'limit/file-size', file: 'rules/huge.yml' }]);
  });
});

describe("rulegate's own files", () => {
  const OWN = { '.rulegate-action/rules/own.yml': failing(1, 'login.own') };

  test('are not taken for a checkout, even at the same commit', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const workspace = hub.checkout(hub.tip(), { into: '.rulegate-action' }).write(OWN);
    expect((await hub.run(hub.schedule(), { workspace })).outputs).toMatchObject({ verdict: 'pass', cases: '1' });
  });

  test('are not found inside a checkout', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const run = await hub.run(hub.schedule(), {
      workspace: hub.checkout(hub.tip()).write(OWN),
      inputs: { rules: '.' },
    });
    expect(run.outputs).toMatchObject({ verdict: 'pass', cases: '1' });
  });

  test("and the reusable workflow ignores another job's checkout", async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const workspace = hub.checkout(hub.tip());
    const event = hub.push({ 'rules/b.yml': failing(1, 'login.b') });
    const run = await hub.run(event, { workspace, env: { RULEGATE_ALWAYS_FETCH: 'true' } });
    expect(run.outputs['failed-cases']).toBe('1');
  });
});

describe("an earlier step's checkout", () => {
  test('is used as it is, and not a byte of it changes', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const event = hub.pullRequest({ 'notes.txt': 'x' });
    const workspace = hub.checkout(event.sha).write({ 'rules/a.yml': failing(2) });
    fs.utimesSync(workspace.path('notes.txt'), 1, 1);
    const before = contentsOf(workspace.dir);
    const run = await hub.run(event, { workspace });
    expect(run.outputs['failed-cases']).toBe('2');
    expect(run.report.rules.comparison.base).toBe(event.base);
    expect(contentsOf(workspace.dir)).toEqual(before);
  });

  test.each([['docs'], ['team']])('that is sparse (%s) proves as much as a full one', async (folder) => {
    const hub = await github(LINKED);
    const event = hub.pullRequest({ 'team/rules/a.yml': loginFile({ match: { field: USER, equals: 'admin' } }) });
    const sparse = await hub.run(event, { workspace: hub.checkout(event.sha, { sparse: [folder] }) });
    expect(hub.git.bytes).toBeLessThan(2 ** 16);
    expect(sparse.outputs['failed-cases']).toBe('3');
    expect(sparse.report).toEqual((await hub.run(event)).report);
  });

  test('in a subfolder is found, by any way of writing its paths', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const workspace = hub.checkout(hub.tip(), { into: 'src' }).write({ 'src/rules/a.yml': failing(1) });
    for (const rules of ['rules', 'src/rules', workspace.path('src/rules')]) {
      const run = await hub.run(hub.schedule(), { workspace, inputs: { rules } });
      expect(run.report.findings).toMatchObject([{ code: 'case/not_matched', file: 'rules/a.yml' }]);
    }
  });

  test('in a nested folder is found too', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const workspace = hub.checkout(hub.tip(), { into: 'src/acme' }).write({ 'src/acme/rules/a.yml': failing(1) });
    const run = await hub.run(hub.schedule(), { workspace, inputs: { rules: 'src/acme/rules' } });
    expect(run.report.findings).toMatchObject([{ code: 'case/not_matched', file: 'rules/a.yml' }]);
  });

  test('may hold generated rules in a folder that the workflow names', async () => {
    const hub = await github({ '.gitignore': 'out\n', 'rules/a.yml': loginFile() });
    const event = hub.pullRequest({ 'notes.txt': 'x' });
    const workspace = hub
      .checkout(event.sha)
      .write({ 'out/new.yml': loginFile({ id: 'login.new', tests: undefined }) });
    const run = await hub.run(event, { workspace, inputs: { rules: 'rules\nout/*.yml', untested: 'fail-changed' } });
    expect(run.report.findings.filter(({ level }) => level === 'error')).toMatchObject([{ rule: 'login.new' }]);
  });

  test.each([
    ['a link', { 'rules/leak.yml': { link: '../secret.yml' } }, {}, 'setup/untracked-file'],
    ['a setting', { '.github/rulegate.yml': 'rules: [secret.yml]\n' }, {}, 'setup/untracked-file'],
    ['the root as an input', {}, { rules: '.' }, 'setup/untracked-file'],
    ['a link into .git', { 'rules/leak.yml': { link: '../.git/config' } }, {}, 'setup/outside-repository'],
  ])('never gives away an untracked file through %s', async (_, files, inputs, code) => {
    const hub = await github({ 'rules/a.yml': loginFile(), ...files });
    const workspace = hub.checkout(hub.tip()).write({ 'secret.yml': 'password: [hunter2\n' });
    const run = await hub.run(hub.schedule(), { workspace, inputs });
    expect([run.status, codes(run.report)[0]]).toEqual([1, code]);
    expect(run.stdout + run.summary + JSON.stringify(hub.api.runs)).not.toContain('hunter2');
  });

  test('quotes an ignored file only where an input names its folder', async () => {
    const hub = await github({ 'rules/a.yml': loginFile(), '.gitignore': 'secret.yml\n' });
    const workspace = hub.checkout(hub.tip()).write({ 'rules/secret.yml': 'hunter2' });
    const quotes = async (inputs) =>
      JSON.stringify((await hub.run(hub.schedule(), { workspace, inputs })).report).includes('hunter2');

    expect([await quotes({}), await quotes({ rules: 'rules' })]).toEqual([false, true]);
  });

  test('may hold rules in a submodule, and an error names one that is not there', async () => {
    const library = project({ 'b.yml': failing(1, 'login.b') }).commit();
    const hub = await github({ '.github/rulegate.yml': 'rules: [live]\n', 'live/a.yml': loginFile() });
    hub.origin.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.dir, 'live/library');
    const run = await hub.run(hub.push({}), { workspace: hub.origin });
    expect(run.report.findings[0]).toMatchObject({ code: 'case/not_matched', file: 'live/library/b.yml' });
    expect(codes(run.report)).not.toContain('setup/missing-submodule');

    for (const options of [{}, { workspace: hub.checkout(hub.tip()) }]) {
      const { findings } = (await hub.run(hub.schedule(), options)).report;
      expect(findings).toMatchObject([
        { level: 'error', code: 'setup/missing-submodule', message: expect.stringMatching(/live.library/) },
      ]);
    }
  });

  test.skipIf(process.platform === 'win32')('with a named pipe and a link loop names both', async () => {
    const hub = await github({ 'rules/a.yml': loginFile(), 'rules/loop.yml': { link: 'loop.yml' } });
    const workspace = hub.checkout(hub.tip());
    execFileSync('mkfifo', [workspace.path('rules/pipe.yml')]);
    const run = await hub.run(hub.schedule(), { workspace });
    const unreadable = run.report.findings.filter(({ code }) => code === 'refused/unreadable');
    expect(unreadable.map(({ file }) => file).sort()).toEqual(['rules/loop.yml', 'rules/pipe.yml']);
  });

  test('that is broken is a clear error', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const run = await hub.run(hub.schedule(), { workspace: hub.checkout(hub.tip()).write({ '.git/index': 'junk' }) });
    expect([run.status, codes(run.report)]).toEqual([1, ['setup/checkout']]);
  });
});

describe('a workspace with no commit', () => {
  const unborn = (files) => {
    const workspace = project(files);
    workspace.git('init', '-q');
    return workspace;
  };

  test('is fetched when it is an empty repository', async () => {
    const hub = await github({ 'rules/a.yml': loginFile() });
    const run = await hub.run(hub.schedule(), { workspace: unborn() });
    expect([run.status, run.outputs.cases, run.commands]).toEqual([0, '1', []]);
  });

  test('is checked as it lies when it is a repository with files, and can have no base', async () => {
    const hub = await github({ 'rules/a.yml': failing(3) });
    const workspace = unborn({ 'rules/a.yml': loginFile() });
    expect((await hub.run(hub.schedule(), { workspace })).outputs).toMatchObject({ verdict: 'pass', cases: '1' });
    expect(hub.api.runs[0].output.summary).toContain('holds no commit');
    expect(codes((await hub.run(hub.pullRequest({}), { workspace })).report)).toEqual(['setup/no-base']);
  });

  test('is not read through a link', async () => {
    const hub = await github({});
    const workspace = unborn({ 'rules/a.yml': { link: '../secret.yml' }, 'secret.yml': 'password: [hunter2\n' });
    expect(codes((await hub.run(hub.schedule(), { workspace })).report)).toEqual(['setup/untracked-file']);
  });

  test('is ignored, with a notice, when it is a plain folder', async () => {
    const hub = await github({ 'rules/a.yml': failing(3) });
    const run = await hub.run(hub.schedule(), { workspace: project({ 'rules/a.yml': loginFile() }) });
    expect(run.outputs['failed-cases']).toBe('3');
    expect(run.commands).toMatchObject([{ name: 'notice', message: expect.stringContaining('were ignored') }]);
  });
});
