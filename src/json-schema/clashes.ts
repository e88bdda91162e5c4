import { isObject } from '../text/collections.js';
import { choiceOf, type MessageStyle, nameOf, valueOf } from './message-style.js';
import { pointerTo } from './pointer.js';

type JsonObject = Readonly<Record<string, unknown>>;

/** A schema and those within it that may apply to the same value. */
function inPlace(schema: unknown): JsonObject[] {
  if (!isObject(schema)) return [];
  return [schema, ...[schema.allOf, schema.anyOf, schema.oneOf].flat().flatMap(inPlace)];
}

/** The keys of an object that a schema requires, and those whose values it describes. */
function keysNamed(schema: unknown, data: unknown): { required: string[]; described: string[] } {
  const parts = inPlace(schema);
  const present = (keys: string[]): string[] =>
    [...new Set(keys)].filter((key) => isObject(data) && Object.hasOwn(data, key));
  return {
    required: present(parts.flatMap(({ required }) => (Array.isArray(required) ? required : []))),
    described: present(parts.flatMap(({ properties }) => Object.keys(properties ?? {}))),
  };
}

/** What is wrong with a value that fits the schema under a `not`. */
export function ruledOut(style: MessageStyle, schema: unknown, data: unknown, pointer: string): string {
  const { required, described } = keysNamed(schema, data);
  const keys = [...new Set([...required, ...described])];
  if (keys.length === 0 || !isObject(data)) {
    return `is ${valueOf(style, data, pointer)}, which its schema rules out under \`not\``;
  }
  const names = keys.map((key) => {
    const name = nameOf(style, key);
    return described.includes(key) ? `${name} set to ${valueOf(style, data[key], pointerTo(pointer, key))}` : name;
  });
  if (inPlace(schema).some(({ anyOf, oneOf }) => anyOf ?? oneOf)) {
    return `has ${choiceOf(names, 'and')}, which its schema rules out under \`not\``;
  }
  return `must not have ${choiceOf(names, 'and')}${keys.length > 1 ? ' together' : ''}`;
}

/** What is wrong with a value that fits all these branches of a `oneOf`. */
export function ambiguous(style: MessageStyle, branches: readonly unknown[], data: unknown): string {
  const sentence = 'fits more than one of the forms that its schema allows, and must fit exactly one';
  const named = branches.map((branch) => keysNamed(branch, data));
  const distinctive = (lists: string[][]): string[] => {
    const sets = lists.map((list) => new Set(list));
    return [...new Set(lists.flat())].filter((key) => !sets.every((set) => set.has(key)));
  };
  const required = distinctive(named.map((each) => each.required));
  const keys = required.length > 1 ? required : distinctive(named.map((each) => [...each.required, ...each.described]));
  if (keys.length === 0) return sentence;
  const names = keys.map((key) => nameOf(style, key));
  return `has ${choiceOf(names, 'and')}${keys.length > 1 ? ' together' : ''}, so it ${sentence}`;
}
