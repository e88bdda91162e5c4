import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { project } from '../support/project.js';
import { loginFile } from '../support/rules.js';

const SETTINGS = '.github/rulegate.yml';
const WORKFLOW = '.github/workflows/rulegate.yml';
const RECORD = JSON.stringify({ run_id: 'r1', scenario: 'baseline', evidence: {} });

function initialised(files = {}) {
  const folder = project(files).commit();
  const { status, stdout } = folder.cli(['init']);
  expect(status).toBe(0);
  return { ...folder, stdout, settings: parse(folder.read(SETTINGS)), has: (file) => fs.existsSync(folder.path(file)) };
}

test('in an empty repository it writes a gate that passes with no finding, and says what is next', async () => {
  const { gate, cli, read, write, stdout } = initialised();
  expect(cli(['mutate', '--min-score', '100']).status).toBe(0);
  expect(stdout).toMatch(/Next:[^]*replace OWNER/);
  const { on, jobs } = parse(read(WORKFLOW));
  expect(on).toEqual({ pull_request: null, merge_group: null, push: { branches: ['main'] }, workflow_dispatch: null });
  expect(jobs.gate.permissions).toEqual({ contents: 'read', checks: 'write' });
  expect(await gate({ base: 'main' })).toMatchObject({ verdict: 'pass', findings: [], rules: { ruleCount: 1 } });
  write({ 'rules/first.yml': read('rules/first.yml').replace('status: draft', 'status: active') });
  expect((await gate()).findings).toEqual([]);
});

test.each([
  [['deploy/rules/ssh/a.yml'], ['deploy/rules']],
  [['alerts/ssh/a.yml', 'alerts/vpn/b.yaml'], ['alerts']],
  [['my team/a, b/x.yml', 'my team/compose.yml'], ['my team/a, b']],
  [['a.yml', 'compose.yml'], ['a.yml']],
  [['rules/a.yml', 'build/rules/a.yml', 'web/node_modules/x/rules/a.yml'], ['rules']],
])('it finds the rules among %j', async (files, rules) => {
  const entries = files.map((file, n) => [
    file,
    file.endsWith('compose.yml') ? 'services: {}' : loginFile({ id: `login.n${n}` }),
  ]);
  const { settings, gate, has, stdout } = initialised({ ...Object.fromEntries(entries), '.gitignore': 'build\n' });
  expect(settings.rules).toEqual(rules);
  expect(has('rules/first.yml')).toBe(false);
  expect(stdout).toContain('# yaml-language-server: $schema=');
  expect((await gate()).verdict).toBe('pass');
});

test('it finds evidence above the folder of one run, and schedules a check of it', () => {
  const { settings, read } = initialised({ 'docs/evidence/r1/run-metadata.json': RECORD, 'web/package.json': '{}' });
  expect(settings.evidence.paths).toEqual(['docs/evidence']);
  expect(parse(read(WORKFLOW)).on.schedule).toHaveLength(1);
});

test('the first rule does not go among YAML of another kind', async () => {
  const { settings, gate } = initialised({ 'rules/alerts.yml': 'groups: []\n' });
  expect([settings.rules, (await gate()).verdict]).toEqual([['detections'], 'pass']);
});

test('it follows settings and a workflow that exist, and overwrites nothing', () => {
  const files = { [SETTINGS]: 'rules: [a/b]\n', '.github/workflows/ci.yml': 'steps:\n  - uses: acme/rulegate@v0\n' };
  const { read, write, has, cli } = initialised(files);
  expect(Object.keys(files).map(read)).toEqual(Object.values(files));
  expect(has(WORKFLOW)).toBe(false);
  expect(read('a/b/first.yml')).toMatch(
    /^# yaml-language-server: \$schema=\.\.\/\.\.\/\.github\/rulegate\.schema\.json\n/,
  );

  write({ 'a/b/first.yml': '# mine\n' });
  expect(cli(['init']).stdout).not.toContain('Wrote');
  expect(read('a/b/first.yml')).toBe('# mine\n');
});

test("the workflow runs on a push to the repository's own default branch", () => {
  const folder = project().commit();
  folder.git('branch', '-m', 'trunk');
  folder.cli(['init']);
  expect(parse(folder.read(WORKFLOW)).on.push.branches).toEqual(['trunk']);
});

test('nothing is written through a link that leaves the repository', () => {
  const outside = project();
  const { status } = project({ '.github/workflows': { link: outside.dir } })
    .commit()
    .cli(['init']);
  expect([status, fs.readdirSync(outside.dir)]).toEqual([2, []]);
});

const JOB = 'syntax = "proto3"; message Job { string name = 1; }\nmessage Record { Job job = 1; }';
const CLASSED = 'syntax = "proto3"; enum EventClass { NONE = 0; JOB = 1; } message Event { string name = 1; }';
const JOB_RULE = loginFile({
  class: 'record',
  match: { field: 'job.name', equals: 'x' },
  tests: [{ name: 'c', expect: 'match', event: { 'job.name': 'x' } }],
});

test('it finds the contract and the message that the rules are written for', async () => {
  const { settings, gate, read } = initialised({
    'a/job.proto': JOB,
    'a/other.proto': CLASSED,
    'rules/a.yml': JOB_RULE,
  });
  expect(settings).toMatchObject({ contract: 'a/job.proto', contract_message: 'Record' });
  expect([(await gate()).verdict, read('.github/rulegate.schema.json').includes('job.name')]).toEqual(['pass', true]);
  expect((await gate({ base: 'main' })).rules.comparison).toMatchObject({ rules: [], skipped: [] });
});

test.each([
  [{ 'e.proto': CLASSED }, 'e.proto', /Write a first rule in `rules`/],
  [{ 'e.proto': 'syntax = "proto3"; message Event { string name = 1; }' }, undefined, /first\.yml/],
  [{ 'e.proto': CLASSED, 'rules/a.yml': loginFile() }, undefined, /Found rules/],
  [{ 'a.proto': JOB, 'b.proto': JOB, 'rules/a.yml': JOB_RULE }, undefined, /could be .*a\.proto.*b\.proto/],
  [{ 'a.proto': `${JOB} import "x.proto";`, 'rules/a.yml': JOB_RULE }, undefined, /may be the contract/],
  [{ 'a.proto': JOB, 'rules/a.yml': JOB_RULE, [SETTINGS]: 'rules: [rules]' }, undefined, /contract: a\.proto/],
])('it sets a contract only when it is plain which (%#)', (files, contract, said) => {
  const { settings, stdout } = initialised(files);
  expect([settings.contract, stdout]).toEqual([contract, expect.stringMatching(said)]);
});

test('it says when the editor schema is stale, and not when it is only formatted otherwise', () => {
  const { cli, read, write } = initialised();
  const file = '.github/rulegate.schema.json';
  write({ [file]: JSON.stringify(JSON.parse(read(file))) });
  expect(cli(['init']).stdout).not.toContain('stale');
  write({ [SETTINGS]: 'contract: e.proto', 'e.proto': CLASSED });
  expect(cli(['init']).stdout).toMatch(/stale.*rulegate schema --output/);
});

test('it gives a schema line for each depth of the rule files', () => {
  const { stdout } = initialised({ 'rules/a.yml': loginFile(), 'rules/team/b.yml': loginFile({ id: 'login.b' }) });
  expect(stdout).toMatch(/`rules` with this line:\n.*=\.\.\/\.github/);
  expect(stdout).toMatch(/`rules\/team` with this line:\n.*=\.\.\/\.\.\/\.github/);
});

const sigmaRule = (title, field) =>
  `title: ${title}\nlogsource: { category: process_creation, product: windows }\ndetection:\n  s:\n    ${field}: '\\${title}.exe'\n  condition: s\n`;

test.each([
  ['beside the default folder', 'rules'],
  ['with no default folder', 'detections'],
])('the change that adopts rulegate passes over old untested and faulty rules, %s', async (_, folder) => {
  const { gate, write, stdout } = initialised({
    [`${folder}/a.yml`]: sigmaRule('a', 'Image|endswith'),
    'rules-hunting/b.yml': sigmaRule('b', 'Image'),
  });
  expect((await gate()).verdict).toBe('fail');
  expect(stdout).toMatch(/If old rules fail.*rulegate-ignore.*levels/);
  expect(await gate({ base: 'main' })).toMatchObject({ verdict: 'pass', rules: { comparison: { rules: [] } } });

  write({ 'rules-hunting/c.yml': sigmaRule('c', 'Image|endswith') });
  const errors = (await gate({ base: 'main' })).findings.filter(({ level }) => level === 'error');
  expect(errors).toMatchObject([{ code: 'untested/no-cases', file: 'rules-hunting/c.yml' }]);
});

test('it asks for `node_modules` to be ignored only where git would add it', () => {
  const folder = project().commit();
  folder.write({ 'node_modules/rulegate/package.json': '{}' });
  expect(folder.cli(['init']).stdout).toContain('Add `node_modules` to .gitignore.');
  folder.write({ '.gitignore': 'node_modules\n' });
  expect(folder.cli(['init']).stdout).not.toContain('.gitignore');
});
