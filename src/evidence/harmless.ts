// Text that has a sign of a secret, and plainly is none.

/** How much of a value is looked at. */
export const VALUE_LENGTH = 200;

const NO_VALUE = /^(?:true|false|yes|no|null|none)\\?["']?[ \t]*(?:$|[\r\n,;}#])/i;
const REFERENCE =
  /^(?:(?:bearer|basic|token) +)?(?:\$?\{\{ *[.a-z_][^{}'"\n]*\}\}|\$\{[a-z_][\w.]*\}|\$\([a-z_]\w*\))(?![^\s"'\\,;}@&])/i;
const VARIABLE = /^\$[A-Z_][A-Z\d_]*(?![^\s"'\\,;}@&])/;
const DIGEST = /^sha(?:256|384|512)[:-][\w+/=]{43}/;
const SENTENCE = /^[A-Za-z][a-z']*(?:,? [a-z']+){2,}[.!?]?\\?["']?(?:$|[\r\n,]|(?<=\.) )/;
const SMALL_WORD = /\b(?:the|an?|is|are|was|were|not|has|to|of|in|by|for|and|it|from)\b/i;
const WORD = /^(?:[A-Z]?[a-z]{1,14}|[A-Z]{2,5})(?:-[a-z]{1,14})?(?:$|[\s,;:!?)"'`\\]|\.(?!\w))/;
const HASH_NAME =
  /(?:hash|digest|checksum|sha\d*|(?<![a-z])txn?(?:_?id)?|transaction(?:_?id)?)\\?["']?[ \t]*[:=]?[ \t]*\\?["']?$/i;

export function isReference(text: string): boolean {
  return REFERENCE.test(text) || VARIABLE.test(text);
}

/** For what follows a sensitive name. A wallet's recovery phrase is made of English words, so `prose` is then off. */
export function isHarmlessValue(text: string, prose: boolean): boolean {
  const value = text.replace(/^[ \t]*\\?["']?/, '');
  if (NO_VALUE.test(value) || isReference(value) || DIGEST.test(value)) return true;
  return prose && SMALL_WORD.test(SENTENCE.exec(value)?.[0] ?? '');
}

export function startsWithWord(text: string): boolean {
  return WORD.test(text);
}

export function endsWithHashName(text: string): boolean {
  return HASH_NAME.test(text);
}

/** SHA-384 or SHA-512 in hex, or as a lock file's `integrity` has it. */
export function isLongHash(before: string, text: string): boolean {
  return /^(?:[\da-f]{96}|[\da-f]{128})(?![a-z\d+])/i.test(text) || /sha512[-:]$/i.test(before);
}
