import { CST, lex, Parser } from 'yaml';
import type { Dialect } from './dialect.js';
import type { Faults } from './faults.js';

const [TAB, LF, CR, SPACE, HASH, COMMA, DASH] = [0x09, 0x0a, 0x0d, 0x20, 0x23, 0x2c, 0x2d];
const [BANG, AMPERSAND, COLON, QUESTION_MARK] = [0x21, 0x26, 0x3a, 0x3f];
const [SCALAR, DOCUMENT, FLOW_END] = [CST.SCALAR, CST.DOCUMENT, CST.FLOW_END].map((mark) => mark.charCodeAt(0));
/** Text to YAML, but white space or an end to the package's lexer. It loops forever on U+2028 in a leading comment. */
const MISREAD = /[^\S \t\r\n\ufeff]|\0/g;

/** The pieces of the text in order, among them the lexer's marks, which stand for no text. */
export function lexemesOf(text: string, faults: Faults): string[] {
  try {
    if (text.search(MISREAD) < 0) return lex(text);
    let at = 0;
    return lex(text.replace(MISREAD, '\ufffd')).map((lexeme, index, all) =>
      isMark(lexeme) && all[index - 1] !== CST.SCALAR ? lexeme : text.slice(at, (at += lexeme.length)),
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const message = 'The file has thousands of `---` in a row, or megabytes in a tag or after a `|`. Delete them.';
    return faults.stop({ code: 'limit/file-size', at: 0, message });
  }
}

export function isMark(lexeme: string): boolean {
  return lexeme === CST.SCALAR || lexeme === CST.DOCUMENT || lexeme === CST.FLOW_END;
}

/**
 * Parses text into the `yaml` package's syntax tree, up to the first token that belongs nowhere. Unless the dialect
 * verifies the tree itself, comments, blank lines and most spaces are left out: they are half of all tokens, and the
 * parser takes quadratic time over a long run of comments.
 */
export function tokensOf(text: string, { limits, refusals, verify }: Dialect, faults: Faults): CST.Token[] {
  const parser = new Parser();
  const { tokens, stack } = parser;
  const hasTabs = text.includes('\t');
  let [atScalar, atLineStart, inIndent, afterPlain, afterProperty] = [false, false, true, false, false];
  let [count, seen, documents] = [0, 0, 0];
  for (const lexeme of lexemesOf(text, faults)) {
    const first: number = atScalar ? 0 : lexeme.charCodeAt(0);
    const isBreak = first === LF || first === CR;
    const isSpace = first === SPACE || first === TAB;
    const inBlockScalar = atScalar && stack[stack.length - 1]?.type === 'block-scalar';
    if (hasTabs && !isBreak) {
      const tab = isSpace ? lexeme.indexOf('\t') : -1;
      if (!isSpace) afterPlain = atScalar && !inBlockScalar;
      if (tab >= 0 && couldStartKey(text, parser.offset + tab, stack, afterPlain))
        faults.syntax(parser.offset + tab, refusals.tab);
    }
    const blank = atLineStart && (isBreak || (isSpace && endsLine(text, parser.offset + lexeme.length)));
    // Spaces matter only as indentation, and to the package's composer after an anchor or a tag.
    if (!verify && (first === HASH || blank || (isSpace && !inIndent && !hasTabs && !afterProperty))) {
      parser.offset += lexeme.length;
      continue;
    }
    parser.next(lexeme);
    const isIndicator = lexeme.length === 1 && (first === DASH || first === COLON || first === QUESTION_MARK);
    if (!isSpace && !isIndicator && first !== DOCUMENT && first !== FLOW_END) inIndent = isBreak || inBlockScalar;
    afterProperty = first === AMPERSAND || first === BANG;
    atLineStart = isBreak;
    atScalar = first === SCALAR;

    if (stack.length > limits.nesting) faults.stop(limits.tooDeep(parser.offset - 1));
    count += verify ? 1 : isBreak || isSpace || atScalar ? 0 : first === DASH || first === COMMA ? 2 : 1;
    if (count > limits.tokens) faults.stop(limits.tooLong(parser.offset));
    for (; !verify && seen < tokens.length; seen += 1) {
      const type = tokens[seen]?.type;
      if (type === 'error' || (type === 'document' && (documents += 1) === 2 && refusals.secondDocument))
        return parser.end();
    }
  }
  return parser.end();
}

function endsLine(text: string, from: number): boolean {
  let at = from;
  let next = text.charCodeAt(at);
  while (next === SPACE || next === TAB) next = text.charCodeAt((at += 1));
  return next === LF || next === CR || next === HASH;
}

/** Whether only indentation and indicators precede `at` on its line, outside brackets and outside a plain scalar. */
function couldStartKey(text: string, at: number, stack: readonly CST.Token[], afterPlain: boolean): boolean {
  let start = at;
  while (start > 0 && ' -?:'.includes(text.charAt(start - 1))) start -= 1;
  if ((start > 0 && text[start - 1] !== '\n') || /\S\S/.test(text.slice(start, at))) return false;
  if (!afterPlain) return !stack.some((token) => token.type === 'flow-collection' && token.end.length === 0);
  const block = stack.findLast((token) => token.type === 'block-map' || token.type === 'block-seq');
  return at - start <= (block?.indent ?? -1);
}
