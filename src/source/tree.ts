import { posix, win32 } from 'node:path';
import type { Code, Finding } from '../report/finding.js';
import { reasonOf, inBackticks } from '../text/words.js';
import type { Kind, Store } from './store.js';

/** A file or folder that a `Tree` has located and allows to be read. */
export interface Entry {
  /** As users know it: relative to the root, with `/`. */
  readonly path: string;
  /** The same, with every link followed. */
  readonly real: string;
  readonly kind: Exclude<Kind, 'link'>;
}

/** What git tracks and a tree lacks. */
export interface Gaps {
  /** Asked of an empty folder. */
  isSubmodule(real: string): boolean;
  /** The files that a sparse checkout left out. A submodule among them ends in `/`. */
  leftOut(): readonly string[];
}

export interface TreeOptions {
  /** When given, a file for which it says no is refused unread, unless it lies in a folder given to `allowUntracked`. */
  readonly tracked?: (real: string) => boolean;
  readonly gaps?: Partial<Gaps>;
  /** What git ignores, and why git could not say. A link to such a file is refused unread. */
  readonly ignored?: { has(path: string): boolean; readonly fault: string | undefined };
}

const MOST_LINKS = 40;
/** Case, and on Windows a short name, trailing dots or a stream name, all lead to the same folder. */
const GIT_FOLDER = /^(\.git|git~1)[. ]*(:.*)?$/i;

export function isFinding(result: object): result is Finding {
  return 'code' in result;
}

export function isUnder(path: string, folder: string): boolean {
  if (folder === '') return !/^\.\.(\/|$)/.test(path) && !win32.isAbsolute(path);
  return path === folder || (path.startsWith(`${folder}/`) && isUnder(path.slice(folder.length + 1), ''));
}

/** `./a//b/` as `a/b`, and `.` as the empty path. */
export function tidy(path: string): string {
  return posix.normalize(path).replace(/^\.\/?$|(?<=.)\/$/, '');
}

export function joined(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** `a/b` for `a/b/c`, and the empty path for `c`. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

function fault(code: Code, file: string, message: string): Finding {
  const about = { level: 'error', code, message: `${inBackticks(file || '.')} ${message}` } as const;
  return isUnder(file, '') && file !== '' ? { ...about, file } : about;
}

export function unreadable(file: string, error: unknown): Finding {
  const reason = reasonOf(error).replace(/, \w+ '.*$/s, '');
  return fault('setup/unreadable', file, `cannot be read: ${reason}.`);
}

/**
 * All reading of a repository's files goes through here. Excerpts end up in public logs, so nothing is opened that leads outside the
 * root or into `.git`. A fault comes back as a finding.
 */
export class Tree {
  readonly #outsideFolders: string[] = [];
  readonly #untrackedFolders: string[] = [];
  readonly #typed: string[] = [];
  /** The files that were asked for by name, as against found in a folder. */
  readonly #named = new Set<string>();
  /** The real path of each file that was read, by its path and by its real path. */
  readonly #read = new Map<string, string>();
  /** Real paths under the root that have turned out to be folders. */
  readonly #folders = new Set<string>();

  /** `root` is the real, absolute path that all other paths start from. */
  constructor(
    readonly root: string,
    private readonly store: Store,
    private readonly options: TreeOptions = {},
  ) {}

  get gaps(): Gaps {
    return { isSubmodule: () => false, leftOut: () => [], ...this.options.gaps };
  }

  /** The same files. What either is allowed from now on, the other is not. */
  copy(): Tree {
    const copy = new Tree(this.root, this.store, this.options);
    copy.#outsideFolders.push(...this.#outsideFolders);
    copy.#untrackedFolders.push(...this.#untrackedFolders);
    copy.#typed.push(...this.#typed);
    return copy;
  }

  /** Opens a folder outside the root, given by its real path relative to the root, for a path that a person typed. */
  allowOutside(folder: string): void {
    this.#outsideFolders.push(folder);
  }

  /** Lets the untracked files in a folder be read, though never through a link. */
  allowUntracked(folder: string): void {
    this.#untrackedFolders.push(folder);
  }

  /** Notes a file or folder that a person typed, whose text may be shown even if git ignores it. */
  allowIgnored(path: string): void {
    this.#typed.push(path);
  }

  hasRead(path: string): boolean {
    return this.#read.has(path);
  }

  /** The real path of a file that was read through a link. */
  targetOf(path: string): string | undefined {
    const real = this.#read.get(path);
    return real === path ? undefined : real;
  }

  /**
   * Whether a file's text must stay out of the output: git ignores it, and no person asked for it. Typing `.` asks for
   * the files that a search finds there, and not for a `.env` that a setting names.
   */
  isPrivate(path: string): boolean {
    const { ignored } = this.options;
    if (ignored === undefined) return false;
    const asksFor = (typed: string): boolean =>
      typed === path || (isUnder(path, typed) && (!this.#named.has(path) || ignored.has(typed)));
    return !this.options.tracked?.(path) && !this.#typed.some(asksFor) && ignored.has(this.targetOf(path) ?? path);
  }

  /** The end of "a file that …". */
  get whyPrivate(): string {
    const fault = this.options.ignored?.fault;
    return fault === undefined ? 'git ignores' : `git may ignore (${fault})`;
  }

  /** Like `locate`, for a file whose text may turn up anywhere in the output. A private one is refused. */
  locatePublic(written: string): Entry | Finding {
    const entry = this.locate(written);
    if (isFinding(entry) || !this.isPrivate(entry.path)) return entry;
    return fault('setup/ignored-file', entry.path, `is a file that ${this.whyPrivate}, so it was not read.`);
  }

  /** Follows the links in a path. One that leads nowhere gives `setup/missing-path`. */
  locate(written: string): Entry | Finding {
    const path = tidy(written);
    const start = isUnder(path, '')
      ? this.#knownFolderOf(path)
      : this.#outsideFolders.find((folder) => isUnder(path, folder));
    if (start === undefined) return fault('setup/outside-repository', path, 'lies outside the repository.');
    this.#named.add(path);
    return this.#follow(path, start, path.slice(start.length).split('/'));
  }

  list(folder: Entry): ReadonlyMap<string, Kind> | Finding {
    try {
      return this.store.list(folder.real);
    } catch (error) {
      return unreadable(folder.path, error);
    }
  }

  /** An item of a listing, without the cost of locating its folder again. */
  child(folder: Entry, name: string, kind: Kind): Entry | Finding {
    const path = joined(folder.path, name);
    if (kind === 'link' || GIT_FOLDER.test(name)) return this.#follow(path, folder.real, [name]);
    return this.#checked({ path, real: joined(folder.real, name), kind });
  }

  /** Announces files about to be read. */
  prefetch(files: readonly Entry[]): void {
    this.store.prefetch?.(files.filter((file) => file.kind === 'file').map((file) => file.real));
  }

  /** Whether `prefetch` does anything, and so is worth locating files for. */
  get prefetches(): boolean {
    return this.store.prefetch !== undefined;
  }

  read(file: Entry, limit: number): Uint8Array | Finding {
    if (file.kind !== 'file') {
      return fault('setup/unreadable', file.path, `is ${file.kind === 'folder' ? 'a folder' : 'not a regular file'}.`);
    }
    try {
      const bytes = this.store.read(file.real, limit);
      if (bytes) this.#read.set(file.path, file.real).set(file.real, file.real);
      return bytes ?? fault('limit/file-size', file.path, `is larger than the limit of ${limit / 2 ** 20} MiB.`);
    } catch (error) {
      return unreadable(file.path, error);
    }
  }

  /** For a file that is too large to read whole: where to stream it from. Nothing if only a commit holds it. */
  diskPath(file: Entry): string | undefined {
    return this.store.diskPath?.(file.real);
  }

  /** Locates and reads. */
  open(path: string, limit: number): Uint8Array | Finding {
    const file = this.locate(path);
    return isFinding(file) ? file : this.read(file, limit);
  }

  #knownFolderOf(path: string): string {
    let folder = folderOf(path);
    while (folder !== '' && !this.#folders.has(folder)) folder = folderOf(folder);
    return folder;
  }

  #follow(path: string, start: string, names: string[]): Entry | Finding {
    let real = start;
    let kind: Kind | undefined = 'folder';
    let links = 0;
    try {
      for (let name = names.shift(); name !== undefined && kind !== undefined; name = names.shift()) {
        if (name === '' || name === '.') continue;
        if (GIT_FOLDER.test(name)) return fault('setup/outside-repository', path, 'leads into `.git`.');
        const next = name === '..' || real.startsWith('/') ? tidy(joined(real, name)) : joined(real, name);
        if (!this.#isAllowed(next)) return fault('setup/outside-repository', path, 'leads outside the repository.');
        kind = kind === 'folder' ? this.store.kind(next) : undefined;
        if (kind === 'folder' && isUnder(next, '')) this.#folders.add(next);
        if (kind !== 'link') {
          real = next;
          continue;
        }
        if ((links += 1) > MOST_LINKS) return fault('setup/unreadable', path, 'leads into a loop of links.');
        const target = this.store.target(next);
        if (win32.isAbsolute(target)) return fault('setup/outside-repository', path, 'leads outside the repository.');
        names.unshift(...target.split('/'));
        kind = 'folder';
      }
    } catch (error) {
      return unreadable(path, error);
    }
    if (kind !== undefined) return this.#checked({ path, real, kind });
    return fault('setup/missing-path', path, links > 0 ? 'is a link that leads nowhere.' : 'does not exist.');
  }

  #isAllowed(real: string): boolean {
    // Windows would read a backslash as a further separator, and so skip these checks.
    if (process.platform === 'win32' && real.includes('\\')) return false;
    return isUnder(real, '') || this.#outsideFolders.some((folder) => isUnder(real, folder));
  }

  #checked(entry: Entry): Entry | Finding {
    const { tracked, ignored } = this.options;
    // A link that is ignored too, as in `node_modules`, was not made by the repository. `tracked` is stricter still.
    if (
      !tracked &&
      entry.path !== entry.real &&
      ignored?.has(entry.real) &&
      (ignored.fault || !ignored.has(entry.path))
    ) {
      return fault('setup/ignored-file', entry.path, `leads to a file that ${this.whyPrivate}, so it was not read.`);
    }
    if (tracked === undefined || entry.kind === 'folder') return entry;
    const allowed = entry.path === entry.real && this.#untrackedFolders.some((folder) => isUnder(entry.real, folder));
    if (allowed || tracked(entry.real)) return entry;
    return fault('setup/untracked-file', entry.path, 'leads to a file that git does not track, so it was not read.');
  }
}
