import { expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { check, family, IP, lineOf, PROTOCOL, rule, ruleFile, USER } from '../support/rules.js';

const outside = {
  all: [
    { field: PROTOCOL, equals: 'vpn' },
    { not: { any: ['10.2.', '10.3.'].map((prefix) => ({ field: IP, starts_with: prefix })) } },
  ],
};
const office = { [PROTOCOL]: 'vpn', [IP]: '10.1.0.7' };

test('a wrong match points at the case, and shows each condition with its line and the value held', async () => {
  const text = ruleFile(
    rule({ match: outside, tests: [{ name: 'from the office', expect: 'no_match', event: office }] }),
  );
  const [finding] = (await check(text)).findings;
  const line = lineOf(text, 'from the office');
  expect(finding).toMatchObject({
    code: 'case/matched',
    file: 'rules/a.yml',
    line,
    rule: 'root.login',
    case: 'from the office',
  });
  const cited = `line ${lineOf(text, '10.2.') - 1}  ${IP} starts_with "10.2."   does not hold: the event has "10.1.0.7"`;
  expect(finding.message).toContain(cited);
});

test('a missed match shows only the conditions that stood in the way', async () => {
  const tests = [{ name: 'no protocol', expect: 'match', event: { [IP]: '10.1.0.7' } }];
  const [{ message }] = (await check(ruleFile(rule({ match: outside, tests })))).findings;
  expect(message).toContain(`${PROTOCOL} equals "vpn"   does not hold: the event has no such field`);
  expect(message).not.toContain('10.2.');
});

test('of hundreds of alternatives, the near miss is shown', async () => {
  const any = Array.from({ length: 300 }, (_, n) => ({ field: USER, equals: n === 250 ? 'oracel' : `user${n}` }));
  const tests = [{ name: 'oracle', expect: 'match', event: { [USER]: 'oracle' } }];
  const [{ message }] = (await check(ruleFile(rule({ match: { any }, tests })))).findings;
  expect(message).toContain('"oracel"');
  expect(message.split('\n').length).toBeLessThan(15);
});

test('a sequence names the stage', async () => {
  const stages = ['root', 'admin'].map((name) => ({ name: `as ${name}`, match: { field: USER, equals: name } }));
  const sequence = { within: '1m', group_by: ['origin.agent_id'], stages };
  const tests = [{ name: 'admin', expect: 'no_match', event: { [USER]: 'admin' } }];
  const [{ message }] = (await check(ruleFile(rule({ match: undefined, sequence, tests })))).findings;
  expect(message).toContain('the stage `as admin` matched');
  expect(message).not.toContain('as root');
});

test('severity and evidence show only what differs', async () => {
  const tests = [
    { name: 'severity', expect: 'match', severity: 'low', event: office },
    { name: 'evidence', expect: 'match', evidence: [PROTOCOL, USER], event: office },
  ];
  const [severity, evidence] = (await check(ruleFile(rule({ match: outside, tests })))).findings;
  expect(severity.message).toBe('expected severity low, but the rule has high');
  expect(evidence.message).toContain(`\`${USER}\` is listed`);
  expect(evidence.message).toContain(`\`${IP}\` is not listed`);
  expect(evidence.message).not.toContain(PROTOCOL);
});

test('a rule with no cases is listed, and fails only when asked to', async () => {
  const text = ruleFile(rule({ tests: undefined }));
  expect(await check(text)).toMatchObject({ verdict: 'pass', rules: { untested: ['root.login'] } });
  const strict = await check(text, { untested: 'fail' });
  expect(strict).toMatchObject({ verdict: 'fail', findings: [{ code: 'untested/no-cases', line: 3 }] });
});

test('rules that lack a sort of case are noted', async () => {
  const [matching, other] = rule().tests;
  const report = await check(ruleFile(rule({ id: 'a', tests: [matching] }), rule({ id: 'b', tests: [other] })));
  expect(report.rules.lacking).toMatchObject({ match: ['b'], no_match: ['a'] });
});

test('the cases of the rules that loaded still run', async () => {
  const report = await check(ruleFile(rule({ id: 'bad', severity: 'urgent' }), rule()));
  expect(report.rules).toMatchObject({ ruleset: null, cases: [{ pass: true }, { pass: true }] });
  expect(family(report, 'refused')).toMatchObject([{ rule: 'bad', part: 'severity' }]);
});

test.each([
  ['no folder', {}, 'setup/missing-path'],
  ['no file', { 'rules/notes.txt': '' }, 'setup/no-rules'],
  ['no rule', { 'rules/a.yml': ruleFile(), 'rules/b.yml': '# later\n' }, 'setup/no-rules'],
  [
    'a glob with no match',
    { 'a.yml': ruleFile(rule()), '.github/rulegate.yml': 'rules: [a.yml, "b*"]' },
    'setup/missing-path',
  ],
  [
    'everything excluded',
    { 'rules/a.yml': ruleFile(rule()), '.github/rulegate.yml': 'exclude: ["**"]' },
    'setup/no-rules',
  ],
  ['nothing asked for', { '.github/rulegate.yml': 'rules: []' }, 'setup/nothing-to-check'],
])('%s is never green', async (_, files, code) => {
  const report = await project(files).gate();
  expect(report.verdict).toBe('fail');
  expect(codes(report)).toEqual([code]);
});

test('a filter keeps a rule by id or file, and a case by name', async () => {
  const repository = project({ 'rules/a.yml': ruleFile(rule()), 'rules/b.yml': ruleFile(rule({ id: 'other' })) });
  const selected = async (filter) => (await repository.gate({ filter })).rules.cases.map((c) => `${c.rule}: ${c.case}`);
  expect(await selected('b.yml')).toEqual(['other: root', 'other: somebody else']);
  expect(await selected('Somebody')).toEqual(['root.login: somebody else', 'other: somebody else']);
  expect(codes(await repository.gate({ filter: 'zzz' }))).toEqual(['setup/nothing-selected']);
});
