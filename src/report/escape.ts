import { visible } from '../text/words.js';

/** A CI runner takes `##[` anywhere in a line for a command, and `::` after any indentation. */
const COMMAND = /(?<=##(?:vso)?)\[|(?<=^\s*):(?=:)/g;
const SUSPECT = /##|::/;
const UNUSUAL = /[^ -~›]|##|::/;

/** The `\uXXXX` form of each UTF-16 unit, which JSON and double-quoted YAML both read back. */
export function escapedUnits(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Rewrites the one character that would make `line` a log command. */
export function defused(line: string, escape: (character: string) => string = escapedUnits): string {
  return SUSPECT.test(line) ? line.replace(COMMAND, escape) : line;
}

/** One line that is only text to a terminal and to a CI runner. */
export function escapeForLog(line: string): string {
  return UNUSUAL.test(line) ? defused(visible(line)) : line;
}

/** The same for each line of a text. */
export function escapeLines(text: string): string[] {
  const lines = text.split('\n');
  return /[^\n -~]/.test(text) || text.includes('##') || text.includes('::') ? lines.map(escapeForLog) : lines;
}

const KEY_AND_VALUE = /^( *(?:- )*(?:[\w.]+: +)?)(.*)$/s;
const QUOTED = /"(?:[^"\\]|\\.)*"|'((?:[^']|'')*)'/gs;

/** The same for a line of YAML, which keeps its meaning: a value that needs an escape gets double quotes. */
export function escapeYaml(line: string): string {
  if (escapeForLog(line) === line) return line;
  const [, key = '', value = ''] = KEY_AND_VALUE.exec(line) ?? [];
  const requoted = /^["'[{#]/.test(value)
    ? value.replace(QUOTED, (scalar, single?: string) =>
        single === undefined ? scalar : JSON.stringify(single.replaceAll("''", "'")),
      )
    : JSON.stringify(value);
  return escapeForLog(key + requoted);
}
