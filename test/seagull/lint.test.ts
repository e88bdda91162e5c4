import { expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { check, family, IP, lineOf, PORT, PROTOCOL, rule, ruleFile, USER } from '../support/rules.js';

const HOST = 'origin.host.hostname';
const AGENT = 'origin.agent_id';
const is = (field, operator, value) => ({ field, [operator]: value });
const quiet = async (changes, settings) =>
  family(await check(ruleFile(rule({ tests: undefined, ...changes })), settings), 'quiet');

test.each([
  [PROTOCOL, 'equals', 'SSH', 'Write "ssh"'],
  [PROTOCOL, 'contains', 'É', 'Write "é"'],
  [PROTOCOL, 'one_of', ['rdp', 'SSH '], 'Write "ssh"'],
  [USER, 'equals', ' Root', 'Write "Root"'],
  [USER, 'ends_with', 'adm\u00a0', 'Write "adm"'],
  [HOST, 'ends_with', '.example.org.', 'Write ".example.org"'],
  [IP, 'equals', '2001:0DB8:0:0:0:0:0:1', 'Write "2001:db8::1"'],
  [IP, 'equals', '::ffff:192.0.2.1', 'Write "192.0.2.1"'],
  [IP, 'equals', '192.0.02.1', 'Write "192.0.2.1"'],
  [IP, 'equals', '10.0.0.0/8', 'Write `starts_with: "10."`'],
  [IP, 'one_of', ['192.168.*.*'], 'Write `starts_with: "192.168."`'],
  [IP, 'starts_with', '172.16.0.0/12', '"172.16." up to "172.31."'],
  [IP, 'starts_with', 'FE80:', 'Write "fe80:"'],
  [IP, 'starts_with', '2001:0db8:', 'Write "2001:db8:"'],
  [IP, 'starts_with', '10.300.', 'standard form'],
  [IP, 'equals', 'localhost', 'standard form'],
  [PORT, 'equals', 0, '`present: true` under `not`'],
  [PORT, 'below', 1, 'never below 1'],
  [PORT, 'equals', 70000, 'never above 65535'],
  [PORT, 'above', 65535, 'never above 65535'],
  ['authentication.outcome', 'equals', 'unspecified', 'reads as absent'],
  [PROTOCOL, 'contains', 'é'.repeat(17), 'at most 32 bytes'],
])('%s %s %j is dead', async (field, operator, value, advice) => {
  const findings = await quiet({ match: is(field, operator, value) });
  expect(findings).toMatchObject([{ level: 'error', code: 'quiet/dead-condition', part: `match.${field}` }]);
  expect(findings[0].message).toContain(advice);
});

test.each([
  [USER, 'equals', 'Administrator'],
  [USER, 'equals', 'adm*'],
  [USER, 'starts_with', 'domain '],
  [USER, 'contains', ' admin '],
  [HOST, 'starts_with', 'db.'],
  [HOST, 'contains', '.corp.'],
  ['authentication.raw_record', 'starts_with', ' Failed'],
  [IP, 'equals', 'fe80::1%eth0'],
  [IP, 'one_of', ['::1', '::', '2001:db8:0:1:1:1:1:1', '0.0.0.0']],
  [IP, 'starts_with', '172.2'],
  [IP, 'starts_with', 'fc'],
  [IP, 'starts_with', '2001:db8:0:'],
  [IP, 'ends_with', '.0'],
  [IP, 'ends_with', '01'],
  [IP, 'contains', ':'],
  [IP, 'contains', '00.1'],
  [PORT, 'below', 70000],
  [PORT, 'at_least', 65535],
  [PORT, 'above', 0],
  [PROTOCOL, 'equals', 'é'.repeat(16)],
])('%s %s %j is sound', async (field, operator, value) => {
  expect(await quiet({ match: is(field, operator, value) })).toEqual([]);
});

test('the finding stands on the value, and a dead exclusion counts', async () => {
  const text = ruleFile(rule({ match: { not: is(PROTOCOL, 'one_of', ['rdp', 'SSH']) }, tests: undefined }));
  const [finding] = family(await check(text), 'quiet');
  expect(finding).toMatchObject({ level: 'error', line: lineOf(text, 'SSH') });
  expect(finding.message).toContain('exclusion never applies');
});

test.each([
  is(PROTOCOL, 'one_of', ['ssh', 'SSH']),
  { any: [is(PROTOCOL, 'contains', 'SSH'), is(PROTOCOL, 'contains', 'ssh')] },
  { all: [{ not: is(PROTOCOL, 'equals', 'SSH') }, { not: is(PROTOCOL, 'equals', 'ssh') }] },
  { any: [is(PORT, 'equals', 0), { not: is(PORT, 'present', true) }] },
  {
    any: [{ any: [is(PROTOCOL, 'equals', 'SSH'), is(USER, 'equals', 'a')] }, { all: [is(PROTOCOL, 'equals', 'ssh')] }],
  },
  { all: [{ not: is(PROTOCOL, 'equals', 'SSH') }, { not: { any: [is(PROTOCOL, 'one_of', ['ssh', 'rdp'])] } }] },
  { any: [is(IP, 'equals', '10.0.0.0/8'), is(IP, 'starts_with', '10')] },
])('a dead alternative beside its right form only warns: %j', async (match) => {
  expect(await quiet({ match })).toMatchObject([{ level: 'warning', code: 'quiet/dead-alternative' }]);
});

test('the right form does not rescue a condition that must hold too', async () => {
  const match = { all: [is(PROTOCOL, 'contains', 'SSH'), is(PROTOCOL, 'contains', 'ssh')] };
  expect(await quiet({ match })).toMatchObject([{ level: 'error' }]);
});

test('nor an exclusion that it only stands beside', async () => {
  const match = { any: [{ not: is(PROTOCOL, 'equals', 'SSH') }, is(PROTOCOL, 'equals', 'ssh')] };
  expect(await quiet({ match })).toMatchObject([{ level: 'error' }]);
});

test('a flood of harmless values is cut short, and hides no harmful one', async () => {
  const pairs = Array.from({ length: 300 }, (_, n) => ['W', 'w'].map((mark) => is(PROTOCOL, 'contains', mark + n)));
  const findings = await quiet({ match: { any: [...pairs.flat(), is(PROTOCOL, 'contains', 'SSH')] } });
  expect(findings.map(({ level }) => level)).toEqual(['error', ...Array(200).fill('warning')]);
});

test('asking for a missing field is not advised where every live event has it', async () => {
  const [finding] = await quiet({ match: is('authentication.outcome', 'equals', 'unspecified') });
  expect([finding.message, finding.suggestion]).toEqual([expect.stringContaining('No live event lacks it'), undefined]);
});

const a = is(USER, 'equals', 'a');
test.each([
  [is(PORT, 'above', 5), is(PORT, 'below', 6)],
  [a, { not: is(USER, 'present', true) }],
  [a, { not: { any: [a] } }],
  [a, { not: { not: is(USER, 'equals', 'b') } }],
  [is(USER, 'one_of', ['a', 'b']), { not: a }, { not: is(USER, 'equals', 'b') }],
  [is(PORT, 'above', 5), { not: is(PORT, 'above', 1) }],
  [is(USER, 'starts_with', 'ab'), { not: is(USER, 'starts_with', 'a') }],
])('%j and %j are never true together, and that is said once', async (...all) => {
  const match = { all: [is(HOST, 'present', true), { any: [{ all }] }] };
  expect(await quiet({ match })).toMatchObject([{ code: 'quiet/never-true', part: 'match.all[1].any[0].all' }]);
});

test.each([
  [{ at_least: 129 }, 'quiet/threshold-too-high', /128.*engine\.observations/, { observations: 129 }],
  [{ within: '1h1ns' }, 'quiet/window-too-long', /1h .*engine\.window/, { window: '2h' }],
  [{ group_by: [USER] }, 'quiet/not-grouped-by-agent', /engine\.sole_reader/, { sole_reader: true }],
])('the engine would not activate %j', async (changes, code, advice, engine) => {
  const fitting = { at_least: 128, within: '1h', group_by: [AGENT] };
  const count = { ...fitting, ...changes };
  expect(await quiet({ count: fitting })).toEqual([]);
  expect(await quiet({ count })).toMatchObject([{ level: 'error', code, message: expect.stringMatching(advice) }]);
  expect(await quiet({ count, status: 'draft' })).toMatchObject([{ level: 'warning', code }]);
  expect(await quiet({ count }, { engine })).toEqual([]);
});

test('a rule and its case that agree on a dead value still pass the case, and fail the gate', async () => {
  const tests = [{ name: 'ssh', expect: 'match', event: { [PROTOCOL]: 'SSH' } }];
  const report = await check(ruleFile(rule({ match: is(PROTOCOL, 'equals', 'SSH'), tests })));
  expect(report).toMatchObject({ verdict: 'fail', rules: { ruleset: expect.any(String), cases: [{ pass: true }] } });
  expect(report.findings[1]).toMatchObject({ level: 'warning', code: 'quiet/case-value', case: 'ssh' });
});

test('a file that the engine would skip is pointed out', async () => {
  const report = await project({ 'rules/a.yml': ruleFile(rule()), 'rules/b.YML': 'x', 'rules/c.md': 'x' }).gate();
  expect(report).toMatchObject({ verdict: 'pass', findings: [{ code: 'quiet/skipped-file', file: 'rules/b.YML' }] });
});

test('a catalogue too large to publish is a warning, also when only its aliases make it so', async () => {
  expect(codes(await check(`${ruleFile(rule())}#`.padEnd(2 ** 20, 'x')))).toEqual([]);
  expect(codes(await check(`${ruleFile(rule())}#`.padEnd(2 ** 20 + 1, 'x')))).toEqual(['quiet/too-large-to-publish']);
  const rules = Array.from({ length: 600 }, (_, n) => rule({ id: `r${n}`, description: 'LONG', status: 'draft' }));
  const aliased = ruleFile(...rules)
    .replace('LONG', `&d ${'x'.repeat(1900)}`)
    .replaceAll('LONG', '*d');
  expect(codes(await check(aliased))).toEqual(['quiet/too-large-to-publish']);
});
