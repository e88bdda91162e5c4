import { isObject } from '../text/collections.js';
import { nearest } from '../text/nearest.js';
import { inBackticks, listed, quoted } from '../text/words.js';
import { stepsOf } from './pointer.js';

/** How the faults of one kind of document are put into words. */
export interface MessageStyle {
  /** What the whole document is called. */
  readonly root: string;
  /** What a JSON object is called, with its article. */
  readonly object: string;
  /** The schema is ours, so the `title` of a string is a phrase that says what it takes. */
  readonly titled: boolean;
  /** Whether a text must not be repeated, given the place where it stands. */
  readonly hides?: (text: string, pointer: string) => boolean;
}

export const WITHHELD = '(withheld: it may be a secret)';
const MOST_CHOICES = 16;
const LOOKS_UNQUOTED = /^(-?[\d.]+|true|false|null)$/;

/** A key, or a word that a schema allows. */
export function nameOf(style: MessageStyle, name: string): string {
  if (name === '') return '""';
  return style.hides?.(name, '') ? WITHHELD : inBackticks(name);
}

/** A place as people write it, such as `checks[2].verdict`. */
export function placeOf(style: MessageStyle, pointer: string): string {
  if (pointer === '') return style.root;
  const steps = stepsOf(pointer).map((step) => {
    if (style.hides?.(step, '')) return '[…]';
    if (/^\d+$/.test(step)) return `[${step}]`;
    return /^[\p{L}\d_$-]+$/u.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
  });
  return inBackticks(steps.join('').replace(/^\./, ''));
}

/** A value that was found. Only a scalar is repeated. */
export function valueOf(style: MessageStyle, value: unknown, pointer: string): string {
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return style.object;
  if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'bigint') return String(value);
  if (value === '') return 'an empty string';
  if (style.hides?.(String(value), pointer))
    return `this ${typeof value === 'string' ? 'string' : 'number'} ${WITHHELD}`;
  if (typeof value !== 'string') return `the number ${value}`;
  return LOOKS_UNQUOTED.test(value) ? `the string ${quoted(value)}` : quoted(value);
}

/** A value that a schema allows. */
export function allowedOf(style: MessageStyle, value: unknown): string {
  if (typeof value !== 'string') return nameOf(style, jsonOf(value));
  return LOOKS_UNQUOTED.test(value) ? `the string ${quoted(value)}` : nameOf(style, value);
}

/** `JSON.stringify` refuses the `bigint` of a long integer. */
function jsonOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(jsonOf).join()}]`;
  if (!isObject(value)) return typeof value === 'bigint' ? String(value) : JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${jsonOf(key)}:${jsonOf(member)}`);
  return `{${members.join()}}`;
}

export function choiceOf(choices: readonly string[], joint: 'and' | 'or' = 'or'): string {
  const distinct = [...new Set(choices)];
  const left = distinct.length - MOST_CHOICES;
  return listed(left > 1 ? [...distinct.slice(0, MOST_CHOICES), `${left} others`] : distinct, joint);
}

/** A sentence to append, with its leading space; empty when nothing is close. */
export function suggestion(style: MessageStyle, written: unknown, choices: readonly unknown[]): string {
  const names = choices.filter((choice) => typeof choice === 'string');
  const name = typeof written === 'string' ? nearest(written, names) : undefined;
  return name === undefined ? '' : ` Did you mean ${nameOf(style, name)}?`;
}
