#!/usr/bin/env node
import { parseArgs } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { runGate } from '../gate/gate.js';
import { mergeBase } from '../source/base.js';
import { treeAround, typedPath } from '../source/typed.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { format: { type: 'string' }, base: { type: 'string' }, version: { type: 'boolean' } },
});
if (values.version) console.log(manifest.version);
const [command, ...typed] = positionals;
const tree = treeAround('.');
const only = command === undefined ? undefined : command === 'test' ? 'rules' : 'evidence';
const overrides = only && typed.length > 0 ? { [only]: typed.map((path) => typedPath(tree, '.', path)) } : {};
const report = await runGate({
  tree,
  only,
  overrides,
  base: values.base ? mergeBase(tree.root, values.base) : undefined,
});
console.log(JSON.stringify(report, null, 2));
process.exitCode = report.verdict === 'pass' ? 0 : 1;
