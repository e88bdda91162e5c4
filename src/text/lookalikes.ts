// Characters that cannot be seen, or that only look like an ASCII one.

export interface Lookalike {
  readonly kind: 'unseen' | 'space' | 'dash' | 'quote' | 'letter';
  /** What a reader takes it for. Empty when nothing shows. */
  readonly plain: string;
}

const UNSEEN = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;
const SPACE = /\p{Z}/u;
const DASH = /[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/;
const FULL_WIDTH = /[\uff01-\uff5e]/;
/** Cyrillic and Greek letters, in the order of the Latin ones that they pass for. */
const FOREIGN = 'аеорсухіјѕԁһԛԝАВЕКМНОРСТХІЈЅονιΑΒΕΖΗΙΚΜΝΟΡΤΥΧ';
const LATIN = 'aeopcyxijsdhqwABEKMHOPCTXIJSoviABEZHIKMNOPTYX';

const NAMES: Readonly<Record<string, string>> = {
  '\0': 'null',
  '\x07': 'bell',
  '\b': 'backspace',
  '\t': 'tab',
  '\n': 'line feed',
  '\v': 'vertical tab',
  '\f': 'form feed',
  '\r': 'carriage return',
  '\x1b': 'escape',
  '\xa0': 'no-break space',
  '\xad': 'soft hyphen',
  '\u200b': 'zero-width space',
  '\u200c': 'zero-width non-joiner',
  '\u200d': 'zero-width joiner',
  '\u200e': 'left-to-right mark',
  '\u200f': 'right-to-left mark',
  '\u2011': 'non-breaking hyphen',
  '\u2013': 'en dash',
  '\u2014': 'em dash',
  '\u202e': 'right-to-left override',
  '\u202f': 'narrow no-break space',
  '\u2060': 'word joiner',
  '\u2212': 'minus sign',
  '\ufeff': 'byte-order mark',
};
const KINDS = { unseen: 'invisible character', space: 'special space', dash: 'special dash', quote: 'curly quote' };

export function lookalikeOf(character: string): Lookalike | undefined {
  if (character >= ' ' && character <= '~') return undefined;
  if (character === '\t' || SPACE.test(character)) return { kind: 'space', plain: ' ' };
  if (UNSEEN.test(character)) return { kind: 'unseen', plain: '' };
  if (DASH.test(character)) return { kind: 'dash', plain: '-' };
  if ('‘’'.includes(character)) return { kind: 'quote', plain: "'" };
  if ('“”„'.includes(character)) return { kind: 'quote', plain: '"' };
  const plain = FULL_WIDTH.test(character) ? character.normalize('NFKC') : LATIN[FOREIGN.indexOf(character)];
  return plain === undefined ? undefined : { kind: 'letter', plain };
}

/** The text that a reader takes it for. */
export function asRead(text: string): string {
  return text.normalize().replace(/[^ -~]/gu, (character) => lookalikeOf(character)?.plain ?? character);
}

/** `U+00A0 (no-break space)`, `U+0430 (Cyrillic a)`. */
export function characterName(character: string): string {
  const point = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return `U+${point} (${NAMES[character] ?? description(character)})`;
}

function description(character: string): string {
  const like = lookalikeOf(character);
  if (!like) return /\p{M}/u.test(character) ? 'combining mark' : character;
  if (like.kind !== 'letter') return KINDS[like.kind];
  const script = FULL_WIDTH.test(character) ? 'full-width' : /\p{sc=Greek}/u.test(character) ? 'Greek' : 'Cyrillic';
  return `${script} ${like.plain}`;
}
