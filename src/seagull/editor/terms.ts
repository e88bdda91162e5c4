import { choice, described, list, ref, type Schema } from '../../rules/schema-parts.js';
import { groupBy } from '../../text/collections.js';
import type { Contract, ContractField } from '../contract/contract.js';
import { operatorsFor, type SeagullOperator, SYNTAX } from '../operators.js';
import { numeric } from './parts.js';

export function hoverOf({ description, kind, class: onlyIn }: ContractField): string {
  const facts = `A ${kind} field${onlyIn === undefined ? '' : ` of the class ${onlyIn}`}.`;
  return description ? `${description} ${facts}` : facts;
}

export function fieldChoice(description: string, fields: readonly ContractField[]): Schema {
  const paths = fields.map((field) => field.path);
  return { ...choice(description, paths), enumDescriptions: fields.map(hoverOf) };
}

/** A value that a field can be compared with. */
export function literalOf(field: ContractField): Schema {
  if (field.kind === 'text') return { type: 'string', minLength: 1 };
  if (field.kind === 'truth') return { type: 'boolean' };
  if (field.kind === 'choice') return choice(undefined, field.choices ?? []);
  return numeric(undefined, field.min, field.max, field.fractional ? 'number' : 'integer');
}

function operandOf(name: SeagullOperator, field: ContractField): Schema {
  const { operand, meaning } = SYNTAX[name];
  if (operand === 'true') return { description: meaning, const: true };
  if (operand === 'list') return { ...list(meaning, literalOf(field), 4096), minItems: 1 };
  return described(meaning, literalOf(field));
}

/** One branch for each set of fields that take the same operators and values. An editor offers only the one that fits. */
function operatorBranches(contract: Contract): Schema[] {
  const alike = groupBy(contract.fields.values(), (field) => JSON.stringify(literalOf(field)));
  return [...alike.values()].map((fields) => {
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

export function termSchema(contract: Contract): Schema {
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
    then: { properties: { field }, minProperties: 2, maxProperties: 2, allOf: operatorBranches(contract) },
    // Directly beside `properties`, the count would stop yaml-language-server from offering them on an empty line.
    else: { properties: forms, additionalProperties: false, allOf: [{ minProperties: 1, maxProperties: 1 }] },
  };
}
