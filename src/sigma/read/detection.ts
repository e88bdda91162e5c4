import { entriesOf, isText, Keys } from '../../rules/read/keys.js';
import type { Named, Term, Written } from '../../rules/term.js';
import { inBackticks } from '../../text/words.js';
import type { Node } from '../../yaml/node.js';
import type { SigmaDetection } from '../rule.js';
import { DEEPEST_CONDITION, joined, readCondition } from './condition.js';
import { requireKey } from './header.js';
import { readItem } from './item.js';
import type { SigmaReader } from './reader.js';

/** Reads the selections and the condition under `detection` or `filter`. Nothing when any of it is refused. */
export function readDetection(
  reader: SigmaReader,
  node: Node,
  part: 'detection' | 'filter',
): SigmaDetection | undefined {
  const before = reader.refusals;
  const entries = entriesOf(reader, node, part);
  if (!entries) return undefined;
  const { file } = reader;
  const selections = new Map<string, Named | undefined>();
  for (const { key: name, at, value } of entries) {
    if (name === 'condition' || (part === 'filter' && name === 'rules')) continue;
    const written = { file, at, part: `${part}.${name}` };
    const term = readSelection(reader, value, written, 0);
    selections.set(name, term && { kind: 'named', ...written, name, term });
  }
  if (selections.size === 0)
    reader.refuse('refused/missing-key', node.at, part, `\`${part}\` needs at least one selection.`);

  const keys = new Keys(reader, entries, node.at, part);
  const condition = requireKey(keys, 'condition', node) ? keys.get('condition') : undefined;
  if (!condition) return undefined;
  const written = keys.written('condition');
  const nodes = condition.kind === 'list' && part === 'detection' ? condition.items : [condition];
  if (nodes.length === 0) keys.refuse('condition', 'is an empty list.');
  const terms = nodes.flatMap(
    (one) =>
      (isText(one)
        ? readCondition(reader, one, written.part, selections)
        : reader.wrongShape(one, written.part, 'text')) ?? [],
  );
  if (reader.refusals > before || reader.overspent) return undefined;
  return {
    selections: selections as Map<string, Named>,
    conditions: nodes.filter(isText).map(({ text }) => text),
    term: joined('any', terms, written),
  };
}

function readSelection(reader: SigmaReader, node: Node, written: Written, depth: number): Term | undefined {
  const { file, part } = written;
  if (depth > DEEPEST_CONDITION)
    return reader.refuse(
      'limit/nesting',
      node.at,
      '',
      `This selection nests more than ${DEEPEST_CONDITION} levels deep.`,
    );
  if (!reader.affords(1, node.at)) return undefined;
  let terms: (Term | undefined)[];
  if (node.kind === 'mapping') {
    if (node.entries.length === 0)
      return reader.refuse('refused/missing-key', node.at, part, 'A selection needs at least one field.');
    terms = (entriesOf(reader, node, part) ?? []).map(({ key, keyType, at, value }) =>
      keyType === 'text' || keyType === 'null'
        ? readItem(reader, keyType === 'null' ? '' : key, value, { file, at, part: `${part}.${key}` })
        : reader.refuse(
            'refused/wrong-type',
            at,
            part,
            `YAML does not read the key ${inBackticks(key)} as text. Put it in quotes.`,
          ),
    );
  } else if (node.kind === 'list' && node.items.some(({ kind }) => kind !== 'scalar')) {
    terms = node.items.map((item, index) =>
      readSelection(reader, item, { file, at: item.at, part: `${part}[${index}]` }, depth + 1),
    );
  } else {
    return readItem(reader, '', node, written);
  }
  return terms.every((term) => term !== undefined)
    ? joined(node.kind === 'mapping' ? 'all' : 'any', terms, written)
    : undefined;
}
