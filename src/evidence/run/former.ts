import type { Base } from '../../source/base.js';
import { folderOf, isFinding, joined } from '../../source/tree.js';
import { recognised } from '../examine.js';
import { error } from '../fault.js';
import { relatedPathsOf } from '../formats.js';
import { type Json, MOST_JSON_BYTES, parseJson, textOf } from '../json/parse.js';
import type { Recognised } from '../recognise.js';
import { redacted } from '../secrets.js';
import { isEntry } from './cached-tree.js';
import { isJson } from './claim.js';
import type { EvidenceFile, ReadContext } from './reader.js';

interface FormerRecord {
  readonly path: string;
  readonly format: Recognised;
  readonly json: Json;
}

/** The records of one format that a change deletes or moves, and the keys of the first. */
interface RemovedRecords {
  readonly path: string;
  readonly keys: ReadonlySet<string>;
  readonly count: number;
}

/**
 * Looks at what the base had where there is now no record. A file that has stopped being one gets an error, under its
 * old name or a new one, and the files related to a former record come into scope.
 */
export function checkFormerRecords(base: Base, items: ReadonlyMap<string, EvidenceFile>, context: ReadContext): void {
  const { tree, scope, claims } = context;
  const all = [...items.values()];
  const isNew = ({ entry }: EvidenceFile): boolean =>
    base.changed.has(entry.path) && !isEntry(base.tree.locate(entry.path));
  // A change of settings or schemas may hand a record over to a team's own schema.
  const unrecognised = all.filter(
    ({ entry, format, schema, refusal }) =>
      !format && !refusal && !(schema && scope.reconfigured) && scope.differs(entry.path, entry),
  );
  const added = unrecognised.filter((item) => !item.schema && isNew(item));
  const folders = new Set(scope.all ? [] : all.flatMap(({ folder }) => [folder, folderOf(folder)]));
  const matters = (path: string): boolean => added.length > 0 || folders.has(folderOf(path));
  const gone = [...base.changed].filter((path) => isJson(path) && !items.has(path) && matters(path));

  const removed = new Map<Recognised, RemovedRecords>();
  const candidates = [...gone, ...unrecognised.map(({ entry }) => entry.path)];
  for (const { path, format, json } of recordsAt(base, candidates, claims)) {
    for (const relative of relatedPathsOf(format, json.value)) {
      const related = items.get(joined(folderOf(path), relative));
      if (related) related.inScope = true;
    }
    const item = items.get(path);
    if (item) markUnrecognised(item, format, `At the base this file was a \`${format}\` record.`);
    else if (!isEntry(tree.locate(path))) {
      const known = removed.get(format) ?? { path, keys: keysIn(json.text), count: 0 };
      removed.set(format, { ...known, count: known.count + 1 });
    }
  }

  // A record that came back under another name is accounted for.
  for (const [format, { count }] of removed) {
    if (all.filter((item) => item.format === format && isNew(item)).length >= count) removed.delete(format);
  }
  for (const item of removed.size > 0 ? added : []) {
    const bytes = tree.read(item.entry, MOST_JSON_BYTES);
    const keys = keysIn(isFinding(bytes) ? '' : textOf(bytes));
    const [format, known] = [...removed].find(([, each]) => alike(each.keys, keys)) ?? [];
    if (!format || !known) continue;
    const was = `This file looks like a \`${format}\` record that the change takes away, such as ${redacted(known.path)}.`;
    markUnrecognised(item, format, was);
  }
}

function markUnrecognised(item: EvidenceFile, format: Recognised, was: string): void {
  item.formerly = format;
  if (item.faults.some(({ level }) => level === 'error')) return;
  const message = `${was} It is no longer recognised, so that format's checks would not run. Restore the fields that identify it, or delete it.`;
  item.faults.push(error('evidence/no-longer-recognised', '', message));
}

function* recordsAt({ tree }: Base, paths: readonly string[], claims: ReadContext['claims']): Generator<FormerRecord> {
  const entries = paths.map((path) => tree.locate(path)).filter(isEntry);
  tree.prefetch(entries);
  for (const entry of entries) {
    const { path } = entry;
    const bytes = tree.read(entry, MOST_JSON_BYTES);
    const json = isFinding(bytes) ? undefined : parseJson(bytes);
    const format = json && recognised(path, json, claims.has(path));
    if (json && format) yield { path, format, json };
  }
}

/** Read from the text, which need not parse. */
export function keysIn(text: string): Set<string> {
  return new Set(text.match(/"\w{1,64}(?="\s{0,64}:)/g));
}

/** As git finds a rename: the two have more than half in common. */
export function alike(one: ReadonlySet<string>, other: ReadonlySet<string>): boolean {
  return 2 * [...other].filter((key) => one.has(key)).length > Math.max(one.size, other.size);
}
