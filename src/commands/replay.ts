// `rulegate replay`: the rules over recorded events, with no cases and no other checks.
import { passesFilter } from '../gate/assess.js';
import { RuleCache } from '../gate/cache.js';
import { conclude } from '../gate/conclude.js';
import { nothingSelected, prepare } from '../gate/gate.js';
import { languageFor, refuseContract } from '../gate/language.js';
import { loadRuleset } from '../gate/load.js';
import { subjectOf } from '../gate/replay/findings.js';
import { recordingsOf } from '../gate/replay/inputs.js';
import { replayPlan, type ReplayPlan, rulesToReplay } from '../gate/replay/run.js';
import { openRules } from '../gate/rule-files.js';
import { titled } from '../gate/titles.js';
import { withheldFrom } from '../gate/withhold.js';
import type { Finding } from '../report/finding.js';
import { type Report, reportOf } from '../report/report.js';
import { ignoresOf } from '../rules/ignores.js';
import type { Detection, ReplayOutcome } from '../rules/replay/job.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { GateRequest } from '../settings/request.js';
import { UsageError } from '../settings/usage.js';
import { type Entry, isFinding } from '../source/tree.js';
import { detectionLine, Suggestions } from './replay-values.js';

export interface ReplayOptions extends Pick<ReplayPlan, 'streams' | 'onProgress'> {
  readonly suggest?: boolean;
  /** Takes each detection as a line of JSON. */
  readonly write?: (line: string) => void;
}

const CASE_PART = /^(tests?|exemplars|custom_attributes|regression_tests_path)\b/;

/** Throws a `UsageError` when the settings are wrong, or no recording is named. */
export async function runReplay(
  request: GateRequest,
  { streams = [], onProgress, suggest, write }: ReplayOptions = {},
): Promise<Report> {
  const run = await prepare(request);
  const { tree, settings, filter, base } = run;
  const { events, benign } = settings.recordings;
  if (events.length + benign.length + streams.length === 0)
    throw new UsageError('Name a recording, as in `rulegate replay events.ndjson`, or `-` for standard input.');
  if (request.base && isFinding(request.base)) return reportOf([request.base], { filter });

  const cache = new RuleCache();
  const sources = await openRules(tree, settings, cache);
  const language = await languageFor(run, sources.texts);
  if (Array.isArray(language)) return withheldFrom(reportOf(language, { filter }), tree);
  if (language.name === 'sigma') refuseContract(run);
  const ruleset = loadRuleset(sources, language, cache);
  const compared =
    base &&
    (await (await import('../gate/comparison.js')).compareWithBase(run, base, { sources, language, ruleset }, cache));
  const differing =
    compared &&
    [...compared.touched].filter(
      (rule) => compared.changed.has(rule) || compared.rewritten.has(rule) || !compared.formerly.has(rule),
    );
  const candidates = rulesToReplay(differing ?? ruleset.rules, ruleset.rules, compared);
  const rules = candidates.filter((pair) =>
    passesFilter(filter, subjectOf(pair).id, subjectOf(pair).title, subjectOf(pair).file.file),
  );

  if (ruleset.id === null && ruleset.rules.length === 0)
    return withheldFrom(reportOf(ruleset.findings, { filter }), tree);

  const found = await recordingsOf(run);
  // Values are shown only from a file that git does not ignore, or that a person named.
  const entries = found.files.map((file) =>
    (suggest || write) && tree.isPrivate(file.path) ? tree.locatePublic(file.path) : file,
  );
  const suggestions = suggest ? new Suggestions(language, found.benign) : undefined;
  const onDetection = (detection: Detection): void => {
    suggestions?.add(detection);
    write?.(detectionLine(detection, compared !== undefined));
  };
  const { findings, outcome, report } = await replayPlan(run, {
    language,
    rules,
    files: entries.filter((entry): entry is Entry => !isFinding(entry)),
    benign: found.benign,
    streams,
    compared: compared !== undefined,
    onProgress,
    onDetection: suggest || write ? onDetection : undefined,
  });

  const all = [
    ...loadFindings(ruleset),
    ...found.findings,
    ...entries.filter(isFinding),
    ...(filter !== undefined && rules.length === 0 ? [nothingSelected(filter)] : []),
    ...(compared && rules.length === 0 && ruleset.rules.length > 0 ? [] : nothingReached(outcome)),
    ...findings,
    ...[base?.lost?.() ?? []].flat(),
    ...(suggestions?.findings(compared !== undefined) ?? []),
  ].map(titled(ruleset));
  // An ignore is for the gate's findings, few of which this run looks for. Only the ones that it uses count.
  const { findings: left } = conclude(
    all,
    { levels: settings.levels, ignores: ignoresOf(ruleset.files) },
    { filter: filter ?? '' },
  );
  return withheldFrom(reportOf(left, { filter, replay: report }), tree);
}

/** What kept rules out. A fault in the cases or samples of a rule that loads is for `test` to report. */
function loadFindings({ findings, rules, files }: Ruleset): Finding[] {
  const loaded = new Set<string | undefined>(rules.map(({ id }) => id));
  const ruleFiles = new Set<string | undefined>(files.map(({ source }) => source.file));
  return findings.filter(
    ({ rule, part = '', file }) => !loaded.has(rule) || (ruleFiles.has(file) && !CASE_PART.test(part)),
  );
}

function nothingReached({ events, rules }: ReplayOutcome): Finding[] {
  if (events === 0 || rules.some(({ reached, lost }) => reached > 0 || lost.count > 0)) return [];
  const message =
    rules.length === 0
      ? 'There is no active rule to run, so nothing is proved.'
      : 'No event is of the kind that any of the rules runs on, so nothing is proved.';
  return [{ level: 'error', code: 'replay/nothing-reached', message }];
}
