import type { Value } from '../../rules/field.js';
import { isBlank } from '../../rules/live.js';
import { entriesOf, isText, MERGE_ADVICE } from '../../rules/read/keys.js';
import type { Predicate, Term } from '../../rules/term.js';
import { didYouMean, nearest } from '../../text/nearest.js';
import { formatNumber, inBackticks, listed } from '../../text/words.js';
import { isNull, type Node, type Pair } from '../../yaml/node.js';
import type { ContractField } from '../contract/contract.js';
import { OPERATOR_NAMES, operatorsFor, type SeagullOperator, SYNTAX } from '../operators.js';
import { literalIn, readableField, valueFor } from './field.js';
import type { SeagullReader } from './reader.js';

export const DEEPEST_TERM = 16;
export const MOST_VALUES = 4096;
const FORMS = ['field', 'all', 'any', 'not'];

/** What people bring from other rule languages. */
const FOREIGN: ReadonlyMap<string, string> = new Map([
  ...['in', 'any_of', 'values'].map((name) => [name, 'Write `one_of`.'] as const),
  ...['eq', 'is', 'value'].map((name) => [name, 'Write `equals`.'] as const),
  ...['not_equals', 'not_in', 'none_of', 'ne', 'absent'].map(
    (name) => [name, 'Put the condition under `not`.'] as const,
  ),
  ...['regex', 'matches', 're', 'like'].map((name) => [name, 'The language has no patterns.'] as const),
  ['cidr', 'The language has no address ranges: use `starts_with`.'],
  ['exists', 'Write `present`.'],
  ['and', 'Write `all`.'],
  ['or', 'Write `any`.'],
]);

/** Stops the reading of a term that is too deep: through an alias to itself, it could branch without end. */
class TooDeep extends Error {}

/** Nothing when any of it is refused. */
export function readTerm(reader: SeagullReader, node: Node, part: string): Term | undefined {
  const before = reader.refusals;
  try {
    const term = termAt(reader, node, part, 0);
    return reader.refusals === before ? term : undefined;
  } catch (error) {
    if (error instanceof TooDeep) return undefined;
    throw error;
  }
}

function termAt(reader: SeagullReader, node: Node, part: string, depth: number): Term | undefined {
  if (depth > DEEPEST_TERM) {
    const message = `Conditions nest more than ${DEEPEST_TERM} deep here. Flatten them, or look for an alias to itself.`;
    reader.refuse('refused/too-many', node.at, part, message);
    throw new TooDeep();
  }
  if (node.kind === 'list') {
    const message = 'A condition cannot be a list. Put the items under `all:` or `any:`.';
    return reader.refuse('refused/wrong-type', node.at, part, message);
  }
  const entries = entriesOf(reader, node, part, 'A condition');
  if (!entries) return undefined;
  const form = formOf(entries);
  if (!form) return refuseFormless(reader, entries, node.at, part);
  if (form.key === 'field') return predicateAt(reader, form, entries, node.at, part);

  for (const { key, at } of entries) {
    if (key === form.key) continue;
    const message = `${inBackticks(key)} cannot stand beside ${inBackticks(form.key)}. Give each condition its own item under \`all\`.`;
    reader.refuse('refused/unknown-key', at, part, key === '<<' ? MERGE_ADVICE : message);
  }
  const inner = `${part}.${form.key}`;
  if (form.key === 'not') {
    const term = termAt(reader, form.value, inner, depth + 1);
    return term && { kind: 'not', file: reader.file, at: node.at, part, term };
  }
  if (form.value.kind !== 'list') return reader.wrongShape(form.value, inner, 'a list');
  const { items } = form.value;
  if (items.length === 0)
    reader.refuse('refused/invalid-value', node.at, inner, `${inBackticks(form.key)} needs a condition.`);
  const terms = items.map((item, index) => termAt(reader, item, `${inner}[${index}]`, depth + 1));
  const kind = form.key === 'all' ? 'all' : 'any';
  return { kind, file: reader.file, at: node.at, part, terms: terms.filter((term) => !!term) };
}

function formOf(entries: readonly Pair[]): Pair | undefined {
  for (const form of FORMS) for (const entry of entries) if (entry.key === form) return entry;
  return undefined;
}

function refuseFormless(reader: SeagullReader, entries: readonly Pair[], at: number, part: string): undefined {
  const hints = entries.slice(0, 4).map(({ key }) => {
    if (key === '<<') return ` ${MERGE_ADVICE}`;
    if (reader.options.contract.fields.has(key))
      return ` Write ${inBackticks(`field: ${key}`)}, and an operator below it.`;
    return key === 'and' || key === 'or' ? ` ${FOREIGN.get(key)}` : didYouMean(key, FORMS);
  });
  const message = `A condition needs one of the keys \`field\`, \`all\`, \`any\` and \`not\`.${hints.find(Boolean) ?? ''}`;
  return reader.refuse('refused/missing-key', at, part, message);
}

function predicateAt(
  reader: SeagullReader,
  { value: name }: Pair,
  entries: readonly Pair[],
  at: number,
  termPart: string,
): Predicate | undefined {
  if (!isText(name) || name.text === '') return reader.wrongShape(name, `${termPart}.field`, "a field's path");
  const part = `${termPart}.${name.text}`;
  const field = readableField(reader, name.text, name.at, part);

  let predicate: Predicate | undefined;
  let first: string | undefined;
  for (const entry of entries) {
    if (entry.key === 'field') continue;
    const operator = operatorOf(reader, entry, field, part);
    if (operator && first !== undefined) {
      const message = `A condition takes one operator, and this has ${inBackticks(first)} too. Write two conditions under \`all\`.`;
      reader.refuse('refused/operator', entry.at, part, message);
    }
    first ??= entry.key;
    const operands = operator && operandsOf(reader, operator, entry.value, part);
    if (!operator || !operands) continue;
    const itemPart = (index: number): string => (operator === 'one_of' ? `${part}[${index}]` : part);
    const values = operands
      .map((node, index) => operandValue(reader, field, node, literalIn(node) === undefined ? itemPart(index) : part))
      .filter((value) => value !== undefined);
    if (!field || values.length < operands.length) continue;
    const valuesAt = operands.map((node) => node.at);
    const { file } = reader;
    predicate = { kind: 'predicate', file, at: name.at, part, field, operator, values, valuesAt, compiled: undefined };
  }
  if (first === undefined)
    reader.refuse('refused/operator', at, part, `This condition has no operator. ${choiceOf(field)}`);
  return predicate;
}

function choiceOf(field: ContractField | undefined): string {
  const names = field ? operatorsFor(field.kind) : OPERATOR_NAMES;
  return `${field ? inBackticks(field.path) : 'A field'} takes ${listed(names.map(inBackticks), 'or')}.`;
}

function operatorOf(
  reader: SeagullReader,
  { key, at }: Pair,
  field: ContractField | undefined,
  part: string,
): SeagullOperator | undefined {
  const name = OPERATOR_NAMES.find((known) => known === key);
  const refuse = (message: string): undefined => reader.refuse('refused/operator', at, part, message);
  if (name === undefined) {
    const meant = nearest(key, OPERATOR_NAMES);
    const cure = FOREIGN.get(key) ?? (meant ? `Did you mean ${inBackticks(meant)}?` : choiceOf(field));
    return refuse(key === '<<' ? MERGE_ADVICE : `${inBackticks(key)} is no operator. ${cure}`);
  }
  if (!field || SYNTAX[name].suits.includes(field.kind)) return name;
  return refuse(`${inBackticks(key)} does not suit a ${field.kind} field. ${choiceOf(field)}`);
}

function operandsOf(
  reader: SeagullReader,
  operator: SeagullOperator,
  node: Node,
  part: string,
): readonly Node[] | undefined {
  const { operand } = SYNTAX[operator];
  const refuse = (fault: string): undefined =>
    reader.refuse('refused/invalid-value', node.at, part, `${inBackticks(operator)} ${fault}`);
  if (operand === 'true') {
    return literalIn(node) === true ? [] : refuse('takes only `true`. To ask for a missing field, put it under `not`.');
  }
  if (isNull(node)) return refuse('has no value. Text that starts with `#`, and the word `null`, need quotes.');
  if (operand === 'literal') {
    if (node.kind !== 'list') return [node];
    const cure = operator === 'equals' ? '`one_of`' : 'one condition each under `any`';
    return refuse(`takes one value. For several, use ${cure}.`);
  }
  if (node.kind !== 'list') return reader.wrongShape(node, part, 'a list', '`one_of`');
  const { length } = node.items;
  if (length === 0) return refuse('needs at least one value.');
  if (length > MOST_VALUES) {
    const message = `\`one_of\` has ${formatNumber(length)} values, and the engine allows ${formatNumber(MOST_VALUES)}. Split it under \`any\`.`;
    reader.refuse('refused/too-many', node.at, part, message);
  }
  return node.items;
}

function operandValue(
  reader: SeagullReader,
  field: ContractField | undefined,
  node: Node,
  part: string,
): Value | undefined {
  const value = valueFor(reader, field, node, part);
  if (typeof value !== 'string' || !isBlank(value)) return value;
  const message =
    'A condition cannot compare with blank text. To ask for a missing field, put `present: true` under `not`.';
  return reader.refuse('refused/invalid-value', node.at, part, message);
}
