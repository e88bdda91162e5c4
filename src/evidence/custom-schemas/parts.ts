import { unescape } from 'node:querystring';
import { pointerTo } from '../../json-schema/pointer.js';
import { isObject } from '../../text/collections.js';
import { type Draft, draftNamed, hasKeyword, isOnlyReference, KEYWORDS } from './drafts.js';

type SchemaObject = Readonly<Record<string, unknown>>;

/** A schema with a URI of its own: a whole file, or a part with an `$id`. */
export interface Resource {
  readonly uri: string;
  readonly draft: Draft;
  readonly root: unknown;
  readonly pointer: string;
  readonly anchors: Map<string, SchemaObject>;
  /** `$recursiveAnchor` has the empty name. */
  readonly dynamicAnchors: Map<string, SchemaObject>;
}

/** An object in a schema file that is, or that a `$ref` could use as, a schema. */
export interface Part {
  readonly schema: SchemaObject;
  readonly pointer: string;
  readonly resource: Resource;
  /** It stands where its draft says that a schema does, not under a keyword of the team's own. */
  readonly certain: boolean;
}

const HOLD_DATA = new Set(['default', 'examples', '$vocabulary']);

export function resourceAt(uri: string, draft: Draft, root: unknown, pointer = ''): Resource {
  return { uri, draft, root, pointer, anchors: new Map(), dynamicAnchors: new Map() };
}

/** The two sides of a reference's `#`. */
export function splitReference(written: string): { readonly address: string; readonly fragment: string } {
  const [address = '', ...rest] = written.split('#');
  return { address, fragment: unescape(rest.join('#')) };
}

/** Nothing for a path that is relative to a URN. */
export function absoluteUri(address: string, base: string): string | undefined {
  if (address === '') return base;
  return URL.canParse(address, base) ? new URL(address, base).href : undefined;
}

/** The parts of a value that stands at `start` within a resource. Their anchors are added to their resources. */
export function partsOf(root: unknown, within: Resource, start = ''): Part[] {
  const parts: Part[] = [];
  const visit = (schema: unknown, pointer: string, above: Resource, certain: boolean): void => {
    if (Array.isArray(schema)) schema.forEach((item, index) => visit(item, pointerTo(pointer, index), above, certain));
    if (!isObject(schema)) return;
    const resource = identify(schema, pointer, above, certain);
    const { draft } = resource;
    parts.push({ schema, pointer, resource, certain });
    for (const [keyword, value] of Object.entries(schema)) {
      const defines = keyword === 'definitions' || keyword === '$defs';
      const holds = defines ? 'named' : KEYWORDS.get(keyword)?.holds;
      if (typeof value !== 'object' || holds === 'data' || HOLD_DATA.has(keyword)) continue;
      const at = pointerTo(pointer, keyword);
      const known = certain && (defines || hasKeyword(draft, keyword));
      if (holds !== 'named' || !isObject(value)) visit(value, at, resource, known);
      else for (const [name, member] of Object.entries(value)) visit(member, pointerTo(at, name), resource, known);
    }
  };
  visit(root, start, within, start === '');
  return parts;
}

/** The resource that a schema starts or belongs to. */
function identify(schema: SchemaObject, pointer: string, above: Resource, certain: boolean): Resource {
  const draft = draftNamed(schema.$schema) ?? above.draft;
  const id = pointer !== '' && isOnlyReference(draft, schema) ? '' : schema[draft.order === 4 ? 'id' : '$id'];
  const { address, fragment } = splitReference(typeof id === 'string' ? id : '');
  const uri = absoluteUri(address, above.uri) ?? above.uri;
  const resource = uri === above.uri ? above : resourceAt(uri, draft, schema, pointer);
  const name = (anchors: Map<string, SchemaObject>, anchor: unknown): void => {
    if (typeof anchor === 'string' && (certain || !anchors.has(anchor))) anchors.set(anchor, schema);
  };
  name(resource.anchors, fragment || schema.$anchor);
  if (draft.order === 9) {
    name(resource.anchors, schema.$dynamicAnchor);
    if (certain) name(resource.dynamicAnchors, schema.$dynamicAnchor);
  }
  if (draft.order === 8 && schema.$recursiveAnchor === true && schema === resource.root) {
    name(resource.dynamicAnchors, '');
  }
  return resource;
}
