// The operators that Seagull's rules can name, and what each takes.
import type { FieldKind } from '../rules/field.js';
import type { OperatorName } from '../rules/term.js';

interface OperatorSyntax {
  readonly suits: readonly FieldKind[];
  readonly operand: 'literal' | 'list' | 'true';
  /** When it holds, for editors. */
  readonly meaning: string;
}

const ANY_KIND = ['text', 'number', 'choice', 'truth'] as const;

function taking(
  suits: readonly FieldKind[],
  meaning: string,
  operand: OperatorSyntax['operand'] = 'literal',
): OperatorSyntax {
  return { suits, operand, meaning };
}

export const SYNTAX = {
  equals: taking(ANY_KIND, 'The field is exactly this value.'),
  one_of: taking(['text', 'number', 'choice'], 'The field is exactly one of these values.', 'list'),
  contains: taking(['text'], 'The field has this text somewhere in it.'),
  starts_with: taking(['text'], 'The field starts with this text.'),
  ends_with: taking(['text'], 'The field ends with this text.'),
  above: taking(['number'], 'The field is greater than this number.'),
  at_least: taking(['number'], 'The field is this number or greater.'),
  below: taking(['number'], 'The field is less than this number.'),
  at_most: taking(['number'], 'The field is this number or less.'),
  present: taking(ANY_KIND, 'The event has the field, with a value other than its zero value.', 'true'),
} satisfies Partial<Record<OperatorName, OperatorSyntax>>;

export type SeagullOperator = keyof typeof SYNTAX;
export const OPERATOR_NAMES = Object.keys(SYNTAX) as SeagullOperator[];

export function operatorsFor(kind: FieldKind): SeagullOperator[] {
  return OPERATOR_NAMES.filter((name) => SYNTAX[name].suits.includes(kind));
}
