import { expect, test } from 'vitest';
import { renderJson } from '../../src/report/json.js';
import { renderJunit } from '../../src/report/junit.js';
import { reportOf } from '../../src/report/report.js';
import { renderSarif } from '../../src/report/sarif.js';
import { loginFile, logins } from '../support/rules.js';
import { project } from '../support/project.js';
import { readJson, readJunit, readSarif } from './readers.js';

const MIXED = {
  'rules/a b#é.yml': loginFile({ id: 'login.a', tests: logins('root', 'alice', 'bob') }),
  'rules/refused.yml': loginFile({ id: 'login.refused', severity: 'lwo' }),
  'rules/untested.yml': loginFile({ id: 'login.untested', tests: undefined }),
};

const outcomes = async (report) =>
  (await readJunit(renderJunit(report))).tests.map(
    (one) => `${one.classname} | ${one.name} | ${one.failure ? 'failed' : one.skipped ? 'skipped' : 'passed'}`,
  );

test('JUnit has an entry for each case, each untested rule and each other error', async () => {
  expect(await outcomes(await project(MIXED).report())).toEqual([
    'login.a | case 1 | passed',
    'login.a | case 2 | failed',
    'login.a | case 3 | failed',
    'login.untested | has no cases | skipped',
    expect.stringMatching(/^login\.refused \| refused\/\S+ at rules\/refused\.yml:8:15 \| failed$/),
  ]);
});

test('in JUnit an untested rule fails when it fails the gate', async () => {
  const report = await project({ 'rules/a.yml': loginFile({ id: 'login.a', tests: undefined }) }).report({
    overrides: { untested: 'fail' },
  });
  expect(await outcomes(report)).toEqual(['login.a | has no cases | failed']);
});

test('in JUnit a record is one entry, however many faults it has', async () => {
  const fault = { level: 'error', code: 'evidence/any', message: 'wrong', file: 'b.json' };
  const files = ['a.json', 'b.json'].map((file) => ({ file, format: 'run-metadata' }));
  expect(
    await outcomes(
      reportOf([fault, { ...fault }], { evidence: { files, scope: 'all', skipped: 0, runs: [], newestPasses: {} } }),
    ),
  ).toEqual(['run-metadata | a.json | passed', 'run-metadata | b.json | failed']);
});

test('SARIF places each finding, and its fingerprint survives lines added above it', async () => {
  const resultsOf = async (files) => readSarif(renderSarif(await project(files).report())).runs[0].results;
  const before = await resultsOf(MIXED);
  const after = await resultsOf(
    Object.fromEntries(Object.entries(MIXED).map(([file, text]) => [file, `# new\n${text}`])),
  );
  const failure = before.find((result) => result.ruleId === 'case/not_matched');

  expect(failure.message.text).toContain('login.a › case 2');
  expect(failure.locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: 'rules/a%20b%23%C3%A9.yml' },
    region: { startLine: 18 },
  });
  expect(after.map((result) => result.partialFingerprints)).toEqual(before.map((result) => result.partialFingerprints));
});

test('a real report fits the published schema, and one whose verdict lies does not', async () => {
  const report = await project({ 'rules/old.yml': loginFile({ id: 'login.old' }) })
    .commit()
    .write(MIXED)
    .report({ base: 'main' });
  expect(readJson(renderJson(report)).verdict).toBe('fail');
  expect(() => readJson(renderJson({ ...report, verdict: 'pass' }))).toThrow();
});

test('SARIF places a finding in a link at its target, under the fingerprint that code scanning reads', async () => {
  const repo = project({ 'rules/a.yml': { link: '../real/b.yml' }, 'real/b.yml': loginFile({ severity: 'lwo' }) });
  const [result] = readSarif(renderSarif(await repo.report())).runs[0].results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe('real/b.yml');
  expect(result.partialFingerprints.primaryLocationLineHash).toMatch(/^[\da-f]+:1$/);
  expect((await repo.gate()).findings[0]).not.toHaveProperty('target');
});

test('SARIF holds 25,000 results, errors first, and says so', () => {
  const warnings = Array(25_000).fill({ level: 'warning', code: 'quiet/skipped-file', message: 'w' });
  const report = reportOf([...warnings, { level: 'error', code: 'setup/no-rules', message: 'e' }]);
  const [{ results, invocations }] = JSON.parse(renderSarif(report)).runs;
  expect([results.length, results[0].level]).toEqual([25_000, 'error']);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('25,000 of 25,001');
});

test('in JUnit every suite and case has a time', async () => {
  const tags = renderJunit(await project(MIXED).report()).match(/<test\w+ [^>]*>/g);
  expect(new Set(tags.map((tag) => tag.includes(' time="0"')))).toEqual(new Set([true]));
});
