// The one writer. Bytes go to a temporary file, which then takes the file's name in one step, so that a kill or a full
// disk leaves the old content or none. The usual library, write-file-atomic, takes a short write for a whole one, and
// that is how a disk fills up.
import fs from 'node:fs';
import path from 'node:path';
import { onDisk } from './names.js';

export type Content = string | Uint8Array;

/** Makes only the folders that are absent: on Windows, `mkdir` of a drive's root fails even with `recursive`. */
export function makeFolder(folder: string): void {
  if (!fs.existsSync(onDisk(folder))) fs.mkdirSync(onDisk(folder), { recursive: true });
}

/** A file that is written in any number of pieces, and appears whole at `commit`. Always end with `discard`. */
export class StagedFile {
  readonly #temporary: string;
  #descriptor: number | undefined;

  /** `staging` is a folder on the same disk. A file that is replaced passes on its mode; a link is not followed. */
  constructor(
    private readonly file: string,
    staging = path.dirname(file),
  ) {
    makeFolder(staging);
    // If a kill leaves this behind, its name keeps the engine from reading it.
    this.#temporary = path.join(staging, `.rulegate-${crypto.randomUUID()}.tmp`);
    const old = fs.lstatSync(onDisk(file), { throwIfNoEntry: false });
    this.#descriptor = fs.openSync(this.#temporary, 'wx', old?.isFile() ? old.mode : undefined);
    if (old?.isFile() && fs.fstatSync(this.#descriptor).mode !== old.mode) fs.fchmodSync(this.#descriptor, old.mode);
  }

  write(content: Content): void {
    fs.writeFileSync(this.#open(), content);
  }

  setOwner({ uid, gid }: fs.Stats): void {
    const made = fs.fstatSync(this.#open());
    if (made.uid !== uid || made.gid !== gid) fs.fchownSync(this.#open(), uid, gid);
  }

  /** Ends the writing. `flush` waits for the disk, which is where some file systems first say that it is full. */
  close(flush = true): void {
    const descriptor = this.#descriptor;
    if (descriptor === undefined) return;
    this.#descriptor = undefined;
    try {
      if (flush) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  commit(): void {
    this.close();
    makeFolder(path.dirname(this.file));
    fs.renameSync(this.#temporary, onDisk(this.file));
  }

  /** Does nothing after `commit`. */
  discard(): void {
    this.close(false);
    fs.rmSync(this.#temporary, { force: true });
  }

  #open(): number {
    if (this.#descriptor === undefined) throw new Error('the file is closed');
    return this.#descriptor;
  }
}

/**
 * Gives a file new bytes, keeping its mode and owner. `file` is no link. Throws, with the file untouched, when it no
 * longer holds `before` or cannot be replaced so.
 */
export function replaceFile(file: string, before: Uint8Array, after: Uint8Array): void {
  const old = fs.statSync(onDisk(file));
  if (old.nlink > 1) throw new Error('it has hard links, which replacing it would break');
  fs.accessSync(onDisk(file), fs.constants.W_OK);
  const staged = new StagedFile(file);
  try {
    staged.write(after);
    staged.setOwner(old);
    staged.close();
    if (!fs.readFileSync(onDisk(file)).equals(before)) throw new Error('it was changed in the meantime');
    staged.commit();
  } finally {
    staged.discard();
  }
}

/**
 * Writes files under a folder. All are staged before the first appears, so a full disk changes nothing. A new folder
 * then appears in one step; in one that exists, each file does.
 */
export function writeTree(folder: string, files: Iterable<readonly [string, Content]>): void {
  const exists = fs.existsSync(folder);
  makeFolder(path.dirname(folder));
  const scratch = fs.mkdtempSync(path.join(exists ? folder : path.dirname(folder), '.rulegate-'));
  const home = exists ? folder : path.join(scratch, 'tree');
  const staged: StagedFile[] = [];
  try {
    makeFolder(home);
    for (const [name, content] of files) {
      const file = new StagedFile(path.join(home, name), scratch);
      staged.push(file);
      file.write(content);
      // To wait for the disk after each of thousands of files would take longer than all the rest.
      file.close(false);
    }
    for (const file of staged) file.commit();
    if (!exists) fs.renameSync(home, folder);
  } finally {
    staged.at(-1)?.discard();
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
