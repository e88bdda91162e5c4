import { described, list, ref, type Schema } from '../../rules/schema-parts.js';
import type { ContractField } from '../contract/contract.js';
import { operatorsFor, type SeagullOperator, SYNTAX } from '../operators.js';
import { literalOf, type SchemaFields } from './fields.js';

function operandOf(name: SeagullOperator, field: ContractField): Schema {
  const { operand, meaning } = SYNTAX[name];
  if (operand === 'true') return { description: meaning, const: true };
  if (operand === 'list') return { ...list(meaning, literalOf(field), 4096), minItems: 1 };
  return described(meaning, literalOf(field));
}

/** One branch for each set of fields that take the same operators and values. An editor offers only the one that fits. */
function operatorBranches({ alike }: SchemaFields): Schema[] {
  return alike.map((fields) => {
    const first = fields[0] as ContractField;
    const operators = operatorsFor(first.kind).map((name) => [name, operandOf(name, first)] as const);
    // Not an `enum`: while completing, yaml-language-server lets `outcome` pass for `outcome_reason` there.
    const paths = fields.map((field) => field.path.replaceAll('.', '\\.'));
    return {
      if: { properties: { field: { type: 'string', pattern: `^(${paths.join('|')})$` } } },
      then: { properties: { field: {}, ...Object.fromEntries(operators) }, additionalProperties: false },
    };
  });
}

export function termSchema(fields: SchemaFields): Schema {
  const field = described('The field of the event to ask about. Follow it with one operator.', ref('field'));
  const group = (description: string): Schema => ({ ...list(description, ref('term')), minItems: 1 });
  const forms = {
    field,
    all: group('Holds when every condition in the list does.'),
    any: group('Holds when at least one condition in the list does.'),
    not: described('Holds when the condition under it does not, as when its field is absent.', ref('term')),
  };
  return {
    type: 'object',
    if: { type: 'object', required: ['field'] },
    then: { properties: { field }, minProperties: 2, maxProperties: 2, allOf: operatorBranches(fields) },
    // Directly beside `properties`, the count would stop yaml-language-server from offering them on an empty line.
    else: { properties: forms, additionalProperties: false, allOf: [{ minProperties: 1, maxProperties: 1 }] },
  };
}
