import { CST, Lexer, Parser } from 'yaml';
import { grouped } from '../../text/words.js';
import { syntaxFault, type YamlFault } from './node.js';

export const MOST_NESTING = 200;
export const MOST_TOKENS = 2_500_000;

/**
 * Parses text into the `yaml` package's syntax tree, less its comments and blank lines. Gives nothing, with a fault,
 * as soon as a limit is passed.
 */
export function tokensOf(text: string, faults: YamlFault[]): CST.Token[] | undefined {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const hasTabs = text.includes('\t');
  let previous = '';
  let afterPlain = false;
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (previous === CST.SCALAR) {
      afterPlain = parser.stack.at(-1)?.type !== 'block-scalar';
    } else if (lexeme[0] === '#' || (previous === '\n' && lexeme === '\n')) {
      // The parser has no use for these, and takes quadratic time over a long run of them.
      parser.offset += lexeme.length;
      afterPlain &&= lexeme === '\n';
      continue;
    } else if (hasTabs) {
      if (!/^\s/.test(lexeme)) afterPlain = false;
      else if (lexeme.includes('\t')) checkTab(text, parser.offset + lexeme.indexOf('\t'), parser, afterPlain, faults);
    }
    for (const token of parser.next(lexeme)) tokens.push(token);
    previous = previous === CST.SCALAR ? '' : lexeme;

    if (parser.stack.length > MOST_NESTING) {
      const message = `The file nests more than ${MOST_NESTING} levels deep. Is a bracket left open?`;
      faults.push({ code: 'limit/nesting', at: parser.offset - 1, message });
      return undefined;
    }
    if ((count += 1) > MOST_TOKENS) {
      const message = `The file holds more than ${grouped(MOST_TOKENS)} YAML tokens. Split it into several files.`;
      faults.push({ code: 'limit/file-size', at: 0, message });
      return undefined;
    }
  }
  for (const token of parser.end()) tokens.push(token);
  return tokens;
}

/** The engine takes no tab where a key could start, except in white space that trails a plain scalar. */
function checkTab(text: string, at: number, { stack }: Parser, afterPlain: boolean, faults: YamlFault[]): void {
  let start = at;
  while (start > 0 && ' -?:'.includes(text.charAt(start - 1))) start -= 1;
  if ((start > 0 && text[start - 1] !== '\n') || /\S\S/.test(text.slice(start, at))) return;

  const inFlow = stack.some((token) => token.type === 'flow-collection' && token.end.length === 0);
  const block = stack.findLast((token) => token.type === 'block-map' || token.type === 'block-seq');
  if (afterPlain ? at - start > (block?.indent ?? -1) : inFlow) return;
  faults.push(syntaxFault(at, 'The engine takes no tab here, even on a blank or comment line. Indent with spaces.'));
}
