// Writes what is generated from the product: the page of findings, the editor schema and the README's picture.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { CODES } from '../build/lib/src/report/codes/index.js';
import './picture.js';

process.chdir(path.join(import.meta.dirname, '..'));

const FAMILIES = {
  refused: 'The engine would not load the file',
  case: 'A case failed',
  untested: 'A rule has no cases',
  quiet: 'The rule loads, but cannot work in production',
  change: 'From the comparison with the base',
  mutant: 'A change to the rule that no case would notice',
  evidence: 'A fault in a record',
  setup: 'Something could not be checked',
  limit: 'Input past a [limit](limits.md)',
};

function section([family, title]) {
  const codes = Object.entries(CODES).filter(([code]) => code.startsWith(`${family}/`));
  const rows = codes.map(([code, { cause, cure }]) => `| \`${code}\` | ${cause} | ${cure} |`);
  return [`## ${title}`, '', '| Code | Cause | Cure |', '| --- | --- | --- |', ...rows].join('\n');
}

async function write(filepath, text) {
  fs.writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

const INTRODUCTION = `<!-- Written by scripts/docs.js from src/report/codes. -->

# Findings

Every finding has a code and a level. The gate fails exactly when one has the level \`error\`.`;

await write('docs/findings.md', [INTRODUCTION, ...Object.entries(FAMILIES).map(section)].join('\n\n'));
await write('schemas/rules.schema.json', execFileSync(process.execPath, ['dist/cli/index.js', 'schema']).toString());
