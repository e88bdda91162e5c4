// The schema may pass what the engine refuses, but must never mark what it loads. So it allows the null and empty
// values that the engine reads as missing, and its lengths count characters where the engine counts bytes.

/** A JSON Schema, draft 07, with the further keywords that editors read. */
export type Schema = Readonly<Record<string, unknown>>;
export type Properties = Readonly<Record<string, Schema>>;

export function ref(name: string): Schema {
  return { $ref: `#/definitions/${name}` };
}

/** Draft 07 ignores whatever stands beside a `$ref`. */
export function described(description: string | undefined, schema: Schema): Schema {
  return '$ref' in schema ? { description, allOf: [schema] } : { description, ...schema };
}

/** Accepts more than `schema`, without offering it: editors take no completions from under a `not`. */
export function besides(schema: Schema, more: Schema): Schema {
  const { description, ...rest } = schema;
  return { description, anyOf: [rest, { not: { not: more } }] };
}

export function orNull(schema: Schema): Schema {
  return besides(schema, { type: 'null' });
}

export function orEmpty(schema: Schema): Schema {
  return besides(schema, { enum: [null, ''] });
}

export function mapping(description: string, properties: Properties, required: readonly string[] = []): Schema {
  return {
    description,
    type: 'object',
    ...(required.length > 0 && { required }),
    properties,
    additionalProperties: false,
  };
}

export function list(description: string, items: Schema, maxItems?: number): Schema {
  return { description, type: 'array', items, maxItems };
}

export function text(description: string, maxLength: number, minLength = 1): Schema {
  return { description, type: 'string', minLength, maxLength };
}

export function choice(description: string | undefined, words: readonly string[]): Schema {
  // A schema with an empty `enum` is not valid, and an editor would drop all of it.
  return { description, type: 'string', ...(words.length > 0 && { enum: words }) };
}

export function matching(description: string, pattern: string, form: string): Schema {
  return { description, type: 'string', pattern, patternErrorMessage: `Write ${form}.` };
}

/** The engine reads `1_000`, `0b101` and `-0x1` as numbers, where YAML 1.2 sees text. */
const ENGINE_NUMBER = {
  type: 'string',
  pattern: '^([-+]?[0-9.][0-9a-fA-FxXoO.+-]*_[0-9a-fA-FxXoO._+-]*|[-+]?0[bBoOxX][-+]?[0-9a-fA-F]+)$',
};

export function numeric(description: string | undefined, minimum?: number, maximum?: number, type = 'integer'): Schema {
  return besides({ description, type, minimum, maximum }, ENGINE_NUMBER);
}

export function duration(description: string): Schema {
  const pattern = '^[-+]?(0|(([0-9]+(\\.[0-9]*)?|\\.[0-9]+)(ns|us|\u00b5s|\u03bcs|ms|s|m|h))+)$';
  const form = 'a number and a unit, as in 90s or 1h30m; there is no unit d';
  return besides({ ...matching(description, pattern, form), examples: ['30s', '1m', '5m', '1h'] }, { enum: [null, 0] });
}
