// The validator is never given a URI that a team wrote. Each part that the root can reach gets an address such as
// `urn:resource:0#/3`, and is copied with only the keywords that check something, and with addresses in place of its
// subschemas and references. So the validator has nothing to fetch, and cannot take an `$id` in an example for a schema.
import { Reference } from '@hyperjump/browser/jref';
import type { SchemaDocument } from '@hyperjump/json-schema/experimental';
import { pointerTo } from '../../json-schema/pointer.js';
import { isObject } from '../../text/collections.js';
import { error } from '../fault.js';
import { redacted } from '../secrets.js';
import { hasKeyword, isOnlyReference, KEYWORDS } from './drafts.js';
import { type Resource, splitReference } from './parts.js';
import type { ReferenceResolver, SourcePart } from './references.js';

export interface LinkedSchema {
  readonly root: string;
  readonly documents: Readonly<Record<string, SchemaDocument>>;
  /** By address. */
  readonly parts: ReadonlyMap<string, SourcePart>;
  /** What each `$ref` leads to, by the schema that holds it. */
  readonly targets: ReadonlyMap<unknown, SourcePart>;
}

type Copy = Record<string, unknown>;

interface PendingReference {
  readonly from: SourcePart;
  readonly keyword: string;
  readonly copy: Copy;
  reason?: string;
}

/** Gives nothing if a reference cannot be followed, which is then a fault of its file. */
export async function link(
  root: unknown,
  home: Resource,
  resolver: ReferenceResolver,
): Promise<LinkedSchema | undefined> {
  const linker = new Linker(resolver);
  const address = linker.addressOf(root, home);
  const failed = await linker.finish();
  for (const { from, keyword, reason } of failed) {
    const message = `The \`${keyword}\` ${redacted(String(from.schema[keyword]))} cannot be followed: ${reason}.`;
    const fault = error('evidence/broken-schema', pointerTo(from.pointer, keyword), message);
    if (reason !== '') from.source.faults.push(fault);
  }
  const { documents, parts, targets } = linker;
  return failed.length > 0 ? undefined : { root: address, documents, parts, targets };
}

class Linker {
  readonly documents: Record<string, SchemaDocument> = {};
  readonly parts = new Map<string, SourcePart>();
  readonly targets = new Map<unknown, SourcePart>();
  readonly #byResource = new Map<Resource, SchemaDocument>();
  readonly #addresses = new Map<unknown, string>();
  readonly #uncopied: (readonly [SourcePart, Copy])[] = [];
  readonly #pending: PendingReference[] = [];

  constructor(readonly resolver: ReferenceResolver) {}

  addressOf(schema: unknown, within: Resource): string {
    const part = this.resolver.partOf(schema);
    const { baseUri, root } = this.#documentOf(part?.resource ?? within);
    const known = this.#addresses.get(schema);
    if (known) return known;
    const copy: Copy = {};
    const address = `${baseUri}#/${(root as unknown[]).push(part ? copy : schema) - 1}`;
    if (part) {
      this.#addresses.set(schema, address);
      this.parts.set(address, part);
      this.#uncopied.push([part, copy]);
    }
    return address;
  }

  /** A reference may name the `$id` of a file that only a later one loads, so failures are tried again. */
  async finish(): Promise<PendingReference[]> {
    for (;;) {
      for (let next = this.#uncopied.pop(); next; next = this.#uncopied.pop()) this.#fill(...next);
      const tried = this.#pending.splice(0);
      for (const reference of tried) await this.#follow(reference);
      if (this.#pending.length === tried.length) return this.#pending;
    }
  }

  #documentOf(resource: Resource): SchemaDocument {
    const known = this.#byResource.get(resource);
    if (known) return known;
    const dynamicAnchors: Record<string, string> = {};
    const document: SchemaDocument = {
      baseUri: `urn:resource:${this.#byResource.size}`,
      dialectId: resource.draft.uri,
      root: [],
      anchors: {},
      dynamicAnchors,
      anchorLocation: (fragment = '') => dynamicAnchors[fragment]?.split('#')[1] ?? fragment,
      embedded: this.documents,
    };
    this.#byResource.set(resource, document);
    this.documents[document.baseUri] = document;
    for (const [name, schema] of resource.dynamicAnchors) {
      dynamicAnchors[`dynamic-${name}`] = this.addressOf(schema, resource);
    }
    return document;
  }

  #fill(from: SourcePart, copy: Copy): void {
    const { schema, resource, source } = from;
    const linked = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(linked);
      return typeof value === 'string' ? value : new Reference(this.addressOf(value, resource));
    };
    for (const keyword of isOnlyReference(resource.draft, schema) ? ['$ref'] : Object.keys(schema)) {
      // The drafts' own schemas would refuse a pattern in the older syntax, or a space in a file's name.
      if (!hasKeyword(resource.draft, keyword) || (keyword === 'format' && source.file === undefined)) continue;
      const [value, holds] = [schema[keyword], KEYWORDS.get(keyword)?.holds];
      if (holds === 'reference') this.#pending.push({ from, keyword, copy });
      else if (holds === 'named' && isObject(value)) {
        copy[keyword] = Object.fromEntries(Object.entries(value).map(([name, member]) => [name, linked(member)]));
      } else copy[keyword] = holds === 'data' ? value : linked(value);
    }
  }

  async #follow(reference: PendingReference): Promise<void> {
    const { from, keyword, copy } = reference;
    const written = String(from.schema[keyword]);
    const target = await this.resolver.follow(from, written);
    if (typeof target === 'string') return void this.#pending.push({ ...reference, reason: target });
    const { schema, resource } = typeof target === 'boolean' ? { schema: target, resource: from.resource } : target;
    const address = this.addressOf(schema, resource);
    if (keyword !== '$ref') {
      const { fragment } = splitReference(written);
      const dynamic = resource.dynamicAnchors.get(fragment) === schema;
      copy[keyword] = dynamic ? `${this.#documentOf(resource).baseUri}#dynamic-${fragment}` : address;
      return;
    }
    if (typeof target !== 'boolean') this.targets.set(from.schema, target);
    // The validator has no `$ref` keyword for the older drafts.
    if (isOnlyReference(from.resource.draft, from.schema)) copy.allOf = [new Reference(address)];
    else copy.$ref = new Reference(address);
  }
}
