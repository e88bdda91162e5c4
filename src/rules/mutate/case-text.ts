// A case as an item of `tests`, whose form both languages share.
import { shortDuration } from '../../text/duration.js';
import { type Indentation, itemLines } from '../../yaml/append.js';
import type { Event } from '../field.js';
import type { Burst } from '../rule.js';
import type { NewCase, Witness } from './mutant.js';

/** How a language writes YAML that its reader gives back unchanged. */
export interface Spelling {
  readonly key: (path: string) => string;
  readonly value: (value: unknown) => string;
}

export function expectsMatch(witness: Witness): boolean {
  return witness.kind === 'event' ? witness.matched : witness.firesOn.length > 0;
}

/** Starts at the margin. */
export function testLines({ name, witness }: NewCase, spelling: Spelling, style: Indentation): string[] {
  const lines = [`name: ${spelling.value(name)}`, `expect: ${expectsMatch(witness) ? 'match' : 'no_match'}`];
  if (witness.kind === 'event')
    return itemLines([...lines, 'event:', ...fieldLines(witness.event, spelling, style)], style);

  const shared = witness.bursts[0]?.event ?? {};
  if (expectsMatch(witness)) lines.push(`fires_on: [${witness.firesOn.join(', ')}]`);
  lines.push('shared:', ...fieldLines(shared, spelling, style), 'events:');
  for (const burst of witness.bursts)
    for (const line of itemLines(stepLines(burst, shared, spelling), style)) lines.push(style.listed + line);
  return itemLines(lines, style);
}

export function fieldLines(event: Event, { key, value }: Spelling, { nested }: Indentation): string[] {
  return Object.entries(event).flatMap(([path, held]) =>
    held === undefined ? [] : `${nested}${key(path)}: ${value(held)}`,
  );
}

function stepLines({ event, time, repeat, every }: Burst, shared: Event, { key, value }: Spelling): string[] {
  const timing = [
    `at: ${shortDuration(time)}`,
    ...(repeat > 1 ? [`repeat: ${repeat}`, `every: ${shortDuration(every)}`] : []),
  ];
  const own = Object.keys({ ...shared, ...event }).filter((path) => event[path] !== shared[path]);
  if (own.length === 0) return [`{ ${timing.join(', ')} }`];
  return [...timing, ...own.map((path) => `${key(path)}: ${value(event[path] ?? null)}`)];
}
