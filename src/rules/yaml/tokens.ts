import { CST, Lexer, Parser } from 'yaml';
import { grouped } from '../../text/words.js';
import type { Faults } from './faults.js';

export const MOST_NESTING = 200;
/** Values and punctuation. White space and comments are free; a `-` or `,` counts twice, for the item that it opens. */
export const MOST_TOKENS = 900_000;

/**
 * Parses text into the `yaml` package's syntax tree, less its comments and blank lines. It stops at a token that
 * belongs nowhere, or after the second document: nothing later matters.
 */
export function tokensOf(text: string, faults: Faults): CST.Token[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const hasTabs = text.includes('\t');
  let atScalar = false;
  let atLineStart = false;
  let afterPlain = false;
  let count = 0;
  let documents = 0;
  lexing: for (const lexeme of new Lexer().lex(text)) {
    const first: string = atScalar ? '' : lexeme.charAt(0);
    const isBreak = first === '\n' || first === '\r';
    const isSpace = first === ' ' || first === '\t';
    if (hasTabs) {
      if (isSpace && lexeme.includes('\t'))
        checkTab(text, parser.offset + lexeme.indexOf('\t'), parser, afterPlain, faults);
      else if (!isSpace && !isBreak) afterPlain = atScalar && parser.stack.at(-1)?.type !== 'block-scalar';
    }
    // The parser has no use for these, and takes quadratic time over a long run of them.
    if (
      first === '#' ||
      (isBreak && atLineStart) ||
      (isSpace && atLineStart && endsLine(text, parser.offset + lexeme.length))
    ) {
      parser.offset += lexeme.length;
      continue;
    }
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
      if (token.type === 'error' || (token.type === 'document' && (documents += 1) === 2)) break lexing;
    }
    atLineStart = isBreak;
    atScalar = first === CST.SCALAR;
    if (isBreak || isSpace || atScalar) continue;

    if (parser.stack.length > MOST_NESTING) {
      const message = `The file nests more than ${MOST_NESTING} levels deep. Is a bracket left open?`;
      faults.stop('limit/nesting', parser.offset - 1, message);
    }
    checkTokenCount((count += first === '-' || first === ',' ? 2 : 1), faults);
  }
  for (const token of parser.end()) tokens.push(token);
  return tokens;
}

export function checkTokenCount(count: number, faults: Faults): void {
  if (count <= MOST_TOKENS) return;
  faults.stop('limit/file-size', 0, `The file holds more than ${grouped(MOST_TOKENS)} YAML tokens. Split it.`);
}

function endsLine(text: string, from: number): boolean {
  let at = from;
  while (text[at] === ' ' || text[at] === '\t') at += 1;
  return text[at] === '\n' || text[at] === '\r' || text[at] === '#';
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
