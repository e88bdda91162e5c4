import fs from 'node:fs';
import { expect, test } from 'vitest';
import { RuleCache } from '../../src/gate/cache.js';
import { openRules } from '../../src/gate/rule-files.js';
import { treeAround } from '../../src/source/typed.js';
import { codes, project } from '../support/project.js';
import { loginFile, match, USER } from '../support/rules.js';

const SECRET = 'PASSWORD=decoy\n';
const SETTINGS = '.github/rulegate.yml';
const FAILING = loginFile({ id: 'generated', tests: [match('decoy', { [USER]: 'decoy' })] });

const repository = (files) =>
  project()
    .commit({ '.gitignore': '.env\nbuild/\n', 'rules/a.yml': loginFile() })
    .write({ '.env': SECRET, ...files });

test.each([
  ['a rule file', { 'rules/x.yml': { link: '../.env' } }],
  ['a chain of links', { 'rules/x.yml': { link: '../hop' }, hop: { link: '.env' } }],
  ['a folder', { [SETTINGS]: 'rules: [more]', more: { link: 'build' }, 'build/x.yml': SECRET }],
  ['a contract', { [SETTINGS]: 'contract: c.proto', 'c.proto': { link: '.env' } }],
  ['a record', { [SETTINGS]: 'evidence: { paths: [ev] }', 'ev/run-metadata.json': { link: '../.env' } }],
  ['a file in a new folder', { 'rules/x.yml': { link: '../new/.env' }, 'new/.env': SECRET, 'new/other': '' }],
])('a link to an ignored file is refused as %s', async (_, files) => {
  const report = await repository(files).gate();
  expect([report.verdict, codes(report)]).toEqual(['fail', expect.arrayContaining(['setup/ignored-file'])]);
  expect(JSON.stringify(report)).not.toContain('decoy');
});

test('a nested repository has its own ignored files', async () => {
  const repo = repository({ 'sub/.gitignore': 'key', 'sub/key': SECRET, 'rules/x.yml': { link: '../sub/key' } });
  repo.git('init', '-q', 'sub');
  expect(codes(await repo.gate())).toEqual(['setup/ignored-file']);
});

test('a link to a tracked file is read, though a pattern matches it, and so is a link that is ignored itself', async () => {
  const repo = repository({
    [SETTINGS]: 'rules: [rules, build/link.yml]',
    'rules/b.yml': { link: '../build/b.yml' },
    'build/b.yml': loginFile({ id: 'second' }),
    'build/link.yml': { link: 'c.yml' },
    'build/c.yml': loginFile({ id: 'third' }),
  });
  repo.git('add', '-f', 'build/b.yml');
  expect(await repo.gate()).toMatchObject({ verdict: 'pass', rules: { ruleCount: 3 } });
});

test.each([
  ['contract: .env', {}, '.env'],
  ['rules: [build]', { 'build/x.yml': SECRET }, 'build/x.yml'],
  ['rules: [build]', { 'build/x.yml': loginFile({ id: 'decoy!' }) }, 'build/x.yml'],
  ['rules: [build]', { 'build/x.yml': FAILING }, 'build/x.yml'],
  ['evidence: { paths: [build] }', { 'build/run-metadata.json': SECRET }, 'build/run-metadata.json'],
  ['evidence: { schemas: { a.json: .env } }', { 'a.json': '{}' }, '.env'],
])('under `%s`, a finding in an ignored file has its place and no text', async (settings, files, file) => {
  const repo = repository({ [SETTINGS]: settings, ...files });
  const report = await repo.gate();
  expect(report.findings).toContainEqual(expect.objectContaining({ level: 'error', file, line: expect.any(Number) }));
  expect(JSON.stringify([report, await repo.mutate()])).not.toContain('decoy');
});

test('only a path that was typed is quoted', () => {
  const repo = repository({ 'build/x.yml': FAILING });
  expect(repo.cli(['test', 'build']).stdout).toContain('decoy');
  repo.write({ [SETTINGS]: 'contract: .env' });
  expect(repo.cli(['test', '--contract', '.env']).stdout).toContain('decoy');
  for (const args of [['test', '.'], ['test', '--exclude', '.env'], ['fields'], ['export', '--out', 'out']]) {
    const { stdout, stderr } = repo.cli(args);
    expect(stdout + stderr).toMatch(/No text is shown/);
    expect(stdout + stderr).not.toContain('decoy');
  }
});

test('with no git to ask, nothing below a .gitignore is quoted', () => {
  const { stdout } = repository({ [SETTINGS]: 'contract: .env' }).cli([], { env: { PATH: '' } });
  expect(stdout).toContain('git is not installed');
  expect(stdout).not.toContain('decoy');
});

test('a rule cannot name an ignored file', async () => {
  const { open } = await openRules(treeAround(repository().dir), { rules: ['rules'], exclude: [] }, new RuleCache());
  expect([open('.env').code, open('.gitignore').text]).toEqual(['setup/ignored-file', '.env\nbuild/\n']);
});

test('a schema cannot refer to an ignored file, unless it is generated too', async () => {
  const schema = '{ "$ref": "../build/values.json" }';
  const repo = repository({
    'a.json': '1',
    'own/s.json': schema,
    'build/s.json': schema,
    'build/values.json': '{ "enum": [1, "decoy"] }',
  });
  const under = (file) => repo.write({ [SETTINGS]: `evidence: { schemas: { a.json: ${file} } }` }).gate();
  expect((await under('build/s.json')).verdict).toBe('pass');
  repo.write({ 'a.json': '2' });
  const report = JSON.stringify(await under('own/s.json'));
  expect([report.includes('git ignores'), report.includes('decoy')]).toEqual([true, false]);
});

test('export copies no ignored file', async () => {
  const repo = repository({ 'rules/.env': SECRET, 'rules/notes.txt': { link: '../.env' } });
  expect((await repo.export('out')).uncopied).toHaveLength(2);
  expect(fs.readdirSync(repo.path('out'))).toEqual(['a.yml']);
});
