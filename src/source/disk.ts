import fs from 'node:fs';
import path from 'node:path';
import { mayBeMisread, nameOf, onDisk } from './names.js';
import type { Kind, Store } from './store.js';

/** The real path of the nearest folder, at or above `folder`, that is a git checkout. */
export function repositoryRoot(folder: string): string | undefined {
  for (let at = fs.realpathSync.native(folder); ; at = path.dirname(at)) {
    if (fs.existsSync(path.join(at, '.git'))) return at;
    if (at === path.dirname(at)) return undefined;
  }
}

export function relativeTo(root: string, absolute: string): string {
  return path.relative(root, absolute).replaceAll(path.sep, '/');
}

function kindOf(entry: fs.Dirent<string | Buffer> | fs.Stats): Kind {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  return entry.isSymbolicLink() ? 'link' : 'other';
}

/** Most files fit in here, and asking for the size of a small file costs as much as reading it. */
const SMALL = 2 ** 16;
/** Small files are read end to end into a slab, which spares each a buffer of its own and a copy. */
let slab = { bytes: new Uint8Array(0), used: 0 };

export class DiskStore implements Store {
  constructor(readonly root: string) {}

  kind(file: string): Kind | undefined {
    const stats = fs.lstatSync(this.#absolute(file), { throwIfNoEntry: false });
    return stats && kindOf(stats);
  }

  list(folder: string): ReadonlyMap<string, Kind> {
    const entries = fs.readdirSync(this.#absolute(folder), { withFileTypes: true });
    if (!entries.some(({ name }) => mayBeMisread(name)))
      return new Map(entries.map((entry) => [entry.name, kindOf(entry)]));
    const raw = fs.readdirSync(this.#absolute(folder), { withFileTypes: true, encoding: 'buffer' });
    return new Map(raw.map((entry) => [nameOf(entry.name), kindOf(entry)]));
  }

  target(link: string): string {
    const absolute = path.resolve(this.root, link);
    const target = nameOf(fs.readlinkSync(onDisk(absolute), 'buffer'));
    return path.isAbsolute(target) ? relativeTo(path.dirname(absolute), target) : target.replaceAll(path.sep, '/');
  }

  read(file: string, limit: number): Uint8Array | undefined {
    const descriptor = fs.openSync(this.#absolute(file), 'r');
    try {
      if (slab.bytes.length - slab.used <= SMALL) slab = { bytes: new Uint8Array(8 * SMALL), used: 0 };
      const { bytes, used } = slab;
      const length = fs.readSync(descriptor, bytes, used, SMALL, 0);
      const whole = length < SMALL && fs.readSync(descriptor, bytes, used + length, 1, length) === 0;
      if ((whole ? length : fs.fstatSync(descriptor).size) > limit) return undefined;
      return whole ? bytes.subarray(used, (slab.used += length)) : fs.readFileSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  diskPath(file: string): string {
    return path.resolve(this.root, file);
  }

  /** The root is a real path and `file` a tidy one, so there is nothing for `path.resolve` to do but cost time. */
  #absolute(file: string): string | Buffer {
    return onDisk(path.isAbsolute(file) ? file : `${this.root}/${file}`);
  }
}
