export interface Draft {
  readonly name: string;
  readonly uri: string;
  /** Its place in the order of publication. */
  readonly order: number;
  /** Teaches the validator this draft's keywords and meta-schemas. */
  readonly load: () => Promise<{ setShouldValidateSchema(should: boolean): void }>;
}

// prettier-ignore
export const DRAFTS = [
  { name: '2020-12', order: 9, uri: 'https://json-schema.org/draft/2020-12/schema', load: () => import('@hyperjump/json-schema/draft-2020-12') },
  { name: '2019-09', order: 8, uri: 'https://json-schema.org/draft/2019-09/schema', load: () => import('@hyperjump/json-schema/draft-2019-09') },
  { name: '07', order: 7, uri: 'http://json-schema.org/draft-07/schema', load: () => import('@hyperjump/json-schema/draft-07') },
  { name: '06', order: 6, uri: 'http://json-schema.org/draft-06/schema', load: () => import('@hyperjump/json-schema/draft-06') },
  { name: '04', order: 4, uri: 'http://json-schema.org/draft-04/schema', load: () => import('@hyperjump/json-schema/draft-04') },
] as const satisfies readonly Draft[];

/** What a keyword's value is. A list of schemas counts as `schemas`, and an object of them as `named`. */
type Holds = 'schemas' | 'named' | 'reference' | 'data';

interface KeywordRule {
  readonly holds: Holds;
  readonly first: number;
  readonly last: number;
}

const ROWS: readonly (readonly [Holds, first: number, last: number, keywords: string])[] = [
  ['schemas', 4, 9, 'allOf anyOf oneOf not items additionalProperties'],
  ['schemas', 4, 8, 'additionalItems'],
  ['schemas', 6, 9, 'contains propertyNames'],
  ['schemas', 7, 9, 'if then else'],
  ['schemas', 8, 9, 'unevaluatedItems unevaluatedProperties'],
  ['schemas', 9, 9, 'prefixItems'],
  ['named', 4, 9, 'properties patternProperties'],
  ['named', 4, 7, 'dependencies'],
  ['named', 8, 9, 'dependentSchemas'],
  ['reference', 4, 9, '$ref'],
  ['reference', 8, 8, '$recursiveRef'],
  ['reference', 9, 9, '$dynamicRef'],
  ['data', 4, 9, 'type enum format pattern required uniqueItems multipleOf exclusiveMinimum exclusiveMaximum'],
  ['data', 4, 9, 'minimum maximum minLength maxLength minItems maxItems minProperties maxProperties'],
  ['data', 6, 9, 'const'],
  ['data', 8, 9, 'dependentRequired minContains maxContains'],
];

/** The keywords that take part in a verdict. */
export const KEYWORDS: ReadonlyMap<string, KeywordRule> = new Map(
  ROWS.flatMap(([holds, first, last, names]) => names.split(' ').map((name) => [name, { holds, first, last }])),
);

export function hasKeyword({ order }: Draft, keyword: string): boolean {
  const rule = KEYWORDS.get(keyword);
  return rule !== undefined && rule.first <= order && order <= rule.last;
}

/** Up to draft 07, an object with a `$ref` is that reference and nothing else. */
export function isOnlyReference(draft: Draft, schema: Readonly<Record<string, unknown>>): boolean {
  return draft.order <= 7 && typeof schema.$ref === 'string';
}

export function draftNamed(named: unknown): Draft | undefined {
  const bare = (uri: string): string => uri.replace(/^https?:|#$/g, '');
  return typeof named === 'string' ? DRAFTS.find(({ uri }) => bare(uri) === bare(named)) : undefined;
}
