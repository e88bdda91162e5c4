// What the gate makes of mutants. No I/O here.
import type { Finding } from '../report/finding.js';
import type { MutationReport } from '../report/report.js';
import type { Language } from '../rules/language.js';
import { missingCaseFindings } from '../rules/mutate/findings.js';
import { MOST_RULE_STEPS, mutate, RunBudget } from '../rules/mutate/mutate.js';
import { about, type Rule } from '../rules/rule.js';
import type { Outcome } from '../settings/request.js';
import { counted } from '../text/words.js';
import { type Policy, resultsOf } from './assess.js';
import type { MutationResults } from './cache.js';

export interface MutationLimits {
  /** For each rule. */
  readonly findings: number;
  /** The budget for all rules together. Those that are left when it is spent are not mutated. */
  readonly steps: number;
  /** Leaving rules out is an error, since mutating them is all that was asked for. */
  readonly failIfSkipped?: boolean;
  /** Told how many rules are done. */
  readonly progress?: (done: number, total: number) => void;
}

/** A pull request is untrusted, and its author wants the few findings that matter. */
export const GATE_LIMITS: MutationLimits = { findings: 3, steps: MOST_RULE_STEPS };
export const COMMAND_LIMITS: MutationLimits = { findings: Infinity, steps: 5 * MOST_RULE_STEPS, failIfSkipped: true };

export function passes(rule: Rule, policy: Policy): boolean {
  return resultsOf(rule, policy).cases.every(({ pass }) => pass);
}

/** Warnings about the changes to these rules that no case would notice. A rule with a failing case is skipped. */
export function mutationFindings(
  rules: readonly Rule[],
  policy: Policy,
  limits = GATE_LIMITS,
): Outcome<MutationReport> {
  const { language, cache } = policy;
  const sound = rules.filter((rule) => passes(rule, policy));
  const findings: Finding[] = [];
  const report = { caught: 0, survived: 0, undecided: 0, rules: [] as MutationReport['rules'][number][] };
  const budget = new RunBudget(limits.steps);
  for (const rule of sound) {
    if (budget.spent) {
      findings.push(leftOut(rule, sound.length - report.rules.length - 1, limits));
      break;
    }
    const result = cache.mutations.get(rule, [...language.setup, limits.findings], () =>
      mutated(rule, language, limits),
    );
    const { caught, survived, undecided } = result;
    for (const finding of result.findings) findings.push(finding);
    report.rules.push({ rule: rule.id, file: rule.file.file, caught, survived, undecided });
    report.caught += caught;
    report.survived += survived;
    report.undecided += undecided;
    budget.charge(result.steps);
    limits.progress?.(report.rules.length, sound.length);
  }
  return { findings, report };
}

function mutated(rule: Rule, language: Language, limits: MutationLimits): MutationResults {
  const mutation = mutate(rule, language);
  const { caught, survived, undecided, steps } = mutation;
  const findings = missingCaseFindings(rule, mutation.missing, limits.findings, language);
  if (mutation.cutShort) {
    const left = `This rule is too large to mutate whole, which left ${counted(undecided, 'mutant')} undecided.`;
    findings.push(cutShort(rule, left));
  }
  return { findings, caught, survived, undecided, steps };
}

function leftOut(rule: Rule, others: number, { failIfSkipped }: MutationLimits): Finding {
  const left = others === 0 ? 'This rule was' : `This rule and ${counted(others, 'other')} were`;
  const cure = failIfSkipped ? 'Name fewer files, or use `--filter`.' : 'Run `rulegate mutate`.';
  const finding = cutShort(rule, `${left} not mutated, since the limit on that work in one run was reached. ${cure}`);
  return failIfSkipped ? { ...finding, level: 'error', code: 'limit/mutation' } : finding;
}

function cutShort(rule: Rule, message: string): Finding {
  return { level: 'notice', code: 'mutant/cut-short', message, ...about(rule) };
}
