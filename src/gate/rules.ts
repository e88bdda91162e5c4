import { NOTHING_LOADED, type RulesReport } from '../report/report.js';
import type { Rule } from '../rules/rule.js';
import type { Outcome, Run } from '../settings/request.js';
import { assess, passesFilter } from './assess.js';
import type { RuleCache } from './cache.js';
import { compareWithBase } from './comparison.js';
import type { Leniency } from './conclude.js';
import { languageFor } from './language.js';
import { loadRuleset } from './load.js';
import { openRules } from './rule-files.js';

/** The rules half of the gate. */
export async function checkRules(run: Run, cache: RuleCache): Promise<Outcome<RulesReport> & Omit<Leniency, 'levels'>> {
  const { tree, settings, base, filter } = run;
  const language = await languageFor(run);
  if (Array.isArray(language)) return { findings: language, report: NOTHING_LOADED };
  const sources = await openRules(tree, settings, cache);
  const ruleset = loadRuleset(sources, language, cache);

  const compared = base && (await compareWithBase(run, base, { sources, language, ruleset }, cache));
  const mustHaveCases = (rule: Rule): boolean =>
    settings.untested === 'fail' || (settings.untested === 'fail-changed' && compared?.changed.has(rule) === true);
  const policy = { language, cache, filter, mustHaveCases };
  const assessed = assess(ruleset, policy);

  const changes = compared?.findings.filter((found) => passesFilter(filter, found.rule, found.case, found.file)) ?? [];
  const candidates = { off: [], changed: [...(compared?.touched ?? [])], all: ruleset.rules }[settings.mutation];
  const chosen = candidates.filter((rule) => passesFilter(filter, rule.id, rule.file.file));
  const mutated = chosen.length > 0 ? (await import('./mutation.js')).mutationFindings(chosen, policy) : undefined;
  const mutation = mutated?.report.rules.length ? mutated.report : undefined;
  return {
    files: ruleset.files,
    baseFiles: compared?.baseFiles,
    findings: [...assessed.findings, ...changes, ...(mutated?.findings ?? [])],
    report: { ...assessed.report, excluded: sources.excluded, comparison: compared?.report, mutation },
  };
}
