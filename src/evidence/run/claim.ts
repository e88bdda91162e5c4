import { posix } from 'node:path';
import type { Walkable } from '../../source/find.js';
import type { Kind } from '../../source/store.js';
import { isFinding, tidy } from '../../source/tree.js';

export function isJson(path: string): boolean {
  return /\.json$/i.test(path);
}

/** Which of a glob's matches its schema claims: JSON files, and those of an ending or a name that it spells out. */
export function claimedBy(glob: string): (path: string) => boolean {
  const last = posix.basename(glob);
  const endings = new Set(/\.\{?([\w,]+)\}?$/.exec(last)?.[1]?.split(','));
  const names = new Set(/^\{(.*)\}$/.exec(last)?.[1]?.split(',') ?? [last]);
  return (path) => isJson(path) || endings.has(posix.extname(path).slice(1)) || names.has(posix.basename(path));
}

/** Texts that every match of a glob contains. Of `ev/k1-*.json` they are `ev`, `k1-` and `.json`. */
export function literalsOf(glob: string): string[] {
  const [plain = ''] = tidy(glob).split(/[[{(\\+@!]/);
  return plain.split(/[*?/]/).filter((text) => text !== '' && text !== '.');
}

/** A tree without the files that cannot match a glob, so that many globs over one folder do not each sort all of it. */
export function narrowedTo(glob: string, tree: Walkable): Walkable {
  const literals = literalsOf(glob);
  return {
    locate: (path) => tree.locate(path),
    gaps: tree.gaps,
    child: (folder, name, kind) => tree.child(folder, name, kind),
    list(folder) {
      const listing = tree.list(folder);
      const needed = literals.filter((text) => !folder.path.includes(text));
      if (isFinding(listing) || needed.length === 0) return listing;
      const kept = new Map<string, Kind>();
      listing.forEach((kind, name) => {
        if (kind === 'folder' || needed.every((text) => name.includes(text))) kept.set(name, kind);
      });
      return kept;
    },
  };
}
