import fs from 'node:fs';
import path from 'node:path';
import { DiskStore, relativeTo, repositoryRoot } from './disk.js';
import { globBase } from './find.js';
import { IgnoredFiles } from './ignored.js';
import { gapsOnDisk } from './partial.js';
import type { Store } from './store.js';
import { isUnder, joined, tidy, Tree } from './tree.js';

/** The tree that a working folder belongs to: its repository, or else the folder itself. */
export function treeAround(folder: string, storeAt: (root: string) => Store = (root) => new DiskStore(root)): Tree {
  const root = repositoryRoot(folder) ?? fs.realpathSync.native(folder);
  return new Tree(root, storeAt(root), { ignored: new IgnoredFiles(root), gaps: gapsOnDisk(root) });
}

/**
 * The tree's name for a path or glob typed on the command line. One that lies outside the tree opens its own
 * repository, or else its folder, for reading.
 */
export function typedPath(tree: Tree, folder: string, typed: string): string {
  const absolute = path.resolve(fs.realpathSync.native(folder), typed);
  const relative = relativeTo(tree.root, absolute);
  if (isUnder(relative, '')) return relative;

  let existing = absolute;
  while (!fs.existsSync(existing) && existing !== path.dirname(existing)) existing = path.dirname(existing);
  if (!fs.existsSync(existing)) return relative;
  const real = fs.realpathSync.native(existing);
  const home = fs.statSync(real).isDirectory() ? real : path.dirname(real);
  tree.allowOutside(relativeTo(tree.root, repositoryRoot(home) ?? home));
  return tidy(joined(relativeTo(tree.root, real), relativeTo(existing, absolute)));
}

/** Like `typedPath`, for something to be read. Its text may be shown even if git ignores it. */
export function typedInput(tree: Tree, folder: string, typed: string): string {
  const name = typedPath(tree, folder, typed);
  tree.allowIgnored(fs.existsSync(path.resolve(folder, typed)) ? name : globBase(name));
  return name;
}
