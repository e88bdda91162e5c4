// What production does to an event before any rule sees it.
import { byteLength } from '../text/bytes.js';
import { standardAddress } from './address.js';
import type { Field, Live, Value } from './field.js';

/** Go's white space, which is not JavaScript's: U+0085 is in it and U+FEFF is not. */
const NOT_SPACE = /[^\t-\r \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;

export function isBlank(text: string): boolean {
  return !NOT_SPACE.test(text);
}

/** The form in which a live event would carry this value; nothing when none could, or when it would read as absent. */
export function liveForm(field: Field, value: Value): Value | undefined {
  const { form, shortest = 0, longest = Infinity, max = Infinity } = field.live ?? {};
  const live = typeof value === 'string' && form ? normalised(value, form) : value;
  if (live === undefined || live === field.zero) return undefined;
  if (typeof live !== 'string') return Number(live) > max ? undefined : live;
  const length = field.kind === 'text' && field.live ? byteLength(live) : shortest;
  return length < shortest || length > longest ? undefined : live;
}

/** Nothing for text that should be an address and is not. */
export function normalised(text: string, form: Live['form']): string | undefined {
  const trimmed = trimmedEnd(trimmedStart(text));
  if (form === 'trimmed') return trimmed;
  if (form === 'address') return standardAddress(trimmed);
  return form === 'hostname' ? lowered(trimmed).replace(/\.$/, '') : lowered(trimmed);
}

export function trimmedStart(text: string): string {
  let start = 0;
  while (start < text.length && isBlank(text.charAt(start))) start += 1;
  return text.slice(start);
}

export function trimmedEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isBlank(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}

/** Go maps each character on its own, to one character. JavaScript differs only on these two. */
export function lowered(text: string): string {
  return text.replaceAll('\u0130', 'i').replaceAll('\u03a3', '\u03c3').toLowerCase();
}
