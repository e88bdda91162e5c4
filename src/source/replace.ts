import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/**
 * Gives a file new bytes in one step, keeping its mode and owner, so that a kill or a full disk leaves the old ones.
 * `file` is no link. Throws, with the file untouched, when it no longer holds `before` or cannot be replaced so.
 *
 * The usual library for this, write-file-atomic, takes a short write for a whole one, and that is how a disk fills up.
 */
export function replaceFile(file: string, before: Uint8Array, after: Uint8Array): void {
  const { nlink, mode, uid, gid } = fs.statSync(file);
  if (nlink > 1) throw new Error('it has hard links, which replacing it would break');
  fs.accessSync(file, fs.constants.W_OK);

  // If a kill leaves this behind, its name keeps the engine from reading it.
  const temporary = path.join(path.dirname(file), `.rulegate-${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, after, { flag: 'wx', mode: 0o600, flush: true });
    const made = fs.statSync(temporary);
    if (made.uid !== uid || made.gid !== gid) fs.chownSync(temporary, uid, gid);
    fs.chmodSync(temporary, mode);
    if (!fs.readFileSync(file).equals(before)) throw new Error('it was changed in the meantime');
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
