import fs from 'node:fs';
import { expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { loginFile, logins, USER } from '../support/rules.js';

const SETTINGS = '.github/rulegate.yml';
const failing = loginFile({ id: 'failing', match: { field: USER, equals: 'other' }, tests: logins('nobody') });

test.each(['[rules, .github/detections]', '["{rules,.github/detections}/*.yml"]', '[rules, .github/detections/b.yml]'])(
  'rules: %s reaches into .github',
  async (paths) => {
    const files = { 'rules/a.yml': loginFile(), '.github/detections/b.yml': failing, [SETTINGS]: `rules: ${paths}` };
    expect(codes(await project(files).gate())).toEqual(['case/not_matched']);
  },
);

test('a search from the root leaves .github alone', async () => {
  expect(codes(await project({ 'a.yml': loginFile(), [SETTINGS]: 'rules: [.]' }).gate())).toEqual([]);
});

test('an exclude is reported only if it matches nothing', async () => {
  const settings = 'exclude: [rules/old, rules/old/b.yml, "**/*.md", other/*.yml, old/**]';
  const files = { 'rules/a.yml': loginFile(), 'rules/old/b.yml': failing, 'rules/a.md': '', 'other/c.yml': failing };
  expect((await project({ ...files, [SETTINGS]: settings }).gate()).findings).toMatchObject([
    { code: 'setup/unused-exclude', message: expect.stringContaining('`old/**`') },
  ]);
});

test('a submodule that is not checked out fails, unless no rule could lie in it', async () => {
  const repo = project({ 'rules/a.yml': loginFile() }).commit();
  repo.git('update-index', '--add', '--cacheinfo', `160000,${repo.git('rev-parse', 'HEAD')},rules/vendor`);
  for (const folder of ['rules/vendor', 'rules/empty']) fs.mkdirSync(repo.path(folder));
  expect(codes(await repo.gate())).toEqual(['setup/missing-submodule']);
  expect(codes(await repo.export('out'))).toEqual(['setup/missing-submodule']);
  expect(codes(await repo.gate({ overrides: { rules: ['rules/**/*.yml'] } }))).toEqual(['setup/missing-submodule']);
  for (const overrides of [
    { rules: ['rules/*.yml'] },
    { exclude: ['rules/vendor'] },
    { exclude: ['rules/vendor/**'] },
  ]) {
    expect(codes(await repo.gate({ overrides }))).toEqual([]);
  }
});

test('a sparse checkout fails when it leaves out rules or the settings', async () => {
  const files = { 'rules/a.yml': loginFile(), 'rules/x/b.yml': failing, 'docs/c.yml': failing, [SETTINGS]: '' };
  const repo = project(files).commit();
  repo.git('sparse-checkout', 'set', '--cone', '.github', 'rules/y');
  expect((await repo.gate({ base: 'main' })).findings).toMatchObject([
    {
      level: 'error',
      code: 'setup/sparse-checkout',
      message: expect.stringMatching(/leaves `rules\/x\/b.yml` unchecked/),
    },
  ]);
  expect(codes(await repo.export('out'))).toEqual(['setup/sparse-checkout']);
  expect(codes(await repo.gate({ overrides: { exclude: ['rules/x'] } }))).toEqual([]);
  repo.git('sparse-checkout', 'set', 'rules');
  await expect(repo.gate()).rejects.toThrow(/leaves out `.github\/rulegate.yml`/);
});

test('a sparse checkout fails inside a submodule too', async () => {
  const vendor = project({ 'x/b.yml': failing, 'README.md': '' }).commit();
  const repo = project({ 'rules/a.yml': loginFile() }).commit();
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', vendor.dir, 'rules/vendor');
  repo.git('-C', 'rules/vendor', 'sparse-checkout', 'set', '--cone', 'y');
  expect((await repo.gate()).findings).toMatchObject([
    { code: 'setup/sparse-checkout', message: expect.stringContaining('`rules/vendor/x/b.yml`') },
  ]);
});

test.runIf(process.platform === 'linux')('names that differ in a byte that is not UTF-8 stay two files', async () => {
  const repo = project({ 'rules/a.yml': loginFile() });
  const named = (folder, byte) =>
    Buffer.concat([Buffer.from(repo.path(`${folder}/c`)), Buffer.of(byte), Buffer.from('.yml')]);
  for (const byte of [0xe8, 0xe9])
    fs.writeFileSync(named('rules', byte), loginFile({ id: `c${byte}`, status: 'draft' }));
  const report = await repo.commit().gate({ base: 'main' });
  expect([report.findings, report.rules.ruleCount, report.rules.comparison.rules]).toEqual([[], 3, []]);
  await repo.export('out');
  expect(fs.readFileSync(named('out', 0xe9), 'utf8')).toContain('c233');
});
