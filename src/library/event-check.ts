import type { Contract } from '../seagull/contract/contract.js';
import { inBackticks } from '../text/words.js';
import type { Event } from './types.js';

export type EventCheck = (event: Event) => Event;

/**
 * A nested event, or a port given as text, would read as absent and never match, so the check throws a `TypeError`.
 * A key that the contract does not have passes: real events carry more than rules can read.
 */
export function eventCheckFor({ fields }: Contract): EventCheck {
  const types = new Map<string, string>();
  for (const [path, field] of fields) {
    types.set(path, typeof field.zero);
    if (path.includes('.')) types.set(path.slice(0, path.indexOf('.')), 'message');
  }
  return (event) => {
    for (const key in event) {
      const [value, wanted] = [event[key], types.get(key)];
      if (typeof value === wanted || wanted === undefined || value === undefined || value === null) continue;
      const example = [...fields.keys()].find((path) => path.startsWith(`${key}.`));
      throw new TypeError(
        example === undefined
          ? `${inBackticks(key)} takes a ${wanted}, not a value of type ${typeof value}.`
          : `An event does not nest. Give whole paths as keys, such as ${inBackticks(example)}.`,
      );
    }
    return event;
  };
}
