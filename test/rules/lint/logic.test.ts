import { describe, expect, test } from 'vitest';
import { codes, project } from '../../support/project.js';
import { AGENT, check, draftFile, fileOf, lineOf, PORT, PROTOCOL, USER } from '../../support/rules.js';

const is = (field, operator, value) => ({ field, [operator]: value });
const user = (operator, value) => is(USER, operator, value);
const ssh = is(PROTOCOL, 'equals', 'ssh');
const findingsIn = async (text) => (await check(text)).findings.filter(({ code }) => code !== 'untested/no-cases');
const found = (match) => findingsIn(fileOf({ match }));

describe('a group that is always true', () => {
  const always = { any: [{ not: user('equals', 'a') }, { not: user('equals', 'b') }] };

  test('fails, and names its conditions with their `not`', async () => {
    const [finding, ...rest] = await found(always);
    expect([finding.level, finding.code, rest]).toEqual(['error', 'quiet/always-true', []]);
    expect(finding.message).toMatch(
      /`not \S+ equals "a"` and `not \S+ equals "b"`.*matches every event. Did you mean `all`/,
    );
  });

  test('is not said to decide a rule that asks for more', async () => {
    expect(await found({ all: [ssh, always] })).toMatchObject([
      { message: expect.not.stringContaining('So the rule') },
    ]);
  });

  test('silences the rule from under a `not`', async () => {
    const findings = await found({ all: [ssh, { not: always }] });
    expect(findings).toMatchObject([{ code: 'quiet/never-true', message: expect.stringContaining('never matches') }]);
  });

  test('only warns in a draft', async () => {
    expect(await findingsIn(draftFile({ match: always }))).toMatchObject([{ level: 'warning' }]);
  });
});

test('an exclusion that covers the selection is named, with no advice to use `any`', async () => {
  const [{ code, message }] = await found({ all: [ssh, user('contains', 'svc-db'), { not: user('contains', 'svc') }] });
  expect(code).toBe('quiet/never-true');
  expect(message).toMatch(/exclusion of `\S+ contains "svc"` covers all of `\S+ contains "svc-db"`/);
  expect(message).not.toMatch(/`any`|ssh/);
});

test('an exclusion that contradicts itself never applies', async () => {
  const [{ message }] = await found({ all: [ssh, { not: { all: [is(PORT, 'above', 5), is(PORT, 'below', 6)] } }] });
  expect(message).toContain('this exclusion never applies');
});

test.each([
  ['a value', user('one_of', ['root', 'svc-admin'])],
  ['a branch', { any: [user('equals', 'root'), { all: [user('starts_with', 'svc-admin'), ssh] }] }],
  ['a value in a branch', { any: [ssh, user('one_of', ['root', 'svc-admin'])] }],
])('an exclusion that swallows %s warns', async (_, selection) => {
  const findings = await found({
    all: [selection, { not: { any: [user('starts_with', 'svc-'), is(PORT, 'equals', 1)] } }],
  });
  expect(findings).toMatchObject([
    { level: 'warning', code: 'suspect/swallowed', message: expect.stringContaining('svc-admin') },
  ]);
});

test('a branch that the conditions around it rule out fails', async () => {
  const findings = await found({ all: [user('starts_with', 'a'), { any: [ssh, user('equals', 'b')] }] });
  expect(findings).toMatchObject([
    { level: 'error', code: 'quiet/never-true', part: expect.stringContaining('any[1]') },
  ]);
});

test.each([
  user('one_of', ['root', 'admin', 'root']),
  is(PORT, 'one_of', [22, 23, 22]),
  { any: [user('contains', 'root'), ssh, user('contains', 'root')] },
  { any: [user('equals', 'root'), user('one_of', ['a', 'root'])] },
])('a value that is listed twice warns: %j', async (match) => {
  expect(await found(match)).toMatchObject([{ level: 'warning', code: 'suspect/duplicate-value' }]);
});

test('covered values are one notice for their list', async () => {
  const text = fileOf({
    match: { any: [user('contains', 'adm'), user('ends_with', 'admin'), user('one_of', ['x', 'sadm'])] },
  });
  expect(await findingsIn(text)).toMatchObject([
    {
      level: 'notice',
      code: 'suspect/covered-value',
      line: lineOf(text, 'admin'),
      message: expect.stringContaining('1 more value'),
    },
  ]);
});

test.each([
  { any: [{ not: user('equals', 'a') }, { not: ssh }] },
  { any: [{ not: user('contains', 'a') }, { not: user('contains', 'b') }] },
  { any: [is(PORT, 'above', 5), is(PORT, 'below', 9)] },
  { all: [user('contains', 'svc'), { not: user('contains', 'svc-db') }] },
  { all: [user('one_of', ['root', 'svc-admin']), { not: { all: [user('starts_with', 'svc-'), ssh] } }] },
  { any: [{ all: [user('equals', 'a'), ssh] }, { all: [user('equals', 'a'), is(PORT, 'equals', 1)] }] },
  user('one_of', ['root', 'Root', 'roots']),
  { any: [user('starts_with', 'adm'), user('ends_with', 'adm'), user('contains', 'admin')] },
])('%j is sound', async (match) => {
  expect(await found(match)).toEqual([]);
});

test('`not` over a zero value is replaced as a whole', async () => {
  const text = fileOf({ match: { not: is(PORT, 'equals', 0) } });
  expect(await findingsIn(text)).toMatchObject([
    { line: lineOf(text, 'not:'), suggestion: `field: ${PORT}\npresent: true\n` },
  ]);
});

describe('two rules with the same logic', () => {
  const match = { all: [ssh, user('one_of', ['a', 'b'])] };
  const count = { at_least: 3, within: '1m', group_by: [AGENT] };

  test('warn, in whatever order it is written', async () => {
    const text = fileOf({ match }, { match: { all: [user('one_of', ['b', 'a']), ssh] } });
    expect(await findingsIn(text)).toMatchObject([
      { code: 'suspect/same-logic', rule: 'r1', message: expect.stringContaining('`r0`') },
    ]);
  });

  test.each([{ match: { any: match.all } }, { match, count }, { match, status: 'draft' }])(
    'are not seen in %j',
    async (other) => {
      expect(await findingsIn(fileOf({ match }, other))).toEqual([]);
    },
  );

  test('warn on the one that the change adds', async () => {
    const repo = project({ 'rules/b.yml': fileOf({ match }), '.github/rulegate.yml': 'mutation: off' }).commit();
    const report = await repo.write({ 'rules/a.yml': fileOf({ id: 'copy', match }) }).gate({ base: 'main' });
    expect([codes(report)[0], report.findings[0].rule]).toEqual(['suspect/same-logic', 'copy']);
  });
});
