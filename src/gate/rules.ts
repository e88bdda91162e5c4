import { NOTHING_LOADED, type RulesReport } from '../report/report.js';
import type { Rule } from '../rules/rule.js';
import { assess, passesFilter, type Policy } from './assess.js';
import { contractFor } from './contract.js';
import { engineOf } from './engine.js';
import type { Outcome, Run } from './request.js';
import { loadRuleFiles } from './rule-files.js';

/** The rules half of the gate. */
export async function checkRules(run: Run): Promise<Outcome<RulesReport>> {
  const { tree, settings, base, filter } = run;
  const contract = await contractFor(run);
  if (Array.isArray(contract)) return { findings: contract, report: NOTHING_LOADED };

  const language = { contract, timelines: settings.timelines };
  const engine = engineOf(settings);
  const head = await loadRuleFiles(tree, settings, language);
  const compared = base && (await (await import('./comparison.js')).compareWithBase(run, base, head, language, engine));
  const mustHaveCases = (rule: Rule): boolean =>
    settings.untested === 'fail' || (settings.untested === 'fail-changed' && compared?.changed.has(rule) === true);
  const policy: Policy = { ...language, engine, mustHaveCases, filter };
  const assessed = assess(head.catalogue, policy);

  const changes = compared?.findings.filter((found) => passesFilter(filter, found.rule, found.case, found.file)) ?? [];
  return {
    findings: [...assessed.findings, ...changes],
    report: { ...assessed.report, excluded: head.excluded, comparison: compared?.report },
  };
}
