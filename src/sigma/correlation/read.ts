// The keys under `correlation`.
import { decimalOf } from '../../rules/field.js';
import { entriesOf, isText, Keys, subpart } from '../../rules/read/keys.js';
import type { Correlation } from '../../rules/rule.js';
import { type Named, predicate, type Term } from '../../rules/term.js';
import { didYouMean, nearest } from '../../text/nearest.js';
import { formatNumber, inBackticks, listed } from '../../text/words.js';
import { entryOf, type Mapping, type Node, type Scalar } from '../../yaml/node.js';
import { fieldAt } from '../field.js';
import { readCondition } from '../read/condition.js';
import { anyCaseOf, openKeys } from '../read/header.js';
import type { SigmaReader } from '../read/reader.js';
import type { CorrelationKeys, Reference, SigmaRule } from '../rule.js';
import { literalOf } from '../yaml.js';
import { parseTimespan, TIMESPAN_FORM } from './timespan.js';

const TYPES: Readonly<Record<string, Correlation['measure']>> = {
  event_count: 'events',
  value_count: 'values',
  value_sum: 'sum',
  value_avg: 'average',
  value_median: 'percentile',
  value_percentile: 'percentile',
  temporal: 'rules',
  temporal_ordered: 'ordered',
};
export const CORRELATION_TYPES = Object.keys(TYPES);
export const COMPARISONS = ['gt', 'gte', 'lt', 'lte', 'eq', 'neq'] as const;
const TYPE = anyCaseOf(CORRELATION_TYPES);
const OPTIONAL_KEYS = ['group-by', 'aliases', 'generate', 'condition'];
const MOST_REFERENCES = 1000;

/** What is refused leaves the result incomplete: the caller drops it. */
export function readCorrelation(
  reader: SigmaReader,
  document: Mapping,
): Pick<SigmaRule, 'kind' | 'stages' | 'window' | 'correlation'> | undefined {
  const block = entryOf(document, 'correlation')?.value as Node;
  const keys = openKeys(reader, block, 'correlation');
  if (!keys || block.kind !== 'mapping') return undefined;
  for (const { key, at } of block.entries) {
    const meant = nearest(key, OPTIONAL_KEYS);
    if (!meant || keys.entry(meant)) continue;
    const message = `A correlation has no key ${inBackticks(key)}, so this is ignored. Did you mean ${inBackticks(meant)}?`;
    reader.warn('suspect/readers-differ', at, message);
  }
  const missing = (key: string, cure: string): undefined => keys.refuse(key, `is missing. ${cure}`);
  const type = keys.text('type', TYPE)?.toLowerCase() ?? '';
  const measure = TYPES[type];
  const span = keys.get('timespan') ?? missing('timespan', 'Say how long the window is, as in `5m`.');
  const within = span?.kind === 'scalar' ? parseTimespan(span.text) : undefined;
  if (span && !within) keys.refuse('timespan', `must be above zero, and ${TIMESPAN_FORM}.`);
  const groupBy = readReferences(reader, keys, 'group-by').map(({ name }) => fieldAt(name));
  const aliases = readAliases(reader, keys);
  const generate = [keys.get('generate'), entryOf(document, 'generate')?.value].some(
    (node) => node?.kind === 'scalar' && literalOf(node) === true,
  );
  const flag = keys.get('generate');
  if (flag && (flag.kind !== 'scalar' || flag.type !== 'boolean'))
    reader.wrongShape(flag, 'correlation.generate', '`true` or `false`');
  if (!measure) return undefined;

  const references = readReferences(reader, keys, 'rules').filter(
    ({ name }, index, all) => index > MOST_REFERENCES || all.findIndex((other) => other.name === name) === index,
  );
  if (references.length > MOST_REFERENCES)
    return keys.refuse(
      'rules',
      `may name ${formatNumber(MOST_REFERENCES)} rules, which is the limit.`,
      'refused/too-many',
    );
  const condition = keys.get('condition');
  const temporal = measure === 'rules' || measure === 'ordered';
  let correlation: Correlation | undefined;
  if (condition && isText(condition) && temporal) {
    const seen = readExtended(reader, condition, references, keys.get('rules') !== undefined);
    correlation = { measure, fields: [], bounds: [{ comparison: 'eq', value: 1 }], seen };
  } else if (condition) correlation = readBounds(reader, condition, type, measure);
  else if (temporal) correlation = { measure, fields: [], bounds: [{ comparison: 'gte', value: references.length }] };
  else missing('condition', 'Say when it fires, as in `condition: { gte: 10 }`.');
  if (references.length === 0 && !(condition && isText(condition)))
    missing('rules', 'List the ids or names of the rules that it counts.');

  const written = {
    within: keys.written('timespan'),
    groupBy: keys.written('group-by'),
    atLeast: keys.written(condition ? 'condition' : 'rules'),
  };
  const window = { within: within ?? 0n, groupBy, atLeast: 0, capacity: Infinity, correlation, written };
  return { kind: 'correlation', stages: [], window, correlation: { references, aliases, generate } };
}

/** One name or a list of them, under `key`. */
function readReferences(reader: SigmaReader, keys: Keys, key: string): Reference[] {
  const node = keys.get(key);
  const part = subpart(keys.part, key);
  return (node?.kind === 'list' ? node.items : node ? [node] : []).flatMap((item) =>
    isText(item)
      ? { file: reader.file, at: item.at, part, name: item.text }
      : (reader.wrongShape(item, part, 'text', `An item of ${inBackticks(key)}`) ?? []),
  );
}

function readAliases(reader: SigmaReader, keys: Keys): CorrelationKeys['aliases'] {
  const node = keys.get('aliases');
  const entries = (node && entriesOf(reader, node, 'correlation.aliases')) ?? [];
  return new Map(
    entries.map(({ key, value }) => {
      const part = `correlation.aliases.${key}`;
      const fields = (entriesOf(reader, value, part, 'An alias') ?? []).flatMap(({ key: name, at, value: field }) => {
        if (!isText(field)) return reader.wrongShape(field, part, 'text', "A field's name") ?? [];
        return [[{ file: reader.file, at, part, name }, fieldAt(field.text)] as const];
      });
      return [key, fields];
    }),
  );
}

function readBounds(
  reader: SigmaReader,
  node: Node,
  type: string,
  measure: Correlation['measure'],
): Correlation | undefined {
  const keys = Keys.of(
    reader,
    node,
    'correlation.condition',
    [...COMPARISONS, 'field', 'percentile'],
    `The condition of ${inBackticks(type)}`,
  );
  if (!keys) return undefined;
  const number = (key: string): number => {
    const value = keys.entry(key)?.value;
    const literal = value?.kind === 'scalar' ? literalOf(value) : undefined;
    const read = typeof literal === 'string' ? decimalOf(literal.trim()) : Number(literal);
    return Number.isFinite(read) ? read : (keys.refuse(key, 'must be a number.') ?? 0);
  };
  const bounds = COMPARISONS.filter((comparison) => keys.entry(comparison)).map((comparison) => ({
    comparison,
    value: number(comparison),
  }));
  const isRange =
    bounds.length === 2 && bounds[0]?.comparison.startsWith('gt') && bounds[1]?.comparison.startsWith('lt');
  if (isRange) {
    const message = 'The specification allows a range, but pySigma refuses two bounds. To convert the rule, keep one.';
    reader.warn('suspect/readers-differ', node.at, message);
  }
  if (bounds.length !== 1 && !isRange && !COMPARISONS.some((comparison) => keys.isMisspelt(comparison))) {
    reader.refuse(
      'refused/operator',
      node.at,
      keys.part,
      `The condition takes exactly one of ${listed(COMPARISONS.map(inBackticks), 'or')}.`,
    );
  }
  const fields = readReferences(reader, keys, 'field').map(({ name }) => fieldAt(name));
  if (type.startsWith('value_') && fields.length === 0)
    keys.refuse('field', `is missing: ${inBackticks(type)} needs to know what to measure.`);
  const percentile = keys.get('percentile') ? number('percentile') : undefined;
  if (percentile !== undefined && (percentile < 0 || percentile > 100))
    keys.refuse('percentile', 'must be from 0 to 100.');
  return {
    measure,
    fields: type.startsWith('value_') ? fields : [],
    bounds,
    percentile: type === 'value_percentile' ? percentile : undefined,
  };
}

/** A condition over rule names. Unless the rules are `listed`, it adds each name to `references`. */
function readExtended(reader: SigmaReader, node: Scalar, references: Reference[], listed: boolean): Term | undefined {
  const { file } = reader;
  const part = 'correlation.condition';
  const refuse = (at: number, message: string): undefined => reader.refuse('refused/invalid-value', at, part, message);
  const used = new Set(node.text.match(/[^\s()]+/g)?.filter((word) => !['and', 'or', 'not'].includes(word)));
  if (used.has('of') || used.size > MOST_REFERENCES || [...used].some((word) => !/^[a-z_]\w*$/i.test(word))) {
    return refuse(
      node.at,
      'The condition of a correlation takes only names of rules, `and`, `or`, `not` and brackets.',
    );
  }
  const { at } = node;
  if (!listed) references.push(...[...used].map((name) => ({ file, at, part, name })));
  const names = references.map(({ name }) => name);
  const unknown = [...used].find((name) => !names.includes(name));
  if (unknown)
    return refuse(at, `${inBackticks(unknown)} is not among the correlation's \`rules\`.${didYouMean(unknown, names)}`);
  const seen = names.map((name, index): Named => ({
    kind: 'named',
    file,
    at,
    part,
    name,
    term: { ...predicate(fieldAt(String(index)), 'exists'), file, at, part, key: name },
  }));
  const term = readCondition(reader, node, part, new Map(seen.map((named) => [named.name, named])));
  const unused = term && references.find(({ name }) => !used.has(name));
  return unused
    ? refuse(unused.at, `The condition does not use ${inBackticks(unused.name)}. Use it, or delete it from \`rules\`.`)
    : term;
}
