// The fields that Sigma's rules read in a Windows event, from the JSON that evtx_dump writes.
import type { Event } from '../rules/field.js';
import { isObject } from '../text/collections.js';

type Members = Readonly<Record<string, unknown>>;

/** Nothing for a record of another shape. The dotted paths into the record work too. */
export function evtxEvent(record: Event): Event | undefined {
  const { Event: inner } = record;
  if (!isObject(inner) || !isObject(inner.System)) return undefined;
  const event: Record<string, unknown> = { Event: inner };
  for (const [name, value] of Object.entries(inner.System)) {
    setField(event, name, value);
    const attributes = isObject(value) ? value['#attributes'] : undefined;
    for (const [key, attribute] of isObject(attributes) ? Object.entries(attributes) : [])
      event[`${name}_${key}`] = attribute;
  }
  const { EventData: data, UserData: user } = inner;
  const element = isObject(user) ? Object.entries(user).find(([name]) => name !== '#attributes')?.[1] : undefined;
  for (const members of [element, data].filter(isObject) as Members[]) {
    for (const name in members)
      if (name !== '#attributes') setField(event, name.includes(' ') ? name.replaceAll(' ', '') : name, members[name]);
  }
  return event;
}

/** An element with attributes keeps its text under `#text`. */
function setField(event: Record<string, unknown>, name: string, value: unknown): void {
  const text = isObject(value) ? value['#text'] : value;
  if (text !== undefined && name !== '__proto__') event[name] = text;
}
