import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { commandsIn } from '../../support/commands.js';
import { codes, ROOT } from '../../support/project.js';
import { catalogue, survivors } from '../../support/mutation.js';
import { AGENT, draftFile, FILE, IP, match, noMatch, OUTCOME, PORT, USER } from '../../support/rules.js';

const failed = { field: OUTCOME, equals: 'failure' };
const suggested = (finding) => parse(finding.suggestion)[0];
const findingsOf = async (rule, settings?) => survivors(await catalogue(draftFile(rule), settings).mutate());
const users = (count) => Array.from({ length: count }, (_, index) => `user${index}`);

describe('a survivor', () => {
  it('is reported on its condition, with the nearest case changed in one field', async () => {
    const outside = { [OUTCOME]: 'failure', [USER]: 'carol', [IP]: '203.0.113.9' };
    const inside = ['10.', '192.168.'].map((prefix) => ({ field: IP, starts_with: prefix }));
    const tests = [
      noMatch('accepted', { ...outside, [OUTCOME]: 'success' }),
      match('outside', outside),
      noMatch('inside', { ...outside, [IP]: '10.1.2.3' }),
    ];
    const rules = catalogue(draftFile({ match: { all: [failed, { not: { any: inside } }] }, tests }));
    const [first] = survivors(await rules.mutate());

    expect(first).toMatchObject({ level: 'warning', code: 'mutant/condition-deleted', file: FILE, rule: 'r0' });
    expect(first.part).toBe(`match.all[1].not.any[1].${IP}`);
    expect(first.message).toContain('No case fails if this exclusion is deleted');
    expect(rules.read(FILE).split('\n')[first.line]).toContain('192.168.');
    expect(suggested(first)).toEqual(
      noMatch('source ip 192.168.0.1 is excluded, as it starts with 192.168.', { ...outside, [IP]: '192.168.0.1' }),
    );
  });

  it('shares a finding with the others that its case would catch', async () => {
    const tests = [
      match('edge', { [OUTCOME]: 'failure', [PORT]: 1024 }),
      noMatch('fine', { [OUTCOME]: 'success', [PORT]: 1024 }),
    ];
    const found = await findingsOf({ match: { all: [failed, { field: PORT, at_least: 1024 }] }, tests });
    expect(found.map((finding) => suggested(finding).event[PORT])).toEqual([1023]);
    expect(found[0].message).toMatch(
      /this condition is deleted.*\nline \d+ {2}nor if the bound moves from 1024 to 1023$/,
    );
  });

  it.each([
    ['a repeated value', { field: USER, one_of: ['a', 'a'] }, { [USER]: 'a' }],
    [
      'a value that production never carries',
      { field: 'authentication.method', one_of: ['otp', 'OTP'] },
      { 'authentication.method': 'otp' },
    ],
    ['a port that does not exist', { field: PORT, one_of: [22, 70000] }, { [PORT]: 22 }],
    ['an address that cannot go on', { field: IP, equals: '203.0.113.26' }, { [IP]: '203.0.113.26' }],
    [
      'a field that every event has',
      {
        all: [
          { field: AGENT, present: true },
          { field: USER, present: true },
        ],
      },
      { [AGENT]: 'a', [USER]: 'a' },
    ],
  ])('is not claimed for %s', async (_, term, event) => {
    const tests = [match('yes', event), noMatch('no', { [AGENT]: 'a' })];
    const report = await catalogue(draftFile({ match: term, tests })).mutate();
    expect(survivors(report)).toEqual([]);
    expect(report.rules.mutation).toMatchObject({ survived: 0, undecided: 0 });
  });

  it('is caught by the evidence that a case asserts', async () => {
    const rule = (evidence) => ({
      match: { all: [failed, { field: USER, present: true }] },
      tests: [{ ...match('yes', { [OUTCOME]: 'failure', [USER]: 'a' }), evidence }],
    });
    const dropped = async (evidence) =>
      (await findingsOf(rule(evidence))).filter(({ code }) => code === 'mutant/condition-deleted');
    expect(await dropped([])).toHaveLength(2);
    expect(await dropped([OUTCOME, USER])).toEqual([]);
  });

  it('gets a name that no case has, within 200 bytes', async () => {
    const long = '語'.repeat(80);
    const term = { any: ['a', 'b'].map((end) => ({ field: USER, starts_with: long + end })) };
    const names = (await findingsOf({ match: term })).map((finding) => suggested(finding).name);
    const again = await findingsOf({ match: term, tests: names.map((name) => noMatch(name, { [PORT]: 1 })) });
    const all = [...names, ...again.map((finding) => suggested(finding).name)];
    expect(new Set(all).size).toBe(all.length);
    expect(Math.max(...all.map((name) => Buffer.byteLength(name)))).toBeLessThanOrEqual(200);
  });

  it('is given a field to carry when the rule asks only for absence', async () => {
    const found = await findingsOf({ match: { not: { field: USER, present: true } } });
    expect(suggested(found[0])).toMatchObject({ expect: 'match', event: { 'authentication.activity': 'logon' } });
  });
});

describe('a list', () => {
  const listRule = (count) => ({
    match: { field: USER, one_of: users(count) },
    tests: [match('first', { [USER]: 'user0' })],
  });

  it('has a finding for each of a few unpinned values', async () => {
    expect((await findingsOf(listRule(4))).map((finding) => suggested(finding).event[USER])).toEqual(users(4).slice(1));
  });

  it('is folded into one finding when it is long, and each value still counts', async () => {
    const report = await catalogue(draftFile(listRule(4096))).mutate();
    expect(survivors(report).map(({ message }) => message)).toEqual([
      expect.stringContaining('4,095 of the 4,096 values'),
    ]);
    expect(report.rules.mutation).toMatchObject({ survived: 4095, undecided: 0 });
  });
});

describe('a window', () => {
  const count = { match: failed, count: { at_least: 3, within: '1m', group_by: [AGENT] } };
  const stage = (name) => ({
    name,
    match: {
      all: [
        { field: OUTCOME, equals: name },
        { field: PORT, equals: 22 },
      ],
    },
  });

  it('is left alone unless timelines are on', async () => {
    expect((await findingsOf(count)).map(({ code }) => code)).toEqual(['mutant/never-matches']);
  });

  it('is pinned at its edge, past its edge, and for each group field', async () => {
    const found = await findingsOf(count, 'timelines: true');
    expect(found.slice(1).map((finding) => [finding.part, suggested(finding).name])).toEqual([
      ['count.at_least', '3 events spread over 1m still fire'],
      ['count.within', '3 events spread over 1m1s do not fire'],
      ['count.group_by[0]', 'events that differ in agent id are kept apart'],
    ]);
  });

  it('shows a change to one stage that the next stage hides from single events', async () => {
    const sequence = { within: '5m', stages: [stage('failure'), stage('success')] };
    const hidden = ({ code, part }) =>
      code === 'mutant/condition-deleted' && part.endsWith(`[0].match.all[0].${OUTCOME}`);
    expect((await findingsOf({ sequence })).filter(hidden)).toEqual([]);
    const [finding] = (await findingsOf({ sequence }, 'timelines: true')).filter(hidden);
    expect(suggested(finding)).toMatchObject({ expect: 'no_match', shared: { [OUTCOME]: 'success' } });
  });

  it('has no order to pin between stages that are alike, nor a group field that the rule fixes', async () => {
    const alike = ['first', 'second'].map((name) => ({ name, match: failed }));
    const rules = catalogue(
      draftFile({ sequence: { within: '5m', group_by: [OUTCOME], stages: alike } }),
      'timelines: true',
    );
    const report = await rules.mutate();
    expect(
      survivors(report)
        .map(({ message }) => message)
        .join(),
    ).not.toMatch(/change places|group_by/);
    expect(report.rules.mutation.undecided).toBe(0);
  });
});

it('pins truth and fractional fields of a contract of your own', async () => {
  const proto = `syntax = "proto3";
    enum EventClass { EVENT_CLASS_UNSPECIFIED = 0; EVENT_CLASS_LOGIN = 1; }
    message Login { bool trusted = 1; double risk = 2; }
    message Event { EventClass event_class = 1; oneof body { Login login = 2; } }`;
  const term = { all: [{ not: { field: 'login.trusted', equals: true } }, { field: 'login.risk', above: 0.5 }] };
  const rules = catalogue(draftFile({ class: 'login', match: term }), 'contract: event.proto', {
    'event.proto': proto,
  });
  const report = await rules.mutate({ write: true, minScore: 100 });
  expect(report).toMatchObject({ verdict: 'pass', rules: { mutation: { undecided: 0 } } });
  expect(rules.read(FILE)).toContain('login.trusted: true');
  expect(rules.read(FILE)).toContain('login.risk: 0.5');
});

describe('the verdict', () => {
  const sound = { match: failed, tests: [match('yes', { [OUTCOME]: 'failure' })] };
  const half = { match: { field: USER, one_of: users(4) }, tests: [match('yes', { [USER]: 'user0' })] };

  it('follows --min-score, and passes without it', async () => {
    const rules = catalogue(draftFile(half));
    expect((await rules.mutate()).verdict).toBe('pass');
    expect((await rules.mutate({ minScore: 50 })).verdict).toBe('pass');
    expect(codes(await rules.mutate({ minScore: 50.1 }))[0]).toBe('mutant/low-score');
  });

  it.each([
    ['a refused file', 'rules: [', {}, 'refused/syntax'],
    ['a failing case', draftFile({ ...sound, tests: [match('no', { [OUTCOME]: 'success' })] }), {}, 'case/not_matched'],
    ['no rule', 'schema_version: 1\nrules: []\n', {}, 'setup/no-rules'],
    ['a filter that selects nothing', draftFile(sound), { filter: 'absent' }, 'setup/nothing-selected'],
  ])('is red, with no score, for %s', async (_, text, request, code) => {
    const report = await catalogue(text).mutate(request);
    expect([report.verdict, report.findings[0].code, report.rules.mutation]).toEqual(['fail', code, undefined]);
  });

  it('covers only the rules that the filter selects', async () => {
    const report = await catalogue(draftFile(half, sound)).mutate({ filter: 'r1', minScore: 100 });
    expect([report.verdict, report.rules.mutation.rules.map(({ rule }) => rule)]).toEqual(['pass', ['r1']]);
  });

  it('does not take mutants that were never tried for caught', async () => {
    const any = users(3000).map((name) => ({ field: USER, starts_with: `${name}.` }));
    const report = await catalogue(draftFile({ match: { any }, tests: [match('one', { [USER]: 'user0.' })] })).mutate({
      minScore: 1,
    });
    expect(codes(report)).toEqual(expect.arrayContaining(['mutant/low-score', 'mutant/cut-short']));
    expect(report.rules.mutation.undecided).toBeGreaterThan(0);
  });
});

describe('the examples', () => {
  const settings = fs.readdirSync(path.join(ROOT, 'examples')).map((folder) => `examples/${folder}/rulegate.yml`);
  const withRules = settings.filter((file) => fs.existsSync(path.join(ROOT, file, '../rules')));

  it.each([{ overrides: { rules: ['examples/rules'] } }, ...withRules.map((config) => ({ config }))])(
    'score 100%%: %j',
    async (request) => {
      const report = await commandsIn(ROOT).mutate({ ...request, minScore: 100 });
      expect(report.findings).toEqual([]);
      expect(report.rules.mutation).toMatchObject({ survived: 0, undecided: 0 });
    },
  );
});
