import { Lexer, Parser } from '#yaml-syntax';
import { CST } from 'yaml';
import { formatNumber } from '../text/words.js';
import type { Faults } from './faults.js';

export const MOST_NESTING = 200;
/** Values and punctuation. White space and comments are free; a `-` or `,` counts twice, for the item that it opens. */
export const MOST_TOKENS = 900_000;

const [TAB, LF, CR, SPACE, HASH, COMMA, DASH] = [0x09, 0x0a, 0x0d, 0x20, 0x23, 0x2c, 0x2d];
const [BANG, AMPERSAND] = [0x21, 0x26];
const SCALAR = CST.SCALAR.charCodeAt(0);

/**
 * Parses text into the `yaml` package's syntax tree, less its comments and most white space. It stops at a token that
 * belongs nowhere, or after the second document: nothing later matters.
 */
export function tokensOf(text: string, faults: Faults): CST.Token[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let documents = 0;
  let done = false;
  parser.emit = (token) => {
    tokens.push(token);
    done ||= token.type === 'error' || (token.type === 'document' && (documents += 1) === 2);
  };

  const lexer = new Lexer();
  const hasTabs = text.includes('\t');
  let atScalar = false;
  let atLineStart = false;
  let afterPlain = false;
  let afterProperty = false;
  let count = 0;
  lexer.emit = (lexeme) => {
    if (done) return;
    const first: number = atScalar ? 0 : lexeme.charCodeAt(0);
    const isBreak = first === LF || first === CR;
    const isSpace = first === SPACE || first === TAB;
    if (hasTabs && !isBreak) {
      if (!isSpace) afterPlain = atScalar && parser.stack.at(-1)?.type !== 'block-scalar';
      else if (lexeme.includes('\t')) checkTab(text, parser.offset + lexeme.indexOf('\t'), parser, afterPlain, faults);
    }
    // The parser has no use for these, and takes quadratic time over a long run of them.
    if (first === HASH || (atLineStart && (isBreak || (isSpace && endsLine(text, parser.offset + lexeme.length))))) {
      parser.offset += lexeme.length;
      return;
    }
    if (isSpace && !hasTabs && !afterProperty) {
      // Spaces matter only as indentation, and to the composer after an anchor or a tag. They are a third of all tokens.
      parser.offset += lexeme.length;
      if (parser.atNewLine) parser.indent += lexeme.length;
    } else {
      parser.next(lexeme);
    }
    afterProperty = first === AMPERSAND || first === BANG;
    atLineStart = isBreak;
    atScalar = first === SCALAR;
    if (isBreak || isSpace || atScalar) return;

    if (parser.stack.length > MOST_NESTING) {
      const message = `The file nests more than ${MOST_NESTING} levels deep. Is a bracket left open?`;
      faults.stop('limit/nesting', parser.offset - 1, message);
    }
    checkTokenCount((count += first === DASH || first === COMMA ? 2 : 1), faults);
  };
  lexer.lex(text);
  parser.end();
  return tokens;
}

export function checkTokenCount(count: number, faults: Faults): void {
  if (count <= MOST_TOKENS) return;
  faults.stop('limit/file-size', 0, `The file holds more than ${formatNumber(MOST_TOKENS)} YAML tokens. Split it.`);
}

function endsLine(text: string, from: number): boolean {
  let at = from;
  let next = text.charCodeAt(at);
  while (next === SPACE || next === TAB) next = text.charCodeAt((at += 1));
  return next === LF || next === CR || next === HASH;
}

/** The engine takes no tab where a key could start, except in white space that trails a plain scalar. */
function checkTab(text: string, at: number, { stack }: Parser, afterPlain: boolean, faults: Faults): void {
  let start = at;
  while (start > 0 && ' -?:'.includes(text.charAt(start - 1))) start -= 1;
  if ((start > 0 && text[start - 1] !== '\n') || /\S\S/.test(text.slice(start, at))) return;

  const inFlow = stack.some((token) => token.type === 'flow-collection' && token.end.length === 0);
  const block = stack.findLast((token) => token.type === 'block-map' || token.type === 'block-seq');
  if (afterPlain ? at - start > (block?.indent ?? -1) : inFlow) return;
  faults.syntax(at, 'The engine takes no tab here, even on a blank or comment line. Indent with spaces.');
}
