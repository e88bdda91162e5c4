import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { PEERS } from './measure/programs.js';
import { ROOT } from './measure/scratch.js';

const PAGE = path.join(ROOT, 'docs/performance.md');
const PLACE = /(?<=<!-- bench:start -->\n).*(?=<!-- bench:end -->)/s;
const COLUMNS = {
  work: 'Work',
  ours: 'rulegate',
  beside: 'Beside',
  ratio: 'Ratio',
  target: 'Target',
  result: 'Result',
};

const versionOf = (folder) => JSON.parse(fs.readFileSync(path.join(ROOT, folder, 'package.json'))).version;
const line = (row) =>
  `| ${Object.keys(COLUMNS)
    .map((key) => row[key] ?? '')
    .join(' | ')} |`;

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

/** The results as Markdown. `sections` maps a section's name to its rows. */
export function tableOf(sections, command) {
  const rows = [...sections].flatMap(([name, rows]) => [{ work: `**${name}**` }, ...rows]);
  const rule = `|${' --- |'.repeat(Object.keys(COLUMNS).length)}`;
  return format([setting(command), '', line(COLUMNS), rule, ...rows.map(line)].join('\n'), { parser: 'markdown' });
}

export async function writeToDocs(table) {
  const page = fs.readFileSync(PAGE, 'utf8');
  if (!PLACE.test(page)) throw new Error(`${PAGE} lacks the comments that mark the table's place`);
  const filled = page.replace(PLACE, () => `\n${table}\n`);
  fs.writeFileSync(PAGE, await format(filled, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}
