import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { BUILT_IN_CONTRACT as contract } from '../../../src/seagull/contract/built-in.js';
import { deployable } from '../../../src/seagull/export/deployable.js';
import { readRuleFile } from '../../../src/seagull/read/file.js';
import { COUNT, fileOf, ruleOf, USER, withTests } from '../../support/timelines.js';

function exported(content) {
  const bytes = Buffer.from(content);
  const file = readRuleFile('a.yml', bytes, { contract, timelines: true });
  expect(file.findings).toEqual([]);
  return deployable(file, bytes, contract);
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
])('export %s', (_, before, after) => {
  expect(exported(withTests(before)).toString()).toBe(withTests(after));
});

test.each([
  ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file saved with %s stays so', (_, saved) => {
  const rest = `# café 🔑\n- ${KEEP}\n`;
  expect(exported(saved(withTests(`- ${drop('a')}\n${rest}`)))).toEqual(saved(withTests(rest)));
  expect(exported(saved(withTests(rest)))).toEqual(saved(withTests(rest)));
});

test('JSON stays JSON', () => {
  const kept = { name: 'k', expect: 'match', event: { [USER]: 'F' } };
  const json = (tests) => JSON.stringify({ schema_version: 1, rules: [ruleOf({ ...COUNT, tests })] }, null, 2);
  expect(exported(json([kept, { name: 't', expect: 'no_match', events: [{}] }])).toString()).toBe(json([kept]));
});

test('output that the engine would refuse is caught', () => {
  expect(exported(`${fileOf(COUNT)}    tests: !!seq\n      - ${drop('a')}\n`)).toMatchObject({ code: 'setup/export' });
});

test('any style, with any sharing of cases and events, can be exported', () => {
  const events = ['F', 'a: b # c', 'two\nlines\n', '017', 'é\u00a0"'].map((user) => ({ [USER]: user }));
  const cases = events.flatMap((event, at) => [
    { name: `e${at}`, expect: 'match', event },
    { name: `t${at}`, expect: 'match', events: [event], shared: events[(at + 1) % events.length] },
  ]);
  const style = fc.record({
    collectionStyle: fc.constantFrom('any', 'flow'),
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 30),
  });
  const property = fc.property(fc.array(fc.shuffledSubarray(cases), { maxLength: 3 }), style, (lists, options) => {
    const rules = [...lists, ...lists.slice(0, 1)].map((tests, at) => ruleOf({ id: `r${at}`, ...COUNT, tests }));
    const bytes = exported(stringify({ schema_version: 1, rules }, options));
    expect(bytes).toBeInstanceOf(Buffer);
    const { items } = readRuleFile('a.yml', bytes, { contract, timelines: false });
    expect(items.map(({ rule }) => rule.cases.map(({ event }) => event))).toEqual(
      rules.map(({ tests }) => tests.flatMap(({ event }) => event ?? [])),
    );
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
});
