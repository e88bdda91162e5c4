import { posix } from 'node:path';
import type { Finding } from '../../report/finding.js';
import type { Run } from '../../settings/request.js';
import type { Base } from '../../source/base.js';
import { findFiles } from '../../source/find.js';
import type { Tree } from '../../source/tree.js';
import { inBackticks } from '../../text/words.js';
import { recognised } from '../examine.js';
import { isEntry } from '../run/cached-tree.js';
import { isJson } from '../run/claim.js';
import { alike } from '../run/former.js';
import { type EvidenceFile, isRecord } from '../run/reader.js';
import { BINARY } from '../run/texts.js';
import { type EvidenceFiles, jsonAt } from './base-files.js';

/** `.josn`, `.json.txt`, or a name that ends in a space. */
const NEARLY_JSON = /\.(json|jsn|josn|jsno)(\.txt|\s+)?$/i;

/** Errors for new records in the evidence paths that their ending keeps from being read. `known` are not repeated. */
export async function misnamedRecords(
  { tree, settings }: Run,
  base: Base,
  items: EvidenceFiles,
  known: readonly Finding[],
): Promise<Finding[]> {
  const reported = new Set(known.map(({ file }) => file));
  const isMisnamed = (path: string): boolean => NEARLY_JSON.test(path) && !isJson(path) && !items.has(path);
  const added = new Set(
    [...base.changed].filter((path) => isMisnamed(path) && !reported.has(path) && !isEntry(base.tree.locate(path))),
  );
  if (added.size === 0) return [];
  const { paths, exclude } = settings.evidence;
  const { files } = await findFiles(tree, { paths, exclude, wanted: (path) => added.has(path) });
  return files.flatMap(({ path: file }): Finding[] => {
    const json = added.has(file) ? jsonAt(tree, file) : undefined;
    const format = json && recognised(file, json, false);
    if (!format) return [];
    const message =
      'This new file holds a record, but only names that end in `.json` are checked. Rename it, or list it under `evidence.exclude`.';
    return [{ level: 'error', code: 'evidence/nearly-a-record', message, file, line: 1, column: 1 }];
  });
}

/** Each key with its value, from text that need not parse. */
function pairsIn(text: string): Set<string> {
  return new Set(text.replace(/\s+/g, '').match(/"\w{1,64}":[^,{}[\]]{1,200}/g));
}

/** Errors for the removed records that live on, under a name or in a place where nothing checks them. */
export function hiddenRecords(
  removed: readonly EvidenceFile[],
  items: EvidenceFiles,
  tree: Tree,
  base: Base,
): Finding[] {
  if (removed.length === 0) return [];
  const unchecked = [...base.changed].filter((path) => {
    const item = items.get(path);
    return !(item && isRecord(item)) && !BINARY.test(path) && !isEntry(base.tree.locate(path));
  });
  tree.prefetch(unchecked.map((path) => tree.locate(path)).filter(isEntry));
  const textOf = ({ entry }: EvidenceFile): string => jsonAt(base.tree, entry.path)?.text ?? '';
  const byPath = new Map(removed.map((record) => [record.entry.path.toLowerCase(), record]));
  const byText = new Map(removed.map((record) => [textOf(record), record]));
  const onePerFormat = new Map(removed.map((record) => [record.format ?? record.schema, record]));
  const samples = [...onePerFormat.values()].map((record) => ({ record, pairs: pairsIn(textOf(record)) }));

  return unchecked.flatMap((file): Finding[] => {
    const text = jsonAt(tree, file)?.text;
    if (!text) return [];
    const name = file.toLowerCase();
    const pairs = pairsIn(/^\s*[[{]/.test(text) ? text : '');
    const record =
      byPath.get(name) ??
      byPath.get(name.slice(0, name.length - posix.extname(name).length)) ??
      byText.get(text) ??
      samples.find((sample) => alike(sample.pairs, pairs))?.record;
    if (!record) return [];
    const message = `This file looks like the record ${inBackticks(record.entry.path)}, renamed or moved to where nothing checks it. Move it back, add it to the evidence settings, or delete it.`;
    return [{ level: 'error', code: 'evidence/no-longer-recognised', message, file, line: 1, column: 1 }];
  });
}
