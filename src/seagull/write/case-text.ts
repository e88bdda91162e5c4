// A case as YAML that the engine's reader gives back unchanged.
import type { Event } from '../../rules/field.js';
import type { NewCase } from '../../rules/mutate/mutant.js';
import type { Burst } from '../../rules/rule.js';
import { shortDuration } from '../../text/duration.js';
import { type Indentation, itemLines, USUAL_INDENTATION } from '../../yaml/append.js';
import { goQuoted } from '../identity/canonical.js';
import { plainType } from '../yaml/scalar-type.js';

const PLAIN = /^[\w/][\w ./@,+=()$'-]*(?<! )$/;
/** Text to the engine, but a truth value or a number to editors and linters. */
const LOOKS_TYPED = /^(y|n|yes|no|on|off|0x[\da-f]+|[\d.]+e[-+]?\d+)$/i;

function scalar(value: unknown): string {
  if (typeof value !== 'string') return String(value);
  return PLAIN.test(value) && plainType(value) === 'text' && !LOOKS_TYPED.test(value) ? value : goQuoted(value);
}

/** The lines of one item of `tests`, starting at the margin. */
export function caseLines({ name, witness }: NewCase, style: Indentation = USUAL_INDENTATION): string[] {
  const matches = witness.kind === 'event' ? witness.matched : witness.firesOn.length > 0;
  const lines = [`name: ${scalar(name)}`, `expect: ${matches ? 'match' : 'no_match'}`];
  if (witness.kind === 'event')
    return itemLines([...lines, 'event:', ...fieldLines(witness.event, style.nested)], style);

  const shared = witness.bursts[0]?.event ?? {};
  if (matches) lines.push(`fires_on: [${witness.firesOn.join(', ')}]`);
  lines.push('shared:', ...fieldLines(shared, style.nested), 'events:');
  for (const burst of witness.bursts)
    for (const line of itemLines(stepLines(burst, shared), style)) lines.push(style.listed + line);
  return itemLines(lines, style);
}

function fieldLines(event: Event, indent: string): string[] {
  const lines: string[] = [];
  for (const path in event) {
    const value = event[path];
    if (value !== undefined) lines.push(`${indent}${path}: ${scalar(value)}`);
  }
  return lines;
}

function stepLines({ event, time, repeat, every }: Burst, shared: Event): string[] {
  const timing = [
    `at: ${shortDuration(time)}`,
    ...(repeat > 1 ? [`repeat: ${repeat}`, `every: ${shortDuration(every)}`] : []),
  ];
  const own = Object.keys({ ...shared, ...event }).filter((path) => event[path] !== shared[path]);
  if (own.length === 0) return [`{ ${timing.join(', ')} }`];
  return [...timing, ...own.map((path) => `${path}: ${event[path] === undefined ? 'null' : scalar(event[path])}`)];
}
