// A file's name is bytes, and need not be UTF-8. Each byte of a name that is not gets a private-use character of its
// own here, so that two names never become one, and the file can be opened again.
import { isUtf8 } from 'node:buffer';

const OFFSET = 0xef00;
const STAND_IN = /[\uef80-\uefff]/;
/** Text that may not be what `nameOf` gives. */
const DOUBTFUL = /[\ufffd\uef80-\uefff]/;

export function mayBeMisread(text: string): boolean {
  return DOUBTFUL.test(text);
}

/** Of a name or a whole path. */
export function nameOf(bytes: Buffer): string {
  const names = bytes.toString('latin1').split('/');
  return names
    .map((raw) => {
      const name = Buffer.from(raw, 'latin1');
      if (isUtf8(name) && !STAND_IN.test(name.toString())) return name.toString();
      return raw.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(OFFSET + byte.charCodeAt(0)));
    })
    .join('/');
}

/** The path as `node:fs` must be given it. */
export function onDisk(path: string): string | Buffer {
  if (!STAND_IN.test(path)) return path;
  return Buffer.concat(
    [...path].map((char) => (STAND_IN.test(char) ? Buffer.of(char.charCodeAt(0) - OFFSET) : Buffer.from(char))),
  );
}
