import { expect, test } from 'vitest';
import { check, decide, load, play } from '../../src/library/index.js';
import { ARCHIVE, ARCHIVE_TITLE, BROKEN, EXAMPLE } from '../sigma/example.js';
import { project } from '../support/project.js';

const SIGMA = { language: 'sigma' } as const;
const titled = (start) => load(EXAMPLE, SIGMA).rules.find(({ title }) => title.startsWith(start));

test('the report is that of the gate', async () => {
  const files = { ...EXAMPLE, ...BROKEN };
  expect(check(files, SIGMA)).toEqual(await project(files).gate());
  expect([check(EXAMPLE, SIGMA).verdict, check(files, SIGMA).verdict]).toEqual(['pass', 'fail']);
});

test('Sigma is read only when asked for', () => {
  expect(check(EXAMPLE).verdict).toBe('fail');
  expect(() => load(EXAMPLE, { ...SIGMA, contract: '' })).toThrow(/no option `contract` for Sigma/);
});

test('a rule is decided with its filter, on flat or nested events', () => {
  const rule = titled('Archive');
  expect(rule).toMatchObject({
    title: ARCHIVE_TITLE,
    kind: 'plain',
    severity: 'medium',
    status: 'test',
    file: ARCHIVE,
  });
  const event = { Image: 'C:\\7Z.exe', CommandLine: '7z a -px' };
  expect([event, { ...event, User: 'CORP\\svc-backup' }].map((one) => decide(rule, one).matched)).toEqual([
    true,
    false,
  ]);
  expect(decide(titled('VPN'), { event: [{ outcome: 'failure' }] }).matched).toBe(true);
  expect(() => decide(rule, JSON.stringify(event))).toThrow(TypeError);
});

test('a correlation is played', () => {
  const events = ['ada', 'ada', 'ben', 'cleo'].map((name, minute) => ({
    at: `${minute}m`,
    event: { event: { outcome: 'failure' }, source: { ip: '203.0.113.9' }, user: { name } },
  }));
  expect(play(titled('One address'), events).map(({ fate }) => fate)).toEqual(['stored', 'stored', 'stored', 'fired']);
});

test('an answer that rests on a placeholder is thrown, not guessed', () => {
  const files = { [ARCHIVE]: EXAMPLE[ARCHIVE].replace(/CommandLine\|re: .*/, "User|expand: '%admins%'") };
  const [rule] = load(files, SIGMA).rules;
  expect(() => decide(rule, { Image: 'C:\\7z.exe', User: 'ada' })).toThrow(/placeholder/);
});

test('samples and their lists are given beside the rules, and are not taken for rules', async () => {
  const files = {
    'rules/a.yml':
      'title: T\nlogsource: { product: app }\ndetection: { s: { a: 1 }, condition: s }\nregression_tests_path: data/info.yml\n',
    'data/info.yml': 'regression_tests_info: [{ type: json, path: data/run.json, pipelines: [map.yml] }]',
    'data/map.yml': 'transformations: [{ type: field_name_mapping, mapping: { a: b } }]',
    'data/run.json': '{ "b": 1 }',
  };
  expect(load(files, { language: 'sigma' })).toMatchObject({ findings: [], ruleset: expect.any(String) });
  expect((await check(files, { language: 'sigma' })).rules.cases).toMatchObject([{ pass: true }]);
});
