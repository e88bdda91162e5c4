import type { CaseReader } from '../../rules/read/case-reader.js';
import type { Contract } from '../contract/contract.js';
import type { EventClass } from '../contract/event-class.js';
import type { FieldGuesser } from '../contract/likely-field.js';
import type { EngineLimits } from '../rule.js';

export interface ReadOptions {
  readonly contract: Contract;
  readonly classes: ReadonlyMap<string, EventClass>;
  readonly timelines: boolean;
  readonly engine: EngineLimits;
  readonly keepYaml: boolean;
}

/** What the readers of fields and conditions need to know of the rule that they are in. */
export interface SeagullReader extends CaseReader {
  readonly options: ReadOptions;
  /** Undefined while the rule's class is missing or unknown. */
  ruleClass: string | undefined;
  /** Made when the first unknown field is met. */
  guesser: FieldGuesser | undefined;
}
