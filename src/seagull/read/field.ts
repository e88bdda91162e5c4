// Field names and the values written for them, checked against the contract.
import type { Value } from '../../rules/field.js';
import { didYouMean } from '../../text/nearest.js';
import { inBackticks, listed } from '../../text/words.js';
import type { Node } from '../../yaml/node.js';
import { CLASS_FIELD, type ContractField, reaches, unreadableAt, VALUE_TYPES } from '../contract/contract.js';
import { FieldGuesser } from '../contract/likely-field.js';
import { literalOf } from '../yaml/scalar-type.js';
import type { SeagullReader } from './reader.js';

const WANTED = { text: 'text', choice: 'text', number: 'a number', truth: '`true` or `false`' } as const;

export function knownField(reader: SeagullReader, path: string, at: number, part: string): ContractField | undefined {
  const { contract } = reader.options;
  const field = contract.fields.get(path);
  if (field) return field;
  const unreadable = unreadableAt(contract, path);
  if (unreadable) return reader.refuse('refused/unknown-field', at, part, unreadable);
  reader.guesser ??= new FieldGuesser(contract, reader.file);
  const likely = reader.exhausted ? [] : reader.guesser.guess(path, reader.ruleClass);
  const own = contract.builtIn ? ' If your events have a `.proto` file, name it in the setting `contract`.' : '';
  const cure =
    likely.length > 0
      ? `Did you mean ${listed(likely.map(inBackticks), 'or')}?`
      : `\`rulegate fields\` lists them all.${own}`;
  const message = `The event contract has no field ${inBackticks(path)}. ${cure}`;
  return reader.refuse('refused/unknown-field', at, part, message);
}

/** A field that a rule of the reader's class can read. */
export function readableField(
  reader: SeagullReader,
  path: string,
  at: number,
  part: string,
): ContractField | undefined {
  const field = knownField(reader, path, at, part);
  const { ruleClass } = reader;
  if (!field || ruleClass === undefined) return field;
  if (reaches(ruleClass, field)) return path === CLASS_FIELD ? reader.options.classes.get(ruleClass)?.field : field;
  const owner = `belongs to the class ${inBackticks(field.class ?? '')}`;
  const message = `${inBackticks(path)} ${owner}, so a rule of class ${inBackticks(ruleClass)} cannot read it.`;
  return reader.refuse('refused/unknown-field', at, part, message);
}

export function literalIn(node: Node): Value | undefined {
  return node.kind === 'scalar' ? literalOf(node) : undefined;
}

/** A value of the field's kind, range and choices. With no field, only checks that the node is a literal. */
export function valueFor(
  reader: SeagullReader,
  field: ContractField | undefined,
  node: Node,
  part: string,
): Value | undefined {
  const value = literalIn(node);
  if (!field) return value === undefined ? reader.wrongShape(node, part, 'text or a number', 'A value') : undefined;
  if (value === undefined || typeof value !== VALUE_TYPES[field.kind]) {
    return reader.wrongShape(node, part, WANTED[field.kind], `A value for ${inBackticks(field.path)}`);
  }
  const fault = typeof value === 'number' ? numberFault(field, value) : choiceFault(field, value);
  return fault ? reader.refuse('refused/invalid-value', node.at, part, `${inBackticks(field.path)} ${fault}`) : value;
}

function choiceFault({ choices, zero }: ContractField, value: Value): string | undefined {
  const text = String(value);
  if (!choices || choices.includes(text)) return undefined;
  const usable = choices.filter((choice) => choice !== zero);
  const shown =
    usable.length > 12 ? 'one of the choices that `rulegate fields` lists' : listed(usable.map(inBackticks), 'or');
  return `is ${shown}, never ${inBackticks(text)}.${didYouMean(text, usable)}`;
}

function numberFault(field: ContractField, value: number): string | undefined {
  const { min = -Infinity, max = Infinity, fractional } = field;
  if (!Number.isFinite(value)) return 'takes only finite numbers.';
  if (!fractional && !Number.isInteger(value)) return `takes only whole numbers, not ${value}.`;
  return value < min || value > max ? `runs from ${min} to ${max}, so it is never ${value}.` : undefined;
}
