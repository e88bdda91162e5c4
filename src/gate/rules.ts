import { NOTHING_LOADED, type RulesReport } from '../report/report.js';
import type { Rule } from '../rules/rule.js';
import { assess, passesFilter } from './assess.js';
import { contractFor } from './contract.js';
import { policyFor } from './policy.js';
import type { Outcome, Run } from '../settings/request.js';
import { loadRuleFiles } from './rule-files.js';

/** The rules half of the gate. */
export async function checkRules(run: Run): Promise<Outcome<RulesReport>> {
  const { tree, settings, base, filter } = run;
  const contract = await contractFor(run);
  if (Array.isArray(contract)) return { findings: contract, report: NOTHING_LOADED };

  const policy = policyFor(settings, contract, filter);
  const head = await loadRuleFiles(tree, settings, policy);
  const compared = base && (await (await import('./comparison.js')).compareWithBase(run, base, head, policy));
  const mustHaveCases = (rule: Rule): boolean =>
    settings.untested === 'fail' || (settings.untested === 'fail-changed' && compared?.changed.has(rule) === true);
  const assessed = assess(head.catalogue, { ...policy, mustHaveCases });

  const changes = compared?.findings.filter((found) => passesFilter(filter, found.rule, found.case, found.file)) ?? [];
  const candidates = { off: [], changed: [...(compared?.touched ?? [])], all: head.catalogue.rules }[settings.mutation];
  const chosen = candidates.filter((rule) => passesFilter(filter, rule.id, rule.file.file));
  const mutated = chosen.length > 0 ? (await import('./mutation.js')).mutationFindings(chosen, policy) : undefined;
  const mutation = mutated?.report.rules.length ? mutated.report : undefined;
  return {
    findings: [...assessed.findings, ...changes, ...(mutated?.findings ?? [])],
    report: { ...assessed.report, excluded: head.excluded, comparison: compared?.report, mutation },
  };
}
