import { describe, expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { brief, checked, edited, evidence, json, REDIS, sample, SETTINGS, SMOKE } from './samples.js';

const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
const DRAFT_2019 = 'https://json-schema.org/draft/2019-09/schema';
const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';

const own = (schema, record, files = {}) =>
  project({
    [SETTINGS]: 'evidence:\n  schemas: { "reports/*.json": schemas/a.json }\n',
    'schemas/a.json': json(schema),
    'reports/r.json': json(record),
    ...files,
  });
const messages = async (repo) => (await repo.gate()).findings.map(({ message }) => message);

describe('each fault is one sentence', () => {
  const kind = (name, more) => ({
    type: 'object',
    required: ['kind', ...Object.keys(more)],
    properties: { kind: { const: name }, ...more },
  });
  const $defs = {
    id: { type: 'integer' },
    disk: kind('disk', { size: { $ref: '#/$defs/id' } }),
    net: kind('net', { host: {}, port: {} }),
  };
  const tagged = { oneOf: [{ $ref: '#/$defs/disk' }, { $ref: '#/$defs/net' }] };
  // prettier-ignore
  test.each([
    [{ enum: ['pass', 'fail'] }, 'pas', '`a` takes `pass` or `fail`, not "pas". Did you mean `pass`?'],
    [{ type: 'string', enum: ['pass'] }, 3, '`a` takes `pass`, not the number 3.'],
    [{ type: 'integer' }, '3', '`a` takes a whole number, not the string "3".'],
    [{ format: 'date' }, '2026-02-30', '`a` takes a real date such as `2026-03-14`, not "2026-02-30".'],
    [{ pattern: '^a\\-b$' }, 'b', '`a` takes a string that matches `^a\\-b$`, not "b".'],
    [{ exclusiveMaximum: 3 }, 3, '`a` takes a number below 3, not the number 3.'],
    [{ items: { multipleOf: 0.01 } }, [0.07, 123456789.07, 1e-9], '`a[2]` takes a multiple of 0.01, not the number 1e-9.'],
    [{ required: ['constructor'] }, {}, '`a` lacks the key `constructor`.'],
    [{ uniqueItems: true }, [{ b: 1, c: 2 }, { c: 2, b: 1 }], '`a` lists an object twice, at [0] and [1].'],
    [{ anyOf: [{ type: 'null' }, { $ref: '#/$defs/id' }] }, 'b', '`a` takes null or a whole number, not "b".'],
    [{ anyOf: [{ type: 'null' }, { $ref: '#/$defs/disk' }] }, { kind: 'disk' }, '`a` lacks the key `size`.'],
    [{ anyOf: [{ required: ['b'] }, { required: ['c'] }] }, {}, '`a` lacks the key `b` or `c`.'],
    [tagged, { kind: 'net' }, '`a` lacks the key `host`.', '`a` lacks the key `port`.'],
    [tagged, { kind: 'disc' }, '`a.kind` takes `disk` or `net`, not "disc". Did you mean `disk`?'],
    [{ required: ['b'], allOf: [tagged] }, { kind: 'disk', size: [] }, '`a` lacks the key `b`.', '`a.size` takes a whole number, not a list.'],
    [{ oneOf: [{ type: 'string' }, {}, {}, false] }, 1, '`a` fits more than one of the forms that its schema allows, and must fit exactly one.'],
    [{ if: { required: ['b'] }, then: { required: ['c'] } }, { b: 1 }, '`a` lacks the key `c`.'],
    [{ dependentRequired: { b: ['c'] } }, { b: 1 }, '`a` lacks the key `c`, which `b` needs beside it.'],
    [{ contains: { const: 1 } }, [2, 3], '`a` needs at least 1 of the items that its schema describes under `contains`.'],
    [{ propertyNames: { pattern: '^b' } }, { c: 1 }, '`a` takes no key named `c`. Its keys must match `^b`.'],
    [{ not: { required: ['b', 'c'] } }, { b: 1, c: 1 }, '`a` must not have `b` and `c` together.'],
    [{ ...tagged, unevaluatedProperties: false }, { kind: 'disk' }, '`a` lacks the key `size`.'],
    [{ $ref: '#/$defs/disk', unevaluatedProperties: false }, { kind: 'disk', size: 1, b: 1 }, '`a` has an unknown key `b`.'],
    [{ allOf: [{ properties: { name: {} } }], unevaluatedProperties: false }, { nmae: 1 }, '`a` has an unknown key `nmae`. Did you mean `name`?'],
    [{ $ref: '#/$defs/disk' }, { kind: 'disk', sise: 1 }, '`a` lacks the key `size`. Is `sise` a slip for it?'],
    [{ not: { required: ['b', 'c'], properties: { b: { const: true } } } }, { b: true, c: 1 }, '`a` must not have `b` set to true and `c` together.'],
    [{ not: { anyOf: [{ required: ['b'] }, { required: ['c'] }] } }, { c: 1 }, '`a` has `c`, which its schema rules out under `not`.'],
    [{ oneOf: [{ required: ['id', 'b'] }, { required: ['id', 'c'] }] }, { id: 1, b: 1, c: 1 }, '`a` has `b` and `c` together, so it fits more than one of the forms that its schema allows, and must fit exactly one.'],
    [{ prefixItems: [{}], items: false }, [1, 2], '`a` takes at most 1 item, but has 2.'],
    [{ enum: [] }, 1, '`a` is not allowed here.'],
    [false, 1, '`a` is not allowed here.'],
  ])('%j on %j', async (schema, value, ...expected) => {
    expect(await messages(own({ $defs, properties: { a: schema } }, { a: value }))).toEqual(expected);
  });

  test('a value under a sensitive key is withheld', async () => {
    const report = await own(
      { properties: { apiTokens: { items: { maxLength: 3 } } } },
      { apiTokens: ['hunter2'] },
    ).gate();
    expect(brief(report)).toEqual(['error wrong-value reports/r.json#/apiTokens/0']);
    expect(JSON.stringify(report)).not.toContain('hunter2');
  });
});

describe('drafts and references', () => {
  test.each([
    [DRAFT_07, { items: [{ type: 'string' }] }],
    [DRAFT_2019, { items: [{ type: 'string' }] }],
    [DRAFT_2020, { prefixItems: [{ type: 'string' }] }],
  ])('%s', async ($schema, tuple) => {
    expect(brief(await own({ $schema, ...tuple }, [1, 2]).gate())).toEqual(['error wrong-value reports/r.json#/0']);
  });

  test.each([undefined, 'https://example.invalid/v1/a.json'])(
    'local files are followed under the `$id` %s',
    async ($id) => {
      const repo = own(
        { $id, properties: { a: { $ref: 'my parts/b.json#/$defs/b' } } },
        { a: { c: 'x', next: { a: { c: 1 } } } },
        {
          'schemas/my parts/b.json': json({
            $defs: { b: { properties: { c: { $ref: '../c.json' }, next: { $ref: '../a.json' } } } },
          }),
          'schemas/c.json': json({ $schema: DRAFT_07, anyOf: [{ type: 'string' }, { type: 'null' }] }),
        },
      );
      expect(await messages(repo)).toEqual(['`a.next.a.c` takes a string or null, not the number 1.']);
    },
  );

  // prettier-ignore
  test.each([
    [{ properties: { a: { type: 'strnig' } } }, '/properties/a/type', 'Did you mean `string`?'],
    [{ $schema: DRAFT_07, required: 'a' }, '/required', 'takes a list'],
    [{ $schema: 'http://json-schema.org/draft-03/schema#' }, '/$schema', 'does not read'],
    [{ pattern: '(' }, '/pattern', 'not a regular expression'],
    [{ $ref: '#/own/a', own: { a: { required: 'b' } } }, '/own/a/required', 'takes a list'],
    [{ not: { $ref: '#/$defs/gone' } }, '/not/$ref', 'nothing stands at that place'],
    [{ $ref: 'gone.json' }, '/$ref', '`schemas/gone.json` does not exist'],
    [{ $ref: '../../out.json' }, '/$ref', 'outside the repository'],
    [{ $ref: '../.git/config' }, '/$ref', '`.git`'],
    [{ $ref: 'https://example.invalid/a.json' }, '/$ref', 'fetches nothing'],
    [{ $ref: 'file:///etc/hosts' }, '/$ref', 'fetches nothing'],
    [[], '', 'takes an object'],
  ])('the broken schema %j is pointed into', async (schema, pointer, cause) => {
    const { findings } = await own(schema, {}).gate();
    const message = expect.stringContaining(cause);
    expect(findings).toMatchObject([{ level: 'error', code: 'evidence/broken-schema', file: 'schemas/a.json', pointer, message }]);
  });

  test('a schema may be up to 2 MiB', async () => {
    expect(codes(await own({}, {}, { 'schemas/a.json': '{}'.padEnd(2 ** 21) }).gate())).toEqual([]);
    expect(codes(await own({}, {}, { 'schemas/a.json': '{}'.padEnd(2 ** 21 + 1) }).gate())).toEqual([
      'limit/file-size',
    ]);
  });

  test('each file is read by its own draft', async () => {
    const repo = own({ $schema: DRAFT_07, $ref: 'b.json' }, [1], {
      'schemas/b.json': json({ $schema: DRAFT_2020, prefixItems: [false] }),
    });
    expect(brief(await repo.gate())).toEqual(['error wrong-value reports/r.json#/0']);
  });

  test('a keyword or format that checks nothing is a warning', async () => {
    const schema = { requierd: ['a'], format: 'datetime', 'x-type': 1, owner: 'a', properties: { typo: {} } };
    expect(brief(await own(schema, {}).gate())).toEqual(
      ['/requierd', '/format'].map((at) => `warning ignored-keyword schemas/a.json#${at}`),
    );
  });

  test('a schema that is missing, does not parse or refers only to itself fails', async () => {
    expect(codes(await own({}, {}, { 'schemas/a.json': null }).gate())).toEqual(['setup/missing-path']);
    expect((await own({}, {}, { 'schemas/a.json': '{\n,' }).gate()).findings).toMatchObject([
      { code: 'evidence/broken-schema', line: 2 },
    ]);
    expect(codes(await own({ $ref: '#' }, {}).gate())).toEqual(['evidence/broken-schema']);
  });
});

describe('claimed files', () => {
  test('may have a byte-order mark, but must parse and have no key twice', async () => {
    const files = {
      'reports/a.json': '\ufeff{}',
      'reports/b.json': '',
      'reports/c.json': '{"a":1,"a":2}',
      'reports/run-metadata.json': '{}',
    };
    expect(brief(await own({}, {}, files).gate())).toEqual([
      'error invalid-json reports/b.json',
      'error duplicate-key reports/c.json#/a',
    ]);
  });

  test('of a built-in format get both checks', async () => {
    const files = { 'reports/r.json': edited(SMOKE, { '/run_id': 'reports', '/namespace': 'url-shortener-dev' }) };
    expect(codes(await own({ required: ['owner'] }, {}, files).gate())).toEqual([
      'evidence/missing-key',
      'evidence/namespace-mismatch',
    ]);
  });

  test('are found outside the evidence paths, unless paths were typed', async () => {
    const repo = own({}, {}, { [SMOKE]: sample(SMOKE) });
    expect(checked(await repo.gate({ overrides: { evidence: ['runs'] } }))).toEqual(['reports/r.json', SMOKE]);
    expect(checked(await repo.gate({ only: 'evidence', overrides: { evidence: ['runs'] } }))).toEqual([SMOKE]);
    expect((await repo.gate({ only: 'evidence', overrides: { evidence: ['reports'] } })).evidence.files).toEqual([
      { file: 'reports/r.json', format: 'schemas/a.json' },
    ]);
  });

  test('may have another ending that the glob spells out, and a glob must match something', async () => {
    const settings = 'evidence:\n  schemas: { "reports/*.sarif": schemas/a.json, "gone/*.json": schemas/a.json }\n';
    const report = await own({ type: 'array' }, {}, { [SETTINGS]: settings, 'reports/a.sarif': '{}' }).gate();
    expect(brief(report)).toEqual(['error setup/missing-path gone', 'error wrong-value reports/a.sarif#']);
  });

  test('a pattern that backtracks is named, and hides no other file', async () => {
    const { findings } = await own({ pattern: '^(a+)+$' }, `${'a'.repeat(50)}!`, { 'reports/s.json': '"b"' }).gate();
    expect(findings).toMatchObject([
      { code: 'limit/pattern', file: 'reports/r.json', message: expect.stringContaining('`^(a+)+$`') },
      { code: 'evidence/wrong-value', file: 'reports/s.json' },
    ]);
  });

  test('20,000 faults behind a `$ref` are cut at the limit', async () => {
    const schema = {
      items: { $ref: '#/$defs/row' },
      $defs: { row: { items: { $ref: '#/$defs/row' }, type: 'array' } },
    };
    const { findings } = await own(schema, Array(20_000).fill(0)).gate();
    expect(findings.slice(999).map(({ code }) => code)).toEqual(['evidence/wrong-value', 'limit/findings']);
  });

  test('a long list is sound when only its last item is the one that it must contain', async () => {
    const repo = own(
      { uniqueItems: true, contains: { const: { id: 29_999 } } },
      Array.from({ length: 30_000 }, (_, id) => ({ id })),
    );
    expect(await messages(repo)).toEqual([]);
  });
});

test.each([
  [
    'date-time',
    '2026-03-14T09:30:00.5+05:30',
    ['2026-03-14 09:30:00Z', '2026-03-14T09:30:00+05', '2026-02-30T09:30:00Z'],
  ],
  ['time', '09:30:00Z', ['09:30:00+0530', '24:30:00Z']],
  ['time', '15:59:60-08:00', ['23:59:60+01:00']],
  ['uri', 'http://[v1.a]/', ['https://a.example:PORT/']],
  ['uuid', '0b7e2c1a-1111-4222-8333-444455556666', ['urn:uuid:0b7e2c1a-1111-4222-8333-444455556666']],
  ['email', 'a@b.example', ['a@[x:y]']],
  ['int32', 7, [2 ** 31]],
  ['iri', 'https://bücher.example/é', ['/é', 'https://a b']],
  ['iri-reference', '../é', ['\\é']],
  ['idn-hostname', 'bücher.example', ['bü cher', 'a/b', '']],
  ['idn-email', 'zoë@bücher.example', ['zoë']],
])('the format %s is asserted', async (format, good, bad) => {
  expect(brief(await own({ items: { format } }, [...bad, good]).gate())).toEqual(
    bad.map((_, index) => `error wrong-value reports/r.json#/${index}`),
  );
});

test('files of one name in two folders stay apart under a relative `$id`', async () => {
  const schema = { $id: 'a.json', properties: { far: { $ref: '../other/b.json' }, near: { $ref: 'c.json' } } };
  const files = {
    'other/b.json': json({ $id: 'b.json', $ref: 'c.json' }),
    'other/c.json': json({ type: 'string' }),
    'schemas/c.json': json({ type: 'integer' }),
  };
  expect(await messages(own(schema, { far: 1, near: 1 }, files))).toEqual(['`far` takes a string, not the number 1.']);
});

test('a URL on the host of the `$id` is a local file', async () => {
  const schema = { $id: 'https://a.example/v1/schemas/a.json', $ref: 'https://a.example/v1/common/b.json#/$defs/b' };
  const files = { 'common/b.json': json({ $defs: { b: { type: 'string' } } }) };
  expect(await messages(own(schema, 1, files))).toEqual(['The record takes a string, not the number 1.']);
});

test.each([
  ['after an escape', '{ "a": "x\\nghp_hunter2hunter2" }'],
  ['beside the fault, after an escape', '{ "a": "x", "b": "\\tghp_hunter2hunter2" }'],
  ['under an escaped name', '{ "a": "x", "\\u0070wd": "hunter2" }'],
  ['under a name of several words', '{ "a": "x", "password of the db": "hunter2" }'],
  ['on the line after its scheme', '{ "a": "Bearer\\nhunter2" }'],
])('a secret %s is not quoted', async (_, text) => {
  const report = await own({ properties: { a: { type: 'null' } } }, {}, { 'reports/r.json': text }).gate();
  expect(codes(report)).toContain('evidence/wrong-value');
  expect(JSON.stringify(report)).not.toContain('hunter2');
});

test("a team's schema does not let other JSON stand in for a run's scorecard", async () => {
  const settings = 'evidence:\n  paths: [runs]\n  schemas: { "runs/**/*.json": a.json }\n';
  const report = await evidence({ [SETTINGS]: settings, 'a.json': '{}', [REDIS]: '{ "verdict": "fail" }' }).gate();
  expect(brief(report)).toEqual([`error wrong-scorecard ${REDIS}#/schema_version`]);
});

test('nothing is repeated from a text too long to search', async () => {
  const { findings } = await own({ type: 'null' }, 'ab '.repeat(2 ** 19)).gate();
  expect(findings).toMatchObject([{ message: expect.stringContaining('withheld'), excerpt: undefined }]);
});
