import { recordFiles } from '../generate/records.js';
import { catalogue } from '../measure/catalogue.js';
import { validating } from '../measure/entrants.js';
import { race } from '../measure/race.js';
import { folder } from '../measure/scratch.js';
import { memoryUnder, within } from '../rows.js';

const LOADS = [
  ['30,000 rules', 30_000, (count) => catalogue(count).test],
  ['40,000 records', 40_000, (count) => validating(folder(recordFiles(count)), count)],
  ['15,000 failures', 3000, (count) => catalogue(count, { failing: 1 }).test],
];

export async function* measure(runs) {
  for (const [work, count, entrant] of LOADS) {
    const { whole, tenth } = await race({ whole: entrant(count), tenth: entrant(count / 10) }, runs.long);
    yield within(work, whole, 'a tenth of them', tenth, 11);
    yield memoryUnder(work, whole, 1e9);
  }
}
