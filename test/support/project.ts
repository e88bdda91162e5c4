import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { commandsIn } from './commands.js';

export const ROOT = path.join(import.meta.dirname, '../..');
export const CLI = path.join(ROOT, 'dist/cli/index.js');

/** Keeps the machine's own git settings out of the tests. */
export const GIT_ENV = {
  GIT_CONFIG_GLOBAL: os.platform() === 'win32' ? 'NUL' : '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

/** A scratch folder holding `files` (path → text or bytes), removed when the test ends. */
export function project(files = {}) {
  const dir = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'rulegate-')));
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true }));

  const self = {
    dir,
    path: (file) => path.join(dir, file),
    read: (file) => fs.readFileSync(self.path(file), 'utf8'),

    /** Null deletes; `{ link }` makes a symbolic link. */
    write(entries) {
      for (const [file, content] of Object.entries(entries)) {
        const target = self.path(file);
        fs.rmSync(target, { recursive: true, force: true });
        if (content === null) continue;
        fs.mkdirSync(path.dirname(target), { recursive: true });
        if (typeof content.link === 'string') fs.symlinkSync(content.link, target);
        else fs.writeFileSync(target, content);
      }
      return self;
    },

    git: (...args) =>
      execFileSync('git', args, { cwd: dir, env: { ...process.env, ...GIT_ENV }, stdio: 'pipe' })
        .toString()
        .trim(),

    /** Commits everything, making the folder a repository on branch `main` if it is none yet. */
    commit(entries = {}) {
      self.write(entries);
      if (!fs.existsSync(self.path('.git'))) self.git('init', '-q', '-b', 'main');
      self.git('add', '-A');
      self.git('commit', '-q', '--allow-empty', '-m', 'change');
      return self;
    },

    ...commandsIn(dir),

    /** Runs the built command line. */
    cli(args = [], { env = {}, cwd = '.' } = {}) {
      const options = { cwd: self.path(cwd), env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: Infinity };
      return spawnSync(process.execPath, [CLI, ...args], options);
    },
  };
  return self.write(files);
}

export const codes = (report) => report.findings.map((finding) => finding.code);
