import { describe, expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import * as samples from './samples.js';

const { BASELINE, IMAGE, LOAD, MANIFEST, META, POSTGRES, RECORDS, REDIS, RUN, SETTINGS, SIGNER, SMOKE, SUMMARY } =
  samples;
const { brief, checked, edited, evidence, sample } = samples;

const rotten = { [SMOKE]: edited(SMOKE, { '/namespace': 'url-shortener-dev' }) };
const ROTTEN = `error namespace-mismatch ${SMOKE}#/namespace`;
const BUNDLE = [META, POSTGRES, REDIS, SIGNER];
const touched = (file) => ({ [file]: `${sample(file)}\n` });

/** A change on top of a base that already holds a faulty record. */
const change = (files, { before = {}, ...request } = {}) =>
  evidence({ ...rotten, ...before })
    .commit()
    .commit(files)
    .gate({ base: 'HEAD~1', ...request });

describe('a change answers for', () => {
  test.each([
    ['nothing, when it is unrelated', { 'README.md': 'a', [`${RUN}/README.md`]: 'b' }, []],
    ['a record that it edits', touched(BASELINE), [BASELINE]],
    ['a record that it renames', { [BASELINE]: null, 'b.json': sample(BASELINE) }, ['b.json']],
    ['the whole run of a card that it edits', touched(REDIS), BUNDLE],
    ['the cards of metadata that it edits', touched(META), BUNDLE],
    ['the cards of metadata that it deletes', { [META]: null }, [POSTGRES, REDIS, SIGNER]],
    ['the run of a card that it deletes', { [REDIS]: null }, [META, POSTGRES, SIGNER]],
    ['the run of a summary that it edits', touched(SUMMARY), [LOAD, SUMMARY]],
    ['nothing, when it deletes a whole run', { [RUN]: null }, []],
  ])('%s', async (_, files, expected) => {
    const report = await change(files);
    expect([report.verdict, report.evidence.scope, checked(report)]).toEqual(['pass', 'changed', expected]);
  });

  test.each([
    ['replaces', 'other bytes', `error hash-mismatch ${MANIFEST}#/captures/0/sha256`],
    ['deletes', null, `error missing-image ${MANIFEST}#/captures/0/file`],
  ])('the manifest of an image that it %s', async (_, image, finding) => {
    expect(brief(await change({ [IMAGE]: image }))).toEqual([finding]);
  });

  test('a record behind links, when the target or a link on the way changes', async () => {
    const before = {
      'a.json': { link: 'hop' },
      hop: { link: 'good.txt' },
      'good.txt': sample(BASELINE),
      'bad.txt': sample(BASELINE).subarray(0, 99),
    };
    for (const files of [{ hop: { link: 'bad.txt' } }, { 'good.txt': before['bad.txt'] }]) {
      expect(brief(await change(files, { before }))).toEqual(['error invalid-json a.json']);
    }
  });

  test('a record that git ignores', async () => {
    const report = await change({}, { before: { '.gitignore': 'runs/20260314-smoke' } });
    expect(brief(report)).toEqual([`error namespace-mismatch ${SMOKE}`]);
  });

  test('the copy, not the original, of a run id', async () => {
    const copy = 'a/20260314-smoke/run-metadata.json';
    expect(brief(await change({ [copy]: sample(SMOKE) }))).toEqual([`warning duplicate-run ${copy}#/run_id`]);
  });

  test('no untouched file that cannot be read', async () => {
    const before = { 'loop.json': { link: 'loop.json' }, 'deep.json': '['.repeat(300), 'stray.json': '{' };
    expect(brief(await change({ a: 'a' }, { before }))).toEqual([]);
  });

  test.each([
    [
      'loses its version',
      edited(BASELINE, { '/schema_version': undefined }),
      `error no-longer-recognised ${BASELINE}#`,
    ],
    ['is emptied', '', `error invalid-json ${BASELINE}`],
  ])('a record that %s', async (_, text, finding) => {
    expect(brief(await change({ [BASELINE]: text }))).toEqual([finding]);
    expect(brief(await change({ [BASELINE]: text }, { evidenceScope: 'all' }))).toEqual([finding, ROTTEN]);
  });

  const unmarked = edited(BASELINE, { '/schema_version': undefined });

  test.each([
    ['loses its version', unmarked, 'error no-longer-recognised new/b.json#'],
    ['no longer parses', unmarked.slice(0, -9), 'error invalid-json new/b.json'],
  ])('a record that is renamed and %s', async (_, text, finding) => {
    const report = await change({ [BASELINE]: null, 'new/b.json': text });
    expect([brief(report), checked(report)]).toEqual([[finding], ['new/b.json']]);
  });

  test.each([
    ['deleted', { 'new/b.json': '{ "verdict": "pass", "checks": [] }' }, `warning record-removed ${BASELINE}`],
    ['moved', { 'new/a.json': sample(BASELINE), 'new/b.json': unmarked }, 'error nearly-a-record new/b.json#'],
  ])('other JSON on its own, when it arrives as a record is %s', async (_, files, finding) => {
    expect(brief(await change({ [BASELINE]: null, ...files }))).toEqual([finding]);
  });

  test("a record that keeps only the team's schema, unless the settings hand it over", async () => {
    const own = {
      [SETTINGS]: 'evidence:\n  paths: [baseline]\n  schemas: { "baseline/*.json": a.json }\n',
      'a.json': '{}',
    };
    expect(brief(await change({ [BASELINE]: unmarked }, { before: own }))).toEqual([
      `error no-longer-recognised ${BASELINE}#`,
    ]);
    expect(codes(await change({ [BASELINE]: unmarked, ...own }))).toEqual(['change/settings-loosened']);
  });
});

describe('everything is checked', () => {
  const own = {
    [SETTINGS]: 'evidence:\n  paths: [.]\n  schemas: { "baseline/*.json": s/a.json }\n',
    's/a.json': '{ "$ref": "b.json" }',
    's/b.json': '{}',
  };
  const workflow = (input) => ({ '.github/workflows/gate.yml': `with:\n  ${input}\n` });

  test.each([
    ['with no base', {}, { base: undefined }],
    ['when asked', {}, { evidenceScope: 'all' }],
    ['when a setting changes', { [SETTINGS]: 'evidence:\n  paths: [., runs]\n' }, {}],
    [
      "when the base's settings are wrong",
      { [SETTINGS]: 'evidence:\n  paths: [.]\n' },
      { before: { [SETTINGS]: '[' } },
    ],
    ['when a schema behind a `$ref` changes', { 's/b.json': 'true' }, { before: own }],
    [
      'when a workflow names a new path',
      workflow('evidence: ./runs/'),
      { before: workflow('a: b'), overrides: { evidence: ['runs'] } },
    ],
    [
      'when a workflow names other settings',
      workflow('config: b.yml'),
      { before: { ...workflow('a: b'), 'b.yml': 'evidence: { paths: [.] }' }, config: 'b.yml' },
    ],
  ])('%s', async (_, files, options) => {
    const report = await change(files, options);
    expect([report.evidence.scope, brief(report)]).toEqual(['all', [ROTTEN]]);
  });

  test('but not for a comment in the settings, or another edit to the workflow', async () => {
    const files = { [SETTINGS]: '# why\nevidence: { paths: [.] }\n', ...workflow('evidence: runs # why') };
    const report = await change(files, { before: workflow('evidence: runs'), overrides: { evidence: ['runs'] } });
    expect([report.verdict, report.evidence.scope]).toEqual(['pass', 'changed']);
  });
});

describe('a run that would prove nothing fails', () => {
  test('with no path', async () => {
    expect(codes(await project().gate({ only: 'evidence' }))).toEqual(['setup/no-evidence']);
  });

  test('when one path holds no record, even if nothing changed', async () => {
    const report = await change(
      {},
      { before: { 'docs/a.json': '{}' }, overrides: { evidence: ['runs', 'docs', 'gone'] } },
    );
    expect(codes(report)).toEqual(['setup/no-evidence', 'setup/missing-path']);
  });
});

test('a filter selects by file, and the selected are still compared with the rest', async () => {
  const repo = evidence({ ...rotten, [REDIS]: edited(REDIS, { '/release/run_id': 'b' }) });
  const report = await repo.gate({ filter: 'redis' });
  expect([checked(report), codes(report)]).toEqual([[REDIS], ['evidence/release-mismatch']]);
  expect(checked(await repo.gate())).toEqual(RECORDS.toSorted());
});
