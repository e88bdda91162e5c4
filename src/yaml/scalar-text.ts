// The text of a scalar as the engine reads it, where that differs from YAML 1.2.
import { CST } from 'yaml';
import { inBackticks } from '../text/words.js';
import type { Faults } from './faults.js';

export type ScalarToken = CST.FlowScalar | CST.BlockScalar;

const ESCAPE = /\\(?:\r?\n((?:[ \t]*\r?\n)+)|(\/|u[dD][89a-fA-F]|U0000[dD][89a-fA-F])|.)/gs;
const BACKSLASH_ADVICE = 'Write the text in single quotes, where a backslash is an ordinary character.';

export function scalarText(token: ScalarToken, faults: Faults): string {
  if (token.type === 'block-scalar') return blockText(token, faults);
  const { type, source } = token;
  if (type === 'scalar' && /^\w/.test(source) && !source.includes('\n')) return source;
  if (type === 'double-quoted-scalar' && /^"[ !#-[\]-~]*"$/.test(source)) return source.slice(1, -1);

  const escaped = type === 'double-quoted-scalar' ? withEngineEscapes(token, faults) : source;
  return resolved({ ...token, source: withEngineBreaks(escaped, token.offset, faults), end: undefined }, faults);
}

function resolved(token: ScalarToken, faults: Faults): string {
  const scalar = CST.resolveAsScalar(token, false, (at, code, message) => {
    if (code === 'BAD_DQ_ESCAPE') faults.syntax(at, `${message}. ${BACKSLASH_ADVICE}`);
    else if (token.source.startsWith('```')) faults.syntax(at, 'This is a Markdown code fence. Delete the line.');
    else if (code === 'BAD_SCALAR_START') faults.syntax(at, `${message}. Put the text in quotes.`);
    else if (message.startsWith('Missing closing')) faults.syntax(token.offset, UNCLOSED_QUOTE);
    else faults.syntax(at, `${message}.`);
  });
  return scalar.value;
}

const UNCLOSED_QUOTE =
  'This quote is not closed. If the text goes on over several lines, indent them more than its key.';

function withEngineEscapes({ source, offset }: CST.FlowScalar, faults: Faults): string {
  return source.replace(ESCAPE, (escape, emptyLines: string | undefined, refused: string | undefined, at: number) => {
    if (refused !== undefined) {
      const cure = refused === '/' ? 'Write a plain `/`.' : 'Write the character itself, or `\\U` and eight digits.';
      const written = refused === '/' ? escape : source.slice(at, at + (refused[0] === 'u' ? 6 : 10));
      faults.syntax(offset + at, `The engine does not know the escape ${inBackticks(written)}. ${cure}`);
    }
    if (emptyLines !== undefined) return `${'\\n'.repeat(emptyLines.split('\n').length - 1)}\\\n`;
    return escape === "\\'" ? "'" : escape;
  });
}

/** U+0085, U+2028 and U+2029 break a line, and so swallow the spaces around them. */
function withEngineBreaks(source: string, at: number, faults: Faults): string {
  const text = source.replaceAll('\u0085', '\n');
  if (!/[\u2028\u2029]/.test(text)) return text;
  const tight = text.replace(/(?<![ \t])[ \t]+(?=[\u2028\u2029])|(?<=[\u2028\u2029])[ \t]+/g, '');
  if (/[\n\\][\u2028\u2029]|[\u2028\u2029](\r?\n|---|\.\.\.)/.test(tight)) faults.syntax(at, LINE_SEPARATOR);
  return tight;
}

export const LINE_SEPARATOR =
  'This text holds an invisible line separator (U+2028 or U+2029), which the engine reads as a line break. Delete it.';

function blockText(token: CST.BlockScalar, faults: Faults): string {
  const { source, props, offset } = token;
  const indented = /\d/.test((props[0] as CST.SourceToken).source);
  if (!indented && /^[ \r\n]*\t/.test(source)) {
    faults.syntax(offset, 'The engine takes no tab at the start of a block of text. Indent with spaces.');
  }
  const text = resolved(token, faults);
  const lastLine = source.slice(source.lastIndexOf('\n') + 1);
  const endsFile = lastLine.trim() !== '' || (lastLine !== '' && text.endsWith(' \n'));
  return endsFile && text.endsWith('\n') ? text.slice(0, -1) : text;
}
