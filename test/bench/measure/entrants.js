import path from 'node:path';
import { timed } from './race.js';
import { folder, ROOT } from './scratch.js';

export const CLI = path.join(ROOT, 'dist/cli/index.js');

export const grouped = (number) => number.toLocaleString('en');

/** A pattern for a whole number as rulegate prints it, followed by `words`. */
export const counting = (number, words) => new RegExp(`(?<![\\d,])${grouped(number)} ${words}`);

export const rulegate = (cwd, args, expected) => () => timed([process.execPath, CLI, ...args], { cwd, ...expected });

/** What `rulegate test` must answer on `rules`, when the share `failing` of their cases fails. */
export function verdictOn(rules, failing = 0) {
  const cases = rules.flatMap((rule) => rule.cases).length;
  const failed = cases * failing;
  const totals = counting(cases - failed, `cases passed${failed ? `, ${grouped(failed)} failed` : ''}`);
  return { status: failed ? 1 : 0, prints: [totals] };
}

export const validating = (cwd, records) =>
  rulegate(cwd, ['evidence', 'evidence'], { prints: [counting(records, 'evidence records? checked')] });

const EMPTY = path.join(folder({ 'empty.cjs': '' }), 'empty.cjs');
export const emptyNode = () => timed([process.execPath, EMPTY]);

/** Runs a script of `probes/` as a process. */
export function probe(name, args = [], options = {}) {
  return timed([process.execPath, path.join(ROOT, `test/bench/probes/${name}.js`), ...args], options);
}

/** For a probe that times only a part of its work, and prints the seconds. */
export const selfTimed = (name, args, options) => async () => ({
  seconds: Number((await probe(name, args, { prints: [/^[\d.e-]+\n$/], ...options })).output),
});
