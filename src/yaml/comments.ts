import { CST } from 'yaml';
import { Faults, PastLimit } from './faults.js';
import { isMark, lexemesOf } from './tokens.js';

export interface Comment {
  readonly at: number;
  /** From its `#` to the end of the line. */
  readonly text: string;
  /** Only white space precedes it on its line. */
  readonly alone: boolean;
}

/** The comments of a file. A `#` in a scalar of any style starts none. */
export function commentsOf(written: string): Comment[] {
  const comments: Comment[] = [];
  let [at, inScalar, alone] = [0, false, true];
  for (const lexeme of lexemesWithinLimits(written.replace(/\r(?!\n)/g, '\n'))) {
    if (inScalar || !isMark(lexeme)) {
      if (!inScalar && lexeme.startsWith('#')) comments.push({ at, text: lexeme, alone });
      alone = lexeme.endsWith('\n') || (alone && lexeme.trim() === '');
      at += lexeme.length;
    }
    inScalar = !inScalar && lexeme === CST.SCALAR;
  }
  return comments;
}

/** Reading the file reports the limit. */
function lexemesWithinLimits(text: string): string[] {
  try {
    return lexemesOf(text, new Faults());
  } catch (error) {
    if (error instanceof PastLimit) return [];
    throw error;
  }
}
