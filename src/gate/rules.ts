import type { Finding } from '../report/finding.js';
import { NOTHING_LOADED, type Report, type RulesReport } from '../report/report.js';
import { removalWarnings } from '../rules/compare/losses.js';
import { ignoresOf } from '../rules/ignores.js';
import type { Rule } from '../rules/rule.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Outcome, Run } from '../settings/request.js';
import { assess, passesFilter } from './assess.js';
import type { RuleCache } from './cache.js';
import type { Leniency } from './conclude.js';
import { languageFor, refuseContract } from './language.js';
import { loadRuleset } from './load.js';
import { withOldFaultsLowered } from './old-faults.js';
import { openRules } from './rule-files.js';
import { titled, titlesOf } from './titles.js';
import { type UncheckedFile, uncheckedFiles, uncheckedFinding } from './unchecked.js';

/** The rules half of the gate. */
export async function checkRules(
  run: Run,
  cache: RuleCache,
): Promise<Outcome<RulesReport> & Omit<Leniency, 'levels'> & Pick<Report, 'replay'>> {
  const { tree, settings, base, filter } = run;
  const sources = await openRules(tree, settings, cache);
  // With no rule file left, only the base can tell the language of the rules that are gone.
  const telling =
    base && sources.texts.length === 0 ? await openRules(base.tree, run.baseSettings ?? settings, cache) : sources;
  const language = await languageFor(run, telling.texts);
  if (Array.isArray(language)) return { findings: language, report: NOTHING_LOADED };
  if (language.name === 'sigma') refuseContract(run);
  const ruleset = loadRuleset(sources, language, cache);

  const head = { sources, language, ruleset };
  const compared = base && (await (await import('./comparison.js')).compareWithBase(run, base, head, cache));
  const renamed = [...(compared?.formerly ?? [])].flatMap(([rule, old]) => (old.id === rule.id ? [] : old));
  const unchecked = base && compared ? uncheckedFiles(tree, base, head, [...compared.removed, ...renamed]) : [];
  const mustHaveCases = (rule: Rule): boolean =>
    settings.untested === 'fail' || (settings.untested === 'fail-changed' && compared?.changed.has(rule) === true);
  const policy = { language, cache, filter, mustHaveCases, base: compared?.baseRuleset };
  const assessed = assess(ruleset, policy);

  const found =
    base && compared && language.name === 'sigma'
      ? withOldFaultsLowered(assessed.findings, ruleset, compared.touched, base.changed)
      : assessed.findings;

  const withTitle = titled(ruleset);
  const changes =
    compared?.findings.filter((one) => passesFilter(filter, one.rule, withTitle(one).ruleTitle, one.case, one.file)) ??
    [];
  const explained = new Set<string | undefined>(unchecked.map(({ foundAs }) => foundAs));
  const candidates = { off: [], changed: [...(compared?.touched ?? [])], all: ruleset.rules }[settings.mutation];
  const chosen = candidates.filter((rule) => passesFilter(filter, rule.id, rule.title, rule.file.file));
  const focus = settings.mutation === 'all' ? undefined : compared;
  const mutated =
    chosen.length > 0 ? (await import('./mutation.js')).mutationFindings(chosen, policy, focus) : undefined;
  const mutation = mutated?.report;
  const { events, benign } = settings.recordings;
  const replayed =
    events.length + benign.length > 0
      ? await (await import('./replay/check.js')).checkRecordings(run, language, ruleset, compared)
      : undefined;
  return {
    replay: replayed?.report,
    ignores: ignoresOf([...ruleset.files, ...unchecked.map(({ file }) => file)]),
    baseIgnores: compared && ignoresOf(compared.baseRuleset.files),
    findings: [
      ...found.filter(({ code, file }) => code !== 'quiet/skipped-file' || !explained.has(file)),
      ...departures(compared?.removed ?? [], unchecked, ruleset, filter),
      ...changes,
      ...(replayed?.findings ?? []),
      ...(mutated?.findings ?? []),
    ].map(withTitle),
    report: {
      ...assessed.report,

      excluded: sources.excluded,
      comparison: compared?.report,
      titles: titlesOf(compared?.baseRuleset, ruleset),
      mutation,
    },
  };
}

/** A rule that still lies somewhere is an error there. One that is deleted is plain in the diff. */
function departures(
  removed: readonly Rule[],
  unchecked: readonly UncheckedFile[],
  head: Ruleset,
  filter?: string,
): Finding[] {
  const moved = new Set(unchecked.flatMap(({ ids, formerIds }) => [...ids, ...formerIds]));
  const deleted = removed.filter(({ id, file }) => !moved.has(id) && passesFilter(filter, id, file.file));
  const chosen = unchecked.filter(({ file, ids }) => passesFilter(filter, file.source.file, ...ids));
  return [...chosen.map(uncheckedFinding), ...removalWarnings(deleted, head)];
}
