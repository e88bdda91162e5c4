import { didYouMean } from '../text/nearest.js';
import { listed, inBackticks } from '../text/words.js';

/** A wrong call or wrong settings: nothing was checked. The message is for users, and may have several lines. */
export class UsageError extends Error {
  /** `file` is the settings file, when the fault is in it. */
  constructor(
    message: string,
    readonly file?: string,
  ) {
    super(message);
  }
}

/** Checks the value of a flag or an input that takes one of a few words. */
export function oneOf<Word extends string>(name: string, value: string, words: readonly Word[]): Word {
  const word = words.find((known) => known === value);
  if (word !== undefined) return word;
  const accepted = listed(words.map(inBackticks), 'or');
  throw new UsageError(`${inBackticks(name)} takes ${accepted}, not ${inBackticks(value)}.${didYouMean(value, words)}`);
}
