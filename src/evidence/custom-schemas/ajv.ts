import {
  _,
  Ajv,
  type AnySchema,
  type CodeKeywordDefinition,
  type ErrorObject,
  type Options,
  type SchemaValidateFunction,
} from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { BranchErrors } from '../../json-schema/branches.js';
import { errorsOf } from '../../json-schema/faults.js';
import { isObject } from '../../json-schema/pointer.js';
import { partsOf } from './parts.js';
import { addFormats } from './string-formats.js';

export const DRAFTS = [
  { name: '2020-12', uri: 'https://json-schema.org/draft/2020-12/schema', Validator: Ajv2020 },
  { name: '2019-09', uri: 'https://json-schema.org/draft/2019-09/schema', Validator: Ajv2019 },
  { name: '07', uri: 'http://json-schema.org/draft-07/schema', Validator: Ajv },
] as const;

export type Draft = (typeof DRAFTS)[number];

/** The pattern that is being matched. After an interruption, it is the one that took too long. */
export const matching: { pattern?: string } = {};

/** Many schemas in use have escapes, such as `\-`, that only the older syntax allows. Throws when neither does. */
export function patternOf(source: string): RegExp {
  try {
    return new RegExp(source, 'u');
  } catch {
    return new RegExp(source);
  }
}

function watchedPattern(source: string): { test(text: string): boolean; toString(): string } {
  const pattern = patternOf(source);
  return {
    toString: () => String(pattern),
    test(text) {
      matching.pattern = source;
      const matches = pattern.test(text);
      matching.pattern = undefined;
      return matches;
    },
  };
}

/** Ajv's own compares every pair of items. */
const uniqueItems: SchemaValidateFunction = (unique: boolean, items: unknown[]) => {
  const sorted = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const seen = new Map<string, number>();
  const repeated = (item: unknown, index: number): boolean => {
    const text = JSON.stringify(item, sorted);
    const first = seen.get(text);
    if (first === undefined) seen.set(text, index);
    else uniqueItems.errors = [{ keyword: 'uniqueItems', params: { i: first, j: index } }];
    return first !== undefined;
  };
  return !unique || !items.some(repeated);
};

/** By Ajv's own, 0.07 is no multiple of 0.01. */
function multipleOf(step: number, value: number): boolean {
  if (Number.isInteger(step)) return value % step === 0;
  const times = value / step;
  return Math.abs(times - Math.round(times)) <= Math.abs(times) * 4 * Number.EPSILON;
}

/** Under `allErrors`, Ajv gathers errors until memory runs out. This keyword throws them once there are enough. */
const ERROR_LIMIT: CodeKeywordDefinition = {
  keyword: 'x-error-limit',
  trackErrors: true,
  code: ({ gen, errsCount }) => void gen.if(_`${errsCount} > 4000`, () => gen.throw(_`vErrors`)),
};

/** A copy of a schema with the limit in each part. Ajv gathers no errors under `not`. */
export function withErrorLimit(root: unknown): AnySchema {
  const copy = structuredClone(root);
  for (const { schema, pointer } of partsOf(copy)) {
    if (!/(?<!\/properties)\/not$/.test(pointer)) Object.assign(schema, { 'x-error-limit': true });
  }
  return copy as AnySchema;
}

const OPTIONS: Options = {
  verbose: true,
  messages: false,
  strict: false,
  logger: false,
  ownProperties: true,
  validateSchema: false,
  // Inlining copies a definition to each of its uses, so the code could be the square of the schema.
  inlineRefs: false,
};

export function ajvFor({ Validator }: Draft, allErrors: boolean): Ajv {
  const regExp = Object.assign(watchedPattern, { code: '' });
  const ajv = new Validator({ ...OPTIONS, allErrors, keywords: [ERROR_LIMIT], code: { regExp, optimize: false } });
  addFormats(ajv);
  ajv.removeKeyword('id').removeKeyword('uniqueItems').removeKeyword('multipleOf');
  ajv.addKeyword({ keyword: 'multipleOf', type: 'number', validate: multipleOf, errors: false });
  return ajv.addKeyword({ keyword: 'uniqueItems', type: 'array', validate: uniqueItems });
}

/** Tries a value on any part of the schemas that an Ajv instance holds. */
export function branchErrorsOn(ajv: Ajv): BranchErrors {
  let addresses: Map<unknown, string> | undefined;
  const refusal = { keyword: 'false schema', instancePath: '', schemaPath: '', params: {} } satisfies ErrorObject;
  return (schema, data) => {
    if (typeof schema === 'boolean') return schema ? [] : [{ ...refusal, data }];
    addresses ??= new Map(
      Object.entries(ajv.schemas).flatMap(([key, held]) =>
        partsOf(held?.schema).map(({ schema, pointer }) => {
          const fragment = pointer.split('/').map(encodeURIComponent).join('/');
          return [schema, `${key}#${fragment}`] as const;
        }),
      ),
    );
    const address = addresses.get(schema);
    const validate = address === undefined ? undefined : ajv.getSchema(address);
    return validate ? errorsOf(validate, data).errors : [];
  };
}
