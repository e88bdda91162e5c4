import { isObject, pointerTo } from '../../json-schema/pointer.js';

/** An object in a schema file that is, or that a `$ref` could use as, a schema. */
export interface Part {
  readonly schema: Readonly<Record<string, unknown>>;
  readonly pointer: string;
  /** Each `$id` from the root down to it. */
  readonly ids: readonly string[];
  /** It stands where a draft says that a schema does, not under a keyword of the team's own. */
  readonly certain: boolean;
}

const words = (text: string): ReadonlySet<string> => new Set(text.split(' '));

const HOLD_DATA = words('const enum default examples dependentRequired $vocabulary');
const HOLD_NAMED = words('properties patternProperties dependentSchemas dependencies $defs definitions');
const HOLD_SCHEMAS = words(
  'allOf anyOf oneOf not if then else items prefixItems additionalItems unevaluatedItems contains ' +
    'additionalProperties unevaluatedProperties propertyNames contentSchema',
);

export function partsOf(root: unknown): Part[] {
  const parts: Part[] = [];
  const visit = (schema: unknown, pointer: string, above: readonly string[], certain: boolean): void => {
    if (Array.isArray(schema)) schema.forEach((item, index) => visit(item, pointerTo(pointer, index), above, certain));
    if (!isObject(schema)) return;
    const ids = typeof schema.$id === 'string' ? [...above, schema.$id] : above;
    parts.push({ schema, pointer, ids, certain });
    for (const [keyword, value] of Object.entries(schema)) {
      const at = pointerTo(pointer, keyword);
      if (HOLD_NAMED.has(keyword) && isObject(value)) {
        for (const [name, member] of Object.entries(value)) visit(member, pointerTo(at, name), ids, certain);
      } else if (!HOLD_DATA.has(keyword)) visit(value, at, ids, certain && HOLD_SCHEMAS.has(keyword));
    }
  };
  visit(root, '', [], true);
  return parts;
}
