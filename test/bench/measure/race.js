import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { GNU_TIME } from './programs.js';
import { ENV, folder } from './scratch.js';

const dir = folder();
const [OUTPUT, MEMORY] = [path.join(dir, 'output'), path.join(dir, 'memory')];

/**
 * Runs a whole process, and throws unless it ends with `status` and prints all of `prints`. Output goes to a file, so
 * that no reader competes for the cores. `bytes` is the peak resident memory, and is absent without GNU time.
 */
export async function timed(command, { cwd, env, status = 0, prints = [] } = {}) {
  const [program, ...args] = GNU_TIME ? [GNU_TIME.file, '-q', '-f', '%M', '-o', MEMORY, ...command] : command;
  const sink = fs.openSync(OUTPUT, 'w');
  const start = performance.now();
  const [code] = await once(
    spawn(program, args, { cwd, env: { ...ENV, ...env }, stdio: ['ignore', sink, sink] }),
    'exit',
  );
  const seconds = (performance.now() - start) / 1000;
  fs.closeSync(sink);

  const output = fs.readFileSync(OUTPUT, 'utf8');
  const fault = (what) => `${command.slice(0, 4).join(' ')} ${what}. Its output ends:\n${output.slice(-1500)}`;
  assert(code === status, fault(`ended with ${code}, not ${status}`));
  for (const pattern of prints) assert(pattern.test(output), fault(`did not print ${pattern}`));
  return { seconds, bytes: GNU_TIME && Number(fs.readFileSync(MEMORY, 'utf8')) * 1024, output };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** How often to repeat, by how long one round takes. Short runs are the noisiest, and the cheapest to repeat. */
export const RUNS = { short: 11, medium: 5, long: 3 };

/**
 * Lets `entrants` (name → a function that measures once) take turns, with a different one going first in each round.
 * Gives name → median time and highest peak. An entrant that is undefined, as a missing peer is, has no result.
 */
export async function race(entrants, runs) {
  const present = Object.entries(entrants).flatMap(([name, measure]) =>
    measure ? { name, measure, samples: [] } : [],
  );
  for (let round = 0; round < runs; round += 1) {
    for (const turn of present.keys()) {
      const { measure, samples } = present[(round + turn) % present.length];
      const { seconds, bytes } = await measure();
      samples.push({ seconds, bytes });
    }
  }
  const resultOf = (samples) => ({
    seconds: median(samples.map(({ seconds }) => seconds)),
    bytes: samples[0].bytes && Math.max(...samples.map(({ bytes }) => bytes)),
  });
  return Object.fromEntries(present.map(({ name, samples }) => [name, resultOf(samples)]));
}
