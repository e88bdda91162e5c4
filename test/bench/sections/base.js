import { pullRequestOn } from '../generate/repository.js';
import { rulesOf } from '../generate/rules.js';
import { yamlFiles } from '../generate/yaml.js';
import { rulegate, verdictOn } from '../measure/entrants.js';
import { race } from '../measure/race.js';
import { within } from '../rows.js';

const EXCLUSION = { not: { field: 'authentication.user.name', operator: 'starts_with', value: 'svc-' } };

/** The rule with an exclusion that none of its cases shows. In a sequence, each stage gets it. */
function narrowed(rule) {
  const narrow = (term) => ({ all: [...(term.all ?? [term]), EXCLUSION] });
  const term = rule.kind === 'sequence' ? { any: rule.term.any.map(narrow) } : narrow(rule.term);
  return { ...rule, term, revision: rule.revision + 1 };
}

export async function* measure(runs) {
  const rules = rulesOf(3000);
  const expected = verdictOn(rules);
  for (const [count, work, most] of [
    [1, '1 rule', 1.2],
    [100, '100 rules', 2],
  ]) {
    const { dir } = pullRequestOn(yamlFiles(rules), yamlFiles(rules.slice(0, count).map(narrowed)));
    const prints = [...expected.prints, /change\/narrowed/];
    const entrants = {
      compared: rulegate(dir, ['test', '--base', 'main'], { status: 1, prints }),
      alone: rulegate(dir, ['test'], expected),
    };
    const { compared, alone } = await race(entrants, runs.medium);
    yield within(`${work} of 3,000 changed, \`--base\``, compared, 'without', alone, most);
  }
}
