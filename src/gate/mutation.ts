// What the gate makes of mutants. No I/O here.
import type { Finding } from '../report/finding.js';
import type { MutantCounts, MutationReport } from '../report/report.js';
import type { Compared } from '../rules/compare/compare.js';
import { missingCaseFindings } from '../rules/mutate/findings.js';
import { type Focus, focused } from '../rules/mutate/focus.js';
import { mutate, type Mutation, RunBudget } from '../rules/mutate/mutate.js';
import { MOST_RULE_STEPS } from '../rules/mutate/runner.js';
import { about, type Rule } from '../rules/rule.js';
import type { Outcome } from '../settings/request.js';
import { counted } from '../text/words.js';
import { type Policy, resultsOf } from './assess.js';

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

export function mutationOf(rule: Rule, { language, cache }: Policy): Mutation {
  return cache.mutations.get(rule, language.setup, () => mutate(rule, language));
}

/**
 * Warnings about the changes to these rules that no case would notice. A rule with a failing case is skipped. With
 * `compared`, the warnings keep to what the change did; the score is still that of the whole rule.
 */
export function mutationFindings(
  rules: readonly Rule[],
  policy: Policy,
  compared?: Compared,
  limits = GATE_LIMITS,
): Outcome<MutationReport | undefined> {
  const { language } = policy;
  const sound = rules.filter((rule) => passes(rule, policy));
  const findings: Finding[] = [];
  const scores: MutationReport['rules'][number][] = [];
  const untimed: string[] = [];
  const budget = new RunBudget(limits.steps);
  for (const rule of sound) {
    if (budget.spent) {
      findings.push(leftOut(rule, sound.length - scores.length - 1, limits));
      break;
    }
    const { caught, survived, undecided, unpinned, flagged, missing, ...work } = mutationOf(rule, policy);
    const focus = compared && focusOn(rule, compared);
    const relevant = focus ? focused(rule, missing, focus) : missing;
    for (const finding of missingCaseFindings(rule, relevant, limits.findings, language)) findings.push(finding);
    if (work.cutShort) {
      const left = `This rule is too large to mutate whole, which left ${counted(undecided, 'mutant')} undecided.`;
      findings.push(cutShort(rule, left));
    }
    scores.push({
      rule: rule.id,
      file: rule.file.file,
      caught,
      survived,
      undecided,
      ...(unpinned && { unpinned }),
      ...(flagged && { flagged }),
    });
    if (rule.window && !language.timelines) untimed.push(rule.id);
    budget.charge(work.steps);
    limits.progress?.(scores.length, sound.length);
  }
  const total = (key: keyof MutantCounts): number => scores.reduce((sum, score) => sum + (score[key] ?? 0), 0);
  const counts = { caught: total('caught'), survived: total('survived'), undecided: total('undecided') };
  const report = {
    ...counts,
    ...(total('unpinned') > 0 && { unpinned: total('unpinned') }),
    ...(total('flagged') > 0 && { flagged: total('flagged') }),
    rules: scores,
    untimed,
  };
  return { findings, report: scores.length > 0 ? report : undefined };
}

/** Nothing for a new rule, all of which is the change. */
function focusOn(rule: Rule, { formerly, rewritten }: Compared): Focus | undefined {
  const old = formerly.get(rule);
  return old && { old, edited: [], cases: [], ...rewritten.get(rule) };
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
