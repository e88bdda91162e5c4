import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, project } from '../support/project.js';
import { USER } from '../support/rules.js';
import { withTests } from '../support/timelines.js';

const SINGLE = `- { name: k, expect: match, event: { ${USER}: F } }\n`;
const timeline = (repeat) =>
  `- { name: t, expect: match, shared: { ${USER}: F }, events: [{ repeat: ${repeat}, every: 1s }] }\n`;
const SOURCE = withTests(timeline(3) + SINGLE);

const catalogue = (more) =>
  project({
    '.github/rulegate.yml': 'timelines: true\nexclude: [rules/drafts]\nengine: { sole_reader: true }\n',
    'rules/team a/burst.yml': SOURCE,
    'rules/README.md': 'About.\n',
    'rules/drafts/sigma.yml': 'detection: {}\n',
    ...more,
  });

const filesIn = (repo, folder) =>
  fs
    .readdirSync(repo.path(folder), { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .sort();

test('the copy is the same tree, loads with no settings, and has the same ruleset id', async () => {
  const repo = catalogue();
  const { ruleset } = (await repo.gate()).rules;
  for (const args of [['rules'], []]) {
    const { status, stdout } = repo.cli(['export', ...args, '--out', 'build/rules']);
    expect([status, stdout]).toEqual([0, expect.stringContaining(ruleset)]);
    expect(filesIn(repo, 'build')).toEqual(['rules', 'rules/README.md', 'rules/team a', 'rules/team a/burst.yml']);
  }
  expect([repo.read('rules/team a/burst.yml'), repo.read('build/rules/team a/burst.yml')]).toEqual([
    SOURCE,
    withTests(SINGLE),
  ]);
  const copy = await repo.write({ '.github': null }).gate({ overrides: { rules: ['build/rules'] } });
  expect(copy.rules).toMatchObject({ ruleset, cases: [{ case: 'k', pass: true }] });
});

test('a file keeps its name, and several paths the folders that tell them apart', () => {
  const repo = catalogue({ 'more/burst.yml': SOURCE.replace('r0', 'other') });
  repo.cli(['export', 'more/burst.yml', '--out', 'one']);
  repo.cli(['export', 'more', 'rules/*/b*.yml', '--out', 'two']);
  expect(filesIn(repo, 'one')).toEqual(['burst.yml']);
  expect(filesIn(repo, 'two').filter((name) => name.endsWith('.yml'))).toEqual([
    'more/burst.yml',
    'rules/team a/burst.yml',
  ]);
});

test.each([
  ['a file is refused', { 'rules/b.yml': 'rules: 1' }, 'refused/'],
  ['a timeline fails', { 'rules/team a/burst.yml': withTests(timeline(2)) }, 'case/not_matched'],
  [
    'the engine would not activate it',
    { '.github/rulegate.yml': 'timelines: true\nexclude: [rules/drafts]' },
    'quiet/not-grouped-by-agent',
  ],
  ['timelines are off', { '.github': null }, 'refused/timeline'],
])('nothing is written when %s', (_, files, code) => {
  const repo = catalogue(files);
  const { status, stdout } = repo.cli(['export', 'rules', '--out', 'out']);
  expect([status, stdout, fs.existsSync(repo.path('out'))]).toEqual([1, expect.stringContaining(code), false]);
});

test.each([
  ['rules', {}, /never overwritten/],
  ['.', {}, /never overwritten/],
  ['rules/out', {}, /lies inside/],
  ['out', { out: { link: 'rules' } }, /never overwritten/],
  ['out', { 'out/team a': { link: '../rules/team a' } }, /where the export has a folder/],
  [
    'out',
    { 'out/b.yml': 'schema_version: 1\nrules: []', 'rules/b.yml': { link: '../out/b.yml' } },
    /never overwritten/,
  ],
  ['out', { 'out/old.yml': 'kept' }, /`old.yml`, which the engine would load/],
  ['out', { out: 'a file' }, /not a folder/],
  ['docs', { 'docs/README.md': 'Ours.' }, /holds no rule file, so it is no earlier export/],
  ['out', { 'out/team a/burst.yml': SOURCE }, /holds timeline cases/],
  ['out', { 'out/team a/burst.yml': 'jobs: {}' }, /YAML that is no rule file/],
])('--out %s is a wrong call with %j', (out, files, message) => {
  const repo = catalogue(files);
  const before = filesIn(repo, '.');
  const { status, stderr } = repo.cli(['export', 'rules', '--out', out]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect([filesIn(repo, '.'), repo.read('rules/team a/burst.yml')]).toEqual([before, SOURCE]);
});

test.each(['{}', 'rules: [rules]', 'rules: ["rules/*.yml"]'])('swapped arguments are refused under %s', (settings) => {
  const [source, copy] = [`# Newer.\n${withTests(SINGLE)}`, withTests(SINGLE)];
  const repo = project({ '.github/rulegate.yml': settings, 'rules/a.yml': source, 'build/a.yml': copy });
  const { status, stderr } = repo.cli(['export', 'build', '--out', 'rules']);
  expect([status, stderr, repo.read('rules/a.yml')]).toEqual([2, expect.stringContaining('`rules` setting'), source]);
});

test('a link in the folder is replaced, and never written through', () => {
  const repo = catalogue({ 'out/team a/burst.yml': { link: '../../rules/team a/burst.yml' } });
  expect(repo.cli(['export', '--out', 'out']).status).toBe(0);
  expect([repo.read('rules/team a/burst.yml'), repo.read('out/team a/burst.yml')]).toEqual([SOURCE, withTests(SINGLE)]);
});

test('a link that leads out of the repository is not copied', () => {
  const repo = catalogue({ 'rules/key': { link: project({ key: 'secret' }).path('key') } });
  expect(repo.cli(['export', '--out', 'out']).stderr).toMatch(/Not copied: `rules\/key` leads outside/);
  expect(filesIn(repo, 'out')).not.toContain('key');
});

test.skipIf(process.platform === 'win32')('a write that fails half way changes nothing', () => {
  const repo = catalogue({ 'rules/z.txt': 'x'.repeat(2 ** 20), 'old/team a/burst.yml': withTests('[]') });
  const before = filesIn(repo, '.');
  for (const out of ['old', 'new']) {
    const args = ['-c', 'ulimit -f 64; exec "$@"', 'sh', process.execPath, CLI, 'export', '--out', out];
    expect(spawnSync('sh', args, { cwd: repo.dir, encoding: 'utf8' })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot write'),
    });
  }
  expect([filesIn(repo, '.'), repo.read('old/team a/burst.yml')]).toEqual([before, withTests('[]')]);
});
