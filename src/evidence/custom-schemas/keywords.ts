// These replace keywords of the validator, through its interface for that. Its own round long integers, search an
// `enum` item by item, take any tiny number for a multiple, and match patterns out of reach of a time limit.
// `properties`, `if` and the lengths, where most of the time goes, are replaced only for speed.
import * as Browser from '@hyperjump/browser';
import { addKeyword, type Keyword, Validation, type ValidationContext } from '@hyperjump/json-schema/experimental';
import { type JsonNode, typeOf, value } from '@hyperjump/json-schema/instance/experimental';
import { canonicalText, isMultiple } from '../json/numbers.js';
import { exactOf, outlineOf } from './instance.js';
import { PatternBudget, patternOf } from './patterns.js';

type Numeric = number | bigint;
type TextTest = (text: string) => boolean;
type SchemaObject = Readonly<Record<string, unknown>>;
type KeyContext = ValidationContext & { readonly evaluatedProperties?: Set<string> };

/** The budget of the run whose record is being checked. Checking is synchronous, so runs cannot mix. */
export const current = { budget: new PatternBudget() };

const BASE = 'https://json-schema.org/keyword/';
const FORMAT_KEYWORDS = [
  '04/format',
  '06/format',
  '07/format',
  '2019-09/format',
  '2019-09/format-assertion',
  '2020-12/format',
];

function matcher(source: string): TextTest {
  const pattern = patternOf(source);
  return (text) => current.budget.test(source, pattern, text);
}

/** A keyword that tests values of one type, or of any. */
function assertion<Given, Value>(
  name: string,
  type: string | undefined,
  build: (given: Given, schema: SchemaObject) => ((value: Value) => boolean) | Promise<(value: Value) => boolean>,
): void {
  addKeyword<(value: Value) => boolean>({
    id: BASE + name,
    compile: async (given, _, schema) => build(Browser.value(given), Browser.value(schema)),
    interpret: (test, node) => (type !== undefined && typeOf(node) !== type) || test(exactOf(node) as Value),
  });
}

function among(allowed: readonly unknown[]): (value: unknown) => boolean {
  const isScalar = (item: unknown): boolean => typeof item !== 'object' || item === null;
  const scalars = new Set(allowed.filter(isScalar));
  const others = new Set(allowed.filter((item) => !isScalar(item)).map(canonicalText));
  return (item) => (isScalar(item) ? scalars.has(item) : others.size > 0 && others.has(canonicalText(item)));
}

/** The schema of some members. Records repeat most of their scalars, so those that passed are not checked again. */
interface MemberSchema {
  readonly address: string;
  readonly passed: Set<unknown>;
}

/** The schemas that apply to the member with a key. */
type MemberSchemas = (key: string) => readonly MemberSchema[] | undefined;

const [MOST_REMEMBERED, LONGEST_REMEMBERED] = [64, 1000];

function memberSchema(address: string): MemberSchema {
  return { address, passed: new Set() };
}

function passes({ address, passed }: MemberSchema, member: unknown, context: KeyContext, node?: JsonNode): boolean {
  // A plugin makes the answer depend on more than the value, and a full node may stand for a long integer.
  const short = typeof member === 'string' ? member.length <= LONGEST_REMEMBERED : typeof member !== 'object';
  const plain = short && !node && context.plugins.length === 0;
  if (plain && passed.has(member)) return true;
  const valid = Validation.interpret(address, node ?? outlineOf(member), context);
  if (valid && plain && passed.size < MOST_REMEMBERED) passed.add(member);
  return valid;
}

function memberKeyword(name: string, compile: Keyword<MemberSchemas>['compile']): void {
  const interpret = (schemasOf: MemberSchemas, node: JsonNode, context: KeyContext): boolean => {
    if (typeOf(node) !== 'object') return true;
    let valid = true;
    const object = value<SchemaObject>(node);
    let index = 0;
    for (const key in object) {
      const property = node.children[index++];
      const schemas = schemasOf(key);
      if (!schemas) continue;
      for (const schema of schemas) {
        if (!passes(schema, object[key], context, property?.children[1])) valid = false;
        context.evaluatedProperties?.add(key);
      }
    }
    return valid;
  };
  addKeyword({ id: BASE + name, compile, interpret, simpleApplicator: true });
}

/** Compiles an object of schemas. */
async function compileNamed(
  ...[given, ast, parent]: Parameters<Keyword<unknown>['compile']>
): Promise<[string, MemberSchema][]> {
  const named: [string, MemberSchema][] = [];
  for await (const [name, schema] of Browser.entries(given)) {
    named.push([name, memberSchema(await Validation.compile(schema as typeof given, ast, parent))]);
  }
  return named;
}

/** Loading a draft brings the validator's own keywords, so this follows each load. */
export function replaceKeywords(): void {
  assertion('enum', undefined, among);
  assertion('const', undefined, (only: unknown) => among([only]));
  assertion('uniqueItems', 'array', (unique: boolean) => (items: unknown[]) => {
    return !unique || new Set(items.map(canonicalText)).size === items.length;
  });
  assertion('multipleOf', 'number', (step: Numeric) => (number: Numeric) => isMultiple(number, step));
  assertion('exclusiveMinimum', 'number', (limit: Numeric) => (number: Numeric) => number > limit);
  assertion('exclusiveMaximum', 'number', (limit: Numeric) => (number: Numeric) => number < limit);
  for (const draft of ['', 'draft-04/']) {
    assertion(`${draft}minimum`, 'number', (limit: Numeric, { exclusiveMinimum }) => (number: Numeric) => {
      return exclusiveMinimum === true ? number > limit : number >= limit;
    });
    assertion(`${draft}maximum`, 'number', (limit: Numeric, { exclusiveMaximum }) => (number: Numeric) => {
      return exclusiveMaximum === true ? number < limit : number <= limit;
    });
  }
  // A character is one or two UTF-16 units, so most texts need no counting.
  assertion(
    'minLength',
    'string',
    (limit: number) => (text: string) => text.length / 2 >= limit || [...text].length >= limit,
  );
  assertion(
    'maxLength',
    'string',
    (limit: number) => (text: string) => text.length <= limit || [...text].length <= limit,
  );
  assertion('pattern', 'string', matcher);
  for (const name of FORMAT_KEYWORDS) {
    assertion<string, unknown>(`draft-${name}`, undefined, async (format) => {
      return (await import('./value-formats.js')).VALUE_FORMATS.get(format) ?? (() => true);
    });
  }
  // The validator's `then` and `else` apply the condition themselves, so `if` serves only the unevaluated keywords.
  addKeyword<string>({
    id: `${BASE}if`,
    compile: Validation.compile,
    interpret(address, node, context) {
      if (context.ast.plugins.size > 0) Validation.interpret(address, node, context);
      return true;
    },
  });
  memberKeyword('properties', async (...place) => {
    const byKey = new Map((await compileNamed(...place)).map(([key, schema]) => [key, [schema]]));
    return (key) => byKey.get(key);
  });
  memberKeyword('patternProperties', async (...place) => {
    const rules = (await compileNamed(...place)).map(([source, schema]) => ({ matches: matcher(source), schema }));
    return (key) => rules.filter(({ matches }) => matches(key)).map(({ schema }) => schema);
  });
  memberKeyword('additionalProperties', async (given, ast, parent) => {
    const { properties, patternProperties } = Browser.value<SchemaObject>(parent);
    const named = new Set(Object.keys(properties ?? {}));
    const patterns = Object.keys(patternProperties ?? {}).map(matcher);
    const schemas = [memberSchema(await Validation.compile(given, ast, parent))];
    return (key) => (named.has(key) || patterns.some((matches) => matches(key)) ? undefined : schemas);
  });
}
