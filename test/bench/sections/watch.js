import { execFileSync } from 'node:child_process';
import { yamlFiles } from '../generate/yaml.js';
import { catalogue } from '../measure/catalogue.js';
import { verdictOn } from '../measure/entrants.js';
import { median, race } from '../measure/race.js';
import { folder } from '../measure/scratch.js';
import { watching } from '../measure/watching.js';
import { factor, faster, megabytes, resultOf } from '../rows.js';

const SAVES = 1000;
const SAVES_PER_READING = 20;
/** Resident memory moves with the collector, so flat means within this. */
const MOST_GROWTH = 1.1;

const residentBytes = (pid) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024;

/** Breaks and mends one case by turns, so that each save has another verdict than the one before. */
async function saveRepeatedly({ dir, rules }) {
  const [
    {
      cases: [first, ...rest],
      ...rule
    },
  ] = rules;
  const [passed] = verdictOn(rules).prints;
  const watch = watching(dir);
  const [seconds, bytes] = [[], []];
  try {
    await watch.shows(passed);
    for (let save = 1; save <= SAVES; save += 1) {
      const broken = save % 2 === 1;
      const edited = { ...first, name: `${first.name}, save ${save}`, expectsMatch: first.expectsMatch !== broken };
      const file = yamlFiles([{ ...rule, cases: [edited, ...rest] }]);
      const start = performance.now();
      folder(file, dir);
      await watch.shows(broken ? /cases passed, 1 failed/ : passed);
      seconds.push((performance.now() - start) / 1000);
      if (save % SAVES_PER_READING === 0) bytes.push(residentBytes(watch.pid));
    }
  } finally {
    await watch.stop();
  }
  return { seconds, bytes };
}

export async function* measure(runs) {
  const { test, ...files } = catalogue(3000);
  const { full } = await race({ full: test }, runs.long);
  const { seconds, bytes } = await saveRepeatedly(files);
  yield faster('From a save to its verdict, in 3,000 rules', { seconds: median(seconds) }, 'a full run', full, 50);

  const quarter = Math.floor(bytes.length / 4);
  const [early, late] = [median(bytes.slice(quarter, 2 * quarter)), median(bytes.slice(-quarter))];
  yield {
    work: 'Memory in the last quarter of 1,000 saves',
    ours: megabytes(late),
    beside: `the second quarter: ${megabytes(early)}`,
    ratio: `${factor(late / early)} the memory`,
    target: `≤ ${MOST_GROWTH}× the memory`,
    result: resultOf(late / early <= MOST_GROWTH),
  };
}
