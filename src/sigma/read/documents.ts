// The documents of a file, with Sigma 1's templates and repeats written out.
import { entriesOf, isText } from '../../rules/read/keys.js';
import { didYouMean, nearest } from '../../text/nearest.js';
import { inBackticks, listed } from '../../text/words.js';
import { entryOf, isNull, type Mapping, type Node } from '../../yaml/node.js';
import type { SigmaReader } from './reader.js';

const ACTIONS = ['global', 'reset', 'repeat'];
const SIGMA_KEYS = ['logsource', 'detection', 'correlation', 'action'];
/** Other files have a `title` too, such as a list of samples. */
const BESIDE_TITLE = ['logsource', 'detection', 'correlation', 'filter', 'level', 'status'];
const DEEPEST_MERGE = 20;

export interface SigmaDocument {
  readonly kind: 'rule' | 'filter' | 'correlation';
  readonly node: Mapping;
}

/** Whether a document is meant as Sigma, however faulty it is. */
export function isSigmaDocument(node: Node): boolean {
  if (node.kind !== 'mapping') return false;
  if (SIGMA_KEYS.some((key) => entryOf(node, key)) || entryOf(entryOf(node, 'filter')?.value, 'rules')) return true;
  return entryOf(node, 'title') !== undefined && node.entries.some(({ key }) => nearest(key, BESIDE_TITLE));
}

export function* documentsOf(reader: SigmaReader, nodes: readonly Node[]): Generator<SigmaDocument> {
  let template: Mapping | undefined;
  let previous: Mapping | undefined;
  for (const node of nodes) {
    reader.rule = undefined;
    if (reader.overspent) return;
    if (node.kind !== 'mapping') {
      if (isNull(node))
        reader.refuse(
          'refused/wrong-type',
          node.at,
          '',
          'This document is empty, which pySigma refuses. Delete the spare `---`.',
        );
      else reader.wrongShape(node, '', 'a mapping of keys', 'A Sigma document');
      continue;
    }
    const action = entryOf(node, 'action')?.value;
    const name = action && isText(action) ? action.text : '';
    if (!action || isNull(action)) {
      const kind = (['correlation', 'filter'] as const).find((key) => entryOf(node, key));
      yield kind
        ? { kind, node }
        : { kind: 'rule', node: (previous = template ? merged(reader, node, template, true) : node) };
    } else if (name === 'global') {
      previous = template = { ...node, entries: node.entries.filter(({ key }) => key !== 'action') };
    } else if (name === 'reset') {
      template = undefined;
    } else if (name === 'repeat') {
      yield {
        kind: 'rule',
        node: (previous = previous ? { ...merged(reader, previous, node, false), at: node.at } : node),
      };
    } else {
      reader.refuse(
        'refused/invalid-value',
        action.at,
        'action',
        `\`action\` must be ${listed(ACTIONS.map(inBackticks), 'or')}.${didYouMean(name, ACTIONS)}`,
      );
    }
  }
}

function merged(reader: SigmaReader, under: Mapping, over: Mapping, warns: boolean, depth = 0): Mapping {
  if (depth > DEEPEST_MERGE || !reader.affords(under.entries.length + over.entries.length, under.at)) return over;
  const winners = new Map((entriesOf(reader, over, '') ?? []).map((entry) => [entry.key, entry]));
  const entries = under.entries.map((entry) => {
    const winner = winners.get(entry.key);
    winners.delete(entry.key);
    if (!winner) return entry;
    if (entry.value.kind === 'mapping' && winner.value.kind === 'mapping') {
      return { ...entry, value: merged(reader, entry.value, winner.value, warns, depth + 1) };
    }
    if (warns)
      reader.warn(
        'suspect/readers-differ',
        entry.at,
        `The template above also sets ${inBackticks(entry.key)}, and in pySigma the template wins. Set it in one place.`,
      );
    return winner;
  });
  return { ...under, entries: [...entries, ...winners.values()] };
}
