import { CST } from 'yaml';
import type { Faults } from './faults.js';

export type ScalarToken = CST.FlowScalar | CST.BlockScalar;

const BACKSLASH_ADVICE = 'Write the text in single quotes, where a backslash is an ordinary character.';
const UNCLOSED_QUOTE =
  'This quote is not closed. If the text goes on over several lines, indent them more than its key.';

/** The text of a scalar that needs no unescaping or folding, and so is the same in every dialect. Most are. */
export function simpleText({ type, source }: ScalarToken): string | undefined {
  if (type === 'scalar') return /^\w/.test(source) && !source.includes('\n') ? source : undefined;
  return type === 'double-quoted-scalar' && /^"[ !#-[\]-~]*"$/.test(source) ? source.slice(1, -1) : undefined;
}

/** As YAML 1.2 reads it. */
export function scalarText(token: ScalarToken, faults: Faults): string {
  const bare = token.type === 'block-scalar' ? token : { ...token, end: undefined };
  const scalar = CST.resolveAsScalar(bare, false, (at, code, message) => {
    if (code === 'BAD_DQ_ESCAPE') faults.syntax(at, `${message}. ${BACKSLASH_ADVICE}`);
    else if (token.source.startsWith('```')) faults.syntax(at, 'This is a Markdown code fence. Delete the line.');
    else if (code === 'BAD_SCALAR_START') faults.syntax(at, `${message}. Put the text in quotes.`);
    else if (message.startsWith('Missing closing')) faults.syntax(token.offset, UNCLOSED_QUOTE);
    else faults.syntax(at, `${message}.`);
  });
  return scalar.value;
}
