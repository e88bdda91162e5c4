import type { Pair, Scalar } from '../../yaml/node.js';
import type { WrittenEvent } from '../rule.js';
import type { Constraint } from './constraints.js';
import { entriesOf, type Keys } from './keys.js';
import { Reader } from './reader.js';

/** What the form of `tests`, which both languages share, leaves to each of them. */
export abstract class CaseReader extends Reader {
  /** What the file's timelines have asked for so far. */
  readonly spent = { events: 0, steps: 0, checks: 0 };
  abstract readonly timelines: boolean;
  abstract readonly mostFields: number;
  abstract readonly caseTexts: Readonly<Record<'name' | 'description' | 'severity', Constraint>>;

  /** `owner` is the part of the mapping that holds the entries. In a step, a null `removes` its field. */
  abstract event(entries: readonly Pair[], owner: string, removes: boolean): WrittenEvent;
  /** Whether a key of a step is certainly a field, and so no slip for one of the step's own. */
  abstract isField(key: string): boolean;
  /** The path of a field that `evidence` names. */
  abstract evidencePath(item: Scalar, part: string): string;

  /** The fields under a case's `event` or `shared`. */
  eventUnder(keys: Keys, key: string): WrittenEvent {
    const part = `${keys.part}.${key}`;
    const node = keys.get(key);
    const entries = (node && entriesOf(this, node, part)) ?? [];
    if (entries.length > this.mostFields) {
      keys.refuse(key, `has ${entries.length} fields, and the engine allows ${this.mostFields}.`, 'refused/too-many');
    }
    return this.event(entries, part, false);
  }
}
