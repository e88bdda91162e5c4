const UTF8 = new TextDecoder('utf-8', { fatal: true });

export function byteLength(text: string): number {
  return Buffer.byteLength(text, 'utf8');
}

/** Orders text by its UTF-8 bytes. JavaScript's own order differs above U+FFFF. */
export function byBytes(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index += 1) {
    if (a.charCodeAt(index) !== b.charCodeAt(index)) return (a.codePointAt(index) ?? 0) - (b.codePointAt(index) ?? 0);
  }
  return a.length - b.length;
}

/** The encoding that a byte-order mark announces; UTF-8 without one. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** The text of a file, less its byte-order mark, or nothing when the bytes are not valid in their encoding. */
export function decoded(bytes: Uint8Array): string | undefined {
  try {
    const encoding = encodingOf(bytes);
    return (encoding === 'utf-8' ? UTF8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text in the encoding of `model`, with a byte-order mark if that has one. */
export function encodedLike(model: Uint8Array, text: string): Uint8Array {
  const encoding = encodingOf(model);
  const marked = encoding !== 'utf-8' || Buffer.from('\ufeff').equals(model.subarray(0, 3));
  const bytes = Buffer.from(marked ? `\ufeff${text}` : text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** In hex. `node:crypto` is loaded on first use, since loading it takes a good part of a short run. */
export function sha256(data: string | Uint8Array): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(data).digest('hex');
}
