import type { EvaluationPlugin } from '@hyperjump/json-schema/experimental';
import type { JsonNode } from '@hyperjump/json-schema/instance/experimental';
import type { SchemaError } from '../../json-schema/branches.js';
import { stepsOf } from '../../json-schema/pointer.js';
import { isObject } from '../../text/collections.js';
import { canonicalText } from '../json/numbers.js';
import { isOnlyReference } from './drafts.js';
import { exactOf } from './instance.js';
import type { LinkedSchema } from './link.js';

type SchemaObject = Readonly<Record<string, unknown>>;

/** One schema applied to one value. It passed if it has no errors. */
interface Attempt {
  readonly address: string;
  readonly node: JsonNode;
  errors: SchemaError[];
  /** A subschema failed on this same value, so the keys that it describes count as unevaluated. */
  unsettled?: boolean;
}

/** The attempts of one keyword, up to a limit on their errors. */
interface KeywordAttempts {
  readonly attempts: Attempt[];
  errors: number;
}

const MOST_ERRORS = 4000;
const COMPARISONS: Readonly<Record<string, string>> = {
  minimum: '>=',
  maximum: '<=',
  exclusiveMinimum: '>',
  exclusiveMaximum: '<',
};

/** Watches the validator at work on a record that fails, and gathers its errors in the form that `shapeFaults` words. */
export class ErrorCollector implements EvaluationPlugin {
  readonly #schemas: Attempt[] = [];
  readonly #keywords: KeywordAttempts[] = [{ attempts: [], errors: 0 }];

  constructor(readonly linked: LinkedSchema) {}

  get errors(): SchemaError[] {
    return this.#keywords[0]?.attempts[0]?.errors ?? [];
  }

  beforeSchema(address: string, node: JsonNode): void {
    this.#schemas.push({ address, node, errors: [] });
  }

  beforeKeyword(): void {
    this.#keywords.push({ attempts: [], errors: 0 });
  }

  afterKeyword([, location]: [string, string, unknown], node: JsonNode, _: unknown, valid: boolean): void {
    const attempts = this.#keywords.pop()?.attempts ?? [];
    const attempt = this.#schemas.at(-1);
    if (valid || !attempt || (this.#keywords.at(-1)?.errors ?? 0) >= MOST_ERRORS) return;
    const keyword = location.slice(attempt.address.length + 1);
    if (attempt.unsettled && keyword.startsWith('unevaluated')) return;
    attempt.unsettled ||= attempts.some((each) => each.node === node && each.errors.length > 0);
    const schema = this.linked.parts.get(attempt.address)?.schema ?? {};
    attempt.errors = attempt.errors.concat(this.#errorsOf(keyword, schema, node, attempts)).slice(0, MOST_ERRORS);
  }

  afterSchema(_: string, node: JsonNode, __: unknown, valid: boolean): void {
    const [attempt, keyword] = [this.#schemas.pop(), this.#keywords.at(-1)];
    if (!attempt || !keyword || keyword.errors >= MOST_ERRORS) return;
    if (!valid && attempt.errors.length === 0) attempt.errors.push(errorAt(node, 'false schema'));
    keyword.errors += attempt.errors.length;
    if (!valid || node === this.#schemas.at(-1)?.node) keyword.attempts.push(attempt);
  }

  /** A schema with the parts that always apply beside it listed under `allOf`, for the words about its keys. */
  #expanded(schema: unknown, seen = new Set<unknown>()): unknown {
    if (!isObject(schema)) return schema;
    if (seen.has(schema)) return {};
    seen.add(schema);
    const target = this.linked.targets.get(schema);
    if (target && isOnlyReference(target.resource.draft, schema)) return this.#expanded(target.schema, seen);
    const beside = [schema.allOf ?? [], target?.schema ?? []].flat();
    return beside.length === 0 ? schema : { ...schema, allOf: beside.map((each) => this.#expanded(each, seen)) };
  }

  #errorsOf(keyword: string, schema: SchemaObject, node: JsonNode, attempts: readonly Attempt[]): SchemaError[] {
    const [given, data] = [schema[keyword], exactOf(node)];
    const own = (params: object, more?: Partial<SchemaError>): SchemaError => ({
      ...errorAt(node, keyword),
      params,
      schema: given,
      parentSchema: schema,
      ...more,
    });
    const missing = (keys: unknown): string[] =>
      Array.isArray(keys) ? keys.filter((key) => !Object.hasOwn(data as object, key)) : [];
    const isRefusal = ({ address }: Attempt): boolean => !this.linked.parts.has(address);
    const keyOf = (attempt: Attempt): string => stepsOf(attempt.node.pointer).at(-1) ?? '';
    const inner = attempts.flatMap(({ errors }) => errors);

    switch (keyword) {
      case 'required':
        return missing(given).map((missingProperty) => own({ missingProperty }));
      case 'dependencies':
      case 'dependentRequired':
        return Object.entries(given as object)
          .filter(([property]) => Object.hasOwn(data as object, property))
          .flatMap(([property, keys]) => missing(keys).map((missingProperty) => own({ property, missingProperty })))
          .concat(inner);
      case 'additionalProperties':
      case 'unevaluatedProperties': {
        if (!attempts.every(isRefusal)) return inner;
        const parentSchema = this.#expanded(schema) as SchemaObject;
        return attempts.map((each) => own({ additionalProperty: keyOf(each) }, { parentSchema }));
      }
      case 'items':
      case 'additionalItems':
      case 'unevaluatedItems': {
        const limit = attempts[0] ? Number(keyOf(attempts[0])) : 0;
        const allTheRest = keyword !== 'unevaluatedItems' || limit + attempts.length === (data as unknown[]).length;
        return given === false && allTheRest && !('contains' in schema) ? [own({ limit })] : inner;
      }
      case 'propertyNames':
        return attempts.map((each) => own({ propertyName: exactOf(each.node) }));
      case 'contains':
        return [own({ minContains: schema.minContains ?? 1, maxContains: schema.maxContains })];
      case 'not':
        return [own({}, { schema: this.#expanded(given) })];
      case 'anyOf':
      case 'oneOf': {
        const passingSchemas = attempts.flatMap(({ errors }, index) => (errors.length === 0 ? [index] : []));
        if (passingSchemas.length === 0) return [own({}, { branches: attempts.map(({ errors }) => errors) })];
        return [own({ passingSchemas }, { schema: (given as unknown[]).map((each) => this.#expanded(each)) })];
      }
      case 'uniqueItems':
        return [own(firstRepeat(data as unknown[]))];
    }
    if (inner.length > 0) return inner;
    const comparison = COMPARISONS[keyword];
    if (!comparison) return [own({ [keyword]: given, limit: given })];
    const exclusive = schema[keyword === 'minimum' ? 'exclusiveMinimum' : 'exclusiveMaximum'] === true;
    return [own({ comparison: exclusive ? comparison[0] : comparison, limit: given })];
  }
}

function errorAt(node: JsonNode, keyword: string): SchemaError {
  return { keyword, instancePath: node.pointer, schemaPath: '', params: {}, data: exactOf(node) };
}

function firstRepeat(items: readonly unknown[]): { i?: number; j?: number } {
  const seen = new Map<string, number>();
  for (const [j, item] of items.entries()) {
    const text = canonicalText(item);
    if (seen.has(text)) return { i: seen.get(text), j };
    seen.set(text, j);
  }
  return {};
}
