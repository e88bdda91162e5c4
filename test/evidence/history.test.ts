import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import * as samples from './samples.js';

const { BASELINE, COMPANION, IMAGE, MANIFEST, META, POSTGRES, RUN, SETTINGS, SMOKE, SUMMARY } = samples;
const { brief, edited, evidence, json, sample } = samples;

const change = (files, before = {}) => evidence(before).commit().commit(files).gate({ base: 'HEAD~1' });
const settings = (more) => ({ [SETTINGS]: `evidence: { paths: [.], ${more} }\n` });
const pointer = (bytes) =>
  `version https://git-lfs.github.com/spec/v1\noid sha256:${createHash('sha256').update(bytes).digest('hex')}\nsize 9\n`;
const failed = { [SMOKE]: edited(SMOKE, { '/status': 'unavailable' }) };
const aged = settings('max_age: { chaos-gate: 90000d }');
const redated = (time) => ({ [META]: edited(META, { '/collected_at': time }) });
const MOVED = SMOKE.replace('runs', 'old');
const load = (rate) =>
  edited(SUMMARY, {
    '/metrics': { m: { type: 'rate', values: { rate }, thresholds: { 'rate < 0.05': { ok: true } } } },
  });

describe('a change', () => {
  test.each([
    ['removes a run', { [RUN]: null }, {}, [`warning run-removed ${META}`]],
    ['moves a run', { [SMOKE]: null, [MOVED]: sample(SMOKE) }, {}, []],
    [
      'hides a record',
      { [BASELINE]: null, 'a.txt': sample(BASELINE) },
      {},
      ['error no-longer-recognised a.txt', `warning record-removed ${BASELINE}`],
    ],
    ['alters a status', { [SMOKE]: sample(SMOKE) }, failed, [`error rewritten ${SMOKE}#/status`]],
    ['does so in a move', { [SMOKE]: null, [MOVED]: sample(SMOKE) }, failed, [`error rewritten ${MOVED}#/status`]],
    [
      'alters a measurement',
      { [SUMMARY]: load(0.01) },
      { [SUMMARY]: load(0.02) },
      [`error rewritten ${SUMMARY}#/metrics/m/values/rate`],
    ],
    ['mends a record', { [SUMMARY]: load(0.01) }, { [SUMMARY]: load(0.9) }, []],
    [
      'reorders checks',
      { [BASELINE]: edited(BASELINE, { '/checks': JSON.parse(sample(BASELINE).toString()).checks.reverse() }) },
      {},
      [],
    ],
    ['redacts a record', { [META]: edited(META, { '/cluster_context': '[REDACTED]' }) }, {}, []],
    [
      'redacts the name of a metric',
      { [SUMMARY]: load(0.01).replace('"m"', '"m{key:[REDACTED]}"') },
      { [SUMMARY]: load(0.01) },
      [],
    ],
    [
      'redacts it, and alters its value',
      { [SUMMARY]: load(0.01).replace('"m"', '"[REDACTED]"') },
      { [SUMMARY]: load(0.02) },
      [`error rewritten ${SUMMARY}#`],
    ],
    [
      'puts a new run in the place of an old one',
      { [SMOKE]: sample(SMOKE) },
      { [SMOKE]: edited(SMOKE, { '/status': 'unavailable', '/run_id': 'earlier' }) },
      [`warning run-removed ${SMOKE}`],
    ],
    [
      'redates a pass whose age counts',
      redated('2026-03-15T09:20:00Z'),
      aged,
      [`error rewritten ${META}#/collected_at`, 'warning stale'],
    ],
    ['writes its date in another zone', redated('2026-03-14T10:20:00+01:00'), aged, []],
    [
      'deletes the failed scorecard of a pass',
      { [POSTGRES]: null },
      { [POSTGRES]: edited(POSTGRES, { '/verdict': 'fail' }) },
      [
        `error status-mismatch ${META}#/status`,
        `warning missing-scorecard ${META}#/evidence/files/3`,
        `warning record-removed ${POSTGRES}`,
      ],
    ],
    [
      'deletes every image',
      { [IMAGE]: null, [COMPANION]: null },
      {},
      [`error missing-image ${MANIFEST}#/captures`, `warning images-not-checked ${MANIFEST}#/captures`],
    ],
    [
      'adds a record that is cut short',
      { 'a.json': sample(SMOKE).toString().slice(0, -9) },
      {},
      ['error nearly-a-record a.json#'],
    ],
    ['adds a record as .josn', { 'a.josn': sample(BASELINE), 'b.josn': '{}' }, {}, ['error nearly-a-record a.josn']],
    ['adds an empty file', { 'a.json': '' }, {}, ['error nearly-a-record a.json#']],
    ['adds a pointer', { 'a.json': pointer('a') }, {}, ['error nearly-a-record a.json#']],
    [
      'misspells a version',
      { 'a.json': edited(BASELINE, { '/schema_version': 'v1' }) },
      {},
      ['error nearly-a-record a.json#/schema_version'],
    ],
    ['adds an excluded file', { 'drafts/a.json': '' }, settings('exclude: [drafts]'), []],
    ['excludes more', settings('exclude: [baseline]'), {}, [`warning change/settings-loosened ${SETTINGS}`]],
    [
      'raises an age',
      settings('max_age: { chaos-gate: 90000d }'),
      settings('max_age: { chaos-gate: 80000d }'),
      [`warning change/settings-loosened ${SETTINGS}`],
    ],
  ])('that %s', async (_, files, before, expected) => {
    expect(brief(await change(files, before))).toEqual(expected);
  });

  test('is listed by run, with the JSON that is skipped', async () => {
    const report = await change({ [SMOKE]: null, 'a.json': '{}' });
    expect(report.evidence.changes).toEqual([
      { file: 'a.json', change: 'added' },
      { file: SMOKE, change: 'removed', run: '20260314-smoke', format: 'run-metadata' },
    ]);
  });
});

test.each([
  ['an agreeing LFS pointer', { [IMAGE]: pointer(sample(IMAGE)) }, []],
  ['another LFS pointer', { [IMAGE]: pointer('a') }, [`error hash-mismatch ${MANIFEST}#/captures/0/sha256`]],
  [
    'a threshold at its bound',
    { [SUMMARY]: load(0.05) },
    [`error threshold-mismatch ${SUMMARY}#/metrics/m/thresholds/rate < 0.05/ok`],
  ],
  [
    'a time to come',
    { [SMOKE]: edited(SMOKE, { '/collected_at': '2999-01-01T00:00:00Z' }) },
    [`warning future-time ${SMOKE}#/collected_at`],
  ],
  [
    'another namespace',
    { [POSTGRES]: edited(POSTGRES, { '/checks/0/expression': 'up{namespace="a"}' }) },
    [`warning query-namespace ${POSTGRES}#/checks/0/expression`],
  ],
  [
    'a scorecard in two runs',
    { 'runs/20260314-smoke/a.json': sample(POSTGRES) },
    ['warning scorecard-reused runs/20260314-smoke/a.json#/generated_at'],
  ],
  ['a recent pass', settings('max_age: { chaos-gate: 90000d12h }'), []],
  ['an old pass', settings('max_age: { chaos-gate: 1d }'), ['error stale']],
  ['no pass', { ...failed, ...settings('max_age: { prod-smoke: 90000d }') }, ['error stale']],
])('%s', async (_, files, expected) => {
  expect(brief(await evidence(files).gate())).toEqual(expected);
});

test('an old pass only warns a pull request', async () => {
  expect(brief(await change({ 'a.md': 'a' }, settings('max_age: { chaos-gate: 1d }')))).toEqual(['warning stale']);
});

test('outcomes are newest first, and a failure is no newest pass', async () => {
  const later = edited(SMOKE, { '/status': 'fail', '/collected_at': '2026-04-01T02:00:00+02:00' });
  const { runs, newestPasses } = (await evidence({ [SMOKE]: later }).gate()).evidence;
  expect(runs[0]).toMatchObject({ scenario: 'prod-smoke', status: 'fail', date: '2026-04-01T00:00:00Z' });
  expect(newestPasses).toEqual({ 'prod-smoke': null, 'chaos-gate': runs[1] });
});

test.each([
  [
    {
      private_key: false,
      password: '${{ secrets.DB }}',
      plan: 'Basic Install',
      sum: 'ab12'.repeat(32),
      tx_hash: `0x${'a'.repeat(64)}`,
    },
    0,
  ],
  [{ password: 'hunter2', header: 'Basic dXNlcjpwYXNz', key: `0x${'a'.repeat(64)}`, token: '${A}b1' }, 4],
])('the secrets in %j', async (record, count) => {
  const report = await evidence({
    'a.json': json(record),
    's.json': '{}',
    ...settings('schemas: { a.json: s.json }'),
  }).gate();
  expect(report.findings.map(({ code }) => code)).toEqual(Array(count).fill('evidence/possible-secret'));
});
