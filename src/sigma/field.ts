import type { Event, Field, Held, Value } from '../rules/field.js';

const fields = new Map<string, Field>();

/** The field with this name: one key of the event or, failing that, a path through objects and lists. */
export function fieldAt(path: string): Field {
  let field = fields.get(path);
  if (!field) {
    const names = path.split('.');
    const read = (event: Event): Held =>
      Object.hasOwn(event, path) ? (event[path] as Held) : names.length > 1 ? follow(event, names, 0) : undefined;
    fields.set(path, (field = { path, read }));
  }
  return field;
}

function follow(held: unknown, names: readonly string[], index: number): Held {
  const name = names[index];
  if (name === undefined) return held as Held;
  if (typeof held !== 'object' || held === null) return undefined;
  if (!Array.isArray(held))
    return Object.hasOwn(held, name) ? follow((held as Event)[name], names, index + 1) : undefined;
  const found = held.map((member) => follow(member, names, index)).filter((member) => member !== undefined);
  return found.length > 0 ? found : undefined;
}

/** What keywords are searched in. */
export const KEYWORDS: Field = {
  path: '',
  everywhere: true,
  read(event) {
    const found: Value[] = [];
    const objects = new Set<object>([event]);
    for (const object of objects) {
      for (const member of Object.values(object)) {
        if (typeof member === 'string' || typeof member === 'number') found.push(member);
        else if (typeof member === 'object' && member !== null) objects.add(member);
      }
    }
    return found;
  },
};
