import { pullRequest } from '../generate/repository.js';
import { rulesOf } from '../generate/rules.js';
import { rulegate, verdictOn } from '../measure/entrants.js';
import { race } from '../measure/race.js';
import { within } from '../rows.js';

export async function* measure(runs) {
  const rules = rulesOf(3000);
  const { dir } = pullRequest(rules);
  const expected = verdictOn(rules);
  const entrants = {
    compared: rulegate(dir, ['test', '--base', 'main'], {
      prints: [...expected.prints, /changed since the base \(1\)/],
    }),
    alone: rulegate(dir, ['test'], expected),
  };
  const { compared, alone } = await race(entrants, runs.medium);
  yield within('1 rule of 3,000 changed, `--base`', compared, 'without', alone, 1.15);
}
