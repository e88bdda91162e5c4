// Which cases `mutate --write` adds.
import type { Policy } from '../gate/assess.js';
import { type MutationLimits, mutationOf } from '../gate/mutation.js';
import type { Compared } from '../rules/compare/compare.js';
import type { Completion } from '../rules/mutate/complete.js';
import { byUse } from '../rules/mutate/findings.js';
import type { NewCase } from '../rules/mutate/mutant.js';
import { RunBudget } from '../rules/mutate/mutate.js';
import { newCases } from '../rules/mutate/names.js';
import type { Rule } from '../rules/rule.js';
import type { Ruleset } from '../rules/ruleset.js';

const SPENT = 'the limit on work in one run was reached. Name fewer files, or use `--filter`';

/**
 * A rule gets its missing cases. Where `compare` has a base, a rule that is there too gets only those that show the
 * change, unless it would then have none and the gate `needsCases`.
 */
export function caseDrafter(
  policy: Policy,
  { steps, progress }: MutationLimits,
  needsCases: boolean,
  compare: (ruleset: Ruleset) => Promise<Compared | undefined>,
): Completion['draft'] {
  const budget = new RunBudget(steps);
  const missingCases = (rule: Rule): NewCase[] | string => {
    if (budget.spent) return SPENT;
    const mutation = mutationOf(rule, policy);
    budget.charge(mutation.steps);
    return newCases(rule, byUse(mutation.missing), policy.language);
  };
  return async (rules, ruleset) => {
    const compared = await compare(ruleset);
    const casesFor = (rule: Rule): readonly NewCase[] | string => {
      if (!compared?.formerly.has(rule)) return missingCases(rule);
      const shown = compared.rewritten.get(rule)?.cases ?? [];
      if (shown.length > 0 || rule.cases.length > 0 || !needsCases) return shown;
      const missing = missingCases(rule);
      return typeof missing === 'string' ? missing : missing.slice(0, 1);
    };
    return new Map(
      rules.map((rule, index) => {
        progress?.(index, rules.length);
        return [rule, casesFor(rule)];
      }),
    );
  };
}
