import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { outputAt, rendered } from '../../src/cli/deliver.js';
import { editorSchemaText } from '../../src/commands/schema.js';
import { prepare } from '../../src/gate/gate.js';
import { treeAround } from '../../src/source/typed.js';
import { CLI, project } from '../support/project.js';
import { loginFile, logins } from '../support/rules.js';

const RULES = { 'rules/a.yml': loginFile() };

test.each([
  ['rules/a.yml', {}],
  ['rules/empty.yml', { 'rules/empty.yml': '' }],
  ['.github/rulegate.yml', {}],
  ['ev/run-metadata.json', { 'ev/run-metadata.json': '{ "version": 1 }' }],
  ['logs/a.jsonl', { 'logs/a.jsonl': '{"a":1}\n' }],
  ['README.md', { 'README.md': '## rulegate\n' }],
  ['r.json', { 'r.json': { link: 'absent.json' } }],
  ['rules', {}],
])('%s is refused before any work', (file, files) => {
  const repo = project({ ...RULES, ...files });
  expect(() => outputAt(repo.path(file))).toThrow(/`--output` cannot write/);
});

test('an empty file is replaced, unless the run read it', () => {
  const repo = project({ ...RULES, 'ev/a.json': '', 'r.json': '' });
  expect(repo.cli(['evidence', 'ev', '--output', 'ev/a.json']).status).toBe(2);
  expect(repo.cli(['--output', 'r.json']).status).toBe(0);
  expect([repo.read('ev/a.json'), JSON.parse(repo.read('r.json')).verdict]).toEqual(['', 'pass']);
});

test('every earlier output is replaced', async () => {
  const repo = project(RULES);
  const failing = project({ 'rules/a.yml': loginFile({ tests: logins('alice') }) });
  const reports = [await repo.report(), await failing.report({ filter: 'a' }), await project().report()];
  const formats = ['pretty', 'json', 'junit', 'sarif', 'markdown'];
  for (const earlier of [
    ...reports.flatMap((report) => formats.map((format) => rendered(report, format))),
    await repo.fields(),
    await repo.fields({ json: true }),
    await editorSchemaText(await prepare({ tree: treeAround(repo.dir) })),
  ]) {
    await outputAt(repo.write({ out: earlier }).path('out')).write('new');
    expect(repo.read('out')).toBe('new');
  }
});

test('a stream appears once its work has succeeded, and else not at all', async () => {
  const repo = project();
  const output = outputAt(repo.path('out/lines'));
  const stopped = output.stream(async (write) => {
    write('one\n');
    throw new Error('stopped');
  });
  await expect(stopped).rejects.toThrow('stopped');
  expect(fs.readdirSync(repo.path('out'))).toEqual([]);
  await output.stream(async (write) => ['one\n', 'two\n'].forEach((line) => write(line)));
  expect(repo.read('out/lines')).toBe('one\ntwo\n');
});

describe.skipIf(process.platform === 'win32')('in a shell', () => {
  const run = (repo, script, ...args) =>
    spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI, ...args], { cwd: repo.dir, encoding: 'utf8' });
  const FULL_DISK = 'ulimit -f 0; exec "$@"';

  test('a pipe is written to', () => {
    const { stdout } = run(project(RULES), '"$@" | cat', '--format', 'junit', '--output', '/dev/stdout');
    expect(stdout).toContain('<testsuites');
  });

  test('a full disk keeps the last report', () => {
    const repo = project(RULES);
    repo.cli(['--output', 'r.json']);
    const before = repo.read('r.json');
    expect(run(repo, FULL_DISK, '--output', 'r.json').status).toBe(2);
    expect([fs.readdirSync(repo.dir).sort(), repo.read('r.json')]).toEqual([['r.json', 'rules'], before]);
  });

  test('on a full disk, init leaves nothing', () => {
    const repo = project(RULES);
    expect([run(repo, FULL_DISK, 'init').status, fs.readdirSync(repo.dir)]).toEqual([1, ['rules']]);
  });
});
