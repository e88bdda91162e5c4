import { expect, test } from 'vitest';
import { codes, project } from '../../support/project.js';
import { errorsOf, passes, TOOL_ID, toolRule } from '../../support/sigma.js';

const gate = (more) => project({ 'rules/tool.yml': toolRule(more) }).gate();
const matching = (event) => `tests:\n  - name: one\n    expect: match\n    event: ${event}\n`;

test('a failing case is placed on its line, and leaves the ruleset id alone', async () => {
  const report = await gate(matching(`{ Image: 'C:\\tool.exe', User: Admin }`));
  expect(errorsOf(report)).toMatchObject([{ code: 'case/not_matched', line: 11, rule: TOOL_ID, case: 'one' }]);
  expect(report.rules.ruleset).toBe((await gate()).rules.ruleset);
});

test('exemplars run, and their events are typed as YAML 1.2', async () => {
  const rule = toolRule(`custom_attributes:
  rsigma.exemplars:
    - { expect: match, event: { Image: 'C:\\tool.exe', User: nobody } }
    - { name: excluded, expect: no-match, event: { Image: 'C:\\tool.exe', User: no } }
`).replace('User: admin', "User: 'no'");
  expect(passes(await project({ 'rules/tool.yml': rule }).gate())).toEqual([
    ['0', true],
    ['excluded', true],
  ]);
});

test.each([
  ['cases under a misspelt key', 'test:\n  - { name: one, expect: match, event: {} }\n', 'refused/unknown-key'],
  ['an empty list of exemplars', 'rsigma.exemplars: []\n', 'refused/invalid-value'],
  ['an event that holds itself', matching('&loop { a: *loop }'), 'limit/'],
])('%s fail the gate', async (_, more, code) => {
  expect(errorsOf(await gate(more))[0]?.code).toContain(code);
});

test.each([
  [`{ Image: 'C:\\tool.exe', EventID: 3 }`, ['suspect/case-event']],
  [`{ Image: 'C:\\tool.exe', Channel: System }`, ['suspect/case-event']],
  [`{ Image: 'C:\\tool.exe', user: admin }`, ['suspect/case-event']],
  [`{ Image: 'C:\\tool.exe', Channel: security, EventID: '4688' }`, []],
])('the event %s gives %j', async (event, wanted) => {
  expect(codes(await gate(matching(event))).filter((code) => code.startsWith('suspect/'))).toEqual(wanted);
});

test('a placeholder is an error only for a case that needs it', async () => {
  const rule = toolRule(
    `${matching(`{ Image: 'C:\\tool.exe', User: kim }`)}  - { name: two, expect: no_match, event: { Image: other } }\n`,
  );
  const report = await project({ 'rules/tool.yml': rule.replace('User: admin', "User|expand: '%admins%'") }).gate();
  expect(errorsOf(report)).toMatchObject([{ code: 'case/undecided', case: 'one' }]);
  expect(passes(report)).toEqual([
    ['one', false],
    ['two', true],
  ]);
});
