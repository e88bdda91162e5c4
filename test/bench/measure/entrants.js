import path from 'node:path';
import { timed } from './race.js';
import { ROOT } from './scratch.js';

export const CLI = path.join(ROOT, 'dist/cli/index.js');

export const grouped = (number) => number.toLocaleString('en');

/** A pattern for a whole number as rulegate prints it, followed by `words`. */
export const counting = (number, words) => new RegExp(`(?<![\\d,])${grouped(number)} ${words}`);

export const rulegate = (cwd, args, expected) => () => timed([process.execPath, CLI, ...args], { cwd, ...expected });

/** What `rulegate test` must answer on `rules`, when the share `failing` of their cases fails. */
export function verdictOn(rules, failing = 0) {
  const cases = rules.flatMap((rule) => rule.cases).length;
  const totals = failing ? counting(cases * failing, `of ${grouped(cases)} cases failed`) : counting(cases, 'cases passed');
  return { status: failing ? 1 : 0, prints: [totals] };
}

export const validating = (cwd, records) =>
  rulegate(cwd, ['evidence', 'evidence'], { prints: [counting(records, 'evidence records? checked')] });

export const emptyNode = () => timed([process.execPath, '-e', '']);

/** Runs a script of `probes/` as a process. */
export function probe(name, args = [], options = {}) {
  return timed([process.execPath, path.join(ROOT, `test/bench/probes/${name}.js`), ...args], options);
}

/** For a probe that times only a part of its work, and prints the seconds. */
export const selfTimed = (name, args, options) => async () => ({
  seconds: Number((await probe(name, args, { prints: [/^[\d.e-]+\n$/], ...options })).output),
});
