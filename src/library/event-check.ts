import type { Event } from '../rules/field.js';
import { type Contract, VALUE_TYPES } from '../seagull/contract/contract.js';
import { inBackticks } from '../text/words.js';

export type EventCheck = (event: Event) => Event;

/** A line of JSON that was not parsed would have no fields, and so never match. */
export function checkedSigmaEvent(event: unknown): Event {
  if (typeof event === 'object' && event !== null && !Array.isArray(event)) return event as Event;
  throw new TypeError(
    'An event is an object of fields and values. Parse JSON text first, and give one event at a time.',
  );
}

/**
 * A nested event, or a port given as text, would read as absent and never match, so the check throws a `TypeError`.
 * A key that the contract does not have passes: real events carry more than rules can read.
 */
export function eventCheckFor({ fields }: Contract): EventCheck {
  const types = new Map<string, string>();
  for (const [path, field] of fields) {
    types.set(path, VALUE_TYPES[field.kind]);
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
