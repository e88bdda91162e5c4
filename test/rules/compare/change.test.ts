import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { decide, load, play } from '../../../src/library/index.js';
import { codes, project } from '../../support/project.js';
import {
  AGENT,
  family,
  FILE,
  IP,
  logins,
  match,
  noMatch,
  OUTCOME,
  PORT,
  rule,
  ruleFile,
  textAt,
  USER,
} from '../../support/rules.js';

async function changed(was, is, settings = '') {
  const [before, after] = [ruleFile(rule(was)), ruleFile(rule({ ...was, revision: 2, ...is }))];
  const repository = project({ '.github/rulegate.yml': `mutation: off\n${settings}` }).commit({ [FILE]: before });
  const report = await repository.write({ [FILE]: after }).gate({ base: 'main' });
  const [old, now] = [before, after].map((text) => load({ [FILE]: text }, { timelines: true }).rules[0]);
  const found = report.findings.map(({ level, code }) => `${level} ${code}`);
  return { report, found, after, old, now, ...report.rules.comparison.rules[0] };
}

const root = { field: USER, equals: 'root' };
const outside = (prefix) => ({ all: [root, { not: { field: IP, starts_with: prefix } }] });
const fires = (subject, timeline) => play(subject, timeline).some(({ fate }) => fate === 'fired');

describe('a change to a condition', () => {
  test('that blinds a rule fails on the edited line, and passes with the suggested case', async () => {
    const tests = logins('root');
    const { report, after, behaviour, old, now } = await changed(
      { match: outside('10.1.'), tests },
      { match: outside('1') },
    );
    expect(report.findings).toMatchObject([{ level: 'error', code: 'change/narrowed' }]);
    const [finding] = report.findings;
    expect(textAt(after, finding)).toBe('starts_with: "1"');
    expect(finding.message).toContain('starts_with "10.1." → "1"');
    expect(finding.message).toContain('`rulegate mutate --base main --write`');
    expect(behaviour).toEqual({ gained: [], lost: [{ [USER]: 'root', [IP]: '198.51.100.7' }], proved: true });
    expect([old, now].map((subject) => decide(subject, behaviour.lost[0]).matched)).toEqual([true, false]);

    const shown = await changed(
      { match: outside('10.1.'), tests },
      { match: outside('1'), tests: [...tests, ...parse(finding.suggestion)] },
    );
    expect(shown.found).toEqual([]);
    expect(shown.report.rules.comparison.cases).toMatchObject([
      { added: [expect.stringContaining('is excluded')], deleted: [] },
    ]);
  });

  test.each([
    ['has no cases', { tests: [] }],
    ['is a draft', { status: 'draft' }],
    ['has no room', { tests: logins(...Array(64).fill('root')) }],
  ])('only warns where the rule %s', async (_, parts) => {
    const { report } = await changed({ match: outside('10.1.'), ...parts }, { match: outside('1') });
    expect(family(report, 'change')).toMatchObject([{ level: 'warning', code: 'change/narrowed' }]);
  });

  test('that only widens is a warning', async () => {
    const { found, behaviour } = await changed({}, { match: { field: USER, one_of: ['root', 'admin'] } });
    expect(found).toEqual(['warning change/widened']);
    expect(behaviour).toEqual({ gained: [{ [USER]: 'admin' }], lost: [], proved: true });
  });

  test.each([
    ['reordered', { all: outside('10.').all.toReversed() }],
    ['turned inside out', { not: { any: [{ not: root }, { field: IP, starts_with: '10.' }] } }],
    ['given a needless exclusion', { all: [...outside('10.').all, { not: { field: IP, starts_with: '10.1.' } }] }],
  ])('that is %s is proved the same', async (_, after) => {
    const { found, behaviour } = await changed({ match: outside('10.') }, { match: after });
    expect(found).toEqual([]);
    expect(behaviour).toEqual({ gained: [], lost: [], proved: true });
  });

  test('that mends a value which production never carries loses nothing real', async () => {
    const host = 'origin.host.hostname';
    const tests = [match('web', { [host]: 'web-01' })];
    const { found, behaviour } = await changed(
      { match: { field: host, equals: 'WEB-01' }, tests: [] },
      { match: { field: host, equals: 'web-01' }, tests },
    );
    expect(found).toEqual([]);
    expect(behaviour).toMatchObject({ lost: [], proved: false });
  });

  test("a case for one edit does not excuse another, and one for a list's value excuses its list", async () => {
    const both = (users, port) => ({
      all: [
        { field: USER, one_of: users },
        { field: PORT, at_least: port },
      ],
    });
    const tests = [match('root', { [USER]: 'root', [PORT]: 5000 })];
    const shows = noMatch('admin', { [USER]: 'admin', [PORT]: 5000 });
    const { report, after } = await changed(
      { match: both(['root', 'admin', 'toor'], 10), tests },
      { match: both(['root'], 20), tests: [...tests, shows] },
    );
    expect(report.findings.map((finding) => textAt(after, finding))).toEqual(['at_least: 20']);
  });

  test('a case that two edits both exclude shows neither', async () => {
    const more = [{ not: { field: PORT, equals: 22 } }, { not: { field: OUTCOME, equals: 'failure' } }];
    const tests = [...logins('root'), noMatch('both', { [USER]: 'root', [PORT]: 22, [OUTCOME]: 'failure' })];
    const { found } = await changed({}, { match: { all: [root, ...more] }, tests });
    expect(found).toEqual(['error change/narrowed', 'error change/narrowed']);
  });

  test('`all` that becomes `any` is said so', async () => {
    const excluding = (kind) => ({
      not: {
        [kind]: [
          { field: USER, equals: 'backup' },
          { field: IP, starts_with: '10.' },
        ],
      },
    });
    const { what, found } = await changed(
      { match: excluding('all'), tests: logins('root') },
      { match: excluding('any') },
    );
    expect(what[0]).toMatch(/^`all` → `any` over /);
    expect(found).toEqual(['error change/narrowed']);
  });
});

describe('a change to a window', () => {
  const count = { at_least: 5, within: '5m', group_by: [AGENT] };

  test.each([
    ['lost', { at_least: 6 }],
    ['gained', { at_least: 4 }],
    ['lost', { within: '299s' }],
    ['gained', { within: '6m' }],
    ['lost', { group_by: [AGENT, IP] }],
  ])('has a timeline that is %s by %j', async (direction, edit) => {
    const { behaviour, old, now, found } = await changed({ count }, { count: { ...count, ...edit } });
    expect(behaviour).toMatchObject({ [direction === 'lost' ? 'gained' : 'lost']: [], proved: true });
    expect([old, now].map((subject) => fires(subject, behaviour[direction][0]))).toEqual([
      direction === 'lost',
      direction === 'gained',
    ]);
    expect(found).toEqual([`warning change/${direction === 'lost' ? 'narrowed' : 'widened'}`]);
  });

  test('fails with timelines on, until the timeline is a case', async () => {
    const stricter = { count: { ...count, at_least: 6 } };
    const { report, found } = await changed({ count }, stricter, 'timelines: true');
    expect(found).toEqual(['error change/narrowed']);
    const tests = [...rule().tests, ...parse(report.findings[0].suggestion)];
    expect((await changed({ count }, { ...stricter, tests }, 'timelines: true')).found).toEqual([]);
  });

  test('of stages that change places has a timeline each way', async () => {
    const stages = ['failure', 'success'].map((name) => ({ name, match: { field: OUTCOME, equals: name } }));
    const sequence = (order) => ({
      match: undefined,
      tests: [],
      sequence: { stages: order, within: '1m', group_by: [AGENT] },
    });
    const { behaviour, old, now, what } = await changed(sequence(stages), sequence(stages.toReversed()));
    expect(what[0]).toBe('stages [failure, success] → [success, failure]');
    expect(
      [behaviour.lost[0], behaviour.gained[0]].flatMap((events) => [fires(old, events), fires(now, events)]),
    ).toEqual([true, false, false, true]);
  });
});

describe('what keeps its meaning under a new name', () => {
  test('a rule is recognised, and its edit is still judged', async () => {
    const { report, formerly, found } = await changed(
      { match: outside('10.1.') },
      { id: 'root.outside', match: outside('1') },
    );
    expect(report.rules.comparison.rules).toHaveLength(1);
    expect(formerly).toBe('root.login');
    expect(found).toEqual(['error change/narrowed', 'warning change/rule-renamed']);
  });

  test('a field of the contract is no change of behaviour', async () => {
    const files = (name, revision) => ({
      'event.proto': `syntax = "proto3"; enum EventClass { EVENT_CLASS_UNSPECIFIED = 0; EVENT_CLASS_JOB = 1; } message Event { string ${name} = 1; }`,
      [FILE]: ruleFile(
        rule({ class: 'job', revision, match: { field: name, equals: 'rm' }, tests: [match('rm', { [name]: 'rm' })] }),
      ),
    });
    const repository = project({ '.github/rulegate.yml': 'contract: event.proto\nmutation: off' }).commit(
      files('cmd', 1),
    );
    const report = await repository.write(files('command', 2)).gate({ base: 'main' });
    expect(codes(report)).toEqual([]);
    expect(report.rules.comparison).toMatchObject({ renamedFields: [{ from: 'cmd', to: 'command' }], cases: [] });
  });
});

test('a case that is deleted from an unchanged rule is listed', async () => {
  const { report } = await changed({}, { revision: 1, tests: rule().tests.slice(0, 1) });
  expect(report.rules.comparison).toMatchObject({
    rules: [],
    cases: [{ added: [], edited: [], deleted: ['somebody else'] }],
  });
});

test('another class is said in words', async () => {
  const fileFor = (name, revision) =>
    ruleFile(
      rule({ class: name, revision, match: { field: 'verb', equals: 'rm' }, tests: [match('rm', { verb: 'rm' })] }),
    );
  const repository = project({
    '.github/rulegate.yml': 'mutation: off\ncontract: event.proto\n',
    'event.proto': `syntax = "proto3"; enum EventClass { EVENT_CLASS_UNSPECIFIED = 0; EVENT_CLASS_JOB = 1; EVENT_CLASS_TASK = 2; } message Event { string verb = 1; }`,
  }).commit({ [FILE]: fileFor('job', 1) });
  const report = await repository.write({ [FILE]: fileFor('task', 2) }).gate({ base: 'main' });
  expect(report.rules.comparison.rules[0].what).toContain('class job → task');
});
