import { catalogue } from '../measure/catalogue.js';
import { counting, emptyNode, grouped, probe } from '../measure/entrants.js';
import { race } from '../measure/race.js';
import { faster, headline, memoryUnder, within } from '../rows.js';

async function* beside(count, runs, { leastOverOpa, mostOverParse, mostBytes }) {
  const { dir, test, opa } = catalogue(count);
  const parse = () => probe('parse', ['yaml', 'rules'], { cwd: dir, prints: [counting(count, 'files')] });
  const result = await race({ test, opa: opa(), parse }, runs);
  const work = `${grouped(count)} Seagull rules`;
  yield headline(faster(work, result.test, '`opa test`', result.opa, leastOverOpa));
  yield within(work, result.test, 'bare `yaml` parse', result.parse, mostOverParse);
  if (mostBytes) yield memoryUnder(work, result.test, mostBytes);
}

export async function* measure(runs) {
  const { test, opa } = catalogue(3);
  const few = await race({ test, opa: opa(), emptyNode }, runs.short);
  yield within('3 rules', few.test, 'empty Node', few.emptyNode, 4);
  yield headline(faster('3 Seagull rules', few.test, '`opa test`', few.opa));
  yield* beside(300, runs.medium, { leastOverOpa: 2 });
  yield* beside(3000, runs.long, { leastOverOpa: 8, mostOverParse: 1.3, mostBytes: 250e6 });
}
