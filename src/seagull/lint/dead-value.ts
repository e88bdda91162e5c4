import type { Value } from '../../rules/field.js';
import type { OperatorName } from '../../rules/term.js';

/** One operator with one value. */
export interface Question {
  readonly operator: OperatorName;
  readonly value: Value;
}

/** Why no live event can meet a question. */
export interface Dead {
  /** The rest of a sentence that starts with the field. */
  readonly why: string;
  /** What was probably meant: any one of these. `absent`: that the field is missing. */
  readonly meant?: readonly Question[] | 'absent';
}
