import { decoded } from '../../text/bytes.js';

export const MOST_JSON_BYTES = 16 * 2 ** 20;
export const MOST_DEPTH = 256;

export type Json =
  | { readonly state: 'parsed'; readonly text: string; readonly value: unknown }
  | { readonly state: 'broken'; readonly text: string }
  | { readonly state: 'undecodable' | 'too-deep'; readonly text: string; readonly offset: number };

const [QUOTE, BACKSLASH] = [0x22, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** The text that offsets refer to: without a byte-order mark, and with U+FFFD for bytes that are not UTF-8. */
export function textOf(bytes: Uint8Array): string {
  return decoded(bytes) ?? new TextDecoder().decode(bytes);
}

export function parseJson(bytes: Uint8Array): Json {
  const text = decoded(bytes);
  if (text === undefined) {
    const lossy = textOf(bytes);
    return { state: 'undecodable', text: lossy, offset: Math.max(0, lossy.indexOf('\ufffd')) };
  }
  const offset = occurrences(text, '{') + occurrences(text, '[') > MOST_DEPTH ? tooDeepAt(text) : undefined;
  if (offset !== undefined) return { state: 'too-deep', text, offset };
  try {
    return { state: 'parsed', text, value: JSON.parse(text) };
  } catch {
    return { state: 'broken', text };
  }
}

/** At least as many as there are keys in a text, so a value that has this many had none twice. */
export function mostKeys(text: string): number {
  let count = 0;
  for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) {
    // Only a quote or white space can precede the colon of a key.
    if (text.charCodeAt(at - 1) <= QUOTE) count += 1;
  }
  return count;
}

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count += 1;
  return count;
}

function tooDeepAt(text: string): number | undefined {
  for (let at = 0, depth = 0; at < text.length; at += 1) {
    const unit = text.charCodeAt(at);
    if (unit === QUOTE) at = endOfString(text, at);
    else if (unit === CLOSE_LIST || unit === CLOSE_OBJECT) depth -= 1;
    else if ((unit === OPEN_LIST || unit === OPEN_OBJECT) && (depth += 1) > MOST_DEPTH) return at;
  }
  return undefined;
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before -= 1;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}
