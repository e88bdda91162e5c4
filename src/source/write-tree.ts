import fs from 'node:fs';
import path from 'node:path';

/** Where a path leads once its links are followed, whether or not all of it exists. */
export function realPlace(absolute: string): string {
  if (fs.existsSync(absolute) || absolute === path.dirname(absolute)) return fs.realpathSync.native(absolute);
  return path.join(realPlace(path.dirname(absolute)), path.basename(absolute));
}

/** All that a folder holds at any depth, by relative path with `/`. No link is followed. */
export function contentsOf(folder: string, prefix = ''): [string, fs.Dirent][] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, fs.Dirent][] => {
    const name = prefix + entry.name;
    const inside = entry.isDirectory() && entry.name !== '.git';
    return [[name, entry], ...(inside ? contentsOf(path.join(folder, entry.name), `${name}/`) : [])];
  });
}

/**
 * Writes files under a folder. Everything is first written to a staging folder, so a full disk changes nothing. A new
 * folder then appears in one step; in one that exists, each file is replaced in one step.
 */
export function writeTree(folder: string, files: Iterable<readonly [string, Uint8Array]>): void {
  const exists = fs.existsSync(folder);
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  const scratch = fs.mkdtempSync(path.join(exists ? folder : path.dirname(folder), '.rulegate-'));
  try {
    // A kill leaves the staged files behind. Under these names, no reader of the folder takes them for its own.
    const staged: (readonly [string, string])[] = [];
    for (const [name, bytes] of files) {
      const file = path.join(scratch, `${staged.length}.tmp`);
      fs.writeFileSync(file, bytes);
      staged.push([file, name]);
    }
    const home = exists ? folder : path.join(scratch, 'tree');
    for (const parent of new Set(['.', ...staged.map(([, name]) => path.dirname(name))])) {
      fs.mkdirSync(path.join(home, parent), { recursive: true });
    }
    for (const [file, name] of staged) fs.renameSync(file, path.join(home, name));
    if (!exists) fs.renameSync(home, folder);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
