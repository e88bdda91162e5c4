import fs from 'node:fs';
import type { Finding } from '../report/finding.js';
import { onDisk } from './names.js';
import { type Entry, isFinding, type Tree, unreadable } from './tree.js';

const CHUNK_BYTES = 2 ** 20;
/** Git gives a file in one piece. GitHub takes none of more than 100 MiB. */
const MOST_COMMITTED_BYTES = 256 * 2 ** 20;

export interface ChunkedFile {
  readonly size?: number;
  /** A chunk is overwritten by the next. */
  readonly open: () => Iterable<Uint8Array>;
}

/** A file of any size. One that cannot be read ends early, and `onFault` is told why. */
export function chunked(tree: Tree, file: Entry, onFault: (fault: Finding) => void): ChunkedFile {
  const path = file.kind === 'file' ? tree.diskPath(file) : undefined;
  return {
    size: path === undefined ? undefined : fs.statSync(onDisk(path), { throwIfNoEntry: false })?.size,
    *open() {
      if (path === undefined) {
        const bytes = tree.read(file, MOST_COMMITTED_BYTES);
        if (isFinding(bytes)) return onFault(bytes);
        for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
        return;
      }
      let descriptor: number | undefined;
      try {
        descriptor = fs.openSync(onDisk(path), 'r');
        const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
        for (let length; (length = fs.readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, length);
      } catch (error) {
        onFault(unreadable(file.path, error));
      } finally {
        if (descriptor !== undefined) fs.closeSync(descriptor);
      }
    },
  };
}
