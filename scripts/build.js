// Builds dist/. `node scripts/build.js cli` builds only the bundles named.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'rolldown';
import compileValidators from './compile-validators.js';
import licensesOf from './licenses.js';

const BUNDLES = { cli: 'src/cli/main.ts', action: 'src/action/main.ts', library: 'src/library/index.ts' };
/** The packages' own ES module builds. */
const ALIASES = {
  'jsonc-parser': 'node_modules/jsonc-parser/lib/esm/main.js',
};
/** The linter refuses circles in src/. And what one bundle loads late, another may need from the start. */
const HARMLESS = ['CIRCULAR_DEPENDENCY', 'INEFFECTIVE_DYNAMIC_IMPORT'];

process.chdir(path.join(import.meta.dirname, '..'));

/** One file that imports nothing, so that a user needs no other package's types. */
async function declarations() {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const entry = { filePath: BUNDLES.library, output: { noBanner: true, exportReferencedTypes: false } };
  return generateDtsBundle([entry], { preferredConfigPath: 'tsconfig.json' })[0];
}

async function bundle(name) {
  // Node starts a CommonJS program about 10 ms sooner than a module.
  const esm = name === 'library';
  const dir = path.join('dist', name);
  fs.rmSync(dir, { recursive: true, force: true });
  const { output } = await build({
    input: { index: BUNDLES[name], ...(name !== 'library' && { 'replay-worker': 'src/gate/replay/worker.ts' }) },
    platform: 'node',
    resolve: { alias: Object.fromEntries(Object.entries(ALIASES).map(([id, file]) => [id, path.resolve(file)])) },
    onLog(level, log) {
      if (level === 'warn' && !HARMLESS.includes(log.code)) throw new Error(log.message);
    },
    output: { dir, format: esm ? 'esm' : 'cjs', strict: true, chunkFileNames: '[name].js', comments: false },
  });
  const write = (file, text) => fs.writeFileSync(path.join(dir, file), text);
  write('licenses.txt', licensesOf(output.flatMap((chunk) => chunk.moduleIds ?? [])));
  write('package.json', `{ "type": "${esm ? 'module' : 'commonjs'}" }\n`);
  if (name === 'cli') fs.chmodSync(path.join(dir, 'index.js'), 0o755);
  if (name === 'library') write('index.d.ts', await declarations());
}

compileValidators();
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BUNDLES)) await bundle(name);
