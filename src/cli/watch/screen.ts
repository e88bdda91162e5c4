import { stripVTControlCharacters } from 'node:util';
import { counted } from '../../text/words.js';

export const CLEAR = '\u001b[H\u001b[2J\u001b[3J';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/**
 * Cuts a rendering so that its start, which is the first failure, does not scroll away. Its last line is the verdict,
 * and stays.
 */
export function fitted(text: string, status: string, { rows, columns }: Size): string {
  const heightOf = (line: string): number => Math.max(1, Math.ceil(stripVTControlCharacters(line).length / columns));
  const lines = text.trimEnd().split('\n');
  const verdict = lines.pop() ?? '';
  const moreOf = (count: number): string => `… ${counted(count, 'more line')}`;

  let room = rows - heightOf(verdict) - heightOf(status) - heightOf(moreOf(lines.length));
  const overflow = lines.findIndex((line) => (room -= heightOf(line)) < 0);
  const visibleLines = overflow < 0 ? lines : [...lines.slice(0, overflow), moreOf(lines.length - overflow)];
  return [...visibleLines, verdict, status].join('\n');
}
