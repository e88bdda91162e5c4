import { LOGIC } from '../generate/rules.js';
import { catalogue } from '../measure/catalogue.js';
import { rulegate, verdictOn } from '../measure/entrants.js';
import { race } from '../measure/race.js';
import { memoryUnder, within } from '../rows.js';

/** Mutants that survive are warnings, so the run passes. */
function besideTest({ dir, rules, test }, runs) {
  const prints = [...verdictOn(rules).prints, /^Passed: .* [1-9][\d,]* of [\d,]+ mutants caught/m];
  return race({ mutate: rulegate(dir, ['mutate'], { prints }), test }, runs);
}

export async function* measure(runs) {
  const many = await besideTest(catalogue(3000), runs.long);
  yield within('3,000 rules', many.mutate, '`test`', many.test, 3);
  yield memoryUnder('3,000 rules', many.mutate, 500e6);
  const long = await besideTest(catalogue(1, { logic: LOGIC.list(4096), cases: 64 }), runs.medium);
  yield within('A `one_of` of 4,096 with 64 cases', long.mutate, '`test`', long.test, 10);
}
