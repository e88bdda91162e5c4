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

export interface TreeOptions {
  /** When given, a file for which it says no is refused unread, unless it lies in a folder given to `allowUntracked`. */
  readonly tracked?: (real: string) => boolean;
  /** Told of each folder that is listed and holds nothing. */
  readonly onEmpty?: (real: string) => void;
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

function unreadable(file: string, error: unknown): Finding {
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

  /** `root` is the real, absolute path that all other paths start from. */
  constructor(
    readonly root: string,
    private readonly store: Store,
    private readonly options: TreeOptions = {},
  ) {}

  /** Opens a folder outside the root, given by its real path relative to the root, for a path that a person typed. */
  allowOutside(folder: string): void {
    this.#outsideFolders.push(folder);
  }

  /** Lets the untracked files in a folder be read, though never through a link. */
  allowUntracked(folder: string): void {
    this.#untrackedFolders.push(folder);
  }

  /** Follows the links in a path. One that leads nowhere gives `setup/missing-path`. */
  locate(written: string): Entry | Finding {
    const path = tidy(written);
    const start = isUnder(path, '') ? '' : this.#outsideFolders.find((folder) => isUnder(path, folder));
    if (start === undefined) return fault('setup/outside-repository', path, 'lies outside the repository.');
    return this.#follow(path, start, path.slice(start.length).split('/'));
  }

  list(folder: Entry): ReadonlyMap<string, Kind> | Finding {
    try {
      const listing = this.store.list(folder.real);
      if (listing.size === 0) this.options.onEmpty?.(folder.real);
      return listing;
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

  read(file: Entry, limit: number): Uint8Array | Finding {
    if (file.kind !== 'file') {
      return fault('setup/unreadable', file.path, `is ${file.kind === 'folder' ? 'a folder' : 'not a regular file'}.`);
    }
    try {
      const bytes = this.store.read(file.real, limit);
      return bytes ?? fault('limit/file-size', file.path, `is larger than the limit of ${limit / 2 ** 20} MiB.`);
    } catch (error) {
      return unreadable(file.path, error);
    }
  }

  /** Locates and reads. */
  open(path: string, limit: number): Uint8Array | Finding {
    const file = this.locate(path);
    return isFinding(file) ? file : this.read(file, limit);
  }

  #follow(path: string, start: string, names: string[]): Entry | Finding {
    let real = start;
    let kind: Kind | undefined = 'folder';
    let links = 0;
    try {
      for (let name = names.shift(); name !== undefined && kind !== undefined; name = names.shift()) {
        if (name === '' || name === '.') continue;
        if (GIT_FOLDER.test(name)) return fault('setup/outside-repository', path, 'leads into `.git`.');
        const next = tidy(joined(real, name));
        if (!this.#isAllowed(next)) return fault('setup/outside-repository', path, 'leads outside the repository.');
        kind = kind === 'folder' ? this.store.kind(next) : undefined;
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
    const { tracked } = this.options;
    if (tracked === undefined || entry.kind === 'folder') return entry;
    const allowed = entry.path === entry.real && this.#untrackedFolders.some((folder) => isUnder(entry.real, folder));
    if (allowed || tracked(entry.real)) return entry;
    return fault('setup/untracked-file', entry.path, 'leads to a file that git does not track, so it was not read.');
  }
}
