import { type Git, GitError, records } from './git.js';
import { nameOf } from './names.js';
import type { Kind, Store } from './store.js';
import { folderOf } from './tree.js';

interface GitFolder {
  readonly kinds: Map<string, Kind>;
  readonly objects: Map<string, string>;
}

/** A submodule shows as the empty folder that a checkout leaves for it. */
const KINDS: Readonly<Record<string, Kind>> = { '040000': 'folder', '160000': 'folder', '120000': 'link' };
/** A larger file is read when it is asked for, and not kept: it may be past its limit, or one of many images. */
const MOST_KEPT_BYTES = 2 ** 20;

/** The files of a commit, straight from git's objects. */
export class CommitStore implements Store {
  readonly #blobs = new Map<string, Buffer>();
  readonly #sizes = new Map<string, number>();
  readonly #links: string[] = [];
  #folders: Map<string, GitFolder> | undefined;
  #fault: GitError | undefined;

  /** `fetch` is given the objects that are about to be read and that git lacks, to get them all at once. */
  constructor(
    private readonly git: Git,
    private readonly commit: string,
    private readonly fetch?: (objects: readonly string[]) => void,
  ) {}

  /** The failure of git that kept a file from being read, if there was one. */
  get fault(): GitError | undefined {
    return this.#fault;
  }

  kind(path: string): Kind | undefined {
    if (path === '') return 'folder';
    const [folder, name] = split(path);
    return this.list(folder).get(name);
  }

  list(folder: string): ReadonlyMap<string, Kind> {
    return this.#listings().get(folder)?.kinds ?? new Map<string, Kind>();
  }

  target(link: string): string {
    // Links are tiny, and a walk meets them one by one, so the first brings them all.
    this.prefetch(this.#links.splice(0));
    const target = this.read(link, MOST_KEPT_BYTES);
    if (target === undefined) throw new Error('the link is too long');
    return nameOf(target);
  }

  read(file: string, limit: number): Buffer | undefined {
    this.prefetch([file]);
    const id = this.#object(file);
    if ((this.#sizes.get(id) ?? 0) > limit) return undefined;
    return this.#blobs.get(id) ?? this.#guarded(() => this.git(['cat-file', 'blob', id]));
  }

  prefetch(files: readonly string[]): void {
    const objects = [...new Set(files.map((file) => this.#object(file)))].filter((id) => !this.#sizes.has(id));
    if (objects.length === 0) return;
    this.#guarded(() => {
      let missing = this.#measure(objects);
      if (missing.length > 0 && this.fetch) {
        this.fetch(missing);
        missing = this.#measure(missing);
      }
      if (missing.length > 0) throw new GitError(`git has lost the object ${missing[0]}`);
      this.#keep(objects.filter((id) => (this.#sizes.get(id) ?? 0) <= MOST_KEPT_BYTES));
    });
  }

  /** Gives the objects that git does not have. */
  #measure(objects: readonly string[]): string[] {
    const output = this.git(['cat-file', '--batch-check'], `${objects.join('\n')}\n`).toString();
    for (const [, id = '', size] of output.matchAll(/^(\w+) blob (\d+)$/gm)) this.#sizes.set(id, Number(size));
    return objects.filter((id) => !this.#sizes.has(id));
  }

  #keep(objects: readonly string[]): void {
    if (objects.length === 0) return;
    const output = this.git(['cat-file', '--batch'], `${objects.join('\n')}\n`);
    let at = 0;
    for (const id of objects) {
      const start = output.indexOf('\n', at) + 1;
      const end = start + (this.#sizes.get(id) ?? 0);
      this.#blobs.set(id, output.subarray(start, end));
      at = end + 1;
    }
  }

  /** After one failure git is not asked again, or a server that is down would be waited for once for each file. */
  #guarded<Result>(work: () => Result): Result {
    if (this.#fault) throw this.#fault;
    try {
      return work();
    } catch (error) {
      if (error instanceof GitError) this.#fault = error;
      throw error;
    }
  }

  #object(file: string): string {
    const [folder, name] = split(file);
    const id = this.#listings().get(folder)?.objects.get(name);
    if (id === undefined) throw new GitError(`${file} is not in commit ${this.commit}`);
    return id;
  }

  #listings(): Map<string, GitFolder> {
    if (this.#folders) return this.#folders;
    const folders = new Map<string, GitFolder>();
    const output = this.#guarded(() => this.git(['ls-tree', '-r', '-t', '-z', '--full-tree', this.commit]));
    for (const record of records(output)) {
      const tab = record.indexOf('\t');
      const [folder, name] = split(record.slice(tab + 1));
      let listing = folders.get(folder);
      if (!listing) folders.set(folder, (listing = { kinds: new Map(), objects: new Map() }));
      listing.kinds.set(name, KINDS[record.slice(0, 6)] ?? 'file');
      if (listing.kinds.get(name) === 'link') this.#links.push(record.slice(tab + 1));
      listing.objects.set(name, record.slice(record.lastIndexOf(' ', tab) + 1, tab));
    }
    return (this.#folders = folders);
  }
}

function split(path: string): [folder: string, name: string] {
  return [folderOf(path), path.slice(path.lastIndexOf('/') + 1)];
}
