import { expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { loginFile } from '../support/rules.js';

test('aliases are bounded for the whole ruleset, with one finding', async () => {
  const heavy = `schema_version: 1\nrules: []\nx: [&a ${'x'.repeat(20_000)}, ${'*a, '.repeat(100)}]\n`;
  const filesOf = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`rules/${at}.yml`, heavy]));
  const limits = async (count) =>
    codes(await project(filesOf(count)).gate()).filter((code) => code === 'limit/aliases');
  expect([await limits(16), await limits(20)]).toEqual([[], ['limit/aliases']]);
});

test('YAML in a nested .git folder keeps the ruleset from loading, and other files there do not', async () => {
  const repo = project({ 'rules/a.yml': loginFile(), 'rules/x/.git/HEAD': '' });
  expect((await repo.gate()).verdict).toBe('pass');
  expect(await repo.write({ 'rules/x/.git/y/c.yml': 'junk: [' }).gate()).toMatchObject({
    findings: [{ level: 'error', file: 'rules/x/.git/y/c.yml' }],
    rules: { ruleset: null },
  });
});

test('a filter selects evidence whatever its case', async () => {
  const repo = project({ '.github/rulegate.yml': 'evidence: { paths: [ev] }', 'ev/gate/run-metadata.json': '{' });
  expect(codes(await repo.gate({ filter: 'GATE' }))).toContain('evidence/invalid-json');
});

test('the report of `mutate` has its `rules` when the contract does not load', async () => {
  const report = await project({ '.github/rulegate.yml': 'contract: c.proto', 'c.proto': 'message {' }).mutate();
  expect(report).toMatchObject({ verdict: 'fail', rules: { ruleset: null, cases: [] } });
});
