// The values of a text predicate, in a form that plain string comparison can work with.
import { ANY_ONE, ANY_RUN, covers, foldCase, type Pattern, tidied } from '../operands/pattern.js';
import { spelt } from '../solve/text-forms.js';
import type { OperatorName, Predicate } from '../term.js';

/** The texts that one value accepts. */
export interface Shape {
  /** Folded where case is ignored, with a character that no rule can write for each wildcard. */
  readonly text: string;
  readonly openStart: boolean;
  readonly openEnd: boolean;
  /** Only of a value with wildcards of its own. It includes the open ends. */
  readonly pattern?: Pattern;
}

const WHOLE = { openStart: false, openEnd: false };
const START = { openStart: false, openEnd: true };
const END = { openStart: true, openEnd: false };
const INSIDE = { openStart: true, openEnd: true };

const OPEN_ENDS = new Map<OperatorName, typeof WHOLE>([
  ['equals', WHOLE],
  ['one_of', WHOLE],
  ['like', WHOLE],
  ['starts_with', START],
  ['like_start', START],
  ['ends_with', END],
  ['like_end', END],
  ['contains', INSIDE],
  ['like_inside', INSIDE],
]);

export const ANY_TEXT = spelt([ANY_RUN]);

/** Which ends of a text the operator leaves free. Nothing for one that is not about text. */
export function openEndsOf({ field, operator }: Predicate): Pick<Shape, 'openStart' | 'openEnd'> | undefined {
  return field.kind && field.kind !== 'text' ? undefined : OPEN_ENDS.get(operator);
}

/**
 * The values on a line each, blind to case, escapes and the sort of dash. One value can cover another only if its line
 * stands within the other's, or has a wildcard. That is far quicker to rule out than shapes are to make.
 */
export function roughText({ values }: Predicate): string {
  return values.join('\n').toLowerCase().replaceAll('\\\\', '\\').replaceAll('/', '-');
}

export function hasWildcard(text: string): boolean {
  return text.includes('*') || text.includes('?');
}

/** One for each value. Nothing for a predicate that is not about text, or whose values have several encodings. */
export function shapesOf(term: Predicate): Shape[] | undefined {
  const { field, values, operands } = term;
  const ends = openEndsOf(term);
  if (!ends) return undefined;
  const { openStart, openEnd } = ends;
  const fold = !field.kind && !operands?.cased;
  const shapes: Shape[] = [];
  for (const value of values) {
    const variants = operands?.patterns?.(value);
    if (variants && variants.length !== 1) return undefined;
    const parts = variants?.[0];
    const plain = parts ? parts.length === 1 && parts[0] : String(value);
    if (typeof plain === 'string') {
      shapes.push({ text: fold ? foldCase(plain) : plain, openStart, openEnd, pattern: undefined });
      continue;
    }
    const pattern = tidied([openStart ? ANY_RUN : '', ...(parts ?? []), openEnd ? ANY_RUN : ''], fold);
    const [start, end] = [pattern[0] === ANY_RUN, pattern.at(-1) === ANY_RUN];
    const text = spelt(pattern.slice(Number(start), pattern.length - Number(end)));
    shapes.push({ text, openStart: start, openEnd: end, pattern });
  }
  return shapes;
}

/** A text that the shape accepts, and that has nothing in it but what the shape asks for. */
export function sampleOf({ text, openStart, openEnd }: Shape): string {
  return `${openStart ? ANY_TEXT : ''}${text}${openEnd ? ANY_TEXT : ''}`;
}

/** Whether `wide` certainly accepts all that `narrow` does. Both must treat case alike. */
export function includes(wide: Shape, narrow: Shape): boolean {
  if ((narrow.openStart && !wide.openStart) || (narrow.openEnd && !wide.openEnd)) return false;
  if (wide.pattern && !wide.pattern.includes(ANY_ONE) && covers(wide.pattern, sampleOf(narrow))) return true;
  if (wide.text.length >= narrow.text.length) return wide.text === narrow.text;
  if (!wide.openStart) return wide.openEnd && narrow.text.startsWith(wide.text);
  return wide.openEnd ? narrow.text.includes(wide.text) : narrow.text.endsWith(wide.text);
}
