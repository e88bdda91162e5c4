import { posix } from 'node:path';
import type { CommitStore } from '../../source/commit.js';
import type { Kind, Store } from '../../source/store.js';
import { joined } from '../../source/tree.js';

/**
 * An earlier step's checkout as a full one would be. What a sparse checkout left out comes from the commit, so that
 * it cannot make a run prove less, and rulegate's own files are not there.
 */
export class WorkspaceStore implements Store {
  /** The files that were left out, and the folders above them. */
  readonly #sparse = new Set<string>();

  constructor(
    private readonly disk: Store,
    private readonly commit: CommitStore,
    leftOut: readonly string[],
    private readonly hidden: readonly string[],
  ) {
    for (const file of leftOut) {
      for (let at = file; at !== '.' && !this.#sparse.has(at); at = posix.dirname(at)) this.#sparse.add(at);
    }
    if (leftOut.length > 0) this.#sparse.add('');
  }

  kind(path: string): Kind | undefined {
    return this.hidden.includes(path) ? undefined : this.#holder(path).kind(path);
  }

  list(folder: string): ReadonlyMap<string, Kind> {
    const listing = new Map(this.#holder(folder).list(folder));
    for (const [name, kind] of this.#sparse.has(folder) ? this.commit.list(folder) : []) {
      if (!listing.has(name) && this.#sparse.has(joined(folder, name))) listing.set(name, kind);
    }
    for (const path of this.hidden) {
      const name = posix.basename(path);
      if (joined(folder, name) === path) listing.delete(name);
    }
    return listing;
  }

  target(link: string): string {
    return this.#holder(link).target(link);
  }

  read(file: string, limit: number): Uint8Array | undefined {
    return this.#holder(file).read(file, limit);
  }

  diskPath(file: string): string | undefined {
    return this.#holder(file).diskPath?.(file);
  }

  prefetch(files: readonly string[]): void {
    this.commit.prefetch(files.filter((file) => this.#holder(file) === this.commit));
  }

  #holder(path: string): Store {
    return this.#sparse.has(path) && this.disk.kind(path) === undefined ? this.commit : this.disk;
  }
}
