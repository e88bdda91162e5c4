import http from 'node:http';
import { expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { brief, checked, evidence, json, REDIS, sample, SETTINGS } from './samples.js';

const draft = (number) => `http://json-schema.org/draft-0${number}/schema#`;
const text = (value) => (typeof value === 'string' ? value : json(value));
const own = (schema, records, files = {}) =>
  project({
    [SETTINGS]: 'evidence:\n  schemas: { "r/*.json": a.json }\n',
    'a.json': text(schema),
    ...Object.fromEntries(records.map((record, index) => [`r/${index}.json`, text(record)])),
    ...files,
  });
const failing = ({ findings }) => [
  ...new Set(findings.filter(({ level }) => level === 'error').map(({ file }) => file)),
];

const OTHERS = {
  'people.json': json({ $id: 'https://a.example/people.json', $defs: { p: { $anchor: 'person', type: 'array' } } }),
  'list.json': json({ items: { $dynamicRef: '#item' }, $defs: { any: { $dynamicAnchor: 'item' } } }),
};

// prettier-ignore
test.each([
  ['keys evaluated by `if`', { if: { properties: { a: { type: 'string' } } }, unevaluatedProperties: false }, { a: 'x' }, { a: 1 }],
  ['keys evaluated beside `oneOf`', { properties: { a: true }, oneOf: [{ required: ['b'] }, { properties: { c: true }, required: ['c'] }], unevaluatedProperties: false }, { a: 1, c: 1 }, { c: 1, d: 1 }],
  ['items evaluated by `contains`', { contains: { const: 1 }, unevaluatedItems: false }, [1, 1], [1, 2]],
  ['`nullable`', { type: 'array', nullable: true }, [], null],
  ['an anchor in another file', { $ref: 'people.json#person' }, [], {}],
  ['the `$id` of a file that a later reference loads', { allOf: [{ $ref: 'people.json' }, { $ref: 'https://a.example/people.json#person' }] }, [], {}],
  ['a dynamic reference', { $ref: 'list.json', $defs: { n: { $dynamicAnchor: 'item', type: 'number' } } }, [1], ['a']],
  ['a bundled schema', { $id: 'https://a.example/a', $ref: 'p', $defs: { p: { $id: 'p', $ref: '#/$defs/n', $defs: { n: { type: 'array' } } } } }, [], {}],
  ['a bundled schema of another draft', { $ref: 'p', $defs: { p: { $schema: draft(7), $id: 'p', items: [{ type: 'number' }] } } }, [1, 'a'], ['a']],
  ['an `$id` within a value', { const: { a: { $id: 'b' } }, examples: [{ $schema: 'c' }] }, { a: { $id: 'b' } }, { a: {} }],
  ['an exclusive bound of draft 04', { $schema: draft(4), maximum: 3, exclusiveMaximum: true }, 2, 3],
  ['`if` in draft 06', { $schema: draft(6), const: 1, if: true, then: false }, 1, 2],
  ['definitions beside a `$ref`', { $schema: draft(7), $ref: '#/definitions/a', definitions: { a: { type: 'array' } } }, [], {}],
  ['key patterns with groups', { patternProperties: { '^(a)\\1$': true, '^(b)\\1\\-$': true }, additionalProperties: false }, { 'bb-': 1 }, { 'b-': 1 }],
  ['a long `const`', '{"const":1790000000000000001}', '1.790000000000000001e18', '1790000000000000002'],
  ['a long bound', '{"maximum":9007199254740992}', '9007199254740992', '9007199254740993'],
  ['a long multiple', { multipleOf: 2 }, '9007199254740994', '9007199254740993'],
  ['long items', { uniqueItems: true }, '[[9007199254740992],[9007199254740993]]', '[9007199254740993,9007199254740993.0]'],
])('%s', async (_, schema, valid, invalid) => {
  expect(failing(await own(schema, [valid, invalid], OTHERS).gate())).toEqual(['r/1.json']);
});

test('a long integer is quoted as it is written', async () => {
  const { findings } = await own('{"const":1790000000000000001}', ['1790000000000000002']).gate();
  expect(findings).toMatchObject([
    { message: 'The record takes `1790000000000000001`, not the number 1790000000000000002.' },
  ]);
});

test('a built-in format refuses an integer that it cannot compare', async () => {
  const record = String(sample(REDIS)).replace(/("observed": )[\d.]+/, '$19007199254740993');
  expect(codes(await evidence({ [REDIS]: record }).gate())).toEqual(['evidence/number-overflow']);
});

test.each([4, 6, 7])('draft 0%i ignores a keyword beside `$ref`, with a warning', async (number) => {
  const schema = { $schema: draft(number), $ref: '#/definitions/a', title: 'A', minimum: 5, definitions: { a: {} } };
  expect(brief(await own(schema, [1]).gate())).toEqual(['warning ignored-keyword a.json#/minimum']);
});

test('a long `enum` takes a long list', async () => {
  const values = Array.from({ length: 50_000 }, (_, index) => `v${index}`);
  expect(failing(await own({ items: { enum: values } }, [values, ['w']]).gate())).toEqual(['r/1.json']);
});

test('slow patterns share one budget for the run', async () => {
  const records = Array(2000).fill(`"${'a'.repeat(24)}!"`);
  const { findings } = await own({ not: { pattern: '^(a+)+$' } }, records).gate();
  expect(findings).toContainEqual(
    expect.objectContaining({ code: 'limit/pattern', message: expect.stringContaining('The slowest is `^(a+)+$`') }),
  );
});

test.each(['runs/*/RESULT', '**/{RESULT,STATUS}'])('%s claims a file without an ending', async (glob) => {
  const files = { 'a.json': '{}', 'runs/a/RESULT': '{}', 'runs/a/NOTES': 'text' };
  const report = await project({ [SETTINGS]: `evidence:\n  schemas: { "${glob}": a.json }\n`, ...files }).gate();
  expect([codes(report), checked(report)]).toEqual([[], ['runs/a/RESULT']]);
});

test('no reference opens a socket', async () => {
  let connections = 0;
  const server = http.createServer((_, response) => response.end('{}')).on('connection', () => (connections += 1));
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}/b.json`;
  try {
    for (const schema of [{ $ref: url }, { $dynamicRef: url }, { $schema: url }, { $id: url, $ref: 'c.json' }]) {
      expect(codes(await own(schema, [{}]).gate())).toEqual(['evidence/broken-schema']);
    }
  } finally {
    server.close();
  }
  expect(connections).toBe(0);
});

test('no reference reads a file outside the repository', async () => {
  const outside = `${project({ 'b.schema.json': '{}' }).dir}/b.schema.json`;
  for (const $ref of [outside, `file://${outside}`, `../../../../../..${outside}`]) {
    expect(codes(await own({ $ref }, [{}]).gate())).toEqual(['evidence/broken-schema']);
  }
});
