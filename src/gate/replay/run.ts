// One replay, as both the command and the gate make it.
import type { Finding } from '../../report/finding.js';
import type { ReplayReport, RuleReplay } from '../../report/replay.js';
import type { Compared } from '../../rules/compare/compare.js';
import type { Language } from '../../rules/language.js';
import type { Recording, ReplayedRule, ReplayJob, ReplayOutcome, RuleOutcome } from '../../rules/replay/job.js';
import { joinedOutcome } from '../../rules/replay/joined.js';
import { replay } from '../../rules/replay/replay.js';
import type { Rule } from '../../rules/rule.js';
import type { Outcome, Run } from '../../settings/request.js';
import type { SigmaRule } from '../../sigma/rule.js';
import { chunked } from '../../source/chunks.js';
import type { Entry } from '../../source/tree.js';
import { notReached, nothingRead, recordingFindings, ruleFindings, subjectOf } from './findings.js';
import { shapeOptionsOf } from './inputs.js';
import { workerThreads } from './threads.js';

export interface ReplayPlan extends Pick<ReplayJob, 'rules' | 'onDetection'> {
  readonly language: Language;
  readonly files: readonly Entry[];
  /** The paths of those that are benign. */
  readonly benign: ReadonlySet<string>;
  /** Standard input and pipes. */
  readonly streams?: readonly Recording[];
  /** The report then has what each rule gains and loses. */
  readonly compared: boolean;
  /** `share` is from 0 to 1, and absent when a size is not known. */
  readonly onProgress?: (events: number, share?: number) => void;
}

export interface Replayed extends Outcome<ReplayReport> {
  readonly outcome: ReplayOutcome;
}

export const MOST_PLACES = 5;
const NOTHING: ReplayOutcome = { events: 0, recordings: [], rules: [] };

/** The ids of the rules that only feed correlations. With `generate`, a correlation lets its rules alert too. */
function feedingOnly(rules: readonly Rule[]): Set<string> {
  const referredBy = (generate: boolean): string[] =>
    rules
      .filter((rule) => rule.active && (rule as Partial<SigmaRule>).correlation?.generate === generate)
      .flatMap(({ stages }) => stages.map(({ refersTo }) => (refersTo as Rule).id));
  const generated = new Set(referredBy(true));
  return new Set(referredBy(false).filter((id) => !generated.has(id)));
}

/**
 * The rules that alert among `chosen`, which are some of `all`. With a base, each has its version that alerted there,
 * and those are added that were removed, or that a change to a correlation has made start or stop alerting.
 */
export function rulesToReplay(chosen: readonly Rule[], all: readonly Rule[], compared?: Compared): ReplayedRule[] {
  const formerly = (rule: Rule): Rule | undefined =>
    compared?.formerly.get(rule) ?? (compared?.touched.has(rule) === false ? rule : undefined);
  const removed = compared?.removed ?? [];
  const [now, before] = [feedingOnly(all), feedingOnly([...all.flatMap((rule) => formerly(rule) ?? []), ...removed])];
  const alerting = (rule: Rule | undefined, feeding: ReadonlySet<string>): Rule | undefined =>
    rule?.active && !feeding.has(rule.id) ? rule : undefined;
  const switched = compared ? all.filter(({ id }) => now.has(id) !== before.has(id)) : [];
  return [
    ...[...new Set([...chosen, ...switched])].map((rule): ReplayedRule => ({
      rule: alerting(rule, now),
      old: alerting(formerly(rule), before),
    })),
    ...removed.map((old): ReplayedRule => ({ old: alerting(old, before) })),
  ].filter(({ rule, old }) => rule ?? old);
}

export function authorOf(rule: Rule): string | undefined {
  return (rule as Partial<SigmaRule>).author;
}

export async function replayPlan(run: Run, plan: ReplayPlan): Promise<Replayed> {
  const { language, rules, files, benign, onDetection, onProgress } = plan;
  // With no rule at all, the language is only a guess.
  const options = rules.length > 0 || language.name === 'sigma' ? await shapeOptionsOf(run, language) : {};
  if (Array.isArray(options)) return { findings: options, outcome: NOTHING, report: replayReport(NOTHING, false) };

  const tree = run.recordingTree ?? run.tree;

  tree.prefetch(files);
  const faults = new Map<string, Finding>();
  const recordings = [
    ...files.map((file): Recording => ({
      name: file.path,
      ...chunked(tree, file, (fault) => faults.set(file.path, fault)),
    })),
    ...(plan.streams ?? []),
  ];
  const total = recordings.reduce((sum, { size = NaN }) => sum + size, 0);
  const reader = await language.eventReader(options);
  const pass = (some: readonly Recording[], before = NOTHING): Promise<ReplayOutcome> => {
    const done = before === NOTHING ? 0 : some.reduce((rest, { size = 0 }) => rest - size, total);
    const progress: ReplayJob['onProgress'] = ({ bytes, events }) =>
      onProgress?.(before.events + events, total > 0 ? Math.min(1, (done + bytes) / total) : undefined);
    return replay(
      { recordings: some, rules, reader, places: MOST_PLACES, onDetection, onProgress: progress },
      workerThreads(language, options),
    );
  };
  // In a shared window, an attack's events could make a benign one fire, or keep it from firing.
  const apart = rules.some(({ rule, old }) => rule?.window ?? old?.window)
    ? recordings.filter(({ name }) => !benign.has(name))
    : [];
  const isSplit = apart.length > 0 && apart.length < recordings.length;
  const first = await pass(isSplit ? recordings.filter(({ name }) => benign.has(name)) : recordings);
  const outcome = isSplit ? joinedOutcome(first, await pass(apart, first), MOST_PLACES) : first;
  const read = outcome.recordings.filter(({ name }) => !faults.has(name));
  const findings = [
    ...faults.values(),
    ...nothingRead(read, 'recording'),
    ...read.flatMap((recording) => recordingFindings(recording, language.name === 'sigma')),
    ...outcome.rules.flatMap(ruleFindings),
    ...(outcome.events > 0 ? notReached(outcome.rules) : []),
  ];
  return { findings, outcome, report: replayReport(outcome, plan.compared) };
}

function replayReport({ events, recordings, rules }: ReplayOutcome, compared: boolean): ReplayReport {
  const sum = (key: 'unknown' | 'dropped' | 'unparsed'): number =>
    recordings.reduce((total, recording) => total + recording[key].count, 0);
  return {
    events: events + sum('unknown') + sum('dropped'),
    recordings: recordings.length,
    unknown: sum('unknown'),
    unparsed: sum('unparsed'),
    rules: rules.map((outcome) => ruleReplay(outcome, compared)),
  };
}

export function ruleReplay({ of, reached, detections, gained, lost }: RuleOutcome, compared: boolean): RuleReplay {
  const rule = subjectOf(of);
  return {
    rule: rule.id,
    file: rule.file.file,
    title: rule.title,
    author: authorOf(rule),
    reached,
    detections: detections.count,
    first: detections.places,
    ...(compared && { gained: gained.count, lost: lost.count, firstGained: gained.places, firstLost: lost.places }),
  };
}
