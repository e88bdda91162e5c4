import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { recordFiles } from '../generate/records.js';
import { counting, emptyNode, probe, rulegate, validating } from '../measure/entrants.js';
import { PEERS } from '../measure/programs.js';
import { race, timed } from '../measure/race.js';
import { folder, ROOT } from '../measure/scratch.js';
import { faster, headline, memoryUnder, within } from '../rows.js';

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
  const work = '4,000 evidence records';
  yield headline(faster(work, ours, '`ajv-cli`, shape only', ajv, 1));
  yield headline(faster(work, ours, 'sourcemeta, shape only', sourcemeta, 0.8));
  yield within(work, ours, 'bare `JSON.parse`', parse);
  yield memoryUnder(work, ours, 200e6);
  yield await underOwnSchema(runs);
}

/** Scorecards under another version string are no built-in format, so only the team's schema applies. */
async function underOwnSchema(runs) {
  const renamed = (text) => text.replaceAll('resilience-gate.', 'team.').replaceAll('resilience-gate\\\\.', 'team.');
  const cards = Object.entries(recordFiles(COUNT)).filter(([file]) => file.includes('scorecards'));
  const records = Array.from({ length: COUNT }, (_, n) => [`reports/${n}.json`, renamed(cards[n % cards.length][1])]);
  const cwd = folder({
    ...Object.fromEntries(records),
    'team.schema.json': renamed(fs.readFileSync(path.join(ROOT, 'schemas/chaos-scorecard.schema.json'), 'utf8')),
    '.github/rulegate.yml': "evidence:\n  schemas: { 'reports/*.json': team.schema.json }\n",
  });
  const { command, valid } = CALLS['ajv-cli'];
  const peer = async () => {
    const result = await timed(command(PEERS['ajv-cli'].file, 'team.schema.json', { glob: 'reports/*.json' }), { cwd });
    assert.equal(valid(result.output), COUNT, 'ajv-cli did not pass every record');
    return result;
  };
  const entrants = {
    ours: rulegate(cwd, ['evidence'], { prints: [counting(COUNT, 'evidence records checked')] }),
    ajv: PEERS['ajv-cli'] && peer,
  };
  const { ours, ajv } = await race(entrants, runs.medium);
  return faster("4,000 records, a team's schema", ours, '`ajv-cli`', ajv, 1);
}
