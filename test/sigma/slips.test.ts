import { expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { errorsOf, passes, toolRule } from '../support/sigma.js';

const CASES = "[{ name: hit, expect: match, event: { Image: 'C:\\tool.exe' } }]";
const TESTED = toolRule(`tests: ${CASES}\n`);
const gate = (rule, others = {}) => project({ 'rules/a.yml': rule, ...others }).gate();
const filter = (rules, product = 'windows') =>
  `title: Lab\nlogsource: { product: ${product} }\nfilter: { rules: ${rules}, lab: { Computer: lab }, condition: not lab }\n`;
const AS_JSON = {
  title: 'Any',
  logsource: { product: 'app' },
  detection: { selection: { a: 1 }, condition: 'selection' },
  tests: [{ name: 'hit', expect: 'match', event: { a: 1 } }],
};

test.each([
  ['indented', TESTED.replace(/^/gm, '  ')],
  ['JSON on one line', JSON.stringify(AS_JSON)],
  ['JSON on many lines', JSON.stringify(AS_JSON, null, 2)],
])('a rule that is %s is found to be Sigma', async (_, text) => {
  expect(passes(await gate(text))).toEqual([['hit', true]]);
});

test('a list of samples among the rules gets one refusal', async () => {
  const report = await gate(TESTED, { 'rules/info.yml': 'id: 1\ntitle: Samples\nregression_tests_info: []\n' });
  expect(errorsOf(report)).toMatchObject([{ message: expect.stringContaining('`exclude`') }]);
});

test.each([
  ['regression_test_path: info.yml', 'regression_tests_path'],
  [`tets: ${CASES}`, 'tests'],
  [`custom_attributes: { tests: ${CASES} }`, 'tests'],
  [`rsigma: { exemplars: ${CASES} }`, 'rsigma.exemplars'],
  [`rsigma.examplars: ${CASES}`, 'rsigma.exemplars'],
])('cases that would never run are an error: %s', async (text, key) => {
  expect(errorsOf(await gate(toolRule(text)))).toMatchObject([
    { line: 10, message: expect.stringContaining(`Write \`${key}\``) },
  ]);
});

test('a misspelt `match_count` does not pass as one match', async () => {
  const report = await gate(toolRule('regression_tests_path: info.yml'), {
    'info.yml': 'regression_tests_info: [{ type: json, path: run.json, match_cont: 2 }]',
    'run.json': JSON.stringify({ Image: 'C:\\tool.exe' }),
  });
  expect(errorsOf(report)[0].message).toContain('Did you mean `match_count`?');
});

test('a misspelt `group-by` is named', async () => {
  const correlation = 'correlation: { type: temporal, rules: [tool], timespan: 1m, group_by: [User] }';
  const { findings } = await gate(`${TESTED}---\ntitle: Many\n${correlation}\n`);
  expect(findings.map(({ message }) => message).join()).toContain('Did you mean `group-by`?');
});

test.each([
  [filter('[tol]'), 'Did you mean `tool`?'],
  [filter('[tool]', 'linux'), 'does nothing for `Tool started`'],
  [filter('any', 'linux'), "No rule has this filter's `logsource`"],
])('a filter that misses its rule gets a warning (%#)', async (text, says) => {
  const { findings } = await gate(TESTED, { 'rules/lab.yml': text });
  expect(findings.filter(({ code }) => code === 'suspect/idle-filter')).toMatchObject([
    { level: 'warning', file: 'rules/lab.yml', message: expect.stringContaining(says) },
  ]);
});

test('a filter is not blamed for a rule that did not load', async () => {
  const report = await gate(TESTED.replace('endswith', 'endwith'), { 'rules/lab.yml': filter('[tool]') });
  expect(codes(report)).toEqual(['refused/operator']);
});

const many = (count, text) => Array.from({ length: count }, (_, index) => text(index));
const plain = (selection) =>
  `title: T\nlogsource: { product: windows }\ndetection: { s: { ${selection} }, condition: s }\n`;
const REPEATS = '---\naction: repeat\n'.repeat(2000);

test.each([
  ['variants', plain(`a|windash|base64offset: [${many(600, (index) => `${index} -a -b -c -d`)}]`), 'limit/file-size'],
  ['a repeated long value', plain(`a: ${'x'.repeat(1e6)}`) + REPEATS, 'limit/file-size'],
  [
    'repeated cases',
    `${plain('a: 1')}tests: [{ name: n, expect: no_match, event: { b: [${many(20_000, String)}] } }]\n${REPEATS}`,
    'limit/file-size',
  ],
  [
    'filters on every rule',
    [...many(800, () => plain('a: 1')), ...many(800, () => filter('any'))].join('---\n'),
    'refused/too-many',
  ],
])('a short file cannot ask for any amount of work: %s', async (_, text, code) => {
  expect(codes(await gate(text))).toContain(code);
});

test.each([
  [plain('a: yes'), '`yes` as `true`'],
  [plain('a: 1_000'), 'the number 1000'],
  [
    `${TESTED}---\ntitle: C\ncorrelation: { type: event_count, rules: [tool], timespan: 1m, condition: { gt: 1, lt: 5 } }`,
    'refuses two bounds',
  ],
])('what pySigma reads otherwise than it looks gets a warning (%#)', async (text, says) => {
  const { findings } = await gate(text);
  expect(findings.find(({ code }) => code === 'suspect/readers-differ').message).toContain(says);
});

test.each([
  ['deleted', { 'rules/a.yml': null }, [['removed', 'rules/a.yml']]],
  ['edited', { 'rules/b.yml': plain('b: 2') }, [['changed', 'rules/b.yml']]],
  ['added', { 'rules/c.yml': plain('c: 1') }, [['added', 'rules/c.yml']]],
  ['moved', { 'rules/a.yml': null, 'rules/c.yml': plain('a: 1') }, []],
])('one of several rules that have only the same title is %s', async (_, change, expected) => {
  const tree = project({ 'rules/a.yml': plain('a: 1'), 'rules/b.yml': plain('b: 1') }).commit();
  const { rules } = await tree.write(change).gate({ base: 'main' });
  expect(rules.comparison.rules.map((one) => [one.change, one.file])).toEqual(expected);
});
