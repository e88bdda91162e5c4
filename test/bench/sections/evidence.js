import assert from 'node:assert/strict';
import path from 'node:path';
import { recordFiles } from '../generate/records.js';
import { counting, emptyNode, probe, validating } from '../measure/entrants.js';
import { PEERS } from '../measure/programs.js';
import { race, timed } from '../measure/race.js';
import { folder, ROOT } from '../measure/scratch.js';
import { faster, memoryUnder, within } from '../rows.js';

const COUNT = 4000;
const FORMATS = { 'run-metadata': 'evidence/*/run-metadata.json', 'chaos-scorecard': 'evidence/*/scorecards/*.json' };

/** Each peer's quickest call for the files of one schema, and how many records its output calls valid. */
const CALLS = {
  'ajv-cli': {
    command: (program, schema, { glob }) => [
      process.execPath,
      program,
      '--spec=draft2020',
      '--strict=false',
      '-s',
      schema,
      '-d',
      glob,
    ],
    valid: (output) => output.match(/ valid$/gm)?.length,
  },
  sourcemeta: {
    command: (program, schema, { files }) => [program, 'validate', '--fast', schema, ...files],
    valid: (output) => Number(/(\d+) passed/.exec(output)?.[1]),
  },
};

/** A peer takes one schema at a time, so its time is that of one process for each. */
function shapeOnly(name, cwd, paths) {
  if (!PEERS[name]) return undefined;
  const { command, valid } = CALLS[name];
  return async () => {
    const parts = [];
    for (const [format, glob] of Object.entries(FORMATS)) {
      const pattern = new RegExp(`^${glob.replaceAll('*', '[^/]+')}$`);
      const files = paths.filter((file) => pattern.test(file));
      const schema = path.join(ROOT, `schemas/${format}.schema.json`);
      parts.push(await timed(command(PEERS[name].file, schema, { glob, files }), { cwd }));
    }
    const sum = (of) => parts.reduce((total, part) => total + of(part), 0);
    assert.equal(
      sum(({ output }) => valid(output)),
      paths.length,
      `${name} did not pass every record`,
    );
    return { seconds: sum(({ seconds }) => seconds), bytes: Math.max(...parts.map(({ bytes }) => bytes)) };
  };
}

export async function* measure(runs) {
  const one = Object.entries(recordFiles(2)).filter(([file]) => file.includes('scorecards'));
  const alone = folder({ 'evidence/scorecard.json': one[0][1] });
  const single = await race({ ours: validating(alone, 1), emptyNode }, runs.short);
  yield within('1 record', single.ours, 'empty Node', single.emptyNode, 4);

  const files = recordFiles(COUNT);
  const dir = folder(files);
  const entrants = {
    ours: validating(dir, COUNT),
    ajv: shapeOnly('ajv-cli', dir, Object.keys(files)),
    sourcemeta: shapeOnly('sourcemeta', dir, Object.keys(files)),
    parse: () => probe('parse', ['json', 'evidence'], { cwd: dir, prints: [counting(COUNT, 'files')] }),
  };
  const { ours, ajv, sourcemeta, parse } = await race(entrants, runs.medium);
  const work = '4,000 records';
  yield faster(work, ours, '`ajv-cli`, shape only', ajv, 1);
  yield faster(work, ours, 'sourcemeta, shape only', sourcemeta, 1);
  yield within(work, ours, 'bare `JSON.parse`', parse);
  yield memoryUnder(work, ours, 200e6);
}
