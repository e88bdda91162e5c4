import { Lexer, Parser } from '#yaml-syntax';
import { expect, test } from 'vitest';
import * as yaml from 'yaml';
import { corpus } from '../conformance/corpus.js';

test("the lexer and parser compiled without generators give the package's own syntax tree", () => {
  for (const text of corpus.flatMap(({ files }) => Object.values(files))) {
    const [lexer, parser, tokens] = [new Lexer(), new Parser(), []];
    lexer.emit = (lexeme) => parser.next(lexeme);
    parser.emit = (token) => tokens.push(token);
    lexer.lex(text);
    parser.end();
    expect(JSON.stringify(tokens)).toBe(JSON.stringify([...new yaml.Parser().parse(text)]));
  }
});
