import { groupBy } from '../text/collections.js';
import { inBackticks } from '../text/words.js';
import { Blobs } from './blobs.js';
import { attempt, type Git, GitError, records } from './git.js';
import { declared, type Submodule } from './gitmodules.js';
import { nameOf } from './names.js';
import type { Kind, Store } from './store.js';
import { folderOf, isUnder, joined } from './tree.js';

/** Where a repository's objects are. */
export interface ObjectSource {
  readonly git: Git;
  /** Gets objects that git lacks, all at once. */
  fetch?(ids: readonly string[]): void;
  /** Where a submodule's pinned commit is. With no answer it shows as the empty folder that a checkout leaves. */
  submodule?(submodule: Submodule): ObjectSource | undefined;
}

/** One repository of the commit: the outermost, or a submodule. */
interface Repository {
  readonly source: ObjectSource;
  readonly folder: string;
  readonly blobs: Blobs;
}

interface GitObject {
  readonly id: string;
  readonly repository: Repository;
}

const SUBMODULE = '160000';
const KINDS: Readonly<Record<string, Kind>> = { '040000': 'folder', [SUBMODULE]: 'folder', '120000': 'link' };
const MOST_LINK_BYTES = 2 ** 20;

/** The files of a commit, straight from git's objects. A submodule is opened when a path first leads into it. */
export class CommitStore implements Store {
  readonly #folders = new Map<string, Map<string, Kind>>();
  readonly #files = new Map<string, GitObject>();
  /** Each submodule's pinned commit, then `true` once it is open, or why it could not be opened. */
  readonly #submodules = new Map<string, GitObject | true | GitError>();
  readonly #links: string[] = [];
  #listed = false;
  #fault: GitError | undefined;

  constructor(
    private readonly source: ObjectSource,
    private readonly commit: string,
  ) {}

  /** The failure of git that kept a file from being read, if there was one. */
  get fault(): GitError | undefined {
    return this.#fault;
  }

  kind(path: string): Kind | undefined {
    return path === '' ? 'folder' : this.list(folderOf(path)).get(nameIn(path));
  }

  list(folder: string): ReadonlyMap<string, Kind> {
    this.#listRoot();
    if (this.#submodules.has(folder)) this.#guarded(() => this.#open(folder));
    return this.#folders.get(folder) ?? new Map<string, Kind>();
  }

  target(link: string): string {
    // Links are tiny, and a walk meets them one by one, so the first brings them all.
    this.prefetch(this.#links.splice(0));
    const target = this.read(link, MOST_LINK_BYTES);
    if (target === undefined) throw new Error('the link is too long');
    return nameOf(target);
  }

  read(file: string, limit: number): Buffer | undefined {
    const { id, repository } = this.#object(file);
    return this.#guarded(() => repository.blobs.read(id, limit));
  }

  prefetch(files: readonly string[]): void {
    const objects = files.map((file) => this.#object(file));
    for (const [{ blobs }, held] of groupBy(objects, ({ repository }) => repository)) {
      this.#guarded(() => blobs.announce(held.map(({ id }) => id)));
    }
  }

  /**
   * The object id of each file in the submodule at `folder`. One that cannot be opened gives none, and is no fault
   * yet: the gate may have nothing to read there.
   */
  pinnedFiles(folder: string): Map<string, string> {
    this.#listRoot();
    if (!this.#submodules.has(folder)) return new Map();
    // Opening one adds those inside it, which this loop then reaches.
    for (const path of this.#submodules.keys()) if (isUnder(path, folder)) attempt(() => this.#open(path));
    return new Map([...this.#files].filter(([file]) => isUnder(file, folder)).map(([file, { id }]) => [file, id]));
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

  #object(file: string): GitObject {
    this.#listRoot();
    const object = this.#files.get(file);
    if (object === undefined) throw new GitError(`${file} is not in commit ${this.commit}`);
    return object;
  }

  #listRoot(): void {
    if (!this.#listed) this.#guarded(() => this.#add(this.source, this.commit, ''));
    this.#listed = true;
  }

  #open(path: string): void {
    const pin = this.#submodules.get(path);
    if (pin instanceof GitError) throw pin;
    if (pin === true || pin === undefined) return;
    const { source, folder, blobs } = pin.repository;
    try {
      const modules = source.submodule && this.#files.get(joined(folder, '.gitmodules'))?.id;
      if (modules) blobs.announce([modules]);
      const entry = modules ? declared(source.git, modules, path.slice(folder ? folder.length + 1 : 0)) : {};
      const inner = source.submodule?.({ ...entry, path, commit: pin.id });
      if (inner) this.#add(inner, pin.id, path);
      this.#submodules.set(path, true);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      const fault = new GitError(`the submodule ${inBackticks(path)} lacks commit ${pin.id} (${error.message})`);
      this.#submodules.set(path, fault);
      throw fault;
    }
  }

  #add(source: ObjectSource, commit: string, folder: string): void {
    const repository = { source, folder, blobs: new Blobs(source.git, source.fetch?.bind(source)) };
    for (const record of records(source.git(['ls-tree', '-r', '-t', '-z', '--full-tree', commit]))) {
      const tab = record.indexOf('\t');
      const [mode, path] = [record.slice(0, 6), joined(folder, record.slice(tab + 1))];
      const kind = KINDS[mode] ?? 'file';
      const listing = this.#folders.get(folderOf(path)) ?? new Map<string, Kind>();
      this.#folders.set(folderOf(path), listing.set(nameIn(path), kind));
      const object = { id: record.slice(record.lastIndexOf(' ', tab) + 1, tab), repository };
      if (mode === SUBMODULE) this.#submodules.set(path, object);
      if (kind !== 'folder') this.#files.set(path, object);
      if (kind === 'link') this.#links.push(path);
    }
  }
}

function nameIn(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
