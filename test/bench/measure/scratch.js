import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const ROOT = path.join(import.meta.dirname, '../../..');

const SCRATCH = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'rulegate-bench-')));
process.on('exit', () => fs.rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 }));
process.on('SIGINT', () => process.exit(130));

/** All that a child inherits. `NODE_OPTIONS`, `NODE_EXTRA_CA_CERTS` and the like would be measured too. */
export const ENV = { PATH: process.env.PATH, HOME: SCRATCH, TMPDIR: SCRATCH, GIT_CONFIG_NOSYSTEM: '1' };

/** Writes `files` (path → content) into `dir`, by default a new folder that is removed on exit. */
export function folder(files = {}, dir = fs.mkdtempSync(path.join(SCRATCH, 'work-'))) {
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
    fs.writeFileSync(path.join(dir, file), content);
  }
  return dir;
}

export function git(dir, ...args) {
  const config = ['user.name=bench', 'user.email=bench@example.invalid', 'gc.auto=0', 'maintenance.auto=false'];
  const options = { cwd: dir, env: ENV, encoding: 'utf8', stdio: 'pipe' };
  return execFileSync('git', [...config.flatMap((pair) => ['-c', pair]), ...args], options).trim();
}
