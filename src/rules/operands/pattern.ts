// Text with wildcards. A pattern must cover the whole of a value.

/** Any text, the empty one too. */
export const ANY_RUN = 0;
/** One code point. */
export const ANY_ONE = 1;
/** One of `DASHES`. */
export const ANY_DASH = 2;

export const DASHES = '-/\u2013\u2014\u2015';

export type PatternPart = string | typeof ANY_RUN | typeof ANY_ONE | typeof ANY_DASH;
export type Pattern = readonly PatternPart[];

/** Lower case, with no regard to where in a word a sigma stands. */
export function foldCase(text: string): string {
  const lower = text.toLowerCase();
  return lower.includes('\u03c2') ? lower.replaceAll('\u03c2', '\u03c3') : lower;
}

/** The same pattern with neighbouring texts and runs joined, and no empty text. */
export function tidied(parts: Pattern, fold = false): Pattern {
  const tidy: PatternPart[] = [];
  for (const written of parts) {
    const part = fold && typeof written === 'string' ? foldCase(written) : written;
    const last = tidy.at(-1);
    if (typeof part === 'string' && typeof last === 'string') tidy[tidy.length - 1] = last + part;
    else if (part !== '' && (part !== ANY_RUN || last !== ANY_RUN)) tidy.push(part);
  }
  return tidy;
}

/**
 * Whether a tidy pattern covers the text. After a mismatch only the latest run takes more, since whatever an earlier
 * run could reach, that one reaches too. So the time is at most the product of the two lengths.
 */
export function covers(pattern: Pattern, text: string): boolean {
  let [index, at, runIndex, runEnd] = [0, 0, -1, 0];
  for (;;) {
    const part = pattern[index];
    if (part === ANY_RUN) {
      const next = pattern[(index += 1)];
      if (next === undefined) return true;
      if (index === pattern.length - 1 && typeof next === 'string')
        return text.length - next.length >= at && text.endsWith(next);
      if (typeof next === 'string' && (at = text.indexOf(next, at)) < 0) return false;
      [runIndex, runEnd] = [index - 1, at];
      continue;
    }
    if (part === undefined && at === text.length) return true;
    const length = part === undefined ? 0 : lengthAt(part, text, at);
    if (length > 0) [index, at] = [index + 1, at + length];
    else if (runIndex < 0 || runEnd >= text.length) return false;
    else [index, at] = [runIndex, runEnd + lengthAt(ANY_ONE, text, runEnd)];
  }
}

/** How much of the text the part takes at this offset; 0 when it does not fit there. */
function lengthAt(part: PatternPart, text: string, at: number): number {
  if (typeof part === 'string') return text.startsWith(part, at) ? part.length : 0;
  if (at >= text.length) return 0;
  if (part === ANY_DASH) return Number(DASHES.includes(text.charAt(at)));
  return (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
}

/** Decides whether any of the patterns covers a text. Unless `cased`, the text must have been through `foldCase`. */
export function anyCovers(patterns: readonly Pattern[], cased: boolean): (text: string) => boolean {
  const whole = new Set<string>();
  const inside: string[] = [];
  const others: Pattern[] = [];
  for (const written of patterns) {
    const pattern = tidied(written, !cased);
    const [first = '', second, third] = pattern;
    if (pattern.length <= 1 && typeof first === 'string') whole.add(first);
    else if (pattern.length === 3 && first === ANY_RUN && third === ANY_RUN && typeof second === 'string')
      inside.push(second);
    else others.push(pattern);
  }
  return (text) => {
    if (whole.size > 0 && whole.has(text)) return true;
    for (const piece of inside) if (text.includes(piece)) return true;
    for (const pattern of others) if (covers(pattern, text)) return true;
    return false;
  };
}
