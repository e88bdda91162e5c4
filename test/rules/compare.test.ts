import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { codes, project } from '../support/project.js';
import { family, lineOf, match, noMatch, PROTOCOL, rule, ruleFile, USER } from '../support/rules.js';

const SETTINGS = '.github/rulegate.yml';
const QUIET = { [SETTINGS]: 'mutation: off\nlevels: { suspect/same-logic: off }\n' };
const count = { at_least: 20, within: '1m', group_by: ['origin.agent_id'] };

/** The report on `after`, uncommitted, against a base that holds `before`. */
const between = (before, after) => project(QUIET).commit(before).write(after).gate({ base: 'main' });
const edited = (was, is) => between({ 'rules/a.yml': ruleFile(rule(was)) }, { 'rules/a.yml': ruleFile(rule(is)) });

test('changed content under the same revision is an error that suggests the next', async () => {
  const report = await edited({ count, revision: 4 }, { count: { ...count, within: '1ms' }, revision: 4 });
  expect(report.findings).toMatchObject([
    { level: 'error', code: 'change/same-revision', line: 4, suggestion: 'revision: 5\n' },
    { level: 'warning', code: 'change/narrowed' },
  ]);
  expect(report.rules.comparison.ruleset).not.toBe(report.rules.ruleset);
});

test('a revision that goes down is a warning', async () => {
  expect((await edited({ revision: 3 }, { revision: 2 })).findings).toMatchObject([
    { level: 'warning', code: 'change/revision-lowered' },
  ]);
});

test('what changed is put into words', async () => {
  const before = { count, match: { field: USER, one_of: ['root', 'admin'] } };
  const after = { count: { ...count, at_least: 30, within: '90s' }, match: { field: USER, one_of: ['root', 'toor'] } };
  const report = await edited(before, { ...after, severity: 'low', name: 'New', revision: 2 });
  expect(report.rules.comparison.rules[0].what).toEqual([
    `${USER} one_of: "admin" → "toor"`,
    'threshold 20 → 30',
    'window 1m → 1m30s',
    'severity high → low',
    'name edited',
    'revision 1 → 2',
  ]);
});

test('moving, restyling, renaming a case and respelling a duration are no change', async () => {
  const tests = rule().tests.map((test) => ({ ...test, name: `${test.name}, renamed` }));
  const moved = JSON.stringify({ rules: [rule({ count: { ...count, within: '60s' }, tests })], schema_version: 1 });
  const report = await between(
    { 'rules/a.yml': ruleFile(rule({ count })) },
    { 'rules/a.yml': null, 'rules/x/b.yaml': moved },
  );
  expect(report.findings).toEqual([]);
  expect(report.rules.comparison).toMatchObject({ ruleset: report.rules.ruleset, rules: [], skipped: [] });
});

test("the base's cases run against the new rule", async () => {
  const tests = [match('root', { [USER]: 'deploy' }), noMatch('root no more', { [USER]: 'root' })];
  const after = { revision: 2, match: { field: USER, equals: 'deploy' }, tests };
  const report = await edited({}, after);
  expect(report.verdict).toBe('pass');
  expect(report.findings).toMatchObject([
    { code: 'change/behaviour', case: 'root', line: lineOf(ruleFile(rule(after)), '- name: root') },
    { code: 'change/behaviour', case: 'somebody else' },
  ]);
  expect(report.findings[0].message).toMatch(/used to match, no longer does[^]*equals "deploy".*the event has "root"/);
  expect(report.findings[1].message).toContain('used not to match, now does');
});

test('a case that still stands fails once, as a case', async () => {
  expect(codes(await edited({}, { revision: 2, match: { field: USER, equals: 'toor' } }))).toEqual([
    'case/not_matched',
    'change/widened',
  ]);
});

test('losing an active rule, its status or its cases is a warning', async () => {
  const before = ['gone', 'off', 'bare'].map((id) => rule({ id }));
  const after = [
    rule({ id: 'off', status: 'disabled', revision: 2 }),
    rule({ id: 'bare', tests: [] }),
    rule({ id: 'fresh', match: { field: PROTOCOL, equals: 'ssh' }, tests: [] }),
  ];
  const report = await between(
    { 'rules/a.yml': ruleFile(...before, rule({ id: 'sketch', status: 'draft' })) },
    { 'rules/a.yml': ruleFile(...after) },
  );
  expect(family(report, 'change').map(({ level, code, rule }) => `${level} ${code} ${rule}`)).toEqual([
    'warning change/rule-removed gone',
    'warning change/rule-disabled off',
    'warning change/cases-removed bare',
  ]);
  const changes = report.rules.comparison.rules.map(({ rule, change }) => `${rule} ${change}`);
  expect(changes).toEqual(['off changed', 'fresh added', 'gone removed', 'sketch removed']);
});

test.each([
  [{ untested: 'fail' }, { untested: 'fail-changed' }, 'untested'],
  [{}, { exclude: ['rules/b.yml'] }, 'exclude'],
  [{ rules: ['rules'] }, { rules: ['rules/a.yml'] }, 'rules'],
  [{}, { rules: [] }, 'rules'],
  [{}, { mutation: 'off' }, 'mutation'],
  [{}, { timelines: true }, 'timelines'],
  [{}, { engine: { window: '2h' } }, 'engine.window'],
  [{}, { engine: { sole_reader: true } }, 'engine.sole_reader'],
  [{ evidence: { paths: ['rules'] } }, {}, 'evidence.paths'],
])('going from %j to %j loosens the settings, and the reverse does not', async (strict, loose, name) => {
  const rules = { 'rules/a.yml': ruleFile(rule()), 'rules/b.yml': ruleFile(rule({ id: 'b' })) };
  const warnings = async (was, is) => {
    const report = await between({ ...rules, [SETTINGS]: stringify(was) }, { [SETTINGS]: stringify(is) });
    return report.findings.filter(({ code }) => code === 'change/settings-loosened');
  };
  expect(await warnings(strict, loose)).toMatchObject([
    { file: SETTINGS, message: expect.stringContaining(`\`${name}\``) },
  ]);
  expect(await warnings(loose, strict)).toEqual([]);
});

test('a folder that moves with its setting is compared across the move', async () => {
  const report = await between(
    { 'rules/a.yml': ruleFile(rule()) },
    {
      rules: null,
      'detections/a.yml': ruleFile(rule({ name: 'New' })),
      [SETTINGS]: 'rules: [detections]\nmutation: off',
    },
  );
  expect(codes(report)).toEqual(['change/same-revision']);
});

test.each([
  ['a syntax error', `${ruleFile(rule({ name: 'Old' }))}  - [`],
  ['a refused rule', ruleFile(rule({ severity: 'urgent' }))],
  ['an id twice', ruleFile(rule({ name: 'One' }), rule({ name: 'Two' }))],
])('a base with %s does not block its repair, and the rest is compared', async (_, broken) => {
  const report = await between(
    { 'rules/a.yml': broken, 'rules/b.yml': ruleFile(rule({ id: 'b' })), [SETTINGS]: 'untested: [' },
    {
      'rules/a.yml': ruleFile(rule({ tests: [] })),
      'rules/b.yml': ruleFile(rule({ id: 'b', revision: 2 })),
      [SETTINGS]: `untested: fail-changed\n${QUIET[SETTINGS]}`,
    },
  );
  expect(report.verdict).toBe('pass');
  expect(report.rules.comparison).toMatchObject({ ruleset: null, skipped: ['rules/a.yml'], rules: [{ rule: 'b' }] });
});

test('a rule that the change breaks is not called removed', async () => {
  const report = await between({ 'rules/a.yml': ruleFile(rule()) }, { 'rules/a.yml': `${ruleFile(rule())}  - [` });
  expect(codes(report)).toEqual(['refused/syntax']);
});

test("a change to a link's target is seen", async () => {
  const before = { 'lib/a.txt': ruleFile(rule()), 'rules/a.yml': { link: '../lib/a.txt' } };
  expect(codes(await between(before, { 'lib/a.txt': ruleFile(rule({ name: 'New' })) }))).toEqual([
    'change/same-revision',
  ]);
});

test('fail-changed asks for cases only in new and changed rules, and only with a base', async () => {
  const bare = (id, changes) => rule({ id, tests: undefined, ...changes });
  const repository = project({ [SETTINGS]: 'untested: fail-changed\nmutation: off' })
    .commit({ 'rules/a.yml': ruleFile(bare('old'), bare('edited')) })
    .write({ 'rules/a.yml': ruleFile(bare('old'), bare('edited', { revision: 2 }), bare('fresh')) });
  const levels = async (base) =>
    family(await repository.gate({ base }), 'untested').map(({ level, rule }) => `${level} ${rule}`);
  expect(await levels('main')).toEqual(['error edited', 'error fresh', 'notice old']);
  expect(await levels()).toEqual(['notice old', 'notice edited', 'notice fresh']);
});

test('the base is the merge base, and may predate all rules', async () => {
  const repository = project(QUIET).commit();
  repository.git('branch', 'topic');
  repository.commit({ 'rules/later.yml': ruleFile(rule({ id: 'later' })) }).git('checkout', '-q', 'topic');
  const report = await repository.commit({ 'rules/a.yml': ruleFile(rule()) }).gate({ base: 'main' });
  expect(report.rules.comparison).toMatchObject({
    ruleset: 'e3b0c44298fc1c149afbf4c8996fb924',
    rules: [{ change: 'added' }],
  });
});

test('a base that cannot be had is an error, and everything is still checked', async () => {
  const report = await project()
    .commit({ 'rules/a.yml': ruleFile(rule()) })
    .gate({ base: 'nowhere' });
  expect(report).toMatchObject({ verdict: 'fail', findings: [{ code: 'setup/no-base' }], rules: { ruleCount: 1 } });
});

test('the gate mutates what a change adds or alters, and nothing without a base', async () => {
  const [matching, other] = rule().tests;
  const ids = ['same', 'reworded', 'recased', 'edited'];
  const after = [
    rule({ id: 'same' }),
    rule({ id: 'reworded', tests: [other, { ...matching, name: 'new words', description: 'More.' }] }),
    rule({ id: 'recased', tests: [matching] }),
    rule({ id: 'edited', revision: 2 }),
    rule({ id: 'fresh' }),
  ];
  const repository = project()
    .commit({ 'rules/a.yml': ruleFile(...ids.map((id) => rule({ id }))) })
    .write({ 'rules/a.yml': ruleFile(...after) });
  const mutated = async (base) => (await repository.gate({ base })).rules.mutation?.rules.map(({ rule }) => rule);
  expect(await mutated('main')).toEqual(['recased', 'edited', 'fresh']);
  expect(await mutated()).toBeUndefined();
  repository.write({ [SETTINGS]: 'mutation: all' });
  expect(await mutated()).toEqual([...ids, 'fresh']);
});

test('a folder that was renamed is compared, though only its new name is given', async () => {
  const report = await project(QUIET)
    .commit({ 'old/a.yml': ruleFile(rule()), 'old/b.yml': ruleFile(rule({ id: 'b' })), 'compose.yml': 'services: {}' })
    .write({ old: null, 'compose.yml': null })
    .write({ 'new/a.yml': ruleFile(rule({ severity: 'low' })), 'new/b.yml': ruleFile(rule({ id: 'b' })) })
    .gate({ base: 'main', overrides: { rules: ['new'] } });
  expect(family(report, 'change')).toMatchObject([{ code: 'change/same-revision' }]);
  expect(report.rules.comparison).toMatchObject({ rules: [{ change: 'changed' }], skipped: [] });
});

test('`fail-changed` fails a rule that loses its last case', async () => {
  const before = { [SETTINGS]: 'untested: fail-changed', 'rules/a.yml': ruleFile(rule()) };
  const report = await between(before, { 'rules/a.yml': ruleFile(rule({ tests: undefined })) });
  expect(report.findings[0]).toMatchObject({ level: 'error', code: 'untested/no-cases' });
});
