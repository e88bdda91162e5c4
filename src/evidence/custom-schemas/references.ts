import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { stepsOf } from '../../json-schema/pointer.js';
import { isObject } from '../../text/collections.js';
import type { Fault } from '../fault.js';
import type { Draft } from './drafts.js';
import { absoluteUri, type Part, partsOf, type Resource, resourceAt, splitReference } from './parts.js';

/** A schema as a file holds it, or as a draft publishes it. */
export interface SchemaSource {
  /** Absent for a draft's own schema. */
  readonly file?: string;
  readonly value: unknown;
  readonly draft: Draft;
  readonly faults: Fault[];
}

export interface SourcePart extends Part {
  readonly source: SchemaSource;
}

/** Where a schema comes from. A string says why there is none, and is empty if that has been reported. */
export interface SchemaLoader {
  file(path: string, usual: Draft): Promise<SchemaSource | string>;
  /** Nothing for a URI that is not of a draft's own schema. */
  published(uri: string): Promise<SchemaSource | undefined>;
}

interface SourceResource {
  readonly source: SchemaSource;
  readonly resource: Resource;
}

const NOTHING = 'nothing stands at that place';

export function uriOf(file: string): string {
  return new URL(`file:///${file.split('/').map(encodeURIComponent).join('/')}`).href;
}

/** Follows the references of one schema, through the repository's files and nothing else. */
export class ReferenceResolver {
  readonly #parts = new Map<unknown, SourcePart>();
  readonly #byUri = new Map<string, SourceResource>();
  readonly #bySource = new Map<SchemaSource, { root: Resource; byUri: Map<string, Resource> }>();

  constructor(readonly loader: SchemaLoader) {}

  partOf(schema: unknown): SourcePart | undefined {
    return this.#parts.get(schema);
  }

  add(source: SchemaSource, uri: string): SourceResource {
    let known = this.#bySource.get(source);
    if (!known) {
      const outer = resourceAt(uri, source.draft, source.value);
      const parts = partsOf(source.value, outer);
      known = { root: parts[0]?.resource ?? outer, byUri: new Map() };
      this.#bySource.set(source, known);
      for (const part of parts) {
        const { schema, resource, certain } = part;
        this.#parts.set(schema, { ...part, source });
        if (schema !== resource.root || (!certain && known.byUri.has(resource.uri))) continue;
        known.byUri.set(resource.uri, resource);
        if (!this.#byUri.has(resource.uri)) this.#byUri.set(resource.uri, { source, resource });
      }
    }
    const whole = { source, resource: known.root };
    if (!this.#byUri.has(uri)) this.#byUri.set(uri, whole);
    return whole;
  }

  /** The schema that a reference means, or why there is none. */
  async follow(from: SourcePart, written: string): Promise<SourcePart | boolean | string> {
    const { address, fragment } = splitReference(written);
    const found = address === '' ? from : await this.#resourceFor(from, address);
    if (typeof found === 'string') return found;
    const { resource, source } = found;
    if (fragment !== '' && !fragment.startsWith('/')) return this.partOf(resource.anchors.get(fragment)) ?? NOTHING;

    let [value, within] = [resource.root, resource];
    for (const step of stepsOf(fragment)) {
      within = this.partOf(value)?.resource ?? within;
      if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return NOTHING;
      value = value[step as keyof object];
    }
    if (typeof value === 'boolean') return value;
    if (!isObject(value)) return 'what stands at that place is not a schema';
    for (const part of this.#parts.has(value) ? [] : partsOf(value, within, resource.pointer + fragment)) {
      this.#parts.set(part.schema, { ...part, source });
    }
    return this.partOf(value) ?? NOTHING;
  }

  /** A URL on the host of the `$id` is a local file. */
  async #resourceFor({ source, resource }: SourcePart, address: string): Promise<SourceResource | string> {
    const uri = absoluteUri(address, resource.uri);
    if (uri !== undefined) {
      const own = this.#bySource.get(source)?.byUri.get(uri);
      const known = own ? { source, resource: own } : this.#byUri.get(uri);
      if (known) return known;
      const published = await this.loader.published(uri);
      if (published) return this.add(published, uri);
    }
    const [, host, folder = '/'] = /^(https?:\/\/[^/]+)(.*\/)?/.exec(resource.uri) ?? [];
    const onHost = host !== undefined && address.startsWith(`${host}/`);
    const relative = onHost ? posix.relative(folder, address.slice(host.length)) : address;
    if (source.file === undefined || /^([a-z][a-z\d+.-]*:|\/)/i.test(relative)) {
      return 'rulegate fetches nothing. Commit a copy, and refer to it by a relative path';
    }
    const file = posix.join(posix.dirname(source.file), unescape(relative));
    const loaded = await this.loader.file(file, resource.draft);
    return typeof loaded === 'string' ? loaded : this.add(loaded, uri ?? uriOf(file));
  }
}
