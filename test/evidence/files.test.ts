import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { brief, edited, evidence, IMAGE, json, MANIFEST, RECORDS, REDIS, RUN, sample, SMOKE } from './samples.js';

const smoke = sample(SMOKE).toString();
const wrong = edited(SMOKE, { '/namespace': 'url-shortener-dev' });
const findingsOf = async (files) => (await evidence(files).gate()).findings;

describe('text that is not strict JSON', () => {
  test.each([
    ['', 1, 1, 'empty'],
    ['{\n  "a": [1,\n\n', 2, 11, 'cut short'],
    ['{\n  "a": "b', 2, 8, 'cut short'],
    ['{\n  "a": 1,\n}', 2, 9, 'no comma after the last item'],
    ['{\n  // why\n}', 2, 3, 'no comments'],
    ['{\n  "a": NaN\n}', 2, 8, '`NaN`'],
    ['{\n  "a": -Infinity\n}', 2, 8, '`Infinity`'],
    ['{\n  "a": 1\n  "b": 2\n}', 3, 3, '`,` is missing'],
    ['{\n<<<<<<< HEAD\n}', 2, 1, 'merge conflict'],
    ['{\n[REDACTED: a line]\n}', 2, 1, 'redaction'],
    ['{\n  “a”: 1\n}', 2, 3, 'straight double quotes'],
    ['{\n\u00a0"a": 1\n}', 2, 1, 'no-break space'],
    ['{\n  "a": "C:\\dir"\n}', 2, 8, 'unknown escape'],
    ['{}\n{}\n', 2, 1, 'more text follows'],
    [Buffer.from('{\n  "a": "caf\xe9"\n}', 'latin1'), 2, 12, 'not UTF-8'],
  ])('%j', async (text, line, column, cause) => {
    const message = expect.stringContaining(cause);
    expect(await findingsOf({ [SMOKE]: text })).toMatchObject([
      { code: 'evidence/invalid-json', line, column, message },
    ]);
  });

  test('is an error under any name when it holds a version string, and otherwise a warning', async () => {
    const report = await evidence({
      'a.json': sample(REDIS).subarray(0, 200),
      'b.json': '{,',
      'c.json': '\ufeff{}',
    }).gate();
    expect(brief(report)).toEqual(['error invalid-json a.json', 'warning skipped-file b.json']);
    expect(report.evidence.skipped).toBe(2);
  });

  test.each(['utf8', 'utf16le'])('a byte-order mark in %s is refused by name', async (encoding) => {
    const findings = await findingsOf({ 'a.json': Buffer.from(`\ufeff${smoke}`, encoding) });
    expect(findings).toMatchObject([{ file: 'a.json', line: 1, message: expect.stringContaining('byte-order mark') }]);
  });

  test('a key given twice is found however it is written', async () => {
    const findings = await findingsOf({ [SMOKE]: smoke.replace('"status"', '"st\\u0061tus" : "a\\":b",\n"status"') });
    expect(findings).toMatchObject([{ code: 'evidence/duplicate-key', pointer: '/status', line: 6, column: 1 }]);
  });

  test('an overflowing number is one fault', async () => {
    const report = await evidence({ [REDIS]: sample(REDIS).toString().replace('312.5', '1e999') }).gate();
    expect(brief(report)).toEqual([`error number-overflow ${REDIS}#/checks/0/observed`]);
  });
});

describe('ordinary files', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  test.each([
    ['CRLF', (text) => text.replaceAll('\n', ' \r\n')],
    ['tabs, with the keys reversed', (text) => JSON.stringify(JSON.parse(text), reversed, '\t')],
    ['one line', (text) => JSON.stringify(JSON.parse(text))],
  ])('%s', async (_, restyle) => {
    const files = Object.fromEntries(RECORDS.map((file) => [file, restyle(sample(file).toString())]));
    const text = restyle(wrong);
    const [finding, ...others] = await findingsOf({ ...files, [SMOKE]: text });
    expect(others).toEqual([]);
    expect(text.split('\n')[finding.line - 1].slice(finding.column - 1)).toMatch(/^"url-shortener-dev"/);
  });

  test('spaces, accents and capitals in names', async () => {
    const repo = project({
      'Prüfung 1/20260314-smoke/RUN.JSON': wrong,
      '.github/rulegate.yml': 'evidence: { paths: [.\\Prüfung 1\\] }',
    });
    expect(codes(await repo.gate())).toEqual(['evidence/namespace-mismatch']);
  });
});

describe('secrets', () => {
  test.each([
    ['DB_PASSWORD=hunter2', 'credentials'],
    ['api key : hunter2', 'credentials'],
    ['{"token": "hunter2"}', 'credentials'],
    ['Set-Cookie: hunter2', 'authorization-headers'],
    ['BEARER hunter2', 'authorization-headers'],
    ['postgres://app:hunter2@db/app', 'credentials'],
    ['-----BEGIN RSA PRIVATE KEY----- hunter2', 'credentials'],
    [`hunter2 0x${'a'.repeat(64)}`, 'wallet-keys'],
    [`hunter2${'A'.repeat(73)}`, 'secret-data'],
    ['[REDACTED] mnemonic: hunter2', 'wallet-keys'],
  ])('%s is named by category, and never repeated', async (secret, category) => {
    const report = await evidence({
      [SMOKE]: JSON.stringify(JSON.parse(edited(SMOKE, { '/status': secret, '/run_id': 5 }))),
      [`${RUN}/notes.md`]: `fine\n${secret}\n`,
    }).gate();
    const message = expect.stringContaining(`\`${category}\``);
    expect(report.findings.filter(({ level }) => level === 'warning')).toMatchObject([
      { file: SMOKE, pointer: '/status', message },
      { file: `${RUN}/notes.md`, line: 2, message },
    ]);
    expect(report.verdict).toBe('fail');
    expect(JSON.stringify(report)).not.toContain('hunter2');
  });

  test.each([
    ['under a telling key', edited(SMOKE, { '/password': 'hunter2' })],
    ['as a key', edited(SMOKE, { '/token=hunter2': 1 })],
    ['on the line after its key', '{ "password":\n"hunter2" x }'],
    ['behind escapes', smoke.replace('"fail"', '"p\\u0061ssword=hunter2"')],
    ['as a well-known token', edited(SMOKE, { '/status': `ghp_hunter2${'a'.repeat(29)}` })],
  ])('one is not repeated %s', async (_, text) => {
    const report = await evidence({ [SMOKE]: text }).gate();
    expect(report.verdict).toBe('fail');
    expect(JSON.stringify(report)).not.toContain('hunter2');
  });

  test('an indexed file is searched, and placeholders and digests are no signs', async () => {
    const findings = await findingsOf({
      [`${RUN}/gate/pod-gate-1.yaml`]: 'kind: Secret\nmetadata:\r\nstringData:\r\n',
      [`${RUN}/gate/pod-gate-1.log`]: `[REDACTED: secret: a line]\nAuthorization: Bearer <REDACTED>\nsha256:${'a'.repeat(64)}\ntokens: 3\n`,
    });
    expect(findings.map(({ file, line }) => `${file}:${line}`)).toEqual(
      [1, 3].map((line) => `${RUN}/gate/pod-gate-1.yaml:${line}`),
    );
  });
});

describe('limits', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

  test('nesting', async () => {
    const files = {
      'a.json': nested(256),
      'b.json': nested(257),
      'c.json': '['.repeat(1e6),
      'd.json': json('['.repeat(300)),
    };
    expect(brief(await evidence(files).gate())).toEqual(['error limit/nesting b.json', 'error limit/nesting c.json']);
  });

  test('the length of the keys that lead to a value, and the number of values', async () => {
    const keyed = (length) => json({ ['a'.repeat(5000)]: [{ b: {} }, { ['c'.repeat(length - 5000)]: 1 }], d: 1 });
    const zeros = (count) => `[${'0,'.repeat(count - 1)}0]`;
    const files = { 'a.json': keyed(8192), 'b.json': keyed(8193), 'c.json': zeros(1e6), 'd.json': zeros(1e6 + 1) };
    expect(brief(await evidence(files).gate())).toEqual(['error limit/nesting b.json', 'error limit/file-size d.json']);
  });

  test('size, and one bad file hides no other', async () => {
    const repo = evidence({ 'a.json': '{}'.padEnd(2 ** 24), 'b.json': '{}'.padEnd(2 ** 24 + 1), [SMOKE]: wrong });
    expect(brief(await repo.gate())).toEqual([
      'error limit/file-size b.json',
      `error namespace-mismatch ${SMOKE}#/namespace`,
    ]);
  });

  test.each([
    [2 ** 26, `error hash-mismatch ${MANIFEST}#/captures/0/sha256`],
    [2 ** 26 + 1, `error limit/file-size ${MANIFEST}#/captures/0/file`],
  ])('an image of %i bytes', async (size, finding) => {
    const repo = evidence();
    fs.truncateSync(repo.path(IMAGE), size);
    expect(brief(await repo.gate())).toEqual([finding]);
  });

  test.each([
    [1000, 'evidence/wrong-value'],
    [200_000, 'limit/findings'],
  ])('%i faults in a file', async (count, last) => {
    const found = codes(await evidence({ [REDIS]: edited(REDIS, { '/checks': Array(count).fill(0) }) }).gate());
    expect(found.slice(999)).toEqual([...new Set(['evidence/wrong-value', last])]);
  });

  test.skipIf(process.platform === 'win32')('a named pipe, a link loop and a link out of the repository', async () => {
    const outside = project({ 'a.json': wrong });
    const repo = evidence({
      'loop.json': { link: 'loop.json' },
      'out.json': { link: outside.path('a.json') },
      [IMAGE]: null,
    });
    execFileSync('mkfifo', [repo.path('pipe.json'), repo.path(IMAGE), repo.path(`${RUN}/gate.log`)]);
    expect(brief(await repo.gate())).toEqual([
      'error setup/unreadable loop.json',
      'error setup/outside-repository out.json',
      'error setup/unreadable pipe.json',
      `error setup/unreadable ${MANIFEST}#/captures/0/file`,
    ]);
  });
});
