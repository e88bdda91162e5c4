import { posix } from 'node:path';
import { checkBundle, checkFolderName, checkSummary, duplicateRun } from '../checks/bundle.js';
import { maybeSecret } from '../secrets.js';
import { type Entry, joined, tidy } from '../../source/tree.js';
import { isJson } from './discover.js';
import { type Item, type Reading, readItems } from './reader.js';
import { folderOf, isEntry, type CachedTree } from './cached-tree.js';

/** A record, with the file at each of the paths that it is compared with. */
interface Group {
  readonly owner: Item;
  readonly tied: ReadonlyMap<string, Entry>;
}

/**
 * Runs the checks that compare records. A change to any file of a group makes all of it due, and a tied record that
 * the evidence paths did not reach is added to `items`.
 */
export async function checkGroups(items: Map<string, Item>, shelf: CachedTree, reading: Reading): Promise<void> {
  const groups: Group[] = [];
  const unread = new Map<string, Entry>();
  items.forEach((owner) => {
    if (owner.ties.length === 0) return;
    const tied = new Map<string, Entry>();
    for (const tie of owner.ties) {
      const found = shelf.within(owner.folder, tie);
      const entry = isEntry(found) ? found : undefined;
      if (entry) tied.set(tie, entry);
      owner.due ||= found !== undefined && reading.scope.covers(tidy(joined(owner.folder, tie)), entry);
    }
    if (!owner.due || owner.format === 'screenshot-manifest') return;
    groups.push({ owner, tied });
    for (const entry of tied.values()) if (!items.has(entry.path) && isJson(entry.path)) unread.set(entry.path, entry);
  });
  for (const item of await readItems([...unread.values()], reading)) items.set(item.entry.path, item);
  for (const group of groups) compare(group, items);
}

function compare({ owner: { facts, faults }, tied }: Group, items: ReadonlyMap<string, Item>): void {
  const members = new Map<string, Item>();
  tied.forEach(({ path }, tie) => {
    const member = items.get(path);
    if (!member) return;
    members.set(tie, member);
    member.due = true;
  });
  if (facts?.metadata) checkBundle(facts.metadata, faults, members);
  if (facts?.summaryFile !== undefined) members.forEach(checkSummary);
}

/** Checks each run's id against its folder and the other runs, and gives it to the records in that folder. */
export function checkRuns(items: readonly Item[], root: string): void {
  const firsts = new Map<string, Item>();
  const byFolder = new Map<string, string>();
  // Of two runs with one id, the one that a change brings in is the duplicate.
  for (const item of [...items.filter(({ due }) => !due), ...items.filter(({ due }) => due)]) {
    const metadata = item.facts?.metadata;
    if (!metadata) continue;
    const { folder } = item;
    const name = posix.basename(
      folder === '' || folder.endsWith('..') ? posix.join(root.replaceAll('\\', '/'), folder) : folder,
    );
    item.faults.push(...checkFolderName(metadata, name));
    const first = firsts.get(metadata.run_id);
    if (!first) firsts.set(metadata.run_id, item);
    else if (first.entry.real !== item.entry.real) item.faults.push(duplicateRun(metadata, first.entry.path));
    if (!maybeSecret(metadata.run_id)) byFolder.set(folder, (item.run = metadata.run_id));
  }
  for (const item of items) {
    const { folder } = item;
    item.run ??= byFolder.get(folder) ?? byFolder.get(folderOf(folder));
  }
}
