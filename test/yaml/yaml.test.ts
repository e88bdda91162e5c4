// Where the engine's YAML reader differs from YAML 1.2, and files as people save them.
import { expect, test } from 'vitest';
import { codes } from '../support/project.js';
import { check, family, PORT, rule, ruleFile, ruleText, USER } from '../support/rules.js';

const idOf = async (content) => (await check(content)).rules.ruleset;
const equalling = (field, value) =>
  ruleText(`match: {field: ${field}, equals: ${JSON.stringify(value).replace('\u2028', '\\L')}}`);

test.each([
  ['yes', 'yes'],
  ['1:30', '1:30'],
  ['2023-02-29', '2023-02-29'],
  ['2024-01-15T10:00:00', '2024-01-15T10:00:00'],
  ['1e999', '1e999'],
  ['0x10000000000000000', '0x10000000000000000'],
  ['!!str 12', '12'],
  ['"it\\\'s"', "it's"],
  ['"a"#note', 'a'],
  ['"a\\\n\n    b"', 'a\nb'],
  ['"a \u0085 b"', 'a b'],
  ['"a \u2028 b"', 'a\u2028b'],
])('%j is the text %j', async (written, value) => {
  const id = await idOf(
    ruleText(`match:\n  field: ${USER}\n  equals: @`).replace('@', written.replace('\n    b', '\n        b')),
  );
  expect(id).toBe(await idOf(equalling(USER, value)));
});

test.each([
  ['017', 15],
  ['089', 89],
  ['1_000', 1000],
  ['0b101', 5],
  ['+0X1F', 31],
  ['0o+7', 7],
  ['1e3', 1000],
  ['10.', 10],
  ['! 12', 12],
  ['!!int "12"', 12],
])('%s is the number %d', async (written, value) => {
  expect(await idOf(ruleText(`match: {field: ${PORT}, equals: ${written}}`))).toBe(await idOf(equalling(PORT, value)));
});

test.each([
  'equals: 2024-01-15',
  'equals: 2024-1-5 9:00:00',
  'equals: <<',
  'equals: !custom a',
  'equals: "a\\/b"',
  'equals: "C:\\dir"',
  'equals: *admin',
  'equals: @admin',
  'equals: a\u0007',
  'equals: a\u2028b',
  'equals: a # note\u2028b',
  'equals: "open',
  'equals: a: b',
  'one_of: [a?b]',
  'one_of: [?a]',
  'one_of: [a,, b]',
  'one_of:[a]',
  'one_of:\n  -\ta',
  'equals: "a"\n\t# note',
  '? equals\n  a: b',
])('%j is refused', async (line) => {
  const text = ruleText(`match:\n  field: ${USER}\n  @@`).replace('@@', line.replace('\n  ', '\n      '));
  expect(family(await check(text), 'refused')).not.toEqual([]);
});

const clean = ruleFile(
  rule({ name: 'Café', description: 'Two\nlines.\n', tests: [{ ...rule().tests[0], expect: 'no_match' }] }),
);

test.each([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR', clean.replaceAll('\n', '\r')],
  ['a byte-order mark', `\ufeff${clean}`],
  ['UTF-16LE', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
  ['no final line break', clean.trimEnd()],
  ['trailing tabs', clean.replace(/(?<=: \w+)$/gm, ' \t')],
])('a file with %s gives the report of a clean one', async (_, content) => {
  expect(await check(content)).toEqual(await check(clean));
});

test('other encodings are named', async () => {
  expect((await check(Buffer.from(clean, 'latin1'))).findings).toMatchObject([{ code: 'refused/encoding', line: 5 }]);
  expect((await check(Buffer.from(ruleFile(rule()), 'utf16le'))).findings[0].message).toContain('UTF-16');
});

test('text that the engine would pass over is pointed out', async () => {
  expect(codes(await check(`${ruleFile(rule())}...\nrules: []\n`))).toEqual(['quiet/ignored-text']);
});

test.each([
  ['a long comment', (rules) => `schema_version: 1\n${'# about these rules\n'.repeat(60)}${rules}`],
  ['long rules', (rules) => `${rules}    response: |\n${'      Call the owner.\n'.repeat(60)}schema_version: 1\n`],
  [
    'a long list',
    (rules) =>
      `${rules}    tags: [${Array.from({ length: 32 }, (_, n) => `t${n}`.padEnd(40, 'x'))}]\nschema_version: 1\n`,
  ],
])('a key at the margin may follow %s in a file with an anchor', async (_, around) => {
  const rules = ruleFile(rule()).replace('schema_version: 1\n', '').replace('name: Root', 'name: &name Root');
  expect((await check(around(rules))).findings).toEqual([]);
});

test('a code fence that was pasted along is named', async () => {
  expect((await check(`\`\`\`yaml\n${clean}\`\`\`\n`)).findings[0].message).toContain('Markdown code fence');
});
