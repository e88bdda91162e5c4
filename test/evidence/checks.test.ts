import { describe, expect, test } from 'vitest';
import { project } from '../support/project.js';
import * as samples from './samples.js';

const { BASELINE, COMPANION, IMAGE, LOAD, MANIFEST, META, POSTGRES, REDIS, SETTINGS, SIGNER, SMOKE, SUMMARY } = samples;
const { brief, edited, evidence, sample } = samples;

const DIGEST = `sha256:${'7'.repeat(64)}`;
const { checks } = JSON.parse(sample(REDIS));
const identity = checks.at(-1);
const invocation = { ...identity, id: 'scorer-invocation', verdict: 'fail', evidence_error: 'unexpected_error' };
const failed = { '/verdict': 'fail', '/checks/0/verdict': 'fail' };
const unmeasured = { '/checks/0/observed': null, '/checks/0/sample_count': 0 };
const firstHash = JSON.parse(sample(MANIFEST)).captures[0].sha256;

/** A row is a name, a sample, its edits, and the findings as `level code pointer`. */
function alone(rows) {
  test.each(rows)('%s', async (_, file, changes, ...findings) => {
    const others = file === MANIFEST ? { [IMAGE]: sample(IMAGE), [COMPANION]: sample(COMPANION) } : {};
    const report = await project({ [file]: edited(file, changes), ...others }).gate({ overrides: { evidence: ['.'] } });
    const found = brief(report).filter((line) => !line.includes('missing-scorecard'));
    expect(found.map((line) => line.replace(`${file}#`, '').trim())).toEqual(findings);
  });
}

// prettier-ignore
describe('run metadata', () => alone([
  ['a scenario in the wrong namespace', META, { '/namespace': 'url-shortener-prod' }, 'error namespace-mismatch /namespace'],
  ['an unknown namespace', META, { '/namespace': 'prod' }, 'error wrong-value /namespace'],
  ['an unknown scenario', META, { '/scenario': 'constructor' }, 'error wrong-value /scenario'],
  ['`none` beside a category', META, { '/evidence/redactions/1': 'credentials' }, 'error redaction-conflict /evidence/redactions'],
  ['a doubled slash', SMOKE, { '/evidence/files/0': 'a//b' }, 'error bad-path /evidence/files/0'],
  ['a `..` segment', SMOKE, { '/evidence/files/0': 'a/..' }, 'error wrong-value /evidence/files/0'],
  ['two dots in a name', SMOKE, { '/evidence/files/0': 'a/..b' }],
  ['a pass with no chart', META, { '/chart_revision': 'unavailable' }, 'error pass-without-identity /chart_revision'],
  ['a chaos pass with no signer', META, { '/signer_image_digest': 'unavailable' }, 'error pass-without-identity /signer_image_digest'],
  ['a pass with no analysis', SMOKE, { '/status': 'pass' }, 'error pass-without-files /evidence/files'],
  ['a smoke pass needs no chaos files', SMOKE, { '/status': 'pass', '/evidence/files/0': 'analysis/analysisrun-a.yaml' }],
  ['a chaos pass with no log', META, { '/evidence/files/2': undefined }, 'error pass-without-files /evidence/files'],
  ['a chaos pass with two cards', META, { '/evidence/files/5': undefined }, 'error pass-without-files /evidence/files'],
  ['a blocked run with no identity', META, { '/status': 'blocked', '/release_image_digest': 'unavailable' }],
  ['a folder of another name', META, { '/run_id': 'other' }, 'warning folder-mismatch /run_id'],
  ['only the shape, while that is wrong', META, { '/status': 'ok', '/namespace': 'url-shortener-dev' }, 'error wrong-value /status'],
  ['a missing and an unknown key', META, { '/status': undefined, '/owner': 'a' }, 'error missing-key', 'error unknown-key /owner'],
  ['a misspelt key, once', META, { '/status': undefined, '/stauts': 'pass' }, 'error unknown-key /stauts'],
  ['200 characters beyond the basic plane', META, { '/cluster_context': '😀'.repeat(200) }],
]));

// prettier-ignore
describe('times', () => alone([
  ...['2024-02-29T00:00:00Z', '2000-02-29t23:59:59.123456789z', '2026-03-14T09:00:00-05:30']
    .map((time) => [time, SMOKE, { '/collected_at': time }]),
  ...['2100-02-29T00:00:00Z', '2026-04-31T00:00:00Z', '2026-03-14T24:00:00Z', '2016-12-31T23:59:60Z', '2026-03-14 09:00:00Z',
    '2026-03-14T09:00:00', '2026-03-14T09:00:00+0530', '2026-03-14T09:00:00+05', '2026-03-14T09:00:00Z\n']
    .map((time) => [time, SMOKE, { '/collected_at': time }, 'error wrong-value /collected_at']),
]));

// prettier-ignore
describe('scorecards', () => alone([
  ['a failed run', REDIS, { ...failed, '/checks/0/observed': 50 }],
  ['unusable telemetry', REDIS, { ...failed, ...unmeasured, '/checks/0/evidence_error': 'stale_evidence' }],
  ['a bad invocation', REDIS, { '/verdict': 'fail', '/window': null, '/checks': [invocation, identity] }],
  ['a fail over passing checks', REDIS, { '/verdict': 'fail' }, 'error verdict-mismatch /verdict'],
  ['a pass over a failed check', REDIS, { '/checks/0/verdict': 'fail', '/checks/0/observed': 1 }, 'error verdict-mismatch /verdict'],
  ['a check twice', REDIS, { '/checks/7': checks[0] }, 'error duplicate-id /checks/7/id'],
  ['a pass on a strict bound', REDIS, { '/checks/0/observed': 50 }, 'error check-verdict-mismatch /checks/0/verdict'],
  ['a fail that meets its bound', REDIS, failed, 'error check-verdict-mismatch /checks/0/verdict'],
  ['equal within the tolerance', REDIS, { '/checks/2/observed': 1e-9 }],
  ['equal beyond the tolerance', REDIS, { '/checks/2/observed': 2e-9 }, 'error check-verdict-mismatch /checks/2/verdict'],
  ['a pass on nothing', REDIS, unmeasured, 'error pass-without-value /checks/0/observed'],
  ['telemetry posing as metadata', REDIS, { ...unmeasured, '/checks/0/unit': 'metadata' },
    'error pass-without-value /checks/0/observed', 'warning unusual-check /checks/0/unit'],
  ['an error code on a pass', REDIS, { '/checks/0/evidence_error': 'x' }, 'error error-code-mismatch /checks/0/evidence_error'],
  ['no error code for no value', REDIS, { ...failed, ...unmeasured }, 'error error-code-mismatch /checks/0/evidence_error'],
  ['an instant of two samples', REDIS, { '/checks/0/sample_count': 2 }, 'error sample-count-mismatch /checks/0/sample_count'],
  ['a range of two samples', REDIS, { '/checks/2/sample_count': 2 }, 'error sample-count-mismatch /checks/2/sample_count'],
  ['samples of nothing', REDIS, { '/checks/6/sample_count': 1 }, 'error sample-count-mismatch /checks/6/sample_count'],
  ['an identity on a blank revision', REDIS, { '/release/revision': ' ' }, 'error identity-mismatch /release/revision'],
  ['an identity that fails for nothing', REDIS, { '/verdict': 'fail', '/checks/6/verdict': 'fail', '/checks/6/evidence_error': 'x' },
    'error identity-mismatch /checks/6/verdict'],
  ['no window and no reason', REDIS, { '/window': null }, 'error window-mismatch /window'],
  ['a window beside an invocation', REDIS, { '/verdict': 'fail', '/checks/7': invocation }, 'error window-mismatch /window'],
  ['a telemetry check removed', REDIS, { '/checks/3': undefined }, 'error missing-check /checks'],
  ['the identity check removed', BASELINE, { '/checks/5': undefined }, 'error missing-check /checks'],
  ['a retuned bound', REDIS, { '/checks/0/operator': '>=', '/checks/0/threshold': 312.5 },
    'warning unusual-check /checks/0/operator', 'warning unusual-check /checks/0/threshold'],
  ['a further check', REDIS, { '/checks/7': { ...checks[0], id: 'extra' } }, 'warning unusual-check /checks/7/id'],
  ['generated before its end', POSTGRES, { '/generated_at': '2026-03-14T09:02:59Z' }, 'warning generated-early /generated_at'],
  ['an end in another zone', POSTGRES, { '/window/end': '2026-03-14T10:03:00+01:00' }, 'warning not-utc /window/end'],
  ['an end a microsecond late', POSTGRES, { '/window/end': '2026-03-14T09:03:00.000001Z' }, 'error window-mismatch /window/end'],
  ['a start after the fault', POSTGRES, { '/window/start': '2026-03-14T09:01:01Z' }, 'error window-mismatch /window/start'],
  ['a baseline of another length', BASELINE, { '/window/duration_seconds': 90 }, 'error window-mismatch /window/duration_seconds'],
  ['a later version', REDIS, { '/schema_version': 'resilience-gate.scorecard/v2' }, 'error unknown-version /schema_version'],
]));

// prettier-ignore
describe('baseline load', () => alone([
  ['the summary of another job', LOAD, { '/summary_file': '../x.json' }, 'error summary-mismatch /summary_file'],
  ['an end before the start', LOAD, { '/observation/ended_at': '2026-03-14T09:00:04Z' }, 'error time-order /observation/ended_at'],
  ['a cleanup before the request', LOAD, { '/cleanup/completed_at': '2026-03-14T08:00:00Z' }, 'error time-order /cleanup/completed_at'],
  ['a paid summary with no run', SUMMARY, { '/traffic_mode': 'paid' }],
  ['a metric whose name needs escapes', SUMMARY, { '/metrics': { 'a/~b': 1 } }, 'error wrong-value /metrics/a~1~0b'],
]));

// prettier-ignore
describe('manifests', () => alone([
  ['further fields', MANIFEST, { '/owner': 'a', '/captures/0/note': 'b' }],
  ['an id twice', MANIFEST, { '/captures/1/id': '01', '/canonical_count': 2, '/companion_count': 0 }, 'error duplicate-id /captures/1/id'],
  ['a wrong count', MANIFEST, { '/companion_count': 0 }, 'error count-mismatch /companion_count'],
  ...['/etc/hosts', 'C:/a.png', 'https://example.invalid/a.png', 'assets\\a.png', 'assets/../assets/01-gate.png']
    .map((file) => [file, MANIFEST, { '/captures/0/file': file }, 'error bad-path /captures/0/file']),
  ['a file twice', MANIFEST, { '/captures/1/file': './assets/01-gate.png', '/captures/1/sha256': firstHash },
    'error duplicate-image /captures/1/file'],
  ['a hash twice', MANIFEST, { '/captures/1/sha256': firstHash },
    'error duplicate-image /captures/1/sha256', 'error hash-mismatch /captures/1/sha256'],
  ['another hash', MANIFEST, { '/captures/0/sha256': '0'.repeat(64) }, 'error hash-mismatch /captures/0/sha256'],
  ['one image missing', MANIFEST, { '/captures/0/file': 'gone.png' }, 'error missing-image /captures/0/file'],
  ['a pending caption', MANIFEST, { '/captures/0/caption_review': 'pending' }, 'error unreviewed-capture /captures/0/caption_review'],
]));

describe('records beside each other', () => {
  const workflow = (file, id) => ({ [file]: edited(file, { '/release/run_id': id }) });
  const failing = edited(REDIS, { ...failed, '/checks/0/observed': 1 });
  // prettier-ignore
  test.each([
    ['the samples are sound', {}],
    ['a card under another name', { [POSTGRES]: sample(REDIS) }, `error wrong-scorecard ${POSTGRES}#/experiment`],
    ['a card of another format', { [POSTGRES]: sample(BASELINE) }, `error wrong-scorecard ${POSTGRES}#/schema_version`],
    ['an outvoted workflow', workflow(POSTGRES, 'b'), `error release-mismatch ${POSTGRES}#/release/run_id`],
    ['a tie between workflows', { ...workflow(POSTGRES, 'b'), [REDIS]: null },
      `error release-mismatch ${SIGNER}#/release/run_id`, `warning missing-scorecard ${META}#/evidence/files/4`],
    ['another image', { [REDIS]: edited(REDIS, { '/release/image_digest': DIGEST }) }, `error release-mismatch ${REDIS}#/release/image_digest`],
    ['a revision of 7 characters', { [REDIS]: sample(REDIS).toString().replace(/("revision": "\w{7})\w+/, '$1') }],
    ['a revision of 6 characters', { [REDIS]: sample(REDIS).toString().replace(/("revision": "\w{6})\w+/, '$1') },
      `error release-mismatch ${REDIS}#/release/revision`],
    ['a pass over a failed card', { [REDIS]: failing }, `error status-mismatch ${META}#/status`],
    ['a fail over a failed card', { [REDIS]: failing, [META]: edited(META, { '/status': 'fail' }) }],
    ['a card that is not indexed', { [REDIS]: edited(REDIS, { '/release/image_digest': DIGEST }),
      [META]: edited(META, { '/status': 'fail', '/evidence/files/4': undefined }) }],
    ['a card written after collection', { [REDIS]: edited(REDIS, { '/generated_at': '2026-03-15T00:00:00Z' }) },
      `warning generated-late ${REDIS}#/generated_at`],
    ['a run id twice', { 'z/20260314-smoke/run-metadata.json': sample(SMOKE) }, 'warning duplicate-run z/20260314-smoke/run-metadata.json#/run_id'],
    ['paid traffic in a baseline', { [SUMMARY]: edited(SUMMARY, { '/traffic_mode': 'paid' }) }, `error summary-mismatch ${SUMMARY}#/traffic_mode`],
    ['no image at all', { [IMAGE]: null, [COMPANION]: null }, `warning images-not-checked ${MANIFEST}#/captures`],
    ['an LFS pointer', { [IMAGE]: 'version https://git-lfs.github.com/spec/v1\noid sha256:0\n' },
      `warning images-not-checked ${MANIFEST}#/captures/0/file`],
    ['an image named for a time of day', { [MANIFEST]: edited(MANIFEST, { '/captures/0/file': 'at-09:30.png' }), 'screenshots/at-09:30.png': sample(IMAGE) }],
    ['an image linked from outside', { 'a.png': sample(IMAGE), [IMAGE]: { link: '../../a.png' } }, `error bad-path ${MANIFEST}#/captures/0/file`],
    ['an image linked from inside', { 'screenshots/a.png': sample(IMAGE), [IMAGE]: { link: '../a.png' } }],
    ['a card linked from outside', { 'card.txt': failing, [REDIS]: { link: '../../../card.txt' } },
      `warning missing-scorecard ${META}#/evidence/files/4`],
  ])('%s', async (_, files, ...findings) => {
    expect(brief(await evidence(files).gate())).toEqual(findings);
  });

  test('metadata that is named alone brings in its scorecards', async () => {
    const report = await evidence({ [REDIS]: failing }).gate({ overrides: { evidence: [META] } });
    expect(brief(report)).toEqual([`error status-mismatch ${META}#/status`]);
    expect(report.evidence.files.map(({ run }) => run)).toEqual(Array(4).fill('20260314-gate'));
  });
});

test("a team's namespaces replace the default ones", async () => {
  const repo = project({
    [SETTINGS]: 'evidence:\n  paths: [runs]\n  namespaces: { canary: shop-eu, soak: shop-us }\n',
  });
  const messages = async (scenario, namespace) => {
    repo.write({ [SMOKE]: edited(SMOKE, { '/scenario': scenario, '/namespace': namespace }) });
    return (await repo.gate()).findings.map(({ message }) => message);
  };
  expect(await messages('canary', 'shop-eu')).toEqual([]);
  expect(await messages('canary', 'shop-us')).toEqual([
    'The scenario `canary` runs in `shop-eu`, but this record says `shop-us`.',
  ]);
  expect(await messages('canery', 'url-shortener-prod')).toEqual([
    '`scenario` takes `canary` or `soak`, not "canery". Did you mean `canary`?',
    '`namespace` takes `shop-eu` or `shop-us`, not "url-shortener-prod".',
  ]);
});
