// What the checks on one value are given, and what they answer.
import type { VALUE_CODES } from '../../../report/codes/values.js';
import { clipped, visible } from '../../../text/words.js';
import type { Predicate } from '../../term.js';

/** How a value stands in its file. */
export interface Source {
  /** An alias does not show how its value is written. */
  readonly style: 'plain' | 'single' | 'double' | 'block' | 'alias';
  /** The file's text, and where the value starts in it, after any anchor or tag. */
  readonly text: string;
  readonly at: number;
}

export interface WrittenValue {
  readonly term: Predicate;
  readonly value: string;
  readonly source: Source;
  /** Whether any condition of the rule has this value. */
  readonly isInRule: (value: string) => boolean;
}

export interface Slip {
  readonly code: keyof typeof VALUE_CODES;
  readonly message: string;
}

const PROPERTIES = /(?:[&!]\S*\s+)*/y;
const STYLES: Readonly<Record<string, Source['style']>> = {
  "'": 'single',
  '"': 'double',
  '|': 'block',
  '>': 'block',
  '*': 'alias',
};

export function sourceAt(text: string, start: number): Source {
  const at = start + matchAt(PROPERTIES, text, start).length;
  return { style: STYLES[text.charAt(at)] ?? 'plain', text, at };
}

/** What a sticky pattern matches at an offset; empty if nothing. */
export function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

/** As it is typed in single quotes, where a backslash is itself. */
export function spelt(value: string): string {
  return `\`'${visible(clipped(value, 160)).replaceAll("'", "''")}'\``;
}

/** `*`, `?` and `\` are syntax in the term's values. */
export function hasWildcards({ operator }: Predicate): boolean {
  return operator.startsWith('like');
}

/** Whether the text must start, and end, where the value does. */
export function anchorsOf({ operator }: Predicate): { readonly start: boolean; readonly end: boolean } {
  const whole = operator === 'equals' || operator === 'one_of' || operator === 'like';
  return {
    start: whole || operator === 'starts_with' || operator === 'like_start',
    end: whole || operator === 'ends_with' || operator === 'like_end',
  };
}

/** By its name, the field holds a file's path or a registry key. */
export function holdsPath({ field }: Predicate): boolean {
  return /(?:image|imageloaded|path|file_?name|directory|processname|targetobject|executable)$/i.test(field.path);
}
