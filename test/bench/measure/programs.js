import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ENV } from './scratch.js';

/** The first program on PATH with one of `names` whose answer to `args` fits `pattern`. Others share these names. */
function find(names, args, pattern) {
  for (const dir of ENV.PATH.split(path.delimiter)) {
    for (const file of names.map((name) => path.resolve(dir, name)).filter(fs.existsSync)) {
      const { stdout, stderr } = spawnSync(file, args, { env: ENV, encoding: 'utf8' });
      const found = pattern.exec(`${stdout}${stderr}`);
      if (found) return { file: fs.realpathSync(file), version: found[1] };
    }
  }
  return undefined;
}

function ajvCli() {
  const { file } = find(['ajv'], ['help'], /ajv validate|ajv \[validate\]/) ?? {};
  return file && { file, version: JSON.parse(fs.readFileSync(path.join(file, '../../package.json'))).version };
}

/** Its npm package starts a native program through Node. That program is run directly, to spare it the wait. */
function sourcemeta() {
  const found = find(['jsonschema'], ['help'], /JSON Schema CLI - v(\S+)/);
  if (!found) return undefined;
  const name = `jsonschema-${process.platform}-${process.arch === 'x64' ? 'x86_64' : process.arch}`;
  const native = path.join(found.file, '../../build/github-releases', name);
  return fs.existsSync(native) ? { ...found, file: native } : found;
}

/** Each is `{ file, version }`, or undefined when it is missing. */
export const PEERS = {
  opa: find(['opa'], ['version'], /^Version: (\S+)/),
  duckdb: find(['duckdb'], ['--version'], /^v(\S+)/),
  'ajv-cli': ajvCli(),
  sourcemeta: sourcemeta(),
};

export const GNU_TIME = find(['time', 'gtime'], ['--version'], /GNU Time/i);
