import type { Finding } from '../../report/finding.js';
import { type Entry, folderOf, isFinding, type Tree } from '../../source/tree.js';
import type { CustomSchemas } from '../custom-schemas/compile.js';
import type { SchemaTask } from '../custom-schemas/runner.js';
import { examine, type Examined } from '../examine.js';
import { exactValue } from '../json/numbers.js';
import { parseJson, MOST_JSON_BYTES } from '../json/parse.js';
import type { Recognised } from '../recognise.js';
import type { Namespaces } from '../records.js';
import type { ValueScanner } from '../scan.js';
import type { Scope } from './scope.js';

/** A JSON file that has been read. Its text is not kept: it is read again if it has a fault to place. */
export interface EvidenceFile extends Examined {
  readonly entry: Entry;
  readonly folder: string;
  /** The first of the team's own schemas that claims it. */
  readonly schema?: string;
  /** Why it could not be read. */
  readonly refusal?: Finding;
  /** The format that it had at the base, when it has none now. */
  formerly?: Recognised;
  /** Its findings are reported. A file out of scope is read only to be compared with others. */
  inScope: boolean;
  /** It is a run's metadata, and a scorecard that it indexes has an error. */
  invalidCards?: boolean;
  /** The id of the run that it belongs to. */
  run?: string;
}

export interface ReadContext {
  readonly tree: Tree;
  readonly scope: Scope;
  readonly namespaces: Namespaces;
  readonly scanner: ValueScanner;
  readonly claims: ReadonlyMap<string, readonly string[]>;
  readonly custom?: CustomSchemas;
}

/** Parsed files are kept until they add up to this size, and are then checked against the team's schemas together. */
const BATCH_BYTES = 2 ** 19;

export function isRecord({ format, schema, formerly }: EvidenceFile): boolean {
  return (format ?? schema ?? formerly) !== undefined;
}

/** It is of a built-in format, and no error has been found in it. */
export function isValid({ facts, faults }: EvidenceFile): boolean {
  return facts !== undefined && faults.every(({ level }) => level !== 'error');
}

/** Checks each file on its own. */
export function readEvidenceFiles(entries: readonly Entry[], context: ReadContext): EvidenceFile[] {
  const { tree, scope, namespaces, claims, custom, scanner } = context;
  const items: EvidenceFile[] = [];
  const tasks: SchemaTask[] = [];
  let waiting = 0;
  tree.prefetch(entries);
  for (const entry of entries) {
    const { path } = entry;
    const folder = folderOf(path);
    const inScope = scope.covers(path, entry);
    const bytes = tree.read(entry, MOST_JSON_BYTES);
    if (isFinding(bytes)) {
      items.push({ entry, folder, inScope, relatedPaths: [], faults: [], refusal: bytes });
      continue;
    }
    const json = parseJson(bytes);
    const schemaFiles = claims.get(path);
    const examined = examine({ path, bytes, json, claimed: !!schemaFiles }, namespaces, scanner);
    const { format, faults } = examined;
    items.push({ entry, folder, inScope, schema: schemaFiles?.[0], run: undefined, ...examined });

    // A record of a built-in format may yet come into scope through a related file.
    if (!custom || json.state !== 'parsed' || !(inScope || format) || !scope.selects(path)) continue;
    const exact = schemaFiles && examined.long ? exactValue(json.text, json.value) : json.value;
    for (const schemaFile of schemaFiles ?? []) {
      const schema = custom.compiled.get(schemaFile);
      if (!schema) continue;
      tasks.push({ schemaFile, schema, value: json.value, exact, size: bytes.length, faults });
      waiting += bytes.length;
    }
    if (waiting < BATCH_BYTES) continue;
    custom.runner.apply(tasks.splice(0));
    waiting = 0;
  }
  custom?.runner.apply(tasks);
  return items;
}
