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
const input = { codes: 'src/report/codes/index.ts', levels: 'src/report/levels.ts' };
await build({ input, platform: 'node', output: { dir: 'build' } });
const [{ CODES }, { usualLevel }] = [await import('../build/codes.js'), await import('../build/levels.js')];
fs.writeFileSync('docs/findings.md', await findingsPage({ CODES, usualLevel }));

for (const [file, picture] of Object.entries(pictures())) fs.writeFileSync(file, picture);

for (const [name, language] of Object.entries({ rules: 'seagull', sigma: 'sigma' })) {
  const filepath = `schemas/${name}.schema.json`;
  const args = ['dist/cli/index.js', 'schema', '--language', language];
  const schema = execFileSync(process.execPath, args, { encoding: 'utf8' });
  fs.writeFileSync(filepath, await format(schema, { ...(await resolveConfig(filepath)), filepath }));
}
