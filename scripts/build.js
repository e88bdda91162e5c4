// Builds dist/. `node scripts/build.js cli` builds only the bundles named.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import compileValidators from './compile-validators.js';
import compileYaml from './compile-yaml.js';
import licensesOf from './licenses.js';

const BUNDLES = { cli: 'cli/main.js', action: 'action/main.js', library: 'library/index.js' };

const require = createRequire(import.meta.url);
process.chdir(path.join(import.meta.dirname, '..'));
// ncc takes aliases from this file. It selects yaml's browser build, which does not read process.env for each token.
process.env.TS_NODE_PROJECT = path.resolve('scripts/tsconfig.bundle.json');

/** One file that imports nothing, so that a user needs no other package's types. */
function declarations() {
  const entry = { filePath: 'src/library/index.ts', output: { noBanner: true, exportReferencedTypes: false } };
  return require('dts-bundle-generator').generateDtsBundle([entry], { preferredConfigPath: 'tsconfig.json' })[0];
}

async function bundle(name) {
  // Node starts a CommonJS program about 10 ms sooner than a module.
  const esm = name === 'library';
  const { code, assets, stats } = await require('@vercel/ncc')(path.resolve('build/lib/src', BUNDLES[name]), {
    cache: false,
    quiet: true,
    esm,
    // This changes only ncc's own wrappers. V8 reads a `(function` once, and an arrow function twice.
    target: esm ? undefined : 'es5',
  });
  const folder = path.join('dist', name);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  const files = { ...assets, 'index.js': { source: code }, 'licenses.txt': { source: licensesOf(stats.compilation) } };
  files['package.json'] = { source: `{ "type": "${esm ? 'module' : 'commonjs'}" }\n` };
  if (name === 'library') files['index.d.ts'] = { source: declarations() };
  for (const [file, { source }] of Object.entries(files)) {
    if (source.includes('webpackMissingModule')) throw new Error(`${folder}/${file} lacks a module`);
    fs.writeFileSync(path.join(folder, file), source, { mode: source.toString().startsWith('#!') ? 0o755 : 0o644 });
  }
}

compileValidators();
compileYaml();
execFileSync(process.execPath, [require.resolve('typescript/bin/tsc')], { stdio: 'inherit' });
// The compiled code lies under a copy of package.json, which cannot name a path above itself.
fs.cpSync('build/generated', 'build/lib/build/generated', { recursive: true });
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BUNDLES)) await bundle(name);
