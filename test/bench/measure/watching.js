import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import readline from 'node:readline';
import { CLI } from './entrants.js';
import { ENV } from './scratch.js';

const PATIENCE_MS = 120_000;

/** Starts a watch. `shows` waits until it prints totals that fit a pattern. */
export function watching(cwd) {
  const child = spawn(process.execPath, [CLI, 'test', '--watch'], { cwd, env: ENV, stdio: ['ignore', 'pipe', 2] });
  const lines = readline.createInterface(child.stdout)[Symbol.asyncIterator]();
  const closed = once(child, 'close');
  const stop = () => {
    child.kill();
    return closed;
  };
  async function shows(totals) {
    const timer = setTimeout(stop, PATIENCE_MS);
    let line;
    do line = await lines.next();
    while (!line.done && !totals.test(line.value));
    clearTimeout(timer);
    assert(!line.done, `the watch did not print ${totals}`);
  }
  return { pid: child.pid, shows, stop };
}
