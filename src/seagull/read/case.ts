import { type Case, EXPECTATIONS, type WrittenEvent } from '../../rules/rule.js';
import { inBackticks } from '../../text/words.js';
import { entryOf, type Node } from '../../yaml/node.js';
import { SEVERITIES } from '../rule.js';
import { among, atMost, every, filled, optional } from './constraints.js';
import { readEventUnder, refuseClassless } from './event.js';
import { knownField } from './field.js';
import { Keys } from './keys.js';
import type { Reader } from './reader.js';
import { ONLY_FOR_A_MATCH, readTimeline, TIMELINE_KEYS, timelineKeyOf } from './timeline.js';

export const MOST_CASES = 64;
export const LONGEST_CASE_NAME = 200;
const KEYS = ['name', 'description', 'expect', 'severity', 'evidence', 'event'];
const WIDER_KEYS = [...KEYS, ...TIMELINE_KEYS];

const TEXTS = {
  name: every(filled, atMost(LONGEST_CASE_NAME)),
  description: atMost(2000),
  expect: among(EXPECTATIONS),
  severity: optional(among(SEVERITIES)),
};

/** The cases under a rule's `tests`, less any that are refused. */
export function readCases(reader: Reader, rule: Keys): Case[] {
  const names = new Set<string>();
  const cases: Case[] = [];
  let classless = reader.ruleClass === undefined && (!rule.get('class') || rule.text('class') === '');
  for (const [index, node] of (rule.list('tests', MOST_CASES) ?? []).entries()) {
    const part = `tests[${index}]`;
    const read = readCase(reader, node, part, names);
    if (read) cases.push(read);
    const event = classless ? entryOf(node, 'event')?.value : undefined;
    if (event?.kind === 'mapping') classless = !refuseClassless(reader, event.entries, `${part}.event`);
  }
  return cases;
}

function readCase(reader: Reader, node: Node, part: string, names: Set<string>): Case | undefined {
  const timelineKey = timelineKeyOf(node);
  const keys = Keys.of(reader, node, part, timelineKey || reader.options.timelines ? WIDER_KEYS : KEYS, 'A case');
  if (!keys) return undefined;
  const name = keys.text('name', TEXTS.name);
  const description = keys.text('description', TEXTS.description) ?? '';
  const expect = keys.text('expect', TEXTS.expect) as Case['expect'] | undefined;
  const severity = keys.text('severity', TEXTS.severity) || undefined;
  const evidence: string[] = [];
  keys.eachText('evidence', Infinity, ({ text, at }, item) =>
    evidence.push(knownField(reader, text, at, item)?.path ?? text),
  );

  if (name !== undefined && names.has(name)) {
    const message = `An earlier case of this rule is also named ${inBackticks(name)}. Rename one.`;
    reader.refuse('refused/invalid-value', node.at, `${part}.name`, message);
  }
  if (name !== undefined) names.add(name);
  if (expect === 'no_match') {
    if (severity) keys.refuse('severity', ONLY_FOR_A_MATCH);
    if (evidence.length > 0) keys.refuse('evidence', ONLY_FOR_A_MATCH);
  }
  const { file } = reader;
  const at = keys.offset('name');
  if (timelineKey) {
    const timeline = readTimeline(reader, keys, timelineKey, expect);
    if (!timeline || name === undefined || expect === undefined) return undefined;
    return { kind: 'timeline', file, at, part, name, description, expect, severity, evidence, ...timeline };
  }
  const { event, eventAt } = readOneEvent(reader, keys);
  if (name === undefined || expect === undefined) return undefined;
  return { kind: 'event', file, at, part, name, description, expect, severity, evidence, event, eventAt };
}

function readOneEvent(reader: Reader, keys: Keys): WrittenEvent {
  const node = keys.get('event');
  const lacking = node ? node.kind === 'mapping' && node.entries.length === 0 : !keys.isMisspelt('event');
  if (lacking) keys.refuse('event', 'needs at least one field.');
  return readEventUnder(reader, keys, 'event');
}
