import { type Git, GitError, records } from './git.js';
import type { Kind, Store } from './store.js';

interface Listing {
  readonly kinds: Map<string, Kind>;
  readonly objects: Map<string, string>;
}

/** A submodule shows as the empty folder that a checkout leaves for it. */
const KINDS: Readonly<Record<string, Kind>> = { '040000': 'folder', '160000': 'folder', '120000': 'link' };

/** The files of a commit, straight from git's objects. */
export class CommitStore implements Store {
  readonly #blobs = new Map<string, Buffer>();
  readonly #links: string[] = [];
  #folders: Map<string, Listing> | undefined;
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
    this.expect(this.#links.splice(0));
    return this.#blob(link).toString();
  }

  read(file: string, limit: number): Uint8Array | undefined {
    const bytes = this.#blob(file);
    return bytes.length > limit ? undefined : bytes;
  }

  expect(files: readonly string[]): void {
    const objects = [...new Set(files.map((file) => this.#object(file)))].filter((id) => !this.#blobs.has(id));
    if (objects.length === 0) return;
    this.#guarded(() => {
      let missing = this.#load(objects);
      if (missing.length > 0 && this.fetch) {
        this.fetch(missing);
        missing = this.#load(missing);
      }
      if (missing.length > 0) throw new GitError(`git has lost the object ${missing[0]}`);
    });
  }

  /** Gives the objects that git does not have. */
  #load(objects: readonly string[]): string[] {
    const output = this.git(['cat-file', '--batch'], `${objects.join('\n')}\n`);
    const missing: string[] = [];
    let at = 0;
    for (const id of objects) {
      const start = output.indexOf('\n', at) + 1;
      const size = Number(output.toString('latin1', at, start).split(' ')[2]);
      if (Number.isNaN(size)) missing.push(id);
      else this.#blobs.set(id, output.subarray(start, start + size));
      at = Number.isNaN(size) ? start : start + size + 1;
    }
    return missing;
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

  #blob(file: string): Buffer {
    this.expect([file]);
    return this.#blobs.get(this.#object(file)) ?? Buffer.alloc(0);
  }

  #object(file: string): string {
    const [folder, name] = split(file);
    const id = this.#listings().get(folder)?.objects.get(name);
    if (id === undefined) throw new GitError(`${file} is not in commit ${this.commit}`);
    return id;
  }

  #listings(): Map<string, Listing> {
    if (this.#folders) return this.#folders;
    const folders = new Map<string, Listing>();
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
  const slash = path.lastIndexOf('/');
  return [path.slice(0, Math.max(0, slash)), path.slice(slash + 1)];
}
