import { encodingOf } from '../../text/bytes.js';
import type { Fault } from '../fault.js';
import { type Json, MOST_DEPTH } from './parse.js';

/** Why a file gave no value. */
export async function parseFault(json: Exclude<Json, { state: 'parsed' }>): Promise<Fault> {
  if (json.state === 'too-deep') {
    const message = `The file nests deeper than the limit of ${MOST_DEPTH} levels.`;
    return { level: 'error', code: 'limit/nesting', offset: json.offset, message };
  }
  const { offset, reason } =
    json.state === 'broken'
      ? (await import('./syntax.js')).syntaxFault(json.text)
      : { offset: json.offset, reason: 'these bytes are not UTF-8; save it as UTF-8' };
  return { level: 'error', code: 'evidence/invalid-json', offset, message: `The file is not valid JSON: ${reason}.` };
}

export function byteOrderMark(bytes: Uint8Array): Fault[] {
  const utf16 = encodingOf(bytes) !== 'utf-8';
  if (!utf16 && !(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf)) return [];
  const message =
    `The file starts with a ${utf16 ? 'UTF-16 ' : ''}byte-order mark (BOM), which the readers of this format refuse. ` +
    'Save it as UTF-8 without one.';
  return [{ level: 'error', code: 'evidence/byte-order-mark', offset: 0, message }];
}
