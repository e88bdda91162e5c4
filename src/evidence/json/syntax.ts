import { printParseErrorCode, visit } from 'jsonc-parser';

const EXPECTED: Readonly<Record<string, string>> = {
  InvalidNumberFormat: 'this number is malformed',
  UnexpectedEndOfNumber: 'this number is unfinished',
  PropertyNameExpected: 'a key in double quotes should stand here',
  ValueExpected: 'a value should stand here',
  ColonExpected: 'a `:` is missing before this',
  CommaExpected: 'a `,` is missing before this',
  CloseBraceExpected: 'a `}` is missing before this',
  CloseBracketExpected: 'a `]` is missing before this',
  EndOfFileExpected: 'more text follows the end of the value',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'this string is not closed on its line',
  InvalidUnicode: 'this string has a `\\u` without four hex digits',
  InvalidEscapeCharacter: 'this string has an unknown escape; write a backslash as `\\\\`',
  InvalidCharacter: 'this string holds a raw tab or other control character; write it as an escape',
};

/** What the text at a fault starts with, when that says more than the parser does. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^-?(NaN|Infinity)\b/, 'JSON has no `NaN` or `Infinity`'],
  [/^(<{7}|={7}|>{7})/, 'a merge conflict is still marked here'],
  [/^[[<]?REDACTED/, 'a redaction placeholder has replaced part of it'],
  [/^version https:\/\/git-lfs/, 'it is a Git LFS pointer, not the file itself'],
  [/^['‘’“”]/, 'JSON takes only straight double quotes'],
  [/^(True|False|None)\b/, 'JSON writes `true`, `false` and `null`'],
  [/^#/, 'JSON has no comments'],
  [/^.?\0/, 'it holds NUL bytes, as UTF-16 does; save it as UTF-8'],
  [/^\ufeff/, 'a byte-order mark stands here'],
  [/^[^\S \t\r\n]|^\p{Cf}/u, 'a no-break space or another invisible character stands here'],
];

/** The first reason why `JSON.parse` refused a text. Its own message has no position, and quotes the text. */
export function syntaxFault(text: string): { readonly offset: number; readonly reason: string } {
  const end = text.trimEnd().length;
  if (end === 0) return { offset: 0, reason: 'it is empty' };
  const first = { offset: 0, length: 0, code: '' };
  try {
    const onError = (code: number, offset: number, length: number): never => {
      throw Object.assign(first, { offset, length, code: printParseErrorCode(code) });
    };
    visit(text, { onError }, { disallowComments: true });
  } catch (thrown) {
    if (thrown !== first) throw thrown;
  }
  const { offset, length, code } = first;
  const unfinished = code.startsWith('UnexpectedEndOf') || (code === 'InvalidSymbol' && /^\s*[[{]/.test(text));
  const cause = CAUSES.find(([start]) => start.test(text.slice(offset, offset + 40)))?.[1];
  if (cause !== undefined) return { offset, reason: cause };
  if (offset >= end || (unfinished && offset + length >= end)) {
    return { offset: Math.min(offset, end), reason: 'it ends before its value does, as if cut short' };
  }
  const before = text.slice(0, offset).trimEnd();
  if (before.endsWith(',') && /[\]}]/.test(text.charAt(offset))) {
    return { offset: before.length - 1, reason: 'JSON allows no comma after the last item' };
  }
  return { offset, reason: EXPECTED[code] ?? 'this is neither a value nor a key in double quotes' };
}
