// What the gate makes of mutants. No I/O here.
import type { Finding } from '../report/finding.js';
import type { MutationReport } from '../report/report.js';
import { RunBudget } from '../rules/mutate/run-budget.js';
import { gapFindings } from '../rules/mutate/findings.js';
import { MOST_RULE_STEPS, mutate, type Mutation } from '../rules/mutate/mutate.js';
import type { Rule } from '../rules/rule.js';
import { counted } from '../text/words.js';
import { outcomeOf, type Policy } from './assess.js';
import type { Outcome } from '../settings/request.js';

export interface MutationLimits {
  /** For each rule. */
  readonly findings: number;
  /** The allowance for all rules together. Those that are left when it is spent are not mutated. */
  readonly steps: number;
  /** Leaving rules out is an error, since mutating them is all that was asked for. */
  readonly failIfSkipped?: boolean;
  /** Told how many rules are done. */
  readonly progress?: (done: number, total: number) => void;
}

/** A pull request is untrusted, and its author wants the few findings that matter. */
export const GATE_LIMITS: MutationLimits = { findings: 3, steps: MOST_RULE_STEPS };
export const COMMAND_LIMITS: MutationLimits = { findings: Infinity, steps: 5 * MOST_RULE_STEPS, failIfSkipped: true };

interface Known extends Omit<Mutation, 'gaps' | 'cutShort'> {
  /** What else the result depends on. The contract is part of the rule. */
  readonly key: string;
  readonly findings: readonly Finding[];
}

/** A rule whose file has not changed is the same object, so watching mutates it once. */
const known = new WeakMap<Rule, Known>();

export function passes(rule: Rule, policy: Policy): boolean {
  return outcomeOf(rule, policy).cases.every(({ pass }) => pass);
}

/** Warnings about the changes to these rules that no case would notice. A rule with a failing case is skipped. */
export function mutationFindings(
  rules: readonly Rule[],
  policy: Policy,
  extent = GATE_LIMITS,
): Outcome<MutationReport> {
  const key = `${policy.timelines} ${policy.engine.observations} ${extent.findings}`;
  const sound = rules.filter((rule) => passes(rule, policy));
  const findings: Finding[] = [];
  const report = { caught: 0, survived: 0, undecided: 0, rules: [] as MutationReport['rules'][number][] };
  const allowance = new RunBudget(extent.steps);
  for (const rule of sound) {
    if (allowance.spent) {
      findings.push(leftOut(rule, sound.length - report.rules.length - 1, extent));
      break;
    }
    let result = known.get(rule);
    if (result?.key !== key) known.set(rule, (result = resultOf(rule, policy, extent, key)));
    const { caught, survived, undecided } = result;
    for (const finding of result.findings) findings.push(finding);
    report.rules.push({ rule: rule.id, file: rule.file.file, caught, survived, undecided });
    report.caught += caught;
    report.survived += survived;
    report.undecided += undecided;
    allowance.charge(result.steps);
    extent.progress?.(report.rules.length, sound.length);
  }
  return { findings, report };
}

function resultOf(rule: Rule, policy: Policy, extent: MutationLimits, key: string): Known {
  const mutation = mutate(rule, policy);
  const { caught, survived, undecided, steps } = mutation;
  const findings = gapFindings(rule, mutation.gaps, extent.findings);
  if (mutation.cutShort) {
    const left = `This rule is too large to mutate whole, which left ${counted(undecided, 'mutant')} undecided.`;
    findings.push(cutShort(rule, left));
  }
  return { key, findings, caught, survived, undecided, steps };
}

function leftOut(rule: Rule, others: number, { failIfSkipped }: MutationLimits): Finding {
  const left = others === 0 ? 'This rule was' : `This rule and ${counted(others, 'other')} were`;
  const cure = failIfSkipped ? 'Name fewer files, or use `--filter`.' : 'Run `rulegate mutate`.';
  const finding = cutShort(rule, `${left} not mutated, since the limit on that work in one run was reached. ${cure}`);
  return failIfSkipped ? { ...finding, level: 'error', code: 'limit/mutation' } : finding;
}

function cutShort(rule: Rule, message: string): Finding {
  return { level: 'notice', code: 'mutant/cut-short', message, ...rule.file.place(rule.at.id), rule: rule.id };
}
