import { atMost, type Constraint, every, filled } from '../../rules/read/constraints.js';
import { inBackticks, quoted } from '../../text/words.js';

export const IDENTIFIER = /^[a-z][a-z0-9]*([._][a-z0-9]+)*$/;
export const LONGEST_IDENTIFIER = 120;

export const identifier: Constraint = every(filled, atMost(LONGEST_IDENTIFIER), (text) => {
  if (IDENTIFIER.test(text)) return undefined;
  const mended = (text.toLowerCase().match(/[a-z0-9]+(\.[a-z0-9]+)*/g) ?? []).join('_');
  const cure = IDENTIFIER.test(mended) ? ` Write ${inBackticks(mended)}.` : '';
  return `must start with a letter, and be lower-case letters and digits joined by \`.\` or \`_\`, not ${quoted(text)}.${cure}`;
});
