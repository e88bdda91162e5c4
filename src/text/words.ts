/** `1 rule`, `3,000 rules`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** Digits in threes, the same in every locale. */
export function formatNumber(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `a`, `a or b`, `a, b or c`. */
export function listed(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

/** The first `most` items, and then what `more` says of the number left out, if any are. */
export function upTo(items: readonly string[], most: number, more: (omitted: number) => string): string[] {
  return items.length > most ? [...items.slice(0, most), more(items.length - most)] : [...items];
}

/** The first `most` names in backticks, and then `and more`. */
export function someNames(names: readonly string[], most: number): string {
  return listed(upTo(names.map(inBackticks), most, () => 'more'));
}

/** Cuts text to at most `most` UTF-16 units, never inside a character. */
export function clipped(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu;
const NAMED_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Users' text on one line, with control and invisible characters written as escapes. */
export function visible(text: string): string {
  if (!/[^ -~›]/.test(text)) return text;
  return text.replace(UNSEEN, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    return NAMED_ESCAPES[character] ?? (hex.length > 4 ? `\\U${hex.padStart(8, '0')}` : `\\u${hex.padStart(4, '0')}`);
  });
}

/** A name from a user's file, as it stands in a message. */
export function inBackticks(text: string): string {
  return `\`${visible(clipped(text, 120))}\``;
}

/** A value from a user's file, as it stands in a message. */
export function quoted(text: string, most = 120): string {
  return `"${visible(clipped(text, most).replace(/["\\]/g, '\\$&'))}"`;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
