import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSettingsFile } from '../../src/settings/file.js';
import { UsageError } from '../../src/settings/usage.js';
import { evidence, json, META, RECORDS, sample, SETTINGS } from './samples.js';

/** `RUNS=20000 SEED=7 npx vitest run test/evidence/properties` searches further. */
const OPTIONS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 100) };

const SCRAPS = [...'{}[]",:\\\n\r\t*&!|>-#? \0\ufeff😀', '1e999', 'null', '---\n', '"__proto__":', '\\ud800', 'token='];
const scrap = fc.oneof(
  fc.constantFrom(...SCRAPS).map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 4 }),
);

/** Bytes with a few stretches replaced, or cut off. */
const damaged = (bytes) =>
  fc
    .array(fc.tuple(fc.nat(bytes.length), fc.constantFrom(0, 1, 9, 1e6), scrap), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (all, [at, length, put]) => Buffer.concat([all.subarray(0, at), put, all.subarray(at + length)]),
        bytes,
      ),
    );

const placesIn = (value) =>
  Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, member]) => [
    [value, key],
    ...placesIn(member),
  ]);

/** A record that still parses, with a few values replaced. */
const altered = (bytes) =>
  fc.array(fc.tuple(fc.nat(), fc.jsonValue({ maxDepth: 2 })), { minLength: 1, maxLength: 3 }).map((edits) => {
    const record = JSON.parse(bytes);
    const places = placesIn(record);
    for (const [index, value] of edits) {
      const [parent, key] = places[index % places.length];
      parent[key] = value;
    }
    return json(record);
  });

function expectSound(repo, { findings }) {
  for (const { code, message, file, line, column } of findings) {
    expect(code, message).not.toBe('setup/internal-error');
    expect(message).not.toMatch(/[\n\r]|\bundefined\b|\[object /);
    if (!code.startsWith('evidence/')) continue;
    const text = repo.read(file).split(/\r\n|\r|\n/)[line - 1];
    expect(column).toBeGreaterThanOrEqual(1);
    expect(column, message).toBeLessThanOrEqual([...text].length + 1);
  }
}

test('no bytes in a record make the gate throw, and every position lies inside its file', async () => {
  const repo = evidence();
  const edit = fc
    .constantFrom(...RECORDS)
    .chain((file) =>
      fc.tuple(fc.constant(file), fc.oneof(damaged(sample(file)), altered(sample(file)), fc.uint8Array())),
    );
  const holds = async ([file, bytes]) => {
    expectSound(repo, await repo.write({ [file]: bytes }).gate());
    repo.write({ [file]: sample(file) });
  };
  await fc.assert(fc.asyncProperty(edit, holds), OPTIONS);
});

test("nor does any team's schema, on any value", async () => {
  const repo = evidence({ [SETTINGS]: 'evidence: { schemas: { r.json: s.json } }' });
  const name = fc.constantFrom('a', 'b', 'a/~%');
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.dictionary(name, fc.jsonValue({ maxDepth: 1 })));
  const keyed = (keywords, member) => fc.dictionary(fc.constantFrom(...keywords.split(' ')), member, { maxKeys: 2 });
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.boolean(), tie('leaf')),
      fc.tuple(tie('leaf'), tie('holder')).map(([a, b]) => ({ ...a, ...b })),
    ),
    leaf: fc.oneof(
      keyed('type', fc.constantFrom('object', 'string', 'array', ['null', 'integer'])),
      keyed('const', value),
      keyed('required enum', fc.uniqueArray(name)),
      keyed('minItems maxItems minLength minimum maxProperties maxContains', fc.nat(3)),
      keyed('$ref', fc.constantFrom('#', '#/not', '#/anyOf/0', 's.json', '%')),
    ),
    holder: fc.oneof(
      keyed('anyOf oneOf allOf prefixItems', fc.array(tie('schema'), { minLength: 1, maxLength: 3 })),
      keyed(
        'not if then else items contains propertyNames additionalProperties unevaluatedProperties unevaluatedItems',
        tie('schema'),
      ),
      keyed('properties dependentSchemas', fc.dictionary(name, tie('schema'))),
    ),
  }));
  const text = fc.oneof(
    { weight: 4, arbitrary: schema.map(json) },
    altered(sample('report.schema.json')),
    damaged(sample('report.schema.json')),
  );
  const holds = async (written, record) =>
    expectSound(repo, await repo.write({ 's.json': written, 'r.json': json(record) }).gate());
  await fc.assert(fc.asyncProperty(text, value, holds), OPTIONS);
});

test('no bytes make the settings reader throw anything but a refusal on a line of the file', () => {
  const holds = (bytes) => {
    try {
      readSettingsFile('s.yml', bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
      const lines = Buffer.from(bytes)
        .toString('latin1')
        .split(/\r\n|\r|\n/).length;
      for (const [, line] of error.message.matchAll(/^s\.yml, line (\d+)/gm))
        expect(Number(line)).toBeLessThanOrEqual(lines);
    }
  };
  const bytes = fc.oneof(damaged(sample('rulegate.yml')), damaged(sample(META)), fc.array(scrap).map(Buffer.concat));
  fc.assert(fc.property(bytes, holds), { ...OPTIONS, numRuns: OPTIONS.numRuns * 5 });
});
