import { byteLength } from '../../text/bytes.js';
import { didYouMean } from '../../text/nearest.js';
import { formatNumber, inBackticks, listed, quoted } from '../../text/words.js';
import { isBlank } from '../live.js';

/** Says what is wrong with a text, as the rest of a sentence that starts with its key; nothing when it is fine. */
export type Constraint = (text: string) => string | undefined;

export function every(...constraints: Constraint[]): Constraint {
  return (text) => {
    for (const constraint of constraints) {
      const fault = constraint(text);
      if (fault !== undefined) return fault;
    }
    return undefined;
  };
}

export const filled: Constraint = (text) => (isBlank(text) ? `is ${text === '' ? 'missing' : 'blank'}.` : undefined);

export function atMost(bytes: number): Constraint {
  return (text) =>
    text.length * 3 <= bytes || byteLength(text) <= bytes
      ? undefined
      : `is ${formatNumber(byteLength(text))} bytes long, and the engine allows ${formatNumber(bytes)}. Shorten it.`;
}

export function optional(constraint: Constraint): Constraint {
  return (text) => (text === '' ? undefined : constraint(text));
}

export function among(words: readonly string[]): Constraint {
  return (text) => {
    if (words.includes(text)) return undefined;
    const accepted = listed(words.map(inBackticks), 'or');
    return text === ''
      ? `is missing. Write ${accepted}.`
      : `takes ${accepted}, not ${inBackticks(text)}.${didYouMean(text, words)}`;
  };
}

export function matching(pattern: RegExp, form: string): Constraint {
  return (text) => (pattern.test(text) ? undefined : `must be ${form}, not ${quoted(text)}.`);
}
