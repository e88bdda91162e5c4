import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { load } from '../../../src/library/index.js';
import { project } from '../../support/project.js';
import { bareRule, fileOf, USER } from '../../support/rules.js';
import { COUNT, withTests } from '../../support/timelines.js';

/** The bytes that are written, or the findings that say why none are. */
async function exported(content) {
  const repo = project({
    'rules/a.yml': content,
    '.github/rulegate.yml': 'timelines: true\nengine: { sole_reader: true }',
  });
  return (await repo.export('out')).findings ?? fs.readFileSync(repo.path('out/a.yml'));
}

const KEEP = `{ name: k, expect: match, event: { ${USER}: F } }`;
const drop = (name) => `{ name: ${name}, expect: no_match, events: [{}] }`;

test.each([
  [
    'keeps the comments around a case',
    `# above\n- name: t # on it\n  # inside\n  expect: no_match\n  events:\n    - {} # last\n\n# below\n- ${KEEP} # kept\n`,
    `# above\n\n# below\n- ${KEEP} # kept\n`,
  ],
  ['leaves `tests` empty', `- ${drop('a')}\n-\n  ${drop('b')}`, ''],
  [
    'takes a block scalar, and a last key with no value',
    `- name: a\n  expect: no_match\n  events: [{}]\n  description: |\n    # text\n\n# next\n- name: b\n  expect: no_match\n  events: [{}]\n  fires_on:\n- ${KEEP}\n`,
    `\n# next\n- ${KEEP}\n`,
  ],
  [
    'lets nothing join a block scalar above',
    `- name: k\n  expect: match\n  event: { ${USER}: F }\n  description: |+\n    text\n- ${drop('a')}\n\n    # deep\n# shallow\n`,
    `- name: k\n  expect: match\n  event: { ${USER}: F }\n  description: |+\n    text\n# shallow\n`,
  ],
  [
    'moves an anchor to its first alias, and the anchors inside it to theirs',
    `- { name: t, expect: no_match, shared: &e { ${USER}: &u 'F', collection.sequence: 0x10 }, events: [*e] }\n` +
      `- { name: a, expect: match, event: *e } # one\n- { name: b, expect: match, event: *e }\n- { name: *u, expect: match, event: { ${USER}: *u } }\n`,
    `- { name: a, expect: match, event: &e { ${USER}: "F", collection.sequence: 0x10 } } # one\n` +
      `- { name: b, expect: match, event: *e }\n- { name: &u "F", expect: match, event: { ${USER}: *u } }\n`,
  ],
  [
    'does not let an alias fall back to an earlier anchor of its name',
    `- { name: a, expect: match, event: &e { ${USER}: F } }\n- { name: t, expect: no_match, events: [&e { ${USER}: X }] }\n- { name: b, expect: no_match, event: *e }\n`,
    `- { name: a, expect: match, event: &e { ${USER}: F } }\n- { name: b, expect: no_match, event: &e { ${USER}: "X" } }\n`,
  ],
  ['cuts a flow list', `[${drop('a')}, ${KEEP}, ${drop('b')}]\n`, `[${KEEP} ]\n`],
  [
    'cuts whole lines of a flow list',
    `[\n  ${drop('a')}, # gone\n  ${KEEP}, # kept\n  ${drop('b')},\n]\n`,
    `[\n  ${KEEP}, # kept\n]\n`,
  ],
])('export %s', async (_, before, after) => {
  expect(String(await exported(withTests(before)))).toBe(withTests(after));
});

test.each([
  ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file saved with %s stays so', async (_, saved) => {
  const rest = `# café 🔑\n- ${KEEP}\n`;
  expect(await exported(saved(withTests(`- ${drop('a')}\n${rest}`)))).toEqual(saved(withTests(rest)));
  expect(await exported(saved(withTests(rest)))).toEqual(saved(withTests(rest)));
});

test('JSON stays JSON', async () => {
  const kept = { name: 'k', expect: 'match', event: { [USER]: 'F' } };
  const json = (tests) => JSON.stringify({ schema_version: 1, rules: [bareRule({ ...COUNT, tests })] }, null, 2);
  expect(String(await exported(json([kept, { name: 't', expect: 'no_match', events: [{}] }])))).toBe(json([kept]));
});

test('output that the engine would refuse is caught', async () => {
  expect(await exported(`${fileOf(COUNT)}    tests: !!seq\n      - ${drop('a')}\n`)).toMatchObject([
    { code: 'setup/export' },
  ]);
});

test('any style, with any sharing of cases and events, can be exported', async () => {
  const events = ['F', 'a: b # c', 'two\nlines\n', '017', 'é\u00a0"'].map((user) => ({ [USER]: user }));
  const cases = events.flatMap((event, at) => [
    { name: `e${at}`, expect: at === 0 ? 'match' : 'no_match', event },
    { name: `t${at}`, expect: 'no_match', events: [event], shared: events[(at + 1) % events.length] },
  ]);
  const style = fc.record({
    collectionStyle: fc.constantFrom('any', 'flow'),
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 30),
  });
  const property = fc.asyncProperty(
    fc.array(fc.shuffledSubarray(cases), { minLength: 1, maxLength: 3 }),
    style,
    async (lists, options) => {
      const rules = [...lists, ...lists.slice(0, 1)].map((tests, at) => bareRule({ id: `r${at}`, ...COUNT, tests }));
      const bytes = await exported(stringify({ schema_version: 1, rules }, options));
      expect(bytes).toBeInstanceOf(Buffer);
      expect(load({ 'a.yml': bytes }).findings).toEqual([]);
      const left = parse(bytes.toString(), { maxAliasCount: -1 }).rules;
      expect(left.map(({ tests }) => (tests ?? []).map(({ event }) => event))).toEqual(
        rules.map(({ tests }) => tests.flatMap(({ event }) => event ?? [])),
      );
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 150 });
});
