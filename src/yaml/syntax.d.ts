// The `yaml` package's lexer and parser, calling `emit` where the originals yield. See scripts/compile-yaml.js.
import type { CST } from 'yaml';

export declare class Lexer {
  emit: (lexeme: string) => void;
  lex(text: string): void;
}

export declare class Parser {
  emit: (token: CST.Token) => void;
  offset: number;
  /** Only white space and indicators precede on this line, `indent` characters of them. */
  readonly atNewLine: boolean;
  indent: number;
  readonly stack: readonly CST.Token[];
  next(lexeme: string): void;
  end(): void;
}
