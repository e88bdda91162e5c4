import { LOGIC } from '../generate/rules.js';
import { catalogue } from '../measure/catalogue.js';
import { race } from '../measure/race.js';
import { faster } from '../rows.js';

/** A shape has the target of the ordinary catalogue with as many rules. */
const SHAPES = [
  { work: '3,000 rules, 300 a file', count: 3000, least: 4, perFile: 300 },
  { work: '3,000 rules, half the cases failing', count: 3000, least: 4, failing: 0.5 },
  { work: '300 rules with lists of 500', count: 300, least: 1.3, logic: LOGIC.list(500) },
  { work: '300 rules nested 12 deep', count: 300, least: 1.3, logic: LOGIC.nested(12) },
];

export async function* measure(runs) {
  for (const { work, count, least, ...shape } of SHAPES) {
    const { test, opa } = catalogue(count, shape);
    const result = await race({ test, opa: opa() }, runs.long);
    yield faster(work, result.test, '`opa test`', result.opa, least);
  }
}
