import { escapeIn, namesIn } from '../checks/manifest.js';
import type { Finding } from '../../report/finding.js';
import type { Walkable } from '../../source/find.js';
import type { Kind } from '../../source/store.js';
import { type Entry, type Gaps, isFinding, isUnder, type Tree } from '../../source/tree.js';

type FolderContents = ReadonlyMap<string, Kind>;

/** What a path in a record leads to. `outside` is a link out of the record's folder. */
export type Neighbour = Entry | Finding | 'absent' | 'outside';

export function isEntry(found: Neighbour | undefined): found is Entry {
  return typeof found === 'object' && !isFinding(found);
}

/** A tree that lists each folder once, and that finds a record's neighbours without leaving its folder. */
export class CachedTree implements Walkable {
  readonly #listings = new Map<string, FolderContents | Finding>();
  readonly #folders = new Map<string, Entry | Finding>();

  constructor(readonly source: Tree) {}

  get gaps(): Gaps {
    return this.source.gaps;
  }

  locate(path: string): Entry | Finding {
    return this.#folders.get(path) ?? this.source.locate(path);
  }

  child(folder: Entry, name: string, kind: Kind): Entry | Finding {
    return this.source.child(folder, name, kind);
  }

  list(folder: Entry): FolderContents | Finding {
    const known = this.#listings.get(folder.path);
    if (known) return known;
    const listing = this.source.list(folder);
    this.#listings.set(folder.path, listing);
    this.#folders.set(folder.path, folder);
    return listing;
  }

  /** Nothing for a path that is refused as written. */
  within(folder: string, relative: string): Neighbour | undefined {
    if (escapeIn(relative) !== undefined) return undefined;
    const home = this.locate(folder);
    if (isFinding(home)) return home;
    let at = home;
    for (const name of namesIn(relative)) {
      const listing = at.kind === 'folder' ? this.list(at) : undefined;
      if (listing && isFinding(listing)) return listing;
      const kind = listing?.get(name);
      if (kind === undefined) return 'absent';
      const next = this.child(at, name, kind);
      if (isFinding(next)) {
        if (next.code === 'setup/missing-path') return 'absent';
        return next.code === 'setup/outside-repository' ? 'outside' : next;
      }
      if (kind === 'link' && !isUnder(next.real, home.real)) return 'outside';
      at = next;
    }
    return at;
  }

  /** Empty for a folder that cannot be listed, which the search has already reported. */
  listing(folder: string): FolderContents {
    const home = this.locate(folder);
    const listing = isFinding(home) ? home : this.list(home);
    return isFinding(listing) ? new Map() : listing;
  }
}
