/** The start of a Git LFS pointer file. */
export const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/;

/** The specification keeps a pointer under this size. */
export const MOST_POINTER_BYTES = 1024;

/** The SHA-256 of the file that a pointer stands for. With an extension, `oid` is that of the extension's output. */
export function oidIn(pointer: string): string | undefined {
  return (
    /^ext-0-\S+ sha256:([\da-f]{64})\r?$/m.exec(pointer)?.[1] ?? /^oid sha256:([\da-f]{64})\r?$/m.exec(pointer)?.[1]
  );
}
