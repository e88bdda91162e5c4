// A case as YAML that the engine's reader gives back unchanged.
import { testLines } from '../../rules/mutate/case-text.js';
import type { NewCase } from '../../rules/mutate/mutant.js';
import { type Indentation, USUAL_INDENTATION } from '../../yaml/append.js';
import { goQuoted } from '../identity/canonical.js';
import { plainType } from '../yaml/scalar-type.js';

const PLAIN = /^[\w/][\w ./@,+=()$'-]*(?<! )$/;
/** Text to the engine, but a truth value or a number to editors and linters. */
const LOOKS_TYPED = /^(y|n|yes|no|on|off|0x[\da-f]+|[\d.]+e[-+]?\d+)$/i;

function scalar(value: unknown): string {
  if (typeof value !== 'string') return String(value);
  return PLAIN.test(value) && plainType(value) === 'text' && !LOOKS_TYPED.test(value) ? value : goQuoted(value);
}

/** The lines of one item of `tests`, starting at the margin. */
export function caseLines(test: NewCase, style: Indentation = USUAL_INDENTATION): string[] {
  return testLines(test, { key: String, value: scalar }, style);
}
