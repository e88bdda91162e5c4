import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { rule, ruleFile } from '../support/rules.js';

const SECRET = 'hunter2: [';
const named = (...ids) => Object.fromEntries(ids.map((path, n) => [path, ruleFile(rule({ id: `r${n}` }))]));
const filesOf = (report) => [...new Set(report.rules.cases.map(({ file }) => file))];

test('files are read in the order of the engine, hidden ones too, with any characters in their names', async () => {
  const order = [
    '.yml',
    '10.yml',
    '9.yml',
    'B.yaml',
    'a/z.yml',
    'a-b.yml',
    'a.yml',
    'é [x]/\uff5e.yml',
    'é [x]/😀.yml',
  ];
  const paths = order.map((name) => `rules/${name}`);
  expect(filesOf(await project(named(...paths.toReversed())).gate())).toEqual(paths);
});

test('folders, files and globs make one ruleset, with each file once', async () => {
  const repository = project(
    named('a/one.yml', 'a/two.yml', 'teams/x/rules/three.yml', 'teams/x/other.yml', 'b [1]/four.yml'),
  );
  const report = await repository.gate({ overrides: { rules: ['a', 'a/one.yml', 'teams/*/rules', 'b [1]'] } });
  expect(filesOf(report)).toEqual(['a/one.yml', 'a/two.yml', 'teams/x/rules/three.yml', 'b [1]/four.yml']);
  expect(report.verdict).toBe('pass');
});

test('`exclude` lists what it left out, and .github is never rules', async () => {
  const settings = "rules: ['.']\nexclude: ['**/*.sigma.yml', 'old\\']\n";
  const others = { 'x/a.sigma.yml': 'a', 'old/b.yml': 'b', '.github/workflows/ci.yml': 'on: push' };
  const report = await project({ ...named('a.yml'), ...others, '.github/rulegate.yml': settings }).gate();
  expect(report).toMatchObject({ verdict: 'pass', rules: { excluded: ['x/a.sigma.yml', 'old/b.yml'] } });
});

test('a link to a file is read, one to a folder is not entered, and the root may be one', async () => {
  const links = { rules: { link: 'real' }, 'real/b.yml': { link: '../lib/b.txt' }, 'real/more': { link: '../more' } };
  const report = await project({ ...named('real/a.yml', 'lib/b.txt', 'more/c.yml'), ...links }).gate();
  expect(filesOf(report)).toEqual(['rules/a.yml', 'rules/b.yml']);
});

test.each([
  ['outside', (outside) => outside.path('secret.yml'), 'setup/outside-repository'],
  ['outside by ..', (outside) => `../../${outside.dir.split('/').at(-1)}/secret.yml`, 'setup/outside-repository'],
  ['outside through another link', () => '../door/secret.yml', 'setup/outside-repository'],
  ['into .git', () => '../.git/secret.yml', 'setup/outside-repository'],
  ['nowhere', () => 'nothing', 'refused/unreadable'],
  ['to itself', () => 'b.yml', 'refused/unreadable'],
  ['to a folder', () => '.', 'refused/unreadable'],
])('a link that leads %s is refused unread', async (_, target, code) => {
  const outside = project({ 'secret.yml': SECRET });
  const repository = project(named('rules/a.yml')).commit();
  repository.write({
    '.git/secret.yml': SECRET,
    door: { link: outside.dir },
    'rules/b.yml': { link: target(outside) },
  });
  const report = await repository.gate();
  expect(report).toMatchObject({ findings: [{ code, file: 'rules/b.yml' }], rules: { ruleset: null, ruleCount: 1 } });
  expect(JSON.stringify(report)).not.toContain('hunter2');
});

test('a setting may not lead outside, but a typed path may', async () => {
  const outside = project(named('rules/a.yml'));
  for (const path of [outside.path('rules'), '../*/rules', '.git']) {
    const repository = project({ '.github/rulegate.yml': JSON.stringify({ rules: [path] }) }).commit();
    expect(codes(await repository.gate())).toEqual(['setup/outside-repository']);
  }
  expect(project().cli(['test', outside.path('rules')]).status).toBe(0);
});

test('a named pipe is refused, not waited for', async () => {
  const repository = project(named('rules/a.yml'));
  execFileSync('mkfifo', [repository.path('rules/pipe.yml')]);
  expect((await repository.gate()).findings).toMatchObject([{ code: 'refused/unreadable', file: 'rules/pipe.yml' }]);
});
