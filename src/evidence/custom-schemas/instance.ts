import {
  cons,
  entries,
  fromJs,
  iter,
  type JsonNode,
  typeOf,
  value,
} from '@hyperjump/json-schema/instance/experimental';
import { isLong } from '../json/numbers.js';

/** The validator's nodes hold only doubles, so values with long integers are kept beside them. */
const exactValues = new WeakMap<JsonNode, unknown>();

/** A value as the validator reads it. `exact` is the same value with its long integers as `bigint`. */
export function instanceOf(parsed: unknown, exact: unknown): JsonNode {
  const root = fromJs(parsed as Parameters<typeof fromJs>[0]);
  if (exact !== parsed) remember(root, exact);
  return root;
}

/** The validator's keywords that read the nodes of an object's members, which an outline lacks. */
export const NEED_MEMBERS: readonly string[] = [
  'unevaluatedProperties',
  'propertyNames',
  'minProperties',
  'maxProperties',
];
const NO_NODES: JsonNode[] = [];

/** A cheaper node, for a bare verdict. It has no pointer, and its members get nodes only as `properties` and its kin reach them. */
export function outlineOf(parsed: unknown): JsonNode {
  const json = parsed as Parameters<typeof fromJs>[0];
  if (Array.isArray(json)) return cons('', '', json, 'array', json.map(outlineOf));
  return cons('', '', json, json === null ? 'null' : (typeof json as JsonNode['type']), NO_NODES);
}

function remember(node: JsonNode, exact: unknown): void {
  if (exact === value(node)) return;
  exactValues.set(node, exact);
  if (typeOf(node) === 'array') [...iter(node)].forEach((item, index) => remember(item, (exact as unknown[])[index]));
  if (typeOf(node) !== 'object') return;
  for (const [key, member] of entries(node)) remember(member, (exact as Record<string, unknown>)[value<string>(key)]);
}

export function exactOf(node: JsonNode): unknown {
  const parsed = value(node);
  const mayDiffer = typeof parsed === 'number' ? isLong(parsed) : typeof parsed === 'object';
  return mayDiffer ? (exactValues.get(node) ?? parsed) : parsed;
}
