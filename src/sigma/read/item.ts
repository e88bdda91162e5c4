// One `field|modifier: values` of a selection.
import type { Field, Value } from '../../rules/field.js';
import { parseNetwork } from '../../rules/operands/network.js';
import type { Regex } from '../../rules/operands/regex.js';
import type { Operands, OperatorName, Predicate, Term, Written } from '../../rules/term.js';
import { didYouMean } from '../../text/nearest.js';
import { inBackticks } from '../../text/words.js';
import type { Node } from '../../yaml/node.js';
import { fieldAt, KEYWORDS } from '../field.js';
import { looseDashes, patternOf, sizeOfVariants, variantsOf } from '../patterns.js';
import { compileRegex } from '../regex/regex.js';
import { literalOf } from '../yaml.js';
import { modified, type Modified, MODIFIERS, type ValueKind } from './modifiers.js';
import type { SigmaReader } from './reader.js';

const PLACEHOLDER = /(?<!\\)%[^%]+%/;
/** An encoding after `windash` needs five variants for each dash. */
const MOST_ENCODED_DASHES = 4;
/** Towards the file's limit, each variant of a value counts, and a long one counts as several. */
const CHARACTERS_PER_VALUE = 32;

/** Values of one kind, which one predicate can hold. */
interface Batch {
  readonly how: Modified;
  readonly operator: OperatorName;
  readonly values: Value[];
  readonly valuesAt: number[];
}

/** `key` is empty for keywords. Nothing when the item is refused. */
export function readItem(reader: SigmaReader, key: string, node: Node, written: Written): Term | undefined {
  const { file, at, part } = written;
  const [path = '', ...names] = key.split('|');
  const before = reader.refusals;
  for (const name of names) {
    if (MODIFIERS.has(name)) continue;
    reader.refuse(
      'refused/operator',
      at,
      part,
      `Sigma has no modifier ${inBackticks(name)}.${didYouMean(name, MODIFIERS.keys())}`,
    );
  }
  const nodes = node.kind === 'list' ? node.items : [node];
  if (reader.refusals > before || !reader.affords(nodes.length + names.length + 1, at)) return undefined;
  const field = path === '' ? KEYWORDS : fieldAt(path);
  const all = names.includes('all');

  const hows: Partial<Record<ValueKind, Modified | string>> = {};
  const batches: Batch[] = [];
  for (const item of nodes) {
    const read = valueOf(item);
    if (!read) {
      reader.wrongShape(item, part, 'text, a number, a truth value or null', `A value of ${inBackticks(key || part)}`);
      continue;
    }
    const how = (hows[read.kind] ??= modified(read.kind, names));
    const fault = typeof how === 'string' ? how : valueFault(read.value, how, field);
    if (fault !== undefined)
      reader.refuse(typeof how === 'string' ? 'refused/operator' : 'refused/invalid-value', item.at, part, fault);
    if (fault !== undefined || typeof how === 'string') continue;
    const { count, length } = sizeOfVariants(String(read.value), how.rewrites);
    if (!reader.affords(count * Math.ceil((length + 1) / CHARACTERS_PER_VALUE) - 1, item.at)) return undefined;
    const misread = item.kind === 'scalar' && how.kind !== 'presence' && misreading(item.text, read);
    if (misread) reader.warn('suspect/readers-differ', item.at, misread);
    const operator = operatorOf(read.value, how, field);
    let batch =
      all || how.kind === 'presence' ? undefined : batches.find((one) => one.how === how && one.operator === operator);
    if (!batch) batches.push((batch = { how, operator, values: [], valuesAt: [] }));
    batch.values.push(how.timePart ? Math.trunc(Number(read.value)) : read.value);
    batch.valuesAt.push(item.at);
  }
  if (reader.refusals > before) return undefined;
  if (nodes.length === 0 && path !== '')
    batches.push({ how: { kind: 'null', rewrites: [] }, operator: 'is_null', values: [], valuesAt: [] });

  const terms = batches.map(({ how, operator, values, valuesAt }): Term => {
    const operands = operandsOf(how);
    const term: Predicate = {
      kind: 'predicate',
      file,
      at,
      part,
      field,
      operator,
      values: operator === 'is_null' ? [] : values,
      valuesAt,
      operands,
      key,
      compiled: undefined,
    };
    return operator === 'exists' && values[0] === false ? { kind: 'not', file, at, part, term } : term;
  });
  const term: Term =
    terms.length === 1 && terms[0] ? terms[0] : { kind: all ? 'all' : 'any', file, at, part, terms, key };
  return names.includes('neq') ? { kind: 'not', file, at, part, term } : term;
}

/** A whole number that a double cannot hold stays exact as text. */
function valueOf(node: Node): { readonly kind: ValueKind; readonly value: Value } | undefined {
  if (node.kind !== 'scalar') return undefined;
  if (node.type === 'null') return { kind: 'null', value: '' };
  const value = literalOf(node);
  if (value === undefined) return undefined;
  if (typeof value === 'string') return { kind: 'text', value };
  if (typeof value === 'boolean') return { kind: 'boolean', value };
  return {
    kind: 'number',
    value: typeof value === 'number' || Number.isSafeInteger(Number(value)) ? Number(value) : String(value),
  };
}

/** Where the type that YAML 1.1 gives a plain value hides what was written. */
function misreading(
  text: string,
  { kind, value }: { readonly kind: ValueKind; readonly value: Value },
): string | undefined {
  const cure = 'If it is meant as text, put it in quotes.';
  if (kind === 'boolean')
    return /^(?:true|false)$/i.test(text) ? undefined : `pySigma reads ${inBackticks(text)} as \`${value}\`. ${cure}`;
  if (kind !== 'number') return undefined;
  if (typeof value === 'string')
    return `pySigma may round a number as large as ${inBackticks(text)}. Put it in quotes.`;
  return /^[-+]?0[\dbx]|[:_]|\.\d+0$/.test(text)
    ? `pySigma reads ${inBackticks(text)} as the number ${value}. ${cure}`
    : undefined;
}

function regexOf(value: Value, { i = false, m = false, s = false }: Modified): Regex | string {
  return compileRegex(String(value), { i, m, s });
}

function valueFault(value: Value, how: Modified, field: Field): string | undefined {
  const text = String(value);
  if (field.everywhere && how.kind === 'null') return 'A keyword cannot be empty or null.';
  if (field.everywhere && how.kind === 'presence') return '`exists` needs a field.';
  if (how.kind === 'regex') {
    const regex = regexOf(value, how);
    return typeof regex === 'string'
      ? `This regular expression does not load: ${regex.replace(/\.$/, '')}.`
      : undefined;
  }
  if (how.kind === 'network' && !parseNetwork(text))
    return `${inBackticks(text)} is no network. Write its first address and a prefix length, as in \`10.0.0.0/8\`.`;
  if (how.literal && patternOf(text).some((part) => typeof part !== 'string'))
    return 'Under this modifier a value can hold no wildcard. For the character itself, write `\\*` or `\\?`.';
  const dashes = how.rewrites.indexOf('windash');
  if (dashes < 0 || how.rewrites.slice(dashes).every((rewrite) => rewrite === 'windash')) return undefined;
  if (dashes > 0) return '`windash` cannot stand between two encodings. Put it first.';
  return looseDashes(text) > MOST_ENCODED_DASHES
    ? `Before an encoding, \`windash\` may vary at most ${MOST_ENCODED_DASHES} dashes. Split the value.`
    : undefined;
}

const OPERATORS_BY_KIND = {
  number: 'number_is',
  boolean: 'truth_is',
  null: 'is_null',
  regex: 'regex',
  network: 'in_network',
  reference: 'same_as',
  presence: 'exists',
} as const;

function operatorOf(
  value: Value,
  { kind, expands, comparison, openStart, openEnd }: Modified,
  { everywhere }: Field,
): OperatorName {
  if (expands && PLACEHOLDER.test(String(value))) return 'placeholder';
  if (kind === 'bound') return comparison ?? 'number_is';
  if (kind !== 'text' && !(everywhere && (kind === 'number' || kind === 'boolean'))) return OPERATORS_BY_KIND[kind];
  if (openStart) return openEnd ? 'like_inside' : 'like_end';
  return openEnd ? 'like_start' : everywhere ? 'like_inside' : 'like';
}

const PLAIN_TEXT: Operands = { patterns: (value) => [patternOf(String(value))] };

function operandsOf(how: Modified): Operands | undefined {
  const { kind, rewrites, cased, expands, timePart, openStart = false, openEnd = false } = how;
  if (kind === 'reference') return { reference: { field: (value) => fieldAt(String(value)), openStart, openEnd } };
  if (kind === 'regex') {
    const known = new Map<Value, Regex>();
    // A value that does not compile has been refused.
    return {
      regex: (value) => known.get(value) ?? (known.set(value, regexOf(value, how) as Regex).get(value) as Regex),
    };
  }
  if (kind !== 'text') return timePart && { timePart };
  if (rewrites.length === 0 && !cased && !expands) return PLAIN_TEXT;
  return {
    cased,
    patterns: (value) => variantsOf(expands ? String(value).replaceAll('\\%', '%') : String(value), rewrites),
  };
}
