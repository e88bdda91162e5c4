// `rulegate mutate`: the cases, and then every mutant of every rule.
import { assess, passesFilter, type Policy } from '../gate/assess.js';
import { RuleCache } from '../gate/cache.js';
import { compareWithBase } from '../gate/comparison.js';
import { conclude } from '../gate/conclude.js';
import { nothingSelected, prepare } from '../gate/gate.js';
import { languageFor } from '../gate/language.js';
import { loadRuleset } from '../gate/load.js';
import { COMMAND_LIMITS, mutationFindings, type MutationLimits, passes } from '../gate/mutation.js';
import { openRules } from '../gate/rule-files.js';
import { titled } from '../gate/titles.js';
import { withheldFrom } from '../gate/withhold.js';
import { besideScore, scoreOf } from '../report/describe.js';
import type { Finding } from '../report/finding.js';
import { type MutationReport, NOTHING_LOADED, type Report, reportOf } from '../report/report.js';
import type { Compared } from '../rules/compare/compare.js';
import { ignoresOf } from '../rules/ignores.js';
import type { Rule } from '../rules/rule.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { GateRequest } from '../settings/request.js';
import { isFinding } from '../source/tree.js';
import type { SourceText } from '../text/source-text.js';
import { counted, formatNumber } from '../text/words.js';
import { caseDrafter } from './draft-cases.js';
import { writeCases } from './write-cases.js';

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
  if (request.base && isFinding(request.base)) return reportOf([request.base], { filter, rules: NOTHING_LOADED });
  const cache = new RuleCache();
  const sources = await openRules(tree, settings, cache);
  const language = await languageFor(run, sources.texts, write);
  if (Array.isArray(language)) return withheldFrom(reportOf(language, { filter, rules: NOTHING_LOADED }), tree);

  const policy = { language, cache, filter };
  const limits = { ...COMMAND_LIMITS, progress };
  const load = (texts: readonly SourceText[]): Ruleset => loadRuleset({ ...sources, texts }, language, cache);
  const compare = async (ruleset: Ruleset): Promise<Awaited<ReturnType<typeof compareWithBase>> | undefined> =>
    run.base && compareWithBase(run, run.base, { sources, language, ruleset }, cache);

  let ruleset = load(sources.texts);
  let compared = await compare(ruleset);
  let written: readonly Finding[] = write ? [NOT_LOADED] : [];
  if (write && ruleset.id !== null) {
    const draft = caseDrafter(policy, limits, settings.untested.startsWith('fail'), compare);
    const rules = chosen(touched(ruleset, compared), policy);
    ({ ruleset, findings: written } = await writeCases(tree, ruleset, rules, { language, load, draft }));
    compared = await compare(ruleset);
  }

  const scope = touched(ruleset, compared);
  const assessed = assess(scope, policy);
  const rules = chosen(scope, policy);
  const mutated = mutationFindings(rules, policy, compared, limits);
  const mutation = mutated.report;
  const findings = [
    ...(filter !== undefined && assessed.report.ruleCount === 0 ? [nothingSelected(filter)] : []),
    ...assessed.findings.filter(({ code }) => code !== 'setup/no-rules' || ruleset.rules.length === 0).map(softened),
    ...rules.flatMap((rule) => compared?.rewritten.get(rule)?.findings ?? []).map(softened),
    ...(mutation && minScore !== undefined ? scoreFindings(mutation, minScore, mutated.findings) : []),
    ...mutated.findings,
    ...written,
  ].map(titled(ruleset));
  const leniency = { levels: settings.levels, ignores: ignoresOf(ruleset.files) };
  return withheldFrom(
    conclude(findings, leniency, {
      filter,
      rules: { ...assessed.report, excluded: sources.excluded, comparison: compared?.report, mutation },
    }),
    tree,
  );
}

/** With a base, only the rules that the branch touched. */
function touched(ruleset: Ruleset, compared?: Compared): Ruleset {
  return compared ? { ...ruleset, rules: ruleset.rules.filter((rule) => compared.touched.has(rule)) } : ruleset;
}

/** The filter picks whole rules, since a score means nothing for a part of a rule's cases. */
function chosen({ rules }: Ruleset, policy: Policy): Rule[] {
  const { filter } = policy;
  const picked = (rule: Rule): boolean =>
    passesFilter(filter, rule.id, rule.title, rule.file.file, ...rule.cases.map(({ name }) => name));
  return rules.filter((rule) => (filter === undefined || picked(rule)) && passes(rule, policy));
}

/** Whether a rule can work in production, or a change is shown, is for `test` to fail. */
function softened(finding: Finding): Finding {
  return finding.level === 'error' && /^(quiet|change)\//.test(finding.code)
    ? { ...finding, level: 'warning' }
    : finding;
}

/** Where the work was cut short, the mutants that it never came to must not pass for caught. */
function scoreFindings(report: MutationReport, minScore: number, findings: readonly Finding[]): Finding[] {
  const cut = new Set(findings.filter(({ code }) => code === 'mutant/cut-short').map(({ rule }) => rule));
  const untried = report.rules.reduce((sum, { rule, undecided }) => sum + (cut.has(rule) ? undecided : 0), 0);
  const counts = { ...report, survived: report.survived + untried };
  const total = counts.caught + counts.survived;
  if (minScore === 0 || (total > 0 && 100 * counts.caught >= minScore * total)) return [];
  const score = `The cases are known to catch ${formatNumber(counts.caught)} of ${counted(total, 'mutant')} (${scoreOf(counts)}%${besideScore({ ...counts, undecided: 0 }, report.untimed?.length)})`;
  const message = `${total > 0 ? score : 'No mutant could be told from its rule'}, and \`--min-score\` asks for ${minScore}%.`;
  return [{ level: 'error', code: 'mutant/low-score', message }];
}
