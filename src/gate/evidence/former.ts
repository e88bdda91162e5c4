import { recognised } from '../../evidence/examine.js';
import { tiesOf } from '../../evidence/formats.js';
import { MOST_JSON_BYTES } from '../../evidence/json/limits.js';
import { parseJson } from '../../evidence/json/parse.js';
import type { Base } from '../../source/base.js';
import { isFinding, joined } from '../../source/tree.js';
import { isJson } from './discover.js';
import { isRecord, type Item } from './reader.js';
import type { Scope } from './scope.js';
import { folderOf, isEntry } from './shelf.js';

/**
 * Looks at what the base had where there is now no record. A file that has stopped being one gets an error, and what
 * a former record was tied to falls due. Gives the paths that were records.
 */
export function recallFormerRecords(base: Base, items: ReadonlyMap<string, Item>, scope: Scope): Set<string> {
  const all = [...items.values()];
  const folders = new Set(all.flatMap(({ folder }) => [folder, folderOf(folder)]));
  const gone = [...base.changed].filter((path) => isJson(path) && !items.has(path) && folders.has(folderOf(path)));
  const strangers = all.filter(
    (item) => !isRecord(item) && !item.refusal && scope.differs(item.entry.path, item.entry),
  );
  const paths = [...(scope.all ? [] : gone), ...strangers.map(({ entry }) => entry.path)];
  const entries = paths.map((path) => base.tree.locate(path)).filter(isEntry);

  const former = new Set<string>();
  base.tree.expect(entries);
  for (const entry of entries) {
    const bytes = base.tree.read(entry, MOST_JSON_BYTES);
    const json = isFinding(bytes) ? undefined : parseJson(bytes);
    const format = json && recognised(entry.path, json, false);
    if (!json || !format) continue;
    former.add(entry.path);
    for (const tie of tiesOf(format, json.state === 'parsed' ? json.value : undefined)) {
      const tied = items.get(joined(folderOf(entry.path), tie));
      if (tied) tied.due = true;
    }
    const faults = items.get(entry.path)?.faults;
    if (faults?.length !== 0) continue;
    const message =
      `At the base this file was a \`${format}\` record. It is no longer recognised, so nothing would check it. ` +
      'Restore the fields that identify it, or delete it.';
    faults.push({ level: 'error', code: 'evidence/no-longer-recognised', pointer: '', message });
  }
  return former;
}
