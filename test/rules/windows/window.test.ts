import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { load, play } from '../../../src/library/index.js';
import { parseDuration } from '../../../src/text/duration.js';
import { fileOf, IP, USER } from '../../support/rules.js';
import { checked, COUNT, sequenceOf } from '../../support/timelines.js';
import { DETECTIONS } from './detections.js';

const WORKED = path.join(import.meta.dirname, 'worked');

/** The events of a timeline case, one by one. Every step of the examples has an `at`. */
const eventsOf = ({ shared, events }) =>
  events.flatMap(({ at, repeat = 1, every = '0s', ...fields }) =>
    Array.from({ length: repeat }, (_, count) => ({
      at: parseDuration(at) + BigInt(count) * parseDuration(every),
      event: { ...shared, ...fields },
    })),
  );

describe('the worked examples', () => {
  const examples = fs.readdirSync(WORKED).flatMap((file) => {
    const text = fs.readFileSync(path.join(WORKED, file), 'utf8');
    const observations = Number(/\d+/.exec(file) ?? 128);
    const results = checked(text, { observations }).rules.cases;
    const { rules } = load({ [file]: text }, { timelines: true, engine: { observations } });
    return parse(text).rules.flatMap(({ id, tests }) =>
      tests.map((one) => [
        one.name,
        results.find((result) => result.case === one.name),
        play(
          rules.find((rule) => rule.id === id),
          eventsOf(one),
        ),
        DETECTIONS[file]?.[one.name] ?? [],
      ]),
    );
  });

  test('are all there', () => expect(examples).toHaveLength(52));

  test.each(examples)('%s', (_, result, outcomes, detections) => {
    expect(result).toMatchObject({ pass: true });
    expect(outcomes.filter(({ fate }) => fate === 'fired')).toMatchObject(detections);
  });
});

/** The engine's steps with no cleverness: plain lists, and a search of every way to fill the stages. */
function bruteForce({ letters, atLeast, within, capacity }, events) {
  const windows = {};
  const chains = (entries, [letter, ...rest]) =>
    letter === undefined
      ? [[]]
      : entries.flatMap((entry, at) =>
          entry.user.includes(letter) ? chains(entries.slice(at + 1), rest).map((tail) => [entry.number, ...tail]) : [],
        );
  return events.map((given, index) => {
    const event = { ...given, number: index + 1 };
    if (letters ? ![...letters].some((letter) => event.user.includes(letter)) : event.user !== 'F')
      return ['no_match', 0, []];
    const key = JSON.stringify([event.tenant, event.ip]);
    const before = windows[key] ?? [];
    if (event.id && before.some(({ id, agent }) => id === event.id && agent === event.agent))
      return ['duplicate', before.length, []];
    const edge = Math.max(event.time, ...before.map(({ time }) => time)) - within;
    if (event.time < edge) return ['too_late', before.length, []];
    const kept = [...before, event]
      .filter(({ time }) => time >= edge)
      .sort((a, b) => a.time - b.time)
      .slice(-capacity);
    windows[key] = kept;
    if (!letters) return kept.length >= atLeast ? ['fired', kept.length, [event.number]] : ['stored', kept.length, []];
    const [chain] = chains(kept, letters);
    const fires =
      chain &&
      chains(
        kept.filter((entry) => entry !== event),
        letters,
      ).length === 0;
    return fires ? ['fired', kept.length, chain] : ['stored', kept.length, []];
  });
}

test('the window agrees with a brute-force model', () => {
  const mostly = (usual, ...rare) => fc.constantFrom(usual, usual, usual, usual, ...rare);
  const setup = fc.record({
    letters: fc.constantFrom('', 'AB', 'ABC'),
    atLeast: fc.integer({ min: 2, max: 5 }),
    within: fc.integer({ min: 1, max: 12 }),
    capacity: fc.constantFrom(2, 3, 5, 128),
  });
  const event = fc.record({
    step: fc.integer({ min: -4, max: 6 }),
    user: fc.constantFrom('F', 'F', 'F', 'A', 'B', 'C', 'AB', 'BC', 'ABC', 'X'),
    ip: mostly('10.0.0.1', undefined, '10.0.0.2'),
    tenant: mostly(undefined, 't'),
    agent: mostly('a', undefined, 'b'),
    id: mostly(undefined, 'a', 'b', 'c'),
  });
  const seen = new Set();
  const property = fc.property(setup, fc.array(event, { maxLength: 40, size: 'max' }), (rule, steps) => {
    let time = 0;
    const events = steps.map((one) => ({ ...one, time: (time += one.step) }));
    const within = `${rule.within}ns`;
    const logic = rule.letters
      ? sequenceOf(rule.letters, within)
      : { ...COUNT, count: { ...COUNT.count, at_least: rule.atLeast, within } };
    const [loaded] = load({ 'a.yml': fileOf(logic) }, { engine: { observations: rule.capacity } }).rules;
    const timed = events.map(({ time, user, ip, tenant, agent, id }) => ({
      // Doubles could not tell these instants apart.
      at: 1_800_000_000_000_000_000n + BigInt(time),
      event: { [USER]: user, [IP]: ip, 'origin.tenant_id': tenant, 'origin.agent_id': agent, event_id: id },
    }));
    const outcomes = play(loaded, timed);
    for (const { fate } of outcomes) seen.add(`${loaded.kind} ${fate}`);
    expect(outcomes.map(({ fate, held, cites }) => [fate, held, cites])).toEqual(bruteForce(rule, events));
  });
  fc.assert(property, { seed: 6, numRuns: 400 });
  expect(seen.size).toBe(10);
});
