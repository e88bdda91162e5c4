import type { Value } from '../../rules/field.js';
import { MERGE_ADVICE } from '../../rules/read/keys.js';
import type { WrittenEvent } from '../../rules/rule.js';
import { byBytes } from '../../text/bytes.js';
import { inBackticks } from '../../text/words.js';
import { isNull, type Pair } from '../../yaml/node.js';
import { CLASS_FIELD } from '../contract/contract.js';
import { readableField, valueFor } from './field.js';
import type { SeagullReader } from './reader.js';

export const MOST_FIELDS = 64;

export function readEvent(
  reader: SeagullReader,
  entries: readonly Pair[],
  owner: string,
  removes: boolean,
): WrittenEvent {
  const event: Record<string, Value | undefined> = {};
  const eventAt: number[] = [];
  for (const entry of entries) {
    const removed = removes && isNull(entry.value) && entry.key !== CLASS_FIELD;
    const value = removed ? undefined : readEventValue(reader, entry, owner);
    if (removed ? !readableField(reader, entry.key, entry.at, `${owner}.${entry.key}`) : value === undefined) continue;
    // The contract's own string is a faster key than a slice of the file.
    event[reader.options.contract.fields.get(entry.key)?.path ?? entry.key] = value;
    eventAt.push(entry.value.at);
  }
  return { event, eventAt };
}

function readEventValue(reader: SeagullReader, { key, at, value: node }: Pair, owner: string): Value | undefined {
  const part = `${owner}.${key}`;
  if (key === '<<') return reader.refuse('refused/unknown-key', at, part, MERGE_ADVICE);
  if (node.kind === 'mapping') {
    const example = inBackticks(`${key}.${node.entries[0]?.key ?? 'name'}: …`);
    const message = `An event does not nest. Write whole paths, as in ${example}.`;
    return reader.refuse('refused/wrong-type', at, part, message);
  }
  const field = readableField(reader, key, at, part);
  if (field && key === CLASS_FIELD) {
    const message = `A case cannot set \`${CLASS_FIELD}\`: its event always has the rule's class. Delete the line.`;
    return reader.refuse('refused/invalid-value', at, part, message);
  }
  const value = valueFor(reader, field, node, part);
  if (!field || value !== field.zero) return value;
  const written = inBackticks(value === '' ? '""' : String(value));
  const message = `The engine cannot tell ${written} in ${inBackticks(key)} from a missing field, so a case cannot write it. Leave the field out.`;
  return reader.refuse('refused/invalid-value', node.at, part, message);
}

/** The engine's first complaint about a rule with no class is about a field of its first case. */
export function refuseClassless(reader: SeagullReader, entries: readonly Pair[], owner: string): boolean {
  const { fields } = reader.options.contract;
  const [first] = entries.filter(({ key }) => fields.get(key)?.class).sort((a, b) => byBytes(a.key, b.key));
  if (!first) return false;
  const cure = inBackticks(`class: ${fields.get(first.key)?.class}`);
  const message = `${inBackticks(first.key)} cannot be read by a rule with no class. Add ${cure} to the rule.`;
  reader.refuse('refused/unknown-field', first.at, `${owner}.${first.key}`, message);
  return true;
}
