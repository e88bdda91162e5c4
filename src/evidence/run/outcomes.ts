import type { Finding } from '../../report/finding.js';
import type { RunOutcome } from '../../report/report.js';
import type { Run } from '../../settings/request.js';
import { isUnder } from '../../source/tree.js';
import { parseAge } from '../../text/duration.js';
import { didYouMean } from '../../text/nearest.js';
import { inBackticks } from '../../text/words.js';
import { isFuture } from '../checks/clock.js';
import type { Namespaces } from '../records.js';
import { type EvidenceFile, isValid } from './reader.js';

/** What each run's metadata says, newest first. */
export function outcomesOf(items: Iterable<EvidenceFile>): RunOutcome[] {
  const outcomes: RunOutcome[] = [];
  for (const item of items) {
    const metadata = item.facts?.metadata;
    if (!metadata) continue;
    const { scenario, status, repository_revision: revision, release_image_digest: digest } = metadata;
    const { collected_at: time } = metadata;
    const date = /T[\d:]{8}Z$/.test(time) ? time : new Date(time).toISOString().replace('.000', '');
    const valid = isValid(item) && !item.invalidCards;
    outcomes.push({
      run: item.run,
      file: item.entry.path,
      scenario,
      status,
      date,
      release: { revision, digest },
      valid,
    });
  }
  const timed = outcomes.map((outcome) => ({ outcome, time: Date.parse(outcome.date) }));
  return timed.sort((a, b) => b.time - a.time).map(({ outcome }) => outcome);
}

/** A pass counts only if it is valid, and not dated in the future. */
export function newestPasses(
  outcomes: readonly RunOutcome[],
  scenarios: readonly string[],
): Record<string, RunOutcome | null> {
  const newest = new Map<string, RunOutcome | null>(scenarios.map((scenario) => [scenario, null]));
  for (const outcome of outcomes) {
    const { scenario, status, valid, date } = outcome;
    if (!newest.get(scenario)) newest.set(scenario, status === 'pass' && valid && !isFuture(date) ? outcome : null);
  }
  return Object.fromEntries(newest);
}

/** Applies `evidence.max_age`. No change is to blame for the passing of time, so a run with a base only warns. */
export function stalePasses(
  run: Run,
  newest: Readonly<Record<string, RunOutcome | null>>,
  namespaces: Namespaces,
): Finding[] {
  const level = run.base ? 'warning' : 'error';
  return Object.entries(run.settings.evidence.max_age).flatMap(([scenario, age]): Finding[] => {
    const pass = newest[scenario];
    if (pass && Date.now() - Date.parse(pass.date) <= parseAge(age)) return [];
    const name = inBackticks(scenario);
    const fact = pass ? `The newest pass of ${name} is dated ${pass.date}` : `No valid record shows a pass of ${name}`;
    const cure = namespaces.has(scenario)
      ? 'Run the scenario, and add its evidence.'
      : `No scenario has that name.${didYouMean(scenario, namespaces.keys())}`;
    const message = `${fact}, and \`evidence.max_age\` asks for one within ${inBackticks(age)}. ${cure}`;
    return [{ level, code: 'evidence/stale', message }];
  });
}

/** A run that was pointed at part of the evidence cannot say which pass is the newest. */
export function seesAllRuns({ only, settings: { evidence } }: Run): boolean {
  const covered = (path: string): boolean => evidence.paths.some((typed) => isUnder(path, typed));
  return only !== 'evidence' || (evidence.writtenPaths ?? []).every(covered);
}
