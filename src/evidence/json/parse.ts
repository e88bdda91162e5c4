import { decoded, encodingOf } from '../../text/bytes.js';
import { errorAt, type Fault } from '../fault.js';
import { excessIn } from './limits.js';
import { syntaxFault } from './syntax.js';

/** Text that is `broken` is not JSON; finding out where and why is left to `parseFault`. */
export type Json =
  | { readonly state: 'parsed'; readonly text: string; readonly value: unknown }
  | { readonly state: 'broken'; readonly text: string; readonly value?: undefined; readonly fault?: Fault };

export const MOST_JSON_BYTES = 16 * 2 ** 20;
const QUOTE = 0x22;

/** The text that offsets refer to: without a byte-order mark, and with U+FFFD for bytes that are not UTF-8. */
export function textOf(bytes: Uint8Array): string {
  return decoded(bytes) ?? new TextDecoder().decode(bytes);
}

export function parseJson(bytes: Uint8Array): Json {
  const text = decoded(bytes);
  if (text === undefined) {
    const lossy = textOf(bytes);
    const offset = Math.max(0, lossy.indexOf('\ufffd'));
    const fault = invalid({ offset, reason: 'these bytes are not UTF-8; save it as UTF-8' });
    return { state: 'broken', text: lossy, fault };
  }
  const fault = excessIn(text);
  if (fault) return { state: 'broken', text, fault };
  try {
    return { state: 'parsed', text, value: JSON.parse(text) };
  } catch {
    return { state: 'broken', text };
  }
}

export function parseFault({ text, fault }: Extract<Json, { state: 'broken' }>): Fault {
  return fault ?? invalid(syntaxFault(text));
}

function invalid({ offset, reason }: { readonly offset: number; readonly reason: string }): Fault {
  return errorAt('evidence/invalid-json', offset, `The file is not valid JSON: ${reason}.`);
}

/** An upper bound on the keys in a text. If its parsed value has this many, no key was given twice. */
export function mostKeys(text: string): number {
  let count = 0;
  for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) {
    // Only a quote or white space can precede the colon of a key.
    if (text.charCodeAt(at - 1) <= QUOTE) count += 1;
  }
  return count;
}

export function byteOrderMark(bytes: Uint8Array): Fault[] {
  const utf16 = encodingOf(bytes) !== 'utf-8';
  if (!utf16 && !(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf)) return [];
  const message =
    `The file starts with a ${utf16 ? 'UTF-16 ' : ''}byte-order mark (BOM), which the readers of this format refuse. ` +
    'Save it as UTF-8 without one.';
  return [errorAt('evidence/byte-order-mark', 0, message)];
}
