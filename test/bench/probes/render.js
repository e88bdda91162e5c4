// `render.js FORMAT REPORT` prints the seconds that the first rendering of a JSON report takes.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { rendered } from '../../../build/lib/src/cli/deliver.js';

const [format, file] = process.argv.slice(2);
const report = JSON.parse(fs.readFileSync(file, 'utf8'));
// The bundle has these modules in one file, so loading them one by one is left out.
await import(`../../../build/lib/src/report/${format}.js`);

const start = performance.now();
const bytes = Buffer.from(await rendered(report, format));
const seconds = (performance.now() - start) / 1000;

const failure = report.rules.cases.find(({ pass }) => !pass);
assert(bytes.includes(failure.case), 'the rendering lacks the first failure');
console.log(seconds);
