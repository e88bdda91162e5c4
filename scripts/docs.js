// Writes what is generated from the product: the page of findings, the editor schema and the README's pictures.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { build } from 'rolldown';
import findingsPage from './findings-page.js';
import pictures from './pictures.js';

process.chdir(path.join(import.meta.dirname, '..'));

// Node 20 cannot import TypeScript.
await build({ input: 'src/report/codes/index.ts', platform: 'node', output: { file: 'build/codes.js' } });
const { CODES } = await import('../build/codes.js');
fs.writeFileSync('docs/findings.md', await findingsPage(CODES));

for (const [file, picture] of Object.entries(pictures())) fs.writeFileSync(file, picture);

for (const [name, language] of Object.entries({ rules: 'seagull', sigma: 'sigma' })) {
  const filepath = `schemas/${name}.schema.json`;
  const args = ['dist/cli/index.js', 'schema', '--language', language];
  const schema = execFileSync(process.execPath, args, { encoding: 'utf8' });
  fs.writeFileSync(filepath, await format(schema, { ...(await resolveConfig(filepath)), filepath }));
}
