import fs from 'node:fs';
import path from 'node:path';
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

function kindOf(entry: fs.Dirent | fs.Stats): Kind {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  return entry.isSymbolicLink() ? 'link' : 'other';
}

export class DiskStore implements Store {
  constructor(readonly root: string) {}

  kind(file: string): Kind | undefined {
    const stats = fs.lstatSync(path.resolve(this.root, file), { throwIfNoEntry: false });
    return stats && kindOf(stats);
  }

  list(folder: string): ReadonlyMap<string, Kind> {
    const entries = fs.readdirSync(path.resolve(this.root, folder), { withFileTypes: true });
    return new Map(entries.map((entry) => [entry.name, kindOf(entry)]));
  }

  target(link: string): string {
    const absolute = path.resolve(this.root, link);
    const target = fs.readlinkSync(absolute);
    return path.isAbsolute(target) ? relativeTo(path.dirname(absolute), target) : target.replaceAll(path.sep, '/');
  }

  read(file: string, limit: number): Uint8Array | undefined {
    const descriptor = fs.openSync(path.resolve(this.root, file), 'r');
    try {
      const { size } = fs.fstatSync(descriptor);
      if (size > limit) return undefined;
      // `readFileSync` would ask for the size again, which for a small file costs as much as reading it.
      const bytes = Buffer.allocUnsafe(size);
      return fs.readSync(descriptor, bytes, 0, size, 0) === size ? bytes : fs.readFileSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }
}
