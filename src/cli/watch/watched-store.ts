import fs from 'node:fs';
import path from 'node:path';
import { DiskStore } from '../../source/disk.js';
import type { Kind, Store } from '../../source/store.js';
import { folderOf, joined } from '../../source/tree.js';

/** What is remembered of one name in a folder. An empty record stands for a read that failed. */
interface CachedName {
  kind?: Kind | null;
  bytes?: Uint8Array;
}

interface Folder {
  readonly watcher: fs.FSWatcher;
  readonly items: Map<string, CachedName>;
  listing?: ReadonlyMap<string, Kind>;
}

/** `content`: something that was read has changed. `listing`: only the names in a folder have. */
export type DiskChange = 'content' | 'listing';

/**
 * The disk, remembered until a file event says otherwise. An unchanged file gives the very same array each time, by
 * which the gate knows that its earlier work on it still stands. Folders are watched and never files, because an
 * editor that saves by renaming replaces the file.
 */
export class WatchedStore implements Store {
  readonly #disk: DiskStore;
  readonly #folders = new Map<string, Folder>();

  constructor(
    readonly root: string,
    private readonly onChange: (change: DiskChange) => void,
  ) {
    this.#disk = new DiskStore(root);
  }

  kind(file: string): Kind | undefined {
    if (file === '' || path.posix.basename(file) === '..') return this.#disk.kind(file);
    const item = this.#item(file);
    if (item.kind === undefined) item.kind = this.#disk.kind(file) ?? null;
    return item.kind ?? undefined;
  }

  list(folder: string): ReadonlyMap<string, Kind> {
    if (folder !== '') this.#item(folder);
    return (this.#folder(folder).listing ??= this.#disk.list(folder));
  }

  target(link: string): string {
    this.#item(link);
    return this.#disk.target(link);
  }

  read(file: string, limit: number): Uint8Array | undefined {
    const bytes = (this.#item(file).bytes ??= this.#disk.read(file, limit));
    return bytes && bytes.length <= limit ? bytes : undefined;
  }

  diskPath(file: string): string {
    this.#item(file);
    return this.#disk.diskPath(file);
  }

  close(): void {
    for (const folder of [...this.#folders.keys()]) this.#drop(folder);
  }

  #item(file: string): CachedName {
    const { items } = this.#folder(folderOf(file));
    const name = path.posix.basename(file);
    const item = items.get(name) ?? {};
    items.set(name, item);
    return item;
  }

  /** The watch starts before anything in the folder is read, so that no change falls between the two. */
  #folder(folder: string): Folder {
    const known = this.#folders.get(folder);
    if (known) return known;
    const watcher = fs.watch(path.resolve(this.root, folder), (_, name) => this.#changed(folder, name));
    watcher.on('error', () => this.#changed(folder, null));
    const fresh = { watcher, items: new Map() };
    this.#folders.set(folder, fresh);
    return fresh;
  }

  /** With no name, anything in the folder may have changed. */
  #changed(folder: string, name: string | null): void {
    const known = this.#folders.get(folder);
    if (!known) return;
    const file = name === null ? folder : joined(folder, name);
    const wasRead = name === null || known.items.delete(name) || this.#folders.has(file);
    const relisted = name !== null && known.listing !== undefined && known.listing.get(name) !== this.#kindNow(file);
    if (relisted) known.listing = undefined;
    if (this.#folders.has(file)) this.#drop(file);
    if (wasRead || relisted) this.onChange(wasRead ? 'content' : 'listing');
  }

  #kindNow(file: string): Kind | undefined {
    try {
      return this.#disk.kind(file);
    } catch {
      return undefined;
    }
  }

  #drop(top: string): void {
    for (const [folder, { watcher }] of this.#folders) {
      if (top !== '' && folder !== top && !folder.startsWith(`${top}/`)) continue;
      watcher.close();
      this.#folders.delete(folder);
    }
  }
}
