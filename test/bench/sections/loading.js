import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { catalogue } from '../measure/catalogue.js';
import { CLI, grouped, rulegate, verdictOn } from '../measure/entrants.js';
import { folder } from '../measure/scratch.js';
import { resultOf } from '../rows.js';

/** For each feature, a text that only its own code holds. */
const MARKS = { evidence: 'resilience-gate.scorecard/v1', '`.proto`': 'illegal path' };

const filesIn = (dir) => fs.readdirSync(dir).map((name) => path.join(dir, name));
const read = (file) => fs.readFileSync(file, 'utf8');

/** The bundle's files that V8 says a run on three plain rules has compiled. */
async function loadedFiles() {
  const { dir, rules } = catalogue(3);
  const coverage = folder();
  await rulegate(dir, [], { ...verdictOn(rules), env: { NODE_V8_COVERAGE: coverage } })();
  const urls = filesIn(coverage).flatMap((file) => JSON.parse(read(file)).result.map(({ url }) => url));
  const files = urls.map((url) => (url.startsWith('file:') ? fileURLToPath(url) : url));
  assert(files.includes(CLI), 'the coverage does not name the bundle');
  return [...new Set(files)].filter((file) => path.dirname(file) === path.dirname(CLI));
}

export async function* measure() {
  const loaded = await loadedFiles();
  const size = (files) =>
    `${grouped(Math.ceil(files.reduce((sum, file) => sum + fs.statSync(file).size, 0) / 1000))} kB`;
  const bundle = filesIn(path.dirname(CLI)).filter((file) => /\.[cm]?js$/.test(file));
  yield {
    work: 'Code that a run on plain rules loads',
    ours: size(loaded),
    beside: `the whole bundle: ${size(bundle)}`,
  };

  for (const [feature, mark] of Object.entries(MARKS)) {
    const chunks = bundle.filter((file) => read(file).includes(mark));
    assert(chunks.length > 0, `no file of the bundle holds "${mark}"`);
    const needless = chunks.filter((file) => loaded.includes(file));
    yield {
      work: `Of that, ${feature} code`,
      ours: size(needless),
      target: 'none',
      result: resultOf(needless.length === 0),
    };
  }
}
