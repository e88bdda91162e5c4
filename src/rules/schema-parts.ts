// The pieces of which each language builds its schema for editors.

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
