import { describe, expect, test } from 'vitest';
import { decide, load, play } from '../../../src/library/index.js';
import { behaviourOf } from '../../support/core.js';
import { project } from '../../support/project.js';
import { family, textAt } from '../../support/rules.js';
import { errorsOf, TOOL_ID, toolRule } from '../../support/sigma.js';

const TOOL = 'rules/tool.yml';
const OTHER = 'rules/other.yml';
const CASES = `tests:\n  - { name: started, expect: match, event: { Image: 'D:\\bin\\tool.exe', User: carol } }\n`;
const EXEMPLARS = `custom_attributes:
  rsigma.exemplars:
    - { name: started, expect: match, event: { Image: 'D:\\bin\\tool.exe', User: carol } }
`;

/** The gate's view of replacing `was` with `is` in one of the files. */
async function edited(files, file, was, is) {
  const after = { ...files, [file]: files[file].replace(was, is) };
  const repository = project({ '.github/rulegate.yml': 'mutation: off\n' }).commit(files).write(after);
  const report = await repository.gate({ base: 'main' });
  const changeOf = (id) => report.rules.comparison.rules.find(({ rule }) => rule === id);
  const versionsOf = (id) =>
    [files, after].map((each) => load(each, { language: 'sigma' }).rules.find((rule) => rule.id === id));
  return { repository, report, after, changeOf, versionsOf, found: family(report, 'change') };
}

async function passesAfterWriting(repository) {
  await repository.mutate({ base: 'main', write: true });
  const report = await repository.gate({ base: 'main' });
  expect([...errorsOf(report), ...family(report, 'change')]).toEqual([]);
}

describe('a wider exclusion', () => {
  const widen = (files) => edited(files, TOOL, 'User: admin', 'User: [admin, backup]');

  test.each([
    ['tests', CASES],
    ['exemplars', EXEMPLARS],
  ])('fails a rule with %s until the case is written', async (_, cases) => {
    const { found, changeOf, repository } = await widen({ [TOOL]: toolRule(cases) });
    expect(found).toMatchObject([{ level: 'error', code: 'change/narrowed', line: 8 }]);
    const lost = [{ Image: 'D:\\bin\\tool.exe', User: 'backup' }];
    expect(changeOf(TOOL_ID).behaviour).toEqual({ gained: [], lost, proved: true });
    await passesAfterWriting(repository);
  });

  test('only warns for a rule with samples, and its example starts from one', async () => {
    const { found, changeOf } = await widen({
      [TOOL]: toolRule('regression_tests_path: data/info.yml\n'),
      'data/info.yml': `rule_metadata: [{ id: ${TOOL_ID} }]\nregression_tests_info: [{ name: run, type: json, path: data/run.json }]\n`,
      'data/run.json': JSON.stringify({ Image: 'E:\\lab\\tool.exe', User: 'carol', Computer: 'lab' }),
    });
    expect(found).toMatchObject([{ level: 'warning', code: 'change/narrowed' }]);
    expect(changeOf(TOOL_ID).behaviour.lost).toEqual([{ Image: 'E:\\lab\\tool.exe', User: 'backup' }]);
  });

  test('in a filter is found on the line of the filter', async () => {
    const filter = `title: Lab
logsource: { product: windows }
filter:
  rules: [tool]
  lab:
    Computer|startswith: lab-
  condition: not lab
`;
    const files = { [TOOL]: toolRule(CASES), [OTHER]: filter };
    const { found, after, changeOf, versionsOf, repository } = await edited(files, OTHER, 'lab-', 'la');
    expect(found).toMatchObject([{ level: 'error', code: 'change/narrowed', file: OTHER, rule: TOOL_ID }]);
    expect(textAt(after[OTHER], found[0])).toBe('Computer|startswith: la');
    const [event] = changeOf(TOOL_ID).behaviour.lost;
    expect(versionsOf(TOOL_ID).map((rule) => decide(rule, event).matched)).toEqual([true, false]);
    await passesAfterWriting(repository);
  });
});

const between = (...items) => behaviourOf('sigma', ...items.map((item) => toolRule().replace('User: admin', item)));

test.each([
  ['Hashes|contains', (index) => `MD5=${index}F`, 'MD5=2900F'],
  ['Ip|cidr', (index) => `10.${index >> 8}.${index & 255}.0/24`, '10.11.84.10'],
  ['Port', (index) => index, 2900],
])('one value dropped from thousands of `%s` is found', (key, valueAt, example) => {
  const values = Array.from({ length: 3000 }, (_, index) => valueAt(index));
  const behaviour = between(...[values, values.toSpliced(2900, 1)].map((list) => `${key}: ${JSON.stringify(list)}`));
  expect(behaviour).toMatchObject({ gained: [{ [key.split('|')[0]]: example }], lost: [], proved: true });
});

test.each([
  ['groups that no longer capture', "A|re: '.*(a|b).{1,200}c(d)?'", "A|re: '(?:a|b).{1,200}c'"],
  ['a value that a wildcard covers', "A|contains: ['id=?46?', 'id=?462?']", "A|contains: 'id=?46?'"],
  ['a network within a prefix', "A|startswith: '10.' }\n  filter_lab: { A|cidr: 10.1.0.0/16", "A|startswith: '10.'"],
])('the rule is proved the same after a change of %s', (_, ...items) => {
  const texts = items.map((item) =>
    toolRule().replace('User: admin', item).replace('not filter_admin', 'not 1 of filter_*'),
  );
  expect(behaviourOf('sigma', ...texts)).toEqual({ gained: [], lost: [], proved: true });
});

test('a field that exists may be null, which no wildcard matches', () => {
  expect(between('A|exists: true', "A: '*'").gained).toMatchObject([{ A: null }]);
});

test('another logsource is said in words', async () => {
  const { changeOf } = await edited({ [TOOL]: toolRule(CASES) }, TOOL, 'windows', 'linux');
  expect(changeOf(TOOL_ID).what).toEqual([expect.stringMatching(/^logsource .*windows.* → .*linux/)]);
});

describe('a correlation', () => {
  const burst = (type = 'event_count', condition = 'gte: 3') => `title: Burst
name: burst
correlation:
  type: ${type}
  rules: [tool]
  group-by: [Computer]
  timespan: 5m
  condition: { ${condition} }
`;
  const fires = (rule, timeline) => play(rule, timeline).some(({ fate }) => fate === 'fired');

  test.each([
    ['threshold rises', 'lost', burst(), OTHER, 'gte: 3', 'gte: 5'],
    ['threshold falls', 'gained', burst(), OTHER, 'gte: 3', 'gt: 1'],
    ['window shrinks', 'lost', burst(), OTHER, '5m', '1m'],
    ['window grows', 'gained', burst(), OTHER, '5m', '1h'],
    ['groups split', 'lost', burst(), OTHER, '[Computer]', '[Computer, User]'],
    ['groups merge', 'gained', burst(), OTHER, '  group-by: [Computer]\n', ''],
    ['count of values rises', 'lost', burst('value_count', 'gte: 3, field: User'), OTHER, 'gte: 3', 'gte: 4'],
    ['sum rises', 'lost', burst('value_sum', 'gt: 1000, field: Bytes'), OTHER, '1000', '5000'],
    ['rule is narrowed', 'lost', burst(), TOOL, 'User: admin', 'User: [admin, backup]'],
    ['rule is widened', 'gained', burst(), TOOL, '\\tool.exe', 'tool.exe'],
  ])('whose %s gets a timeline', async (_, direction, correlation, file, was, is) => {
    const files = { [TOOL]: toolRule(), [OTHER]: correlation };
    const { found, changeOf, versionsOf, repository } = await edited(files, file, was, is);
    const { behaviour } = changeOf('burst');
    const lost = direction === 'lost';
    expect(behaviour[lost ? 'gained' : 'lost']).toEqual([]);
    expect(versionsOf('burst').map((rule) => fires(rule, behaviour[direction][0]))).toEqual([lost, !lost]);
    expect(found.filter(({ rule }) => rule === 'burst')).toMatchObject([
      { level: 'warning', code: lost ? 'change/narrowed' : 'change/widened', file },
    ]);
    await passesAfterWriting(repository);
  });

  test('whose bound is only written another way is proved the same', async () => {
    const { found, changeOf } = await edited({ [TOOL]: toolRule(), [OTHER]: burst() }, OTHER, 'gte: 3', 'gt: 2');
    expect(found).toEqual([]);
    expect(changeOf('burst').behaviour).toEqual({ gained: [], lost: [], proved: true });
  });
});
