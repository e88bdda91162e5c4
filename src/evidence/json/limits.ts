import { formatNumber } from '../../text/words.js';
import { errorAt, type Fault } from '../fault.js';

const MOST_DEPTH = 256;
const MOST_VALUES = 1_000_000;
/** Every fault carries its pointer, so long keys would multiply. */
const LONGEST_POINTER = 8192;

const [QUOTE, COMMA, COLON, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** The first limit that a text is past, found without building its value. */
export function excessIn(text: string): Fault | undefined {
  if (text.length <= LONGEST_POINTER && occurrences(text, '{') + occurrences(text, '[') <= MOST_DEPTH) return undefined;
  /** For each open bracket, the length of the keys that lead to it. */
  const open: number[] = [];
  let [values, lastString, pointer] = [0, 0, 0];
  for (let at = 0; at < text.length; at += 1) {
    const unit = text.charCodeAt(at);
    if (unit === QUOTE) {
      const end = endOfString(text, at);
      lastString = end - at - 1;
      at = end;
    } else if (unit === COLON) {
      pointer = (open.at(-1) ?? 0) + lastString;
      if (pointer > LONGEST_POINTER) {
        const message = `The keys that lead here are longer than the limit of ${formatNumber(LONGEST_POINTER)} characters.`;
        return errorAt('limit/nesting', at, message);
      }
    } else if (unit === CLOSE_LIST || unit === CLOSE_OBJECT) pointer = open.pop() ?? 0;
    else if (unit === COMMA || unit === OPEN_LIST || unit === OPEN_OBJECT) {
      if (unit !== COMMA && open.push(pointer) > MOST_DEPTH) {
        return errorAt('limit/nesting', at, `The file nests deeper than the limit of ${MOST_DEPTH} levels.`);
      }
      if ((values += 1) > MOST_VALUES) {
        const message = `The file holds more than the limit of ${formatNumber(MOST_VALUES)} values.`;
        return errorAt('limit/file-size', at, message);
      }
    }
  }
  return undefined;
}

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count += 1;
  return count;
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before -= 1;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}
