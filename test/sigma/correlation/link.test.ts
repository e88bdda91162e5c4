import { expect, test } from 'vitest';
import { project } from '../../support/project.js';
import { errorsOf, passes, toolRule } from '../../support/sigma.js';

const burst = (rules = 'tool', least = 3) => `title: Burst
name: burst
correlation: { type: event_count, rules: [${rules}], group-by: [User], timespan: 1m, condition: { gte: ${least} } }
tests:
  - name: three in a minute
    expect: match
    shared: { Image: 'C:\\tool.exe', User: kim }
    events: [{ repeat: 3, every: 10s }]
  - name: too slow
    expect: no_match
    shared: { Image: 'C:\\tool.exe', User: kim }
    events: [{ repeat: 3, every: 40s }]
`;
const tree = (correlation = burst()) => project({ 'rules/tool.yml': toolRule(), 'rules/burst.yml': correlation });

test('timelines run on a rule of another file, and notice when it changes', async () => {
  const files = tree();
  expect(passes(await files.gate())).toEqual([
    ['three in a minute', true],
    ['too slow', true],
  ]);
  files.write({ 'rules/tool.yml': toolRule().replace('User: admin', 'User: kim') });
  expect(errorsOf(await files.gate())).toMatchObject([{ file: 'rules/burst.yml', case: 'three in a minute' }]);
});

test('the threshold is part of the ruleset id', async () => {
  expect((await tree(burst('tool', 2)).gate()).rules.ruleset).not.toBe((await tree().gate()).rules.ruleset);
});

test.each([
  ['tol', 'Did you mean `tool`?'],
  ['Tool started', 'That is a title'],
  ['burst', 'refers to itself'],
])('a reference to %s is refused', async (name, words) => {
  expect(errorsOf(await tree(burst(name)).gate()).map(({ message }) => message)).toEqual([
    expect.stringContaining(words),
  ]);
});
