// `play.js count|sequence EVENTS` prints the seconds that the library, once warm, takes to play that many events.
import assert from 'node:assert/strict';
import { load, play } from '../../../dist/library/index.js';
import { times } from '../generate/random.js';
import { BURST, EVENTS, TRAFFIC } from '../generate/timelines.js';
import { yamlFiles } from '../generate/yaml.js';

const [kind, count] = process.argv.slice(2);
const traffic = TRAFFIC[kind];
const [rule] = load(yamlFiles([traffic.rule])).rules;
const events = times(Number(count), (index) => ({
  at: BigInt(index) * 1_000_000_000n,
  event: { event_id: `event-${index}`, 'authentication.outcome': traffic.outcomeOf(Math.floor(index / BURST)) },
}));
times(3, () => play(rule, events.slice(0, EVENTS)));

const start = performance.now();
const outcomes = play(rule, events);
const seconds = (performance.now() - start) / 1000;

assert.equal(outcomes.filter(({ fate }) => fate === 'fired').length, traffic.detections(events.length));
console.log(seconds);
