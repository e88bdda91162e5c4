import fs from 'node:fs';
import path from 'node:path';
import type { CommitStore } from './commit.js';
import { attempt, type Git, lineOf, records } from './git.js';
import { isFinding, joined, type Tree } from './tree.js';

/** Gives git for a folder of the working tree, or nothing if no repository is checked out there. */
export type CheckedOut = (folder: string) => Git | undefined;

export function checkedOutIn(root: string, gitFor: (folder: string) => Git): CheckedOut {
  return (folder) => (fs.existsSync(path.join(root, folder, '.git')) ? gitFor(path.join(root, folder)) : undefined);
}

/** What a submodule that is not checked out looks like. A search reports that, and the base need not be asked. */
export function isEmptyFolder(tree: Tree, folder: string): boolean {
  const entry = tree.locate(folder);
  const listing = isFinding(entry) || entry.kind !== 'folder' ? undefined : tree.list(entry);
  return listing !== undefined && !isFinding(listing) && listing.size === 0;
}

export function originOf(git: Git): string | undefined {
  return attempt(() => lineOf(git(['remote', 'get-url', 'origin'])));
}

/** Git names only the folder of a submodule that changed. This adds the files in it that differ from `base`. */
export function withSubmoduleFiles(changed: readonly string[], base: CommitStore, checkedOut: CheckedOut): Set<string> {
  const all = new Set(changed);
  for (const folder of [...all].filter((name) => !name.endsWith('/'))) {
    const before = base.pinnedFiles(folder);
    const now = new Map(workingFiles(folder, checkedOut));
    for (const file of [...before.keys(), ...now.keys()]) if (before.get(file) !== now.get(file)) all.add(file);
  }
  return all;
}

/** Each file of a checked-out submodule with its object id, which is empty for one that is edited or new. */
function* workingFiles(folder: string, checkedOut: CheckedOut): Generator<[file: string, id: string]> {
  const git = checkedOut(folder);
  if (!git) return;
  for (const record of records(git(['ls-files', '-z', '--stage']))) {
    const [mode, id = ''] = record.split(' ', 2);
    const file = joined(folder, record.slice(record.indexOf('\t') + 1));
    if (mode === '160000') yield* workingFiles(file, checkedOut);
    else yield [file, id];
  }
  for (const file of records(git(['ls-files', '-z', '--modified', '--others', '--exclude-standard']))) {
    yield [joined(folder, file), ''];
  }
}
