import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { times } from '../generate/random.js';
import {
  correlationFiles,
  MIXES,
  nested,
  sigmaFiles,
  sqlOf,
  sysmonEvents,
  sysmonRules,
} from '../generate/recordings.js';
import { pullRequestOn } from '../generate/repository.js';
import { rulesOf } from '../generate/rules.js';
import { yamlFiles } from '../generate/yaml.js';
import { CLI, counting, grouped, probe, rulegate } from '../measure/entrants.js';
import { PEERS } from '../measure/programs.js';
import { race, timed } from '../measure/race.js';
import { folder } from '../measure/scratch.js';
import { faster, headline, megabytes, memoryUnder, plain, within } from '../rows.js';

/** A recording is copies of one block of events. */
const BLOCK = 10_000;
const MOST_BYTES = 500e6;

const linesOf = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');

function recording(block, copies, name = 'events.ndjson') {
  const file = path.join(folder(), name);
  for (let copy = 0; copy < copies; copy += 1) fs.appendFileSync(file, block);
  return file;
}

const sized = (file) => megabytes(fs.statSync(file).size);
const replaying = (dir, file, prints, ...flags) =>
  rulegate(dir, ['replay', file, '--rules', 'rules', ...flags], { prints });
const parsing = (file, events) => () => probe('parse-lines', [file], { prints: [counting(events, 'events')] });

async function* besideDuckdb(rules, dir, mix, copies, least, runs) {
  const { events, planted } = sysmonEvents(rules, BLOCK, MIXES[mix]);
  const file = recording(linesOf(events), copies);
  const prints = [counting(planted.length * copies, 'detections')];
  const cwd = folder({ 'rules.sql': sqlOf(rules, file) });
  const duckdb = PEERS.duckdb && (() => timed([PEERS.duckdb.file, '-no-init', '-f', 'rules.sql'], { cwd, prints }));
  const result = await race({ ours: replaying(dir, file, prints), duckdb }, runs.long);
  const work = `Replay of ${sized(file)} of ${mix} events through ${grouped(rules.length)} Sigma rules`;
  yield headline(faster(work, result.ours, 'DuckDB', result.duckdb, least));
  yield memoryUnder(work, result.ours, MOST_BYTES);
  return { file, events, planted, copies };
}

async function* changedRules(rules, { file, copies }, runs) {
  const edited = rules
    .filter((_, index) => index % (rules.length / 10) === 0)
    .map((rule) => ({ ...rule, words: [...rule.words, 'further'] }));
  const { dir, base } = pullRequestOn(sigmaFiles(rules), sigmaFiles(edited));
  const ours = replaying(dir, file, [counting(10, '(changed )?rules')], '--base', base);
  const result = await race({ ours, parse: parsing(file, BLOCK * copies) }, runs.long);
  yield headline(
    within(
      `Replay of ${sized(file)} through the 10 rules that changed`,
      result.ours,
      'bare `JSON.parse`',
      result.parse,
      1.5,
    ),
  );
}

/** The input is piped in, to spare the disk. */
async function* tenTimes(dir, { events, planted, copies }) {
  const lines = linesOf(events);
  const prints = [counting(10 * copies * planted.length, 'detections')];
  const framings = { lines: ['', lines, ''], 'one array': ['[', lines.replaceAll('\n', ','), '{}]'] };
  for (const [framing, [open, block, close]] of Object.entries(framings)) {
    const blocks = `for copy in $(seq ${10 * copies}); do cat "$0"; done`;
    const script = `{ printf '${open}'; ${blocks}; printf '${close}'; } | "$@" replay - --rules rules`;
    const result = await timed(['sh', '-c', script, recording(block, 1), process.execPath, CLI], { cwd: dir, prints });
    yield memoryUnder(`Replay of ${megabytes(10 * copies * block.length)} as ${framing}`, result, MOST_BYTES);
  }
}

async function* otherInputs(rules, dir, { events, planted }, runs) {
  const copies = 10;
  const prints = [counting(planted.length * copies, 'detections')];
  const file = recording(linesOf(events), copies);
  const entrants = {
    gzip: replaying(dir, recording(gzipSync(linesOf(events)), copies, 'events.ndjson.gz'), prints),
    'nested events': replaying(dir, recording(linesOf(events.map(nested)), copies), prints),
    'a correlation on every tenth rule': replaying(
      folder({ ...sigmaFiles(rules), ...correlationFiles(rules.filter((_, index) => index % 10 === 0)) }),
      file,
      prints,
    ),
  };
  const result = await race({ ...entrants, flat: replaying(dir, file, prints) }, runs.long);
  for (const name of Object.keys(entrants))
    yield within(`Replay of ${sized(file)}, with ${name}`, result[name], 'without', result.flat);
}

/** The events are those of the rules' cases, a second apart. */
async function* seagull(runs) {
  const rules = rulesOf(300);
  const cases = rules.flatMap((rule) => rule.cases);
  const count = 200_000;
  const events = times(count, (index) => ({
    event_class: 'authentication',
    event_id: `event-${String(index).padStart(8, '0')}`,
    schema_version: 1,
    'authentication.activity': 'logon',
    'authentication.outcome': 'failure',
    'origin.tenant_id': 'tenant',
    'origin.agent_id': `agent-${index % 50}`,
    'collection.collector': 'sshd',
    'time.event_time': new Date(Date.UTC(2026, 2, 14) + index * 1000).toISOString(),
    ...cases[index % cases.length].event,
  }));
  const ours = replaying(folder(yamlFiles(rules)), recording(linesOf(events), 1), [
    counting(count, 'events'),
    /[1-9][\d,]* detections/,
  ]);
  yield plain(`Replay of ${grouped(count)} events through 300 Seagull rules`, (await race({ ours }, runs.long)).ours);
}

export async function* measure(runs) {
  const rules = sysmonRules(2400);
  const dir = folder(sigmaFiles(rules));
  yield* besideDuckdb(rules, dir, 'process', 8, 8, runs);
  const mixed = yield* besideDuckdb(rules, dir, 'mixed', 50, 3, runs);
  yield* changedRules(rules, mixed, runs);
  yield* otherInputs(rules, dir, mixed, runs);
  yield* seagull(runs);
  yield* tenTimes(dir, mixed);
}
