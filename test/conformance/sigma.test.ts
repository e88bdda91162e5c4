import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decide, load, play } from '../../src/library/index.js';

const entries = readFileSync(new URL('sigma.jsonl', import.meta.url), 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line))
  .filter(({ name }) => !name.startsWith('disputed/'));

test.each(entries)('$name', ({ files, loads, events, timeline, fires }) => {
  const { rules, findings } = load(files, { language: 'sigma' });
  const refusals = findings.filter(({ code }) => code.startsWith('refused/')).map(({ message }) => message);
  if (!loads) return expect(refusals).not.toEqual([]);
  expect(refusals).toEqual([]);
  const plain = rules.filter(({ kind }) => kind === 'plain');
  expect(events.map(({ event }) => plain.some((rule) => decide(rule, event).matched))).toEqual(
    events.map(({ match }) => match),
  );
  if (!timeline) return;
  const correlation = rules.find(({ title }) => title === 'Correlation');
  const steps = timeline.map(({ offset, event }) => ({ at: `${offset}s`, event }));
  expect(
    play(correlation, steps)
      .map(({ fate }) => fate)
      .includes('fired'),
  ).toBe(fires);
});
