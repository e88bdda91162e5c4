import { inBackticks } from '../../text/words.js';
import type { Node } from '../../yaml/node.js';
import { type Case, EXPECTATIONS, type WrittenEvent } from '../rule.js';
import type { CaseReader } from './case-reader.js';
import { among } from './constraints.js';
import { Keys } from './keys.js';
import { ONLY_FOR_A_MATCH, readTimeline, TIMELINE_KEYS, timelineKeyOf } from './timeline.js';

const KEYS = ['name', 'description', 'expect', 'severity', 'evidence', 'event'];
const WIDER_KEYS = [...KEYS, ...TIMELINE_KEYS];

const EXPECTATION = among(EXPECTATIONS);

/** The items of a rule's `tests`, less any that are refused. */
export function readCases(reader: CaseReader, items: readonly Node[]): Case[] {
  const names = new Set<string>();
  return items.flatMap((node, index) => readCase(reader, node, `tests[${index}]`, names) ?? []);
}

function readCase(reader: CaseReader, node: Node, part: string, names: Set<string>): Case | undefined {
  const timelineKey = timelineKeyOf(node);
  const keys = Keys.of(reader, node, part, timelineKey || reader.timelines ? WIDER_KEYS : KEYS, 'A case');
  if (!keys) return undefined;
  const name = keys.text('name', reader.caseTexts.name);
  const description = keys.text('description', reader.caseTexts.description) ?? '';
  const expect = keys.text('expect', EXPECTATION) as Case['expect'] | undefined;
  const severity = keys.text('severity', reader.caseTexts.severity) || undefined;
  const evidence: string[] = [];
  keys.eachText('evidence', Infinity, (item, itemPart) => evidence.push(reader.evidencePath(item, itemPart)));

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

function readOneEvent(reader: CaseReader, keys: Keys): WrittenEvent {
  const node = keys.get('event');
  const lacking = node ? node.kind === 'mapping' && node.entries.length === 0 : !keys.isMisspelt('event');
  if (lacking) keys.refuse('event', 'needs at least one field.');
  return reader.eventUnder(keys, 'event');
}
