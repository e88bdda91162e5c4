import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLEAR } from '../../src/cli/watch/screen.js';
import { WatchedStore } from '../../src/cli/watch/watched-store.js';
import { CLI, project } from '../support/project.js';
import { loginFile, logins } from '../support/rules.js';
import { AS_TERMINAL, FAILING, PASSING } from './catalogue.js';

const PATIENCE = { timeout: 30_000, interval: 10 };

function watching(files, args = []) {
  const folder = project(files);
  const child = spawn(process.execPath, [CLI, '--watch', ...args], {
    cwd: folder.dir,
    env: { ...process.env, ...AS_TERMINAL },
  });
  const exit = once(child, 'exit');
  onTestFinished(async () => void (child.kill(), await exit));
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (chunk) => (output += chunk));
  const screen = () => stripVTControlCharacters(output.split(CLEAR).at(-1));
  return {
    ...folder,
    child,
    exit,
    screen,
    shows: (text) => vi.waitFor(() => expect(screen()).toContain(text), PATIENCE),
  };
}

test('it follows saves in place, saves by renaming, and a half-written file', async () => {
  const { path, shows } = watching(PASSING);
  await shows('Passed: 1 rule');
  for (const users of [['alice'], ['root', 'root']]) {
    fs.writeFileSync(path('rules/a.tmp'), loginFile({ tests: logins(...users) }));
    fs.renameSync(path('rules/a.tmp'), path('rules/a.yml'));
    await shows(users.length === 1 ? '1 failed' : '2 cases passed');
  }
  const whole = loginFile();
  fs.writeFileSync(path('rules/a.yml'), whole.slice(0, -9));
  await shows('refused/');
  fs.appendFileSync(path('rules/a.yml'), whole.slice(-9));
  await shows('Passed: 1 rule in 1 file, 1 case passed');
});

test('it follows new, moved and deleted files and folders', async () => {
  const { path, write, shows } = watching({});
  await shows('`rules` does not exist');
  write(PASSING);
  await shows('Passed: 1 rule');
  write({ 'rules/new/deep/b.yml': loginFile({ id: 'login.b' }) });
  await shows('Passed: 2 rules');
  fs.renameSync(path('rules/new'), path('rules/moved'));
  write({ 'rules/moved/deep/b.yml': loginFile({ id: 'login.b', tests: logins('alice') }) });
  await shows('FAIL rules/moved/deep/b.yml');
  write({ rules: null, 'rules/moved/deep/b.yml': loginFile({ id: 'login.b' }) });
  await shows('Passed: 1 rule');
  write({ 'rules/moved/deep/b.yml': null });
  await shows('setup/no-rules');
});

test('it follows the settings, even through a time when they are wrong', async () => {
  const { write, shows } = watching({ ...PASSING, 'other/b.yml': loginFile({ id: 'login.b' }) });
  await shows('Passed: 1 rule');
  write({ '.github/rulegate.yml': 'rules: [rules, oth' });
  await shows('nothing was checked');
  write({ '.github/rulegate.yml': 'rules: [rules, other]' });
  await shows('Passed: 2 rules');
});

test('it follows the contract and its imports', async () => {
  const user = (field) => `syntax = "proto3"; message User { string ${field} = 1; }`;
  const { write, shows } = watching(
    {
      ...PASSING,
      'proto/user.proto': user('name'),
      'proto/event.proto': `syntax = "proto3"; import "user.proto";
        enum EventClass { EVENT_CLASS_UNSPECIFIED = 0; EVENT_CLASS_AUTHENTICATION = 1; }
        message Login { User user = 1; }
        message Event { EventClass event_class = 1; oneof body { Login authentication = 2; } }`,
    },
    ['--contract', 'proto/event.proto'],
  );
  await shows('Passed: 1 rule');
  write({ 'proto/user.proto': user('login_name') });
  await shows('authentication.user.login_name');
});

test('it sees a `buf.yaml` that appears', async () => {
  const { write, shows } = watching(
    {
      ...PASSING,
      'vendor/user.proto': 'syntax = "proto3"; message User { string name = 1; }',
      'proto/event.proto': `syntax = "proto3"; import "user.proto"; enum EventClass { NONE = 0; AUTHENTICATION = 1; }
        message Login { User user = 1; } message Event { Login authentication = 1; }`,
    },
    ['--contract', 'proto/event.proto'],
  );
  await shows('contract_roots');
  write({ 'buf.yaml': 'version: v2\nmodules: [{ path: proto }, { path: vendor }]' });
  await shows('Passed: 1 rule');
});

test('the first failure and the verdict stay on a small screen', async () => {
  const { screen, shows } = watching({ 'rules/a.yml': loginFile({ tests: logins(...Array(30).fill('alice')) }) });
  await shows('30 failed');
  expect(screen()).toMatch(/^FAIL .* case 1 /);
  expect(screen().split('\n').length).toBeLessThanOrEqual(12);
});

test('it rewrites --output, and ends when nobody reads it', async () => {
  const { write, read, shows, child, exit } = watching(PASSING, ['--output', 'rules/report.json']);
  await shows('Passed');
  child.stdout.destroy();
  write(FAILING);
  expect(await exit).toEqual([1, null]);
  expect(JSON.parse(read('rules/report.json')).verdict).toBe('fail');
});

test('only a file that changed is read again', async () => {
  const { dir, path } = project({ 'rules/a.yml': 'a', 'rules/b.yml': 'b' });
  const store = new WatchedStore(dir, () => {});
  onTestFinished(() => store.close());
  const [before] = ['rules/a.yml', 'rules/b.yml'].map((file) => store.read(file, 9));
  fs.writeFileSync(path('rules/b.yml'), 'c');
  await vi.waitFor(() => expect(new TextDecoder().decode(store.read('rules/b.yml', 9))).toBe('c'), PATIENCE);
  expect(store.read('rules/a.yml', 9)).toBe(before);
});
