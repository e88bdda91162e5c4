// The benchmark's command line. README.md, beside this file, describes the method.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { RUNS } from './measure/race.js';
import { ROOT } from './measure/scratch.js';
import { tableOf, writeToDocs } from './table.js';

const SECTIONS = [
  'rules',
  'shapes',
  'sigma',
  'evidence',
  'action',
  'base',
  'mutate',
  'timelines',
  'replay',
  'library',
  'watch',
  'formats',
  'loading',
  'scale',
];
const OPTIONS = { runs: { type: 'string' }, write: { type: 'boolean' }, 'skip-build': { type: 'boolean' } };

function readCall() {
  try {
    const { values, positionals: names } = parseArgs({ options: OPTIONS, allowPositionals: true });
    const unknown = names.find((name) => !SECTIONS.includes(name));
    if (unknown) throw new Error(`There is no section ${unknown}.`);
    if (!/^[1-9]\d*$/.test(values.runs ?? '1')) throw new Error('--runs takes a whole number from 1.');
    if (values.write && names.length > 0) throw new Error('--write replaces the whole table, so it takes no section.');
    return { ...values, names: names.length > 0 ? names : SECTIONS };
  } catch (error) {
    console.error(`${error.message}\nUsage: npm run bench -- [SECTION…] [--runs N] [--write] [--skip-build]`);
    console.error(`Sections: ${SECTIONS.join(', ')}`);
    process.exit(2);
  }
}

const call = readCall();
const runs = Object.fromEntries(Object.entries(RUNS).map(([length, usual]) => [length, Number(call.runs ?? usual)]));
if (!call['skip-build']) {
  console.error('Building dist/');
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: ROOT, stdio: ['ignore', 2, 2] });
}

const sections = new Map();
for (const name of call.names) {
  const rows = [];
  const start = performance.now();
  sections.set(name, rows);
  try {
    for await (const row of (await import(`./sections/${name}.js`)).measure(runs)) rows.push(row);
    console.error(`Measured ${name} in ${Math.round((performance.now() - start) / 1000)} s`);
  } catch (error) {
    console.error(`Could not measure ${name}: ${error.stack}`);
    rows.push({ work: 'The rest of this section', result: '**failed**' });
    process.exitCode = 1;
  }
}

const args = process.argv.slice(2);
const command = ['npm run bench', ...(args.length > 0 ? ['--', ...args] : [])].join(' ');
process.stdout.write(
  await tableOf(
    command,
    [...sections].flatMap(([name, rows]) => [{ work: `**${name}**` }, ...rows]),
  ),
);
if (call.write && !process.exitCode) await writeToDocs(command, [...sections.values()].flat());
