// GitHub finds links, mentions and emoji in any text outside code, however it is escaped. So users' text goes in code.
import { clipped } from '../text/words.js';
import { escapeForLog } from './escape.js';

const LONGEST_PROSE = 4000;
const TOKEN = /(?:`[^`]*`|"(?:[^"\\]|\\.)*"|[^ ])+/g;
const PLAIN_WORD = /^\(?(?!.*gh-\d|[\da-f]{7})[\p{L}\d]+(?:[',-][\p{L}\d]+)*%?[),.;:?]*$|^[→›…]$/iu;
const TICKED = /^(\(?)`([^`]+)`([),.;:?]*)$/;

function ticksAround(text: string, fewest: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}

export function codeSpan(text: string): string {
  const safe = escapeForLog(text);
  if (safe === '') return '';
  const ticks = ticksAround(safe, 1);
  const pad = /^[` ]|[` ]$/.test(safe) ? ' ' : '';
  return ticks + pad + safe + pad + ticks;
}

/** `lines` have already been through `escapeForLog`. */
export function codeBlock(lines: readonly string[], language: string): string {
  const text = lines.join('\n');
  const fence = ticksAround(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** A sentence that may hold users' text anywhere: all but its plain words become code. Never start a line with it. */
export function prose(sentence: string): string {
  return escapeForLog(clipped(sentence, LONGEST_PROSE)).replace(TOKEN, (token) => {
    if (PLAIN_WORD.test(token)) return token;
    const [, before = '', name = '', after = ''] = TICKED.exec(token) ?? /^()(.+?)([,.;:]?)$/.exec(token) ?? [];
    return before + codeSpan(name) + after;
  });
}

/** Readers disagree on whether a backslash before an escaped bar ends the cell, so that pair is never written. */
export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('\\|', '\\\\u007c').replaceAll('|', '\\|')).join(' | ')} |`;
}
