// `render.js FORMAT REPORT` prints the seconds that the first rendering of a JSON report takes.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { rendered } from '../../../build/bench/deliver.js';

const [format, file] = process.argv.slice(2);
const report = JSON.parse(fs.readFileSync(file, 'utf8'));

const start = performance.now();
const bytes = Buffer.from(await rendered(report, format));
const seconds = (performance.now() - start) / 1000;

const failure = report.rules.cases.find(({ pass }) => !pass);
assert(bytes.includes(failure.case), 'the rendering lacks the first failure');
console.log(seconds);
