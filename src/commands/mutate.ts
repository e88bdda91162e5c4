// `rulegate mutate`: the cases, and then every mutant of every rule.
import { scoreOf } from '../report/describe.js';
import type { Finding } from '../report/finding.js';
import { type MutationReport, type Report, reportOf } from '../report/report.js';
import { type Ruleset, catalogueOf } from '../seagull/link.js';
import type { Rule } from '../rules/rule.js';
import { counted, formatNumber } from '../text/words.js';
import { assess, passesFilter, type Policy } from '../gate/assess.js';
import { contractFor } from '../gate/contract.js';
import { nothingSelected, prepare } from '../gate/gate.js';
import { COMMAND_LIMITS, type MutationLimits, mutationFindings, passes } from '../gate/mutation.js';
import type { GateRequest } from '../settings/request.js';
import { loadRuleFiles } from '../gate/rule-files.js';
import { policyFor } from '../gate/policy.js';

export interface MutateOptions {
  readonly write: boolean;
  /** In per cent. */
  readonly minScore?: number;
  readonly progress?: MutationLimits['progress'];
}

const NOT_LOADED: Finding = {
  level: 'notice',
  code: 'mutant/not-written',
  message: 'No case was written, since not every file loads. Mend those first.',
};

/** Throws a `UsageError` when the settings are wrong. After `write`, the report is on the files as they now stand. */
export async function runMutate(request: GateRequest, { write, minScore, progress }: MutateOptions): Promise<Report> {
  const run = await prepare(request);
  const { tree, settings, filter } = run;
  const contract = await contractFor(run);
  if (Array.isArray(contract)) return reportOf(contract);

  const policy = policyFor(settings, contract, filter);
  const loaded = await loadRuleFiles(tree, settings, policy);
  const extent = { ...COMMAND_LIMITS, progress };
  let { catalogue } = loaded;
  let written: readonly Finding[] = write ? [NOT_LOADED] : [];
  if (write && catalogue.accepted) {
    const { writeCases } = await import('./write-cases.js');
    const { files, findings } = writeCases(tree, catalogue.files, chosen(catalogue, policy), policy, extent);
    catalogue = catalogueOf(files, loaded.findings);
    written = findings;
  }

  const assessed = assess(catalogue, policy);
  const rules = chosen(catalogue, policy);
  const mutated = mutationFindings(rules, policy, extent);
  const untimed = settings.timelines ? [] : rules.filter(({ window }) => window).map(({ id }) => id);
  const mutation = mutated.report.rules.length > 0 ? { ...mutated.report, untimed } : undefined;
  const findings = [
    ...(filter !== undefined && assessed.report.ruleCount === 0 ? [nothingSelected(filter)] : []),
    ...assessed.findings.map(softened),
    ...(mutation && minScore !== undefined ? scoreFindings(mutation, minScore, mutated.findings) : []),
    ...mutated.findings,
    ...written,
  ];
  return reportOf(findings, { filter, rules: { ...assessed.report, excluded: loaded.excluded, mutation } });
}

/** The filter picks whole rules, since a score means nothing for a part of a rule's cases. */
function chosen({ rules }: Ruleset, policy: Policy): Rule[] {
  const { filter } = policy;
  const picked = (rule: Rule): boolean =>
    passesFilter(filter, rule.id, rule.file.file, ...rule.cases.map(({ name }) => name));
  return rules.filter((rule) => (filter === undefined || picked(rule)) && passes(rule, policy));
}

/** Whether a rule can work in production is for `test` to fail. Here it only explains a score. */
function softened(finding: Finding): Finding {
  return finding.level === 'error' && finding.code.startsWith('quiet/') ? { ...finding, level: 'warning' } : finding;
}

/** Where the work was cut short, the mutants that it never came to must not pass for caught. */
function scoreFindings(report: MutationReport, minScore: number, findings: readonly Finding[]): Finding[] {
  const cut = new Set(findings.filter(({ code }) => code === 'mutant/cut-short').map(({ rule }) => rule));
  const untried = report.rules.reduce((sum, { rule, undecided }) => sum + (cut.has(rule) ? undecided : 0), 0);
  const counts = { ...report, survived: report.survived + untried };
  const total = counts.caught + counts.survived;
  if (minScore === 0 || (total > 0 && 100 * counts.caught >= minScore * total)) return [];
  const score = `The cases are known to catch ${formatNumber(counts.caught)} of ${counted(total, 'mutant')} (${scoreOf(counts)}%)`;
  const message = `${total > 0 ? score : 'No mutant could be told from its rule'}, and \`--min-score\` asks for ${minScore}%.`;
  return [{ level: 'error', code: 'mutant/low-score', message }];
}
