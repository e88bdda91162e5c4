// The characters of a file and the text of a scalar in YAML 1.1, which go-yaml and PyYAML share, where 1.2 differs.
import { CST } from 'yaml';
import { inBackticks } from '../text/words.js';
import type { Faults } from './faults.js';
import { MOST_TOKENS, RULE_FILE_LIMITS } from './limits.js';
import { scalarText, type ScalarToken } from './scalar-text.js';
import { isMark, lexemesOf } from './tokens.js';

const FORBIDDEN = /[^\t\n\r -~\u0085\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
const ODD_BREAKS = /[\u0085\u2028\u2029]/g;
const ESCAPE = /\\(?:\r?\n((?:[ \t]*\r?\n)+)|(\/|u[dD][89a-fA-F]|U0000[dD][89a-fA-F])|.)/gs;

/** The same text, with a line feed for each character that ends a line only in YAML 1.1. `reader` names it in messages. */
export function withLines11(text: string, faults: Faults, reader: string): string {
  if (!/[^\t\n\r -~]/.test(text)) return text;
  const forbidden = FORBIDDEN.exec(text);
  if (forbidden) {
    const name = `U+${forbidden[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
    const cure =
      forbidden[0] === '\0' ? 'Is this UTF-16 with no byte-order mark? Save the file as UTF-8.' : 'Delete it.';
    faults.syntax(forbidden.index, `${reader} takes no character ${name} in a file. ${cure}`);
  }
  if (forbidden || text.search(ODD_BREAKS) < 0) return text;

  let [at, count] = [0, 0];
  const pieces = lexemesOf(text, faults).map((lexeme, index, all) => {
    if (isMark(lexeme)) return '';
    if (/^[^\s#]/.test(lexeme) && (count += 1) > MOST_TOKENS) faults.stop(RULE_FILE_LIMITS.tooLong(at));
    const inScalar = all[index - 1] === CST.SCALAR;
    const separator = inScalar ? lexeme.search(/[\u2028\u2029](?!$)/) : -1;
    if (separator >= 0) faults.syntax(at + separator, LINE_SEPARATOR);
    at += lexeme.length;
    return !inScalar && /^["']/.test(lexeme) ? lexeme : lexeme.replace(ODD_BREAKS, '\n');
  });
  return pieces.join('');
}

/** `goYaml` knows the escape `\'`, and not `\/` or those of surrogates. */
export function scalarText11(token: ScalarToken, faults: Faults, goYaml = false): string {
  if (token.type === 'block-scalar') return blockText(token, faults);
  const escaped = token.type === 'double-quoted-scalar' ? withEscapes(token, faults, goYaml) : token.source;
  return scalarText({ ...token, source: withBreaks(escaped, token.offset, faults) }, faults);
}

function withEscapes({ source, offset }: CST.FlowScalar, faults: Faults, goYaml: boolean): string {
  return source.replace(ESCAPE, (escape, emptyLines: string | undefined, refused: string | undefined, at: number) => {
    if (goYaml && refused !== undefined) {
      const cure = refused === '/' ? 'Write a plain `/`.' : 'Write the character itself, or `\\U` and eight digits.';
      const written = refused === '/' ? escape : source.slice(at, at + (refused[0] === 'u' ? 6 : 10));
      faults.syntax(offset + at, `The engine does not know the escape ${inBackticks(written)}. ${cure}`);
    }
    if (emptyLines !== undefined) return `${'\\n'.repeat(emptyLines.split('\n').length - 1)}\\\n`;
    return goYaml && escape === "\\'" ? "'" : escape;
  });
}

/** U+0085, U+2028 and U+2029 break a line, and so swallow the spaces around them. */
function withBreaks(source: string, at: number, faults: Faults): string {
  const text = source.replaceAll('\u0085', '\n');
  if (!/[\u2028\u2029]/.test(text)) return text;
  const tight = text.replace(/(?<![ \t])[ \t]+(?=[\u2028\u2029])|(?<=[\u2028\u2029])[ \t]+/g, '');
  if (/[\n\\][\u2028\u2029]|[\u2028\u2029](\r?\n|---|\.\.\.)/.test(tight)) faults.syntax(at, LINE_SEPARATOR);
  return tight;
}

const LINE_SEPARATOR =
  'This text holds an invisible line separator (U+2028 or U+2029), which YAML 1.1 reads as a line break. Delete it.';

function blockText(token: CST.BlockScalar, faults: Faults): string {
  const { source, props, offset } = token;
  const indented = /\d/.test((props[0] as CST.SourceToken).source);
  if (!indented && /^[ \r\n]*\t/.test(source)) {
    faults.syntax(offset, 'A block of text cannot start with a tab. Indent with spaces.');
  }
  const text = scalarText(token, faults);
  const lastLine = source.slice(source.lastIndexOf('\n') + 1);
  const endsFile = lastLine.trim() !== '' || (lastLine !== '' && text.endsWith(' \n'));
  return endsFile && text.endsWith('\n') ? text.slice(0, -1) : text;
}
