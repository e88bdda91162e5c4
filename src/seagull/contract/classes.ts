// The classes of an event's message, and the names that rules use for an enum's values.
import protobuf from 'protobufjs';
import { CLASS_FIELD } from './contract.js';
import { membersOf } from './proto-file.js';
import type { ProtoSet } from './proto-set.js';
import { isWellKnown } from './proto-well-known.js';

/** Each class with its number. Empty when the event has an `event_class` whose values nothing lists. */
export function classesOf(set: ProtoSet, event: protobuf.Type): Map<string, number> {
  const named = membersOf(event).find(({ name }) => name === CLASS_FIELD);
  const elsewhere = [...set.definitions.values()].filter(({ definition }) => definition.name === 'EventClass');
  const source = [
    named && set.resolve(named.type, event),
    set.resolve('EventClass', event),
    elsewhere.length === 1 ? elsewhere[0]?.definition : undefined,
  ].find((definition) => definition instanceof protobuf.Enum);
  const listed = source ? choicesOf(source).filter(([name, number]) => number !== 0 && name !== 'unspecified') : [];
  if (listed.length > 0 || named) return new Map(listed);
  return new Map(bodiesOf(set, event)?.map(({ name, id }) => [name, id]) ?? [[snakeCase(event.name), 1]]);
}

/** The members of the event's one `oneof` of several messages. */
function bodiesOf(set: ProtoSet, event: protobuf.Type): readonly protobuf.Field[] | undefined {
  const isMessage = (member: protobuf.Field): boolean => {
    const type = set.resolve(member.type, event);
    return type instanceof protobuf.Type && !isWellKnown(type);
  };
  const oneofs = event.oneofsArray.filter(({ fieldsArray }) => fieldsArray.length > 1 && fieldsArray.every(isMessage));
  return oneofs.length === 1 ? oneofs[0]?.fieldsArray : undefined;
}

export function choicesOf({ name, values }: protobuf.Enum): [string, number][] {
  const prefix = `${snakeCase(name).toUpperCase()}_`;
  return Object.entries(values).map(([value, number]) => [
    (value.startsWith(prefix) ? value.slice(prefix.length) : value).toLowerCase(),
    number,
  ]);
}

function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toLowerCase();
}
