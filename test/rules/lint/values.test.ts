import { describe, expect, test } from 'vitest';
import { VALUE_CODES } from '../../../src/report/codes/values.js';
import { project } from '../../support/project.js';
import { check, family, PORT, USER } from '../../support/rules.js';

const RECORD = 'authentication.raw_record';
const indent = (text, by) => text.replaceAll('\n', `\n${' '.repeat(by)}`);
const seagull = (operand, { field = RECORD, tests = '', revision = 1 } = {}) => `schema_version: 1
rules:
  - id: demo.rule
    revision: ${revision}
    name: Demo
    description: A rule.
    class: authentication
    severity: low
    status: active
    match:
      field: ${field}
      ${indent(operand, 6)}
${tests}`;
const sigma = (item) => `title: Demo
logsource: { category: process_creation, product: windows }
detection:
  selection:
    ${indent(item, 4)}
  condition: selection
`;
const matching = (value) =>
  `    tests:\n      - { name: one, expect: match, event: { ${RECORD}: ${JSON.stringify(value)} } }\n`;
const slips = (report) => report.findings.filter(({ code }) => code in VALUE_CODES);

async function expectSlip(write, wrong, code, words, nearMiss) {
  for (const eol of ['\n', '\r\n']) {
    expect(slips(await check(write(wrong).replaceAll('\n', eol)))).toMatchObject([
      { level: 'warning', code: `suspect/${code}`, message: expect.stringContaining(words) },
    ]);
  }
  const quiet = await check(write(nearMiss));
  expect([...slips(quiet), ...family(quiet, 'refused')]).toEqual([]);
}

test.each([
  ['one_of: [a, b\n  c]', 'joined-values', "comma between the items, for `'b'` and `'c'`", 'one_of: [a, b c,\n  d]'],
  ['one_of:\n  - a\n    b', 'joined-values', 'with a dash', 'contains: a long\n  text'],
  ['one_of:\n  - a\n   - b', 'joined-values', 'Line up', 'one_of:\n  - a - b'],
  ['one_of: [a, b, c d, e, f]', 'joined-values', "`'c'` and `'d'`", 'one_of: [a, b, c d, e f, g]'],
  ['one_of:\n  - root, kim', 'joined-values', "`'root'` and `'kim'`", 'one_of:\n  - Example, Inc.'],
  ['contains: ticket #42', 'cut-value', "`'ticket #42'`", 'contains: ticket # 42'],
  ['contains: &a ticket #42 failed', 'cut-value', "`'ticket #42 failed'`", "contains: 'ticket' #42"],
  ["contains: root'", 'quote', "Write `'root'`", "contains: user 'root'"],
  ['contains: “root”', 'quote', "Write `'root'`", 'contains: can’t log in'],
  ["ends_with: '/su '", 'white-space', "Write `'/su'`", "starts_with: '/su '"],
  ["equals: ' su'", 'white-space', "Write `'su'`", "contains: ' su '"],
  ['contains: >\n  su', 'white-space', '`>-`', 'contains: >-\n  su'],
  ['contains: ro\u200bot', 'invisible-character', 'U+200B', 'contains: "ro\\u200bot"'],
  ['contains: bad\u00a0user', 'invisible-character', "`'bad user'`", 'contains: ok 👩\u200d💻'],
  ['contains: su –l', 'lookalike', "`'su -l'`", 'contains: su – root'],
  ['contains: \u0430dmin', 'lookalike', 'Cyrillic a', 'contains: user админ'],
  ['one_of: [su –l, ab]', 'lookalike', 'en dash', 'one_of: [su –l, su -l]'],
  ["equals: 'CORP\\\\kim'", 'backslash', "`'CORP\\kim'`", 'equals: "CORP\\\\kim"'],
  ["contains: 'C:\\\\Temp'", 'backslash', "`'C:\\Temp'`", "contains: '\\\\host\\share'"],
  ['equals: "CORP\\admin"', 'backslash', 'U+0007', "equals: 'CORP\\admin'"],
  ['contains: "C:\\temp"', 'backslash', "`'C:\\temp'`", 'contains: "one\\ttwo"'],
  ["ends_with: '*.example.org'", 'wildcard', "`ends_with: '.example.org'`", "contains: '* * * * root'"],
  ['equals: adm*', 'wildcard', "`starts_with: 'adm'`", 'contains: rm -rf /*'],
  ['equals: web*prod', 'wildcard', "`starts_with: 'web'` and `ends_with: 'prod'`", 'contains: pass=***'],
  ['equals: ^root$', 'wildcard', "Write `'root'`", 'equals: HOST$'],
])('Seagull: %j', (...row) => expectSlip(seagull, ...row));

test('a leading zero makes a number octal', () =>
  expectSlip((text) => seagull(text, { field: PORT }), 'equals: 022', 'number', 'reads as 18', 'equals: 07'));

test.each([
  ["User:\n  -'a'\n  -'b'", 'joined-values', "`'a'` and `'b'`", 'CommandLine|contains: -enc'],
  ["User:\n  -'a'", 'joined-values', 'space after each dash', "User:\n  - '-a'"],
  ["Image: 'C:\\Users\\*\\a.exe'", 'backslash', "`'C:\\Users\\\\*\\a.exe'`", "Image: 'C:\\Users\\\\*\\a.exe'"],
  ["Image|startswith: '\\\\host\\a'", 'backslash', "`'\\\\\\\\host\\a'`", "Image|contains: '\\\\host\\a'"],
  ["Image|endswith: '\\a.exe '", 'white-space', "`'\\a.exe'`", "CommandLine|endswith: 'a.exe '"],
  ['CommandLine|re: "\\bnet"', 'backslash', 'backspace', 'CommandLine|re: "\\tnet.*"'],
  ["CommandLine|re: ' –enc'", 'lookalike', 'en dash', "CommandLine|re: ' [-–]enc'"],
  ["Image|endswith: '\\a\\.exe$'", 'wildcard', "`'\\a.exe'`", "Image|re: 'a\\.exe$'"],
  ['Image|endswith: [\\a.exe \\b.exe]', 'joined-values', "`'\\b.exe'`", 'Image|endswith: [\\a b.exe]'],
  ["Image|startswith: 'C:\\\\\\\\Temp'", 'backslash', "`'C:\\Temp'`", "Image|startswith: 'C:\\\\Temp'"],
])('Sigma: %j', (...row) => expectSlip(sigma, ...row));

test('a value that is dead already gets no second finding', async () => {
  const report = await check(seagull("equals: 'root '", { field: USER }));
  expect([family(report, 'quiet').length, slips(report)]).toEqual([1, []]);
});

test.each([
  ['contains: bad\u00a0user', 'a bad user', "the rule's value has U+00A0 (no-break space)"],
  ['equals: admin', '\u0430dmin', "the event's value has U+0430 (Cyrillic a)"],
  ['equals: caf\u00e9', 'cafe\u0301', 'U+0301 (combining mark)'],
  ['equals: root', '\u0430dmin', undefined],
])('a failure names the character that alone explains it: %j', async (operand, held, words) => {
  const [failure] = family(await check(seagull(operand, { tests: matching(held) })), 'case');
  expect(JSON.stringify(failure)).toEqual(words ? expect.stringContaining(words) : expect.not.stringContaining('U+'));
});

describe('drafts', () => {
  const FILE = 'rules/a.yml';
  const tests = matching('root');
  async function changed(before, after) {
    const repository = project({ 'README.md': '', ...(before && { [FILE]: seagull(before, { tests }) }) });
    repository.commit();
    repository.write({ [FILE]: seagull(after, { tests, revision: 2 }) });
    return repository.gate({ base: 'HEAD' });
  }
  const drafted = (report) => report.findings.map(({ suggestion }) => suggestion ?? '').join('');

  test('leave a flagged value out, and count it beside the score', async () => {
    const report = await changed(undefined, "one_of: [root, 'oracle ', deploy]");
    expect(drafted(report)).toContain('deploy');
    expect(drafted(report)).not.toContain('oracle');
    expect(report.rules.mutation).toMatchObject({ flagged: 1, rules: [{ flagged: 1 }] });
  });

  test('take a value that an ignore says is meant', async () => {
    const report = await changed(
      undefined,
      "one_of:\n  - root\n  - 'oracle ' # rulegate-ignore suspect/white-space: padded",
    );
    expect(drafted(report)).toContain('oracle ');
    expect([slips(report), report.rules.mutation.flagged]).toEqual([[], undefined]);
  });

  test('are not offered for a change that breaks a value, which still fails', async () => {
    const report = await changed('one_of: [root, oracle]', "one_of: [root, 'oracle ']");
    expect(drafted(report)).not.toContain('oracle');
    expect(report.findings).toContainEqual(expect.objectContaining({ code: 'change/narrowed', level: 'error' }));
  });

  test('hold only the right spelling when a change mends a value, which passes', async () => {
    const report = await changed("one_of: [root, 'oracle ']", 'one_of: [root, oracle]');
    expect(drafted(report)).toMatch(/raw_record: oracle\n/);
    expect(drafted(report)).not.toMatch(/oracle ['"]/);
    expect(report.findings.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test('still fail a change that drops a sound value along with a flagged one', async () => {
    const report = await changed("one_of: [root, 'oracle ', deploy]", 'one_of: [root]');
    expect(report.findings.find(({ level }) => level === 'error').suggestion).toContain('deploy');
  });
});
