import type { ErrorObject } from 'ajv';
import { isObject } from '../text/collections.js';
import { nearest } from '../text/nearest.js';
import { counted, formatNumber, inBackticks } from '../text/words.js';
import type { ErrorAlternatives } from './branches.js';
import { ambiguous, ruledOut } from './clashes.js';
import { expected, namedValues } from './expected.js';
import { choiceOf, type MessageStyle, nameOf, placeOf, suggestion, valueOf } from './message-style.js';
import { pointerTo } from './pointer.js';

export interface ShapeFault {
  readonly kind: 'missing-key' | 'unknown-key' | 'wrong-value';
  /** A missing key is reported at its object, and an unknown one at itself. */
  readonly pointer: string;
  readonly message: string;
  /** The key that is missing, or that an unknown one is a misspelling of, as a pointer. */
  readonly lacks?: string;
}

const MOST_COMPARED = 200;
const MOST_SUGGESTED = 2000;

export function worded(style: MessageStyle, errors: ErrorAlternatives): ShapeFault {
  const [error] = errors;
  const { instancePath: pointer, params, data } = error;
  const place = placeOf(style, pointer);
  const unknown: string | undefined = params.additionalProperty ?? params.unevaluatedProperty;
  if (unknown !== undefined) return unknownKey(style, error, unknown);
  if (error.keyword === 'propertyNames') {
    const message = `${place} takes no key named ${nameOf(style, params.propertyName)}.${keyRule(error.schema)}`;
    return { kind: 'unknown-key', pointer: pointerTo(pointer, params.propertyName), message };
  }
  if ('missingProperty' in params) {
    const names = choiceOf(errors.map((each) => nameOf(style, each.params.missingProperty ?? params.missingProperty)));
    const why = 'property' in params ? `, which ${nameOf(style, params.property)} needs beside it` : '';
    const lacks = pointerTo(pointer, params.missingProperty);
    const message = `${place} lacks the key ${names}${why}.${misspellingHint(style, error)}`;
    return { kind: 'missing-key', pointer, lacks, message };
  }
  const wanted = errors.flatMap((each) => expected(style, each));
  const lists = errors.map(namedValues);
  const named = lists.filter(({ length }) => length <= MOST_SUGGESTED).flat();
  const hint = wanted.length === 1 && !error.parentSchema?.examples ? '' : suggestion(style, data, named);
  const says =
    wanted.length > 0 ? `takes ${choiceOf(wanted)}, not ${valueOf(style, data, pointer)}` : broken(style, error);
  return { kind: 'wrong-value', pointer, message: `${place} ${says}.${hint}` };
}

/** An object that allows other keys reports a misspelt one only as a missing key, so the hint goes there. */
function misspellingHint(style: MessageStyle, { params, parentSchema, data }: ErrorObject): string {
  const known = keysOf(parentSchema);
  if (parentSchema?.additionalProperties === false || !known.includes(params.missingProperty)) return '';
  const given = Object.keys(data as object).slice(0, MOST_COMPARED);
  const others = given.filter((key) => !known.includes(key));
  const slip = nearest(params.missingProperty, others);
  return slip === undefined ? '' : ` Is ${nameOf(style, slip)} a slip for it?`;
}

/** The keys that a schema describes, itself or in the parts of its `allOf`. */
function keysOf(schema: unknown): string[] {
  if (!isObject(schema)) return [];
  const inParts = Array.isArray(schema.allOf) ? schema.allOf.flatMap(keysOf) : [];
  return [...Object.keys(schema.properties ?? {}), ...inParts];
}

function unknownKey(style: MessageStyle, error: ErrorObject, key: string): ShapeFault {
  const { keyword, instancePath, parentSchema, data } = error;
  const known =
    keyword === 'unevaluatedProperties' ? keysOf(parentSchema) : Object.keys(parentSchema?.properties ?? {});
  const required: string[] = Array.isArray(parentSchema?.required) ? parentSchema.required : [];
  const absent = [...new Set([...known, ...required])].filter((name) => !Object.hasOwn(data as object, name));
  const meant = nearest(key, absent) ?? nearest(key, known);
  const patterns = Object.keys(parentSchema?.patternProperties ?? {}).map(
    (each) => `keys that match ${inBackticks(each)}`,
  );
  const takes = [...known.map((name) => nameOf(style, name)), ...patterns];
  const complete = takes.length > 0 && parentSchema?.additionalProperties === false;
  const rule = complete ? ` It takes ${choiceOf(takes, 'and')}.` : '';
  const hint = meant === undefined ? '' : ` Did you mean ${nameOf(style, meant)}?`;
  return {
    kind: 'unknown-key',
    pointer: pointerTo(instancePath, key),
    message: `${placeOf(style, instancePath)} has an unknown key ${nameOf(style, key)}.${hint}${rule}`,
    lacks: meant === undefined ? undefined : pointerTo(instancePath, meant),
  };
}

function keyRule(schema: unknown): string {
  if (!isObject(schema)) return '';
  if (typeof schema.pattern === 'string') return ` Its keys must match ${inBackticks(schema.pattern)}.`;
  return Array.isArray(schema.enum) ? ` It takes ${choiceOf(schema.enum.map(String).map(inBackticks), 'and')}.` : '';
}

/** What is wrong with a value that is of the right kind. */
function broken(style: MessageStyle, { keyword, params, data, schema, instancePath }: ErrorObject): string {
  const bound = keyword.startsWith('min') ? 'needs at least' : 'takes at most';
  switch (keyword) {
    case 'minItems':
    case 'maxItems':
    case 'items':
    case 'additionalItems':
    case 'unevaluatedItems':
      return `${bound} ${counted(params.limit, 'item')}, but has ${formatNumber((data as unknown[]).length)}`;
    case 'minProperties':
    case 'maxProperties':
      return `${bound} ${counted(params.limit, 'key')}, but has ${formatNumber(Object.keys(data as object).length)}`;
    case 'uniqueItems': {
      const [first, second] = [Math.min(params.i, params.j), Math.max(params.i, params.j)];
      const item = valueOf(style, (data as unknown[])[first], instancePath);
      return `lists ${item} twice, at [${first}] and [${second}]`;
    }
    case 'contains': {
      const most = params.maxContains === undefined ? '' : ` and at most ${params.maxContains}`;
      return `needs at least ${params.minContains}${most} of the items that its schema describes under \`contains\``;
    }
    case 'oneOf':
    case 'anyOf':
      if (!params.passingSchemas) return 'fits none of the forms that its schema allows';
      return ambiguous(
        style,
        params.passingSchemas.map((index: number) => (schema as unknown[])[index]),
        data,
      );
    case 'not':
      return ruledOut(style, schema, data, instancePath);
    case 'enum':
    case 'false schema':
      return 'is not allowed here';
    default:
      return `breaks the ${inBackticks(keyword)} of its schema`;
  }
}
