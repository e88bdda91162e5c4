import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { PEERS } from './measure/programs.js';
import { ROOT } from './measure/scratch.js';

const PAGE = path.join(ROOT, 'docs/performance.md');
const PLACE = /(?<=<!-- bench:start -->\n).*(?=<!-- bench:end -->)/s;
const FIGURES = { work: 'Work', ours: 'rulegate', beside: 'Beside', ratio: 'Ratio' };
const COLUMNS = { ...FIGURES, target: 'Target', result: 'Result' };

const versionOf = (folder) => JSON.parse(fs.readFileSync(path.join(ROOT, folder, 'package.json'))).version;

function setting(command) {
  const memory = `${Math.round(os.totalmem() / 2 ** 30)} GiB`;
  const hardware = `${os.availableParallelism()} cores of ${os.cpus()[0].model.trim()}, ${memory}, ${os.type()} ${os.arch()}`;
  const versions = [
    `rulegate ${versionOf('.')}`,
    `Node ${process.versions.node}`,
    `yaml ${versionOf('node_modules/yaml')}`,
    ...Object.entries(PEERS).map(([name, peer]) => `${name} ${peer?.version ?? 'missing'}`),
  ];
  return `Measured with \`${command}\` on ${hardware}.\nVersions: ${versions.join(', ')}.`;
}

/** The results as Markdown. */
export function tableOf(command, rows, columns = COLUMNS) {
  const keys = Object.keys(columns);
  const line = (row) => `| ${keys.map((key) => row[key] ?? '').join(' | ')} |`;
  const rule = `|${' --- |'.repeat(keys.length)}`;
  return format([setting(command), '', line(columns), rule, ...rows.map(line)].join('\n'), { parser: 'markdown' });
}

export async function writeToDocs(command, rows) {
  const table = await tableOf(
    command,
    rows.filter(({ headline }) => headline),
    FIGURES,
  );
  const page = fs.readFileSync(PAGE, 'utf8');
  if (!PLACE.test(page)) throw new Error(`${PAGE} lacks the comments that mark the table's place`);
  const filled = page.replace(PLACE, () => `\n${table}\n`);
  fs.writeFileSync(PAGE, await format(filled, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}
