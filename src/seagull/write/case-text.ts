// A case as YAML that the engine's reader gives back unchanged.
import { goQuoted } from '../identity/canonical.js';
import type { Value } from '../contract/contract.js';
import { shortDuration } from '../../text/duration.js';
import type { Burst, Event } from '../../rules/rule.js';
import { plainType } from '../../yaml/scalar-type.js';
import type { Witness } from '../../rules/mutate/mutant.js';

export interface NewCase {
  readonly name: string;
  readonly probe: Witness;
}

/** How a file indents. */
export interface Style {
  /** What opens an item of a list, such as `- `. */
  readonly dash: string;
  /** The spaces before a key of a nested mapping. */
  readonly nested: string;
  /** The spaces before the dash of a nested list. */
  readonly listed: string;
}

export const USUAL_STYLE: Style = { dash: '- ', nested: '  ', listed: '  ' };

const PLAIN = /^[\w/][\w ./@,+=()$'-]*(?<! )$/;
/** Text to the engine, but a truth value or a number to editors and linters. */
const LOOKS_TYPED = /^(y|n|yes|no|on|off|0x[\da-f]+|[\d.]+e[-+]?\d+)$/i;

function scalar(value: Value): string {
  if (typeof value !== 'string') return String(value);
  return PLAIN.test(value) && plainType(value) === 'text' && !LOOKS_TYPED.test(value) ? value : goQuoted(value);
}

/** The lines of one item of `tests`, starting at the margin. */
export function caseLines({ name, probe }: NewCase, style: Style = USUAL_STYLE): string[] {
  const matches = probe.kind === 'event' ? probe.matched : probe.firesOn.length > 0;
  const lines = [`name: ${scalar(name)}`, `expect: ${matches ? 'match' : 'no_match'}`];
  if (probe.kind === 'event') return item([...lines, 'event:', ...fieldLines(probe.event, style.nested)], style);

  const shared = probe.bursts[0]?.event ?? {};
  if (matches) lines.push(`fires_on: [${probe.firesOn.join(', ')}]`);
  lines.push('shared:', ...fieldLines(shared, style.nested), 'events:');
  for (const burst of probe.bursts)
    for (const line of item(stepLines(burst, shared), style)) lines.push(style.listed + line);
  return item(lines, style);
}

function item(lines: readonly string[], { dash }: Style): string[] {
  const margin = ' '.repeat(dash.length);
  return lines.map((line, index) => (index === 0 ? dash : margin) + line);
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
