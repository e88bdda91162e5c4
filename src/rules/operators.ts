import type { FieldKind, Value } from '../seagull/contract/contract.js';

export interface Operator {
  readonly suits: readonly FieldKind[];
  readonly operand: 'literal' | 'list' | 'true';
  /** When it holds, for editors and messages. */
  readonly meaning: string;
  /** Asked only about a value that is present and of the field's kind. */
  readonly holds: (value: Value, operands: readonly Value[]) => boolean;
}

function onText(meaning: string, holds: (value: string, operand: string) => boolean): Operator {
  return { suits: ['text'], operand: 'literal', meaning, holds: (v, all) => holds(v as string, all[0] as string) };
}

function onNumber(meaning: string, holds: (value: number, operand: number) => boolean): Operator {
  return { suits: ['number'], operand: 'literal', meaning, holds: (v, all) => holds(v as number, all[0] as number) };
}

const SHORT_LIST = 16;
const indexes = new WeakMap<readonly Value[], ReadonlySet<Value>>();

function among(value: Value, operands: readonly Value[]): boolean {
  if (operands.length <= SHORT_LIST) return operands.includes(value);
  let index = indexes.get(operands);
  if (!index) indexes.set(operands, (index = new Set(operands)));
  return index.has(value);
}

export const OPERATORS = {
  equals: {
    suits: ['text', 'number', 'choice', 'truth'],
    operand: 'literal',
    meaning: 'The field is exactly this value.',
    holds: among,
  },
  one_of: {
    suits: ['text', 'number', 'choice'],
    operand: 'list',
    meaning: 'The field is exactly one of these values.',
    holds: among,
  },
  contains: onText('The field has this text somewhere in it.', (value, text) => value.includes(text)),
  starts_with: onText('The field starts with this text.', (value, text) => value.startsWith(text)),
  ends_with: onText('The field ends with this text.', (value, text) => value.endsWith(text)),
  above: onNumber('The field is greater than this number.', (value, bound) => value > bound),
  at_least: onNumber('The field is this number or greater.', (value, bound) => value >= bound),
  below: onNumber('The field is less than this number.', (value, bound) => value < bound),
  at_most: onNumber('The field is this number or less.', (value, bound) => value <= bound),
  present: {
    suits: ['text', 'number', 'choice', 'truth'],
    operand: 'true',
    meaning: 'The event has the field, with a value other than its zero value.',
    holds: () => true,
  },
} satisfies Record<string, Operator>;

export type OperatorName = keyof typeof OPERATORS;
export const OPERATOR_NAMES = Object.keys(OPERATORS) as OperatorName[];

export function operatorsFor(kind: FieldKind): OperatorName[] {
  return OPERATOR_NAMES.filter((name) => (OPERATORS[name] as Operator).suits.includes(kind));
}
