import { examine } from '../examine.js';
import type { Fault } from '../fault.js';
import { MOST_JSON_BYTES } from '../json/limits.js';
import { parseJson } from '../json/parse.js';
import type { Applier, Job } from '../custom-schemas/apply.js';
import type { OwnSchema } from '../custom-schemas/compile.js';
import type { Recognised } from '../recognise.js';
import type { Facts, Namespaces } from '../records.js';
import type { Finding } from '../../report/finding.js';
import { type Entry, isFinding, type Tree } from '../../source/tree.js';
import type { Scope } from './scope.js';
import { folderOf } from './cached-tree.js';

/** A JSON file that has been read. Its text is not kept: it is read again if it has a fault to place. */
export interface Item {
  readonly entry: Entry;
  readonly folder: string;
  readonly format?: Recognised;
  /** The first of the team's own schemas that claims it. */
  readonly schema?: string;
  readonly facts?: Facts;
  readonly ties: readonly string[];
  readonly faults: Fault[];
  /** Why it could not be read. */
  readonly refusal?: Finding;
  /** The format that it had at the base, when it has none now. */
  formerly?: Recognised;
  /** The run answers for it. */
  due: boolean;
  /** The id of the run that it belongs to. */
  run?: string;
}

export interface Reading {
  readonly tree: Tree;
  readonly scope: Scope;
  readonly namespaces: Namespaces;
  readonly claims: ReadonlyMap<string, readonly string[]>;
  readonly own?: { readonly compiled: ReadonlyMap<string, OwnSchema>; readonly applier: Applier };
}

/** How much text waits, parsed, for the team's schemas. */
const BATCH_BYTES = 2 ** 20;

export function isRecord({ format, schema, formerly }: Item): boolean {
  return (format ?? schema ?? formerly) !== undefined;
}

/** Checks each file on its own. */
export async function readItems(entries: readonly Entry[], reading: Reading): Promise<Item[]> {
  const { tree, scope, namespaces, claims, own } = reading;
  const items: Item[] = [];
  const jobs: Job[] = [];
  let waiting = 0;
  tree.prefetch(entries);
  for (const entry of entries) {
    const { path } = entry;
    const folder = folderOf(path);
    const due = scope.covers(path, entry);
    const bytes = tree.read(entry, MOST_JSON_BYTES);
    if (isFinding(bytes)) {
      items.push({ entry, folder, due, ties: [], faults: [], refusal: bytes });
      continue;
    }
    const json = parseJson(bytes);
    const schemaFiles = claims.get(path);
    const examined = examine({ path, bytes, json, claimed: !!schemaFiles }, namespaces);
    const { format, facts, ties, faults } = examined instanceof Promise ? await examined : examined;
    items.push({ entry, folder, due, format, facts, ties, faults, schema: schemaFiles?.[0], run: undefined });

    // A record of a built-in format may yet fall due through its ties.
    if (!own || json.state !== 'parsed' || !(due || format) || !scope.selects(path)) continue;
    for (const schemaFile of schemaFiles ?? []) {
      const schema = own.compiled.get(schemaFile);
      if (!schema) continue;
      jobs.push({ schemaFile, schema, value: json.value, size: bytes.length, faults });
      waiting += bytes.length;
    }
    if (waiting < BATCH_BYTES) continue;
    own.applier.apply(jobs.splice(0));
    waiting = 0;
  }
  own?.applier.apply(jobs);
  return items;
}
