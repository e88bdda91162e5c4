import { posix } from 'node:path';
import { checkBundle, checkFolderName, checkSummary, duplicateRun } from '../../evidence/checks/bundle.js';
import { maybeSecret } from '../../evidence/secrets.js';
import { joined, tidy } from '../../source/tree.js';
import { isJson } from './discover.js';
import { type Item, type Reading, readItems } from './reader.js';
import { folderOf, isEntry, type Neighbour, type Shelf } from './shelf.js';

/** A record, with what lies at each of the paths that it is compared with. */
interface Group {
  readonly owner: Item;
  readonly tied: ReadonlyMap<string, Neighbour | undefined>;
}

/**
 * Runs the checks that compare records. A change to any file of a group makes all of it due, and a tied record that
 * the evidence paths did not reach is added to `items`.
 */
export async function checkGroups(items: Map<string, Item>, shelf: Shelf, reading: Reading): Promise<void> {
  const groups: Group[] = [];
  for (const owner of items.values()) {
    if (owner.ties.length === 0) continue;
    const { folder } = owner;
    const tied = new Map(owner.ties.map((tie) => [tie, shelf.within(folder, tie)]));
    const touched = ([tie, found]: [string, Neighbour | undefined]): boolean =>
      found !== undefined && reading.scope.covers(tidy(joined(folder, tie)), isEntry(found) ? found : undefined);
    owner.due ||= [...tied].some(touched);
    if (owner.due && owner.format !== 'screenshot-manifest') groups.push({ owner, tied });
  }

  const entries = groups.flatMap(({ tied }) => [...tied.values()].filter(isEntry));
  const unread = new Map(
    entries.filter(({ path }) => !items.has(path) && isJson(path)).map((entry) => [entry.path, entry]),
  );
  for (const item of await readItems([...unread.values()], reading)) items.set(item.entry.path, item);

  for (const { owner, tied } of groups) {
    const members = new Map<string, Item>();
    for (const [tie, found] of tied) {
      const member = isEntry(found) ? items.get(found.path) : undefined;
      if (!member) continue;
      members.set(tie, member);
      member.due = true;
    }
    if (owner.facts?.metadata) checkBundle(owner.facts.metadata, owner.faults, members);
    if (owner.facts?.summaryFile !== undefined) members.forEach(checkSummary);
  }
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
