import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { parseCall } from '../../src/cli/call.js';
import { COMMANDS } from '../../src/cli/command-table.js';
import { helpFor } from '../../src/cli/help.js';
import { CLI, project, ROOT } from '../support/project.js';
import { loginFile, logins } from '../support/rules.js';
import { AS_TERMINAL, FAILING, PASSING } from './catalogue.js';

describe('a wrong call', () => {
  test.each([
    [['tset'], 'Did you mean `rulegate test`?'],
    [['rules/'], 'Did you mean `rulegate test rules/`?'],
    [['constructor'], 'is not a command'],
    [['--formt', 'json'], 'Did you mean `--format`?'],
    [['test', '--constructor'], 'has no flag `--constructor`'],
    [['evidence', '--untested', 'fail'], 'It belongs to `rulegate test`'],
    [['test', '--format'], '`--format` needs a value'],
    [['test', '--base', ''], '`--base` needs a value'],
    [['test', '--filter', '--watch'], '`--filter=TEXT`'],
    [['test', '--watch=yes'], 'takes no value'],
    [['test', '--filter', 'a', '--filter', 'b'], 'given twice'],
    [['test', ''], 'A path is empty'],
    [['init', 'here'], 'takes no path'],
  ])('%j is explained', (args, message) => expect(() => parseCall(args)).toThrow(message));

  test.each([
    [['--nope'], {}, 'It takes --filter'],
    [['--format', 'xml'], {}, '`junit`'],
    [['--untested', 'no'], {}, '`fail-changed`'],
    [['--evidence-scope', 'some'], {}, '`auto` or `all`'],
    [['--config', 'none.yml'], {}, '`none.yml` does not exist'],
    [[], { '.github/rulegate.yml': 'untested: maybe\n' }, 'untested'],
  ])('%j exits 2 with no report', (args, files, message) => {
    const { status, stdout, stderr } = project({ ...PASSING, ...files }).cli(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test('--version and help need no project', () => {
  const { cli } = project();
  expect(cli(['--version'])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  for (const name of Object.keys(COMMANDS)) expect(cli(['--help']).stdout).toContain(`rulegate ${name}`);
  expect(cli(['help', 'test']).stdout).toBe(cli(['test', '-h']).stdout);
});

test('help and the manual name every command and flag', () => {
  const manual = fs.readFileSync(`${ROOT}/docs/cli.md`, 'utf8');
  for (const [name, { flags }] of Object.entries(COMMANDS)) {
    expect(manual).toContain(`rulegate ${name}`);
    for (const flag of Object.keys(flags)) {
      expect(helpFor(parseCall([name]))).toContain(`--${flag}`);
      expect(manual).toContain(`--${flag}`);
    }
  }
});

test('the exit code is the verdict, and a failure names file, line, rule and case', () => {
  expect(project(PASSING).cli()).toMatchObject({ status: 0, stderr: '' });
  const { status, stdout } = project(FAILING).cli(['test']);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^FAIL rules\/a\.yml:18\S* +login\.root › case 2/);
  expect(stdout).toContain('"alice"');
});

test('typed paths start at the working folder, and reported ones at the repository root', () => {
  const { cli } = project({
    'team/my rules/a.yml': loginFile(),
    'team/my rules/x.yml': 'a: 1',
    'team/s.yml': '{}',
  }).commit();
  const args = ['--format=json', 'test', 'my rules', '--exclude', '**/x.yml', '--config', 's.yml'];
  expect(JSON.parse(cli(args, { cwd: 'team' }).stdout).rules).toMatchObject({
    cases: [{ file: 'team/my rules/a.yml' }],
    excluded: ['team/my rules/x.yml'],
  });
});

test('a filter says that the report is partial, and fails when it selects nothing', () => {
  const { cli } = project(FAILING);
  expect(cli(['--filter', 'case 1'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Passed (partial') });
  expect(cli(['--filter', 'no such thing']).status).toBe(1);
});

test.each([
  ['on a terminal', AS_TERMINAL, true],
  ['under NO_COLOR', { ...AS_TERMINAL, NO_COLOR: '1' }, false],
  ['in a pipe', { FORCE_COLOR: '1', NO_COLOR: '' }, false],
])('colour %s', (_, env, coloured) => {
  expect(project(FAILING).cli([], { env }).stdout.includes('\u001b[')).toBe(coloured);
});

describe('--output', () => {
  test.each([
    [['--format', 'junit', '--output', 'out/new/r.txt'], 'out/new/r.txt', '<?xml'],
    [['--output', 'r.sarif'], 'r.sarif', '"version":"2.1.0"'],
    [['--output', 'r.txt'], 'r.txt', 'FAIL rules/a.yml'],
  ])('%j writes the file, and the terminal gets the readable report', (args, file, content) => {
    const { cli, read } = project(FAILING);
    expect(cli(args, { env: AS_TERMINAL })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Failed: 1 rule'),
    });
    expect(read(file)).toContain(content);
  });

  test('a file that cannot be written is never green', () => {
    const { status, stderr } = project(PASSING).cli(['--output', 'rules']);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('cannot write `rules`') });
  });
});

describe('pipes', () => {
  const large = (user) =>
    project(
      Object.fromEntries(
        Array.from({ length: 60 }, (_, n) => [
          `rules/${n}.yml`,
          loginFile({ id: `r.n${n}`, tests: logins(...Array(60).fill(user)) }),
        ]),
      ),
    );
  const start = ({ dir }) => spawn(process.execPath, [CLI, '--format', 'json'], { cwd: dir });

  test.each([
    ['root', 0],
    ['alice', 1],
  ])('a closed one ends quietly, with the verdict', async (user, status) => {
    const child = start(large(user));
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ code, stderr }).toEqual({ code: status, stderr: '' });
  });

  test('a slow one gets a large report whole', async () => {
    const child = start(large('alice'));
    await once(child.stdout, 'readable');
    await setTimeout(300);
    expect(JSON.parse(await text(child.stdout)).findings.filter(({ level }) => level === 'error')).toHaveLength(3600);
  });

  test.runIf(fs.existsSync('/dev/full'))('a full disk is red, with no stack trace', () => {
    const full = fs.openSync('/dev/full', 'w');
    const { status, stderr } = spawnSync(process.execPath, [CLI], {
      cwd: project(PASSING).dir,
      stdio: ['ignore', full, 'pipe'],
    });
    fs.closeSync(full);
    expect(status).toBe(1);
    expect(String(stderr)).toMatch(/^rulegate could not finish.*ENOSPC.*\n$/);
  });
});
