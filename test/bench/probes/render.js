// `render.js FORMAT REPORT` prints the seconds that one cold rendering of a JSON report takes.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { rendered } from '../../../build/lib/src/cli/deliver.js';

const [format, file] = process.argv.slice(2);
const report = JSON.parse(fs.readFileSync(file, 'utf8'));
// Loading the renderer's modules one by one is no cost of the bundle's.
await import(`../../../build/lib/src/report/${format}.js`);

const start = performance.now();
const text = await rendered(report, format);
const bytes = Buffer.byteLength(text);
const seconds = (performance.now() - start) / 1000;

const failure = report.rules.cases.find(({ pass }) => !pass);
assert(bytes > 0 && (!failure || text.includes(failure.rule.split('_')[0])), 'the rendering lacks the first failure');
console.log(seconds);
