// `decide.js RULE_FILE EVENT_JSON` prints the seconds that the library takes to decide that event, which must match.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { decide, load } from '../../../dist/library/index.js';

const CALLS = 1_000_000;
const [file, json] = process.argv.slice(2);
const [rule] = load({ [file]: fs.readFileSync(file) }).rules;
// Separate copies, so that nothing can be remembered from one call to the next.
const events = Array.from({ length: 1000 }, () => JSON.parse(json));

let matches = 0;
const start = performance.now();
for (let call = 0; call < CALLS; call += 1) matches += decide(rule, events[call % events.length]).matched;
const seconds = (performance.now() - start) / 1000;

assert.equal(matches, CALLS);
console.log(seconds / CALLS);
