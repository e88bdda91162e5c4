// The fields of a contract in the schema. Messages that hold each other give far more paths than the contract has
// lines, so only the shallowest paths are listed, and what many paths share is defined once.
import { choice, described, orNull, type Properties, ref, type Schema } from '../../rules/schema-parts.js';
import { groupBy } from '../../text/collections.js';
import { CLASS_FIELD, type Contract, type ContractField } from '../contract/contract.js';
import { UNGROUPABLE } from '../read/logic.js';
import { numeric } from './parts.js';

/** Listed beyond one for each field that the contract declares. */
const EXTRA_PATHS = 2000;

export interface SchemaFields {
  /** The listed fields, in sets that take the same operators and values. */
  readonly alike: readonly (readonly ContractField[])[];
  /** `field`, `groupField`, and all that `event` and `step` refer to. */
  readonly definitions: Properties;
  readonly event: Properties;
  readonly step: Properties;
  /** The keywords that let an event hold the paths that are not listed. */
  readonly unlisted: Schema;
}

export function schemaFields(contract: Contract): SchemaFields {
  const { listed, pattern } = listedFields(contract);
  const alike = alikeFields(listed);
  const definitions: Record<string, Schema> = {};
  const event = new Map<string, Schema>();
  const step = new Map<string, Schema>();
  const names = new Map<ContractField, string>();
  for (const [index, fields] of alike.entries()) {
    definitions[`value${index}`] = valueOf(fields[0] as ContractField);
    const byHover = new Map<string, string>();
    for (const field of fields) {
      const hover = hoverOf(field);
      const name = byHover.get(hover) ?? `value${index}_${byHover.size}`;
      definitions[name] ??= described(hover, ref(`value${index}`));
      definitions[`${name}_orNull`] ??= orNull(ref(name));
      byHover.set(hover, name);
      names.set(field, name);
    }
  }
  for (const field of listed.filter(({ path }) => path !== CLASS_FIELD)) {
    event.set(field.path, ref(`${names.get(field)}`));
    step.set(field.path, ref(`${names.get(field)}_orNull`));
  }

  const groupable = pathChoices(listed.filter(({ path }) => !UNGROUPABLE.has(path)));
  const others = pathChoices(listed.filter(({ path }) => UNGROUPABLE.has(path)));
  return {
    alike,
    definitions: {
      field: { description: 'A field of the event.', anyOf: [ref('groupable'), ...others] },
      groupField: described('A field to group events by.', ref('groupable')),
      groupable: pattern
        ? { anyOf: [...groupable, { type: 'string', pattern }] }
        : (groupable[0] ?? { type: 'string' }),
      ...definitions,
    },
    event: Object.fromEntries(event),
    step: Object.fromEntries(step),
    unlisted: pattern ? { patternProperties: { [pattern]: {} } } : {},
  };
}

/** `pattern` matches each path that is left out, and any other as deep that is made of the same names. */
function listedFields({ fields, declared }: Contract): { listed: ContractField[]; pattern?: string } {
  const most = declared + EXTRA_PATHS;
  if (fields.size <= most) return { listed: [...fields.values()] };
  const byDepth = [...fields.values()].map((field) => ({ field, steps: field.path.split('.') }));
  const rest = byDepth.sort((a, b) => a.steps.length - b.steps.length).splice(most);
  const among = (names: readonly string[]): string => `(?:${[...new Set(names)].join('|')})`;
  const parents = among(rest.flatMap(({ steps }) => steps.slice(0, -1)));
  const leaves = among(rest.flatMap(({ steps }) => steps.slice(-1)));
  const pattern = `^(?:${parents}\\.){${(rest[0]?.steps.length ?? 1) - 1},}${leaves}$`;
  return { listed: byDepth.map(({ field }) => field), pattern };
}

function alikeFields(fields: readonly ContractField[]): ContractField[][] {
  // The fields of one enum share its list, so a long one is never compared item by item.
  const byChoices = groupBy(fields, ({ choices }) => choices);
  return [...byChoices.values()].flatMap((some) => [
    ...groupBy(some, ({ kind, min, max, optional }) => `${kind} ${min} ${max} ${optional}`).values(),
  ]);
}

function hoverOf({ description, kind, optional, class: onlyIn }: ContractField): string {
  const facts = `${optional ? 'An optional' : 'A'} ${kind} field${onlyIn === undefined ? '' : ` of the class ${onlyIn}`}.`;
  return description ? `${description} ${facts}` : facts;
}

function pathChoices(fields: readonly ContractField[]): Schema[] {
  const paths = fields.map((field) => field.path);
  return paths.length > 0 ? [{ ...choice(undefined, paths), enumDescriptions: fields.map(hoverOf) }] : [];
}

/** A value that a field can be compared with. */
export function literalOf(field: ContractField): Schema {
  if (field.kind === 'text') return { type: 'string', minLength: 1 };
  if (field.kind === 'truth') return { type: 'boolean' };
  if (field.kind === 'choice') return choice(undefined, field.choices ?? []);
  return numeric(undefined, field.min, field.max, field.fractional ? 'number' : 'integer');
}

/** A case can hold a zero value only where that does not read as absent. */
function valueOf(field: ContractField): Schema {
  if (field.optional) return field.kind === 'text' ? { type: 'string' } : literalOf(field);
  return field.kind === 'truth' ? { const: true } : literalOf({ ...field, choices: field.choices?.slice(1) });
}
