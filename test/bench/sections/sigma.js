import { pullRequestOn } from '../generate/repository.js';
import { sigmaCatalogue } from '../generate/sigma-catalogue.js';
import { counting, grouped, probe, rulegate } from '../measure/entrants.js';
import { median, race } from '../measure/race.js';
import { ACTION, bareAction, runnerFor } from '../measure/runner.js';
import { folder } from '../measure/scratch.js';
import { watching } from '../measure/watching.js';
import { faster, headline, memoryUnder, within } from '../rows.js';

const COUNT = 3780;
const SAVES = 100;
const EDITED = 'rules/windows/group1/rule1.yml';

const verdictOn = ({ samples }) => ({ prints: [counting(samples, 'cases passed')] });

async function saves(dir, text) {
  const watch = watching(dir);
  const seconds = [];
  try {
    await watch.shows(/^Passed/);
    for (let save = 1; save <= SAVES; save += 1) {
      const start = performance.now();
      folder({ [EDITED]: save % 2 === 1 ? text.replace('level: medium', 'level: middling') : text }, dir);
      await watch.shows(save % 2 === 1 ? /^Failed/ : /^Passed/);
      seconds.push((performance.now() - start) / 1000);
    }
  } finally {
    await watch.stop();
  }
  return { seconds: median(seconds) };
}

export async function* measure(runs) {
  const catalogue = sigmaCatalogue(COUNT);
  const text = catalogue.files[EDITED];
  const repository = pullRequestOn(catalogue.files, { [EDITED]: text.replace(".exe'", ".com'") });
  const { dir } = repository;
  const run = await runnerFor(repository);
  const larger = sigmaCatalogue(10 * COUNT);
  const entrants = {
    test: rulegate(dir, ['test'], verdictOn(catalogue)),
    parse: () => probe('parse', ['yaml', 'rules'], { cwd: dir, prints: [counting(COUNT, 'files')] }),
    step: () => run(ACTION, verdictOn(catalogue)),
    bare: await bareAction(run),
    tenfold: rulegate(folder(larger.files), ['test'], verdictOn(larger)),
  };
  const { test, parse, step, bare, tenfold } = await race(entrants, runs.long);
  const work = `${grouped(COUNT)} Sigma rules`;
  yield headline(within(work, test, 'bare `yaml` parse', parse, 1.5));
  yield memoryUnder(work, test, 300e6);
  const allowed = { seconds: 1.3 * test.seconds + bare.seconds };
  yield within('A pull request on one of them, through the action', step, '1.3 runs and the bare action', allowed, 1);
  yield within(`${grouped(10 * COUNT)} Sigma rules`, tenfold, 'a tenth of them', test, 11);
  yield headline(faster(`From a save to its verdict, in ${work}`, await saves(dir, text), 'a full run', test, 30));
}
