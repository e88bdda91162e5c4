// The vocabulary that the engine derives from an event's message.
import protobuf from 'protobufjs';
import type { Finding } from '../../report/finding.js';
import { clipped, formatNumber, inBackticks, visible } from '../../text/words.js';
import { CLASS_FIELD, type Contract, contractField, type ContractField, type FieldFacts } from './contract.js';
import { membersOf } from './proto-file.js';
import { LONGEST_NAME, type ProtoSet } from './proto-set.js';
import { isWellKnown } from './proto-well-known.js';

/** The names in a path. This is also what ends a message that holds itself. */
export const DEEPEST_FIELD = 8;
/** Messages on the way count too. */
export const MOST_PATHS = 100_000;
const LONGEST_DESCRIPTION = 300;

type Shape = Omit<FieldFacts, 'path' | 'class'>;

const whole = (min: number, max: number, ...types: string[]): [string, Shape][] =>
  types.map((type) => [type, { kind: 'number', min, max }]);

const SCALARS = new Map<string, Shape>([
  ['string', { kind: 'text' }],
  ['bool', { kind: 'truth' }],
  ['float', { kind: 'number', fractional: true }],
  ['double', { kind: 'number', fractional: true }],
  ...whole(-(2 ** 31), 2 ** 31 - 1, 'int32', 'sint32', 'sfixed32'),
  ...whole(0, 2 ** 32 - 1, 'uint32', 'fixed32'),
  ...whole(-(2 ** 53), 2 ** 53, 'int64', 'sint64', 'sfixed64'),
  ...whole(0, 2 ** 53, 'uint64', 'fixed64'),
]);

/** A member of a message that rules can reach: a field, or a message to walk into. */
type Member = { readonly member: protobuf.Field } & ({ readonly shape: Shape } | { readonly inner: protobuf.Type });

export function contractOf(set: ProtoSet, event: protobuf.Type): Contract | Finding {
  const classes = classesOf(set, event);
  if (classes.size === 0) {
    const cure = `Add \`enum EventClass\`, with a value such as \`EVENT_CLASS_LOGIN = 1\` after the unspecified one.`;
    return set.faultAt(event, `The contract has no event class, and every rule needs one. ${cure}`);
  }
  const walk = new Walk(set, classes);
  const excess = walk.into(event, '', []);
  if (!excess) return { message: event.fullName.slice(1), builtIn: false, classes, fields: walk.fields };
  const limits = `${formatNumber(MOST_PATHS)} paths of up to ${LONGEST_NAME} characters`;
  const cure = 'Look for messages that hold each other many times over, and make those fields `repeated`.';
  const message = `At ${inBackticks(excess.name)}, the event passes the limit of ${limits}. ${cure}`;
  return set.faultAt(excess, message, 'limit/contract');
}

function classesOf(set: ProtoSet, event: protobuf.Type): Map<string, number> {
  const named = membersOf(event).find(({ name }) => name === CLASS_FIELD);
  const elsewhere = [...set.definitions.values()].filter(({ definition }) => definition.name === 'EventClass');
  const source = [
    named && set.resolve(named.type, event),
    set.resolve('EventClass', event),
    elsewhere.length === 1 ? elsewhere[0]?.definition : undefined,
  ].find((definition) => definition instanceof protobuf.Enum);
  return new Map(source ? choicesOf(source).filter(([name, number]) => number !== 0 && name !== 'unspecified') : []);
}

function choicesOf({ name, values }: protobuf.Enum): [string, number][] {
  const prefix = `${name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toUpperCase()}_`;
  return Object.entries(values).map(([value, number]) => [
    (value.startsWith(prefix) ? value.slice(prefix.length) : value).toLowerCase(),
    number,
  ]);
}

class Walk {
  readonly fields = new Map<string, ContractField>();
  readonly #members = new Map<protobuf.Type, readonly Member[]>();
  readonly #choices = new Map<protobuf.Enum, Shape>();
  readonly #bodies = new Map<protobuf.OneOf, boolean>();
  #paths = 0;

  constructor(
    private readonly set: ProtoSet,
    private readonly classes: ReadonlyMap<string, number>,
  ) {}

  /** Gives the member at which a limit was passed, if one was. */
  into(message: protobuf.Type, prefix: string, outer: readonly number[], within?: string): protobuf.Field | undefined {
    for (const next of remembered(this.#members, message, () => this.#reachable(message))) {
      const { member } = next;
      const path = prefix + member.name;
      const numbers = [...outer, member.id];
      const depth = numbers.length;
      if ((this.#paths += 1) > MOST_PATHS || path.length > LONGEST_NAME) return member;
      const owner = depth === 1 && this.#isBody(member) ? member.name : within;
      if ('shape' in next)
        this.fields.set(
          path,
          contractField({ path, number: numbers.join('.'), ...next.shape, ...(owner && { class: owner }) }),
        );
      const excess = 'inner' in next && depth < DEEPEST_FIELD && this.into(next.inner, `${path}.`, numbers, owner);
      if (excess) return excess;
    }
    return undefined;
  }

  /** Whether it is in the `oneof` that holds the classes. An event may have others, and `optional` makes one too. */
  #isBody({ partOf, options }: protobuf.Field): boolean {
    if (!partOf || options?.proto3_optional) return false;
    return remembered(this.#bodies, partOf, () => partOf.oneof.some((name) => this.classes.has(name)));
  }

  #reachable(message: protobuf.Type): Member[] {
    return membersOf(message).flatMap((member): Member[] => {
      if (member.repeated || member.map) return [];
      const type = SCALARS.has(member.type) ? undefined : this.set.resolve(member.type, message);
      if (type instanceof protobuf.Type) return isWellKnown(type) ? [] : [{ member, inner: type }];
      const shape = type ? this.#choice(type) : SCALARS.get(member.type);
      const description = visible(clipped(member.comment ?? '', LONGEST_DESCRIPTION).replace(/\s+/g, ' '));
      return shape ? [{ member, shape: { ...shape, ...(description && { description }) } }] : [];
    });
  }

  /** Protobuf takes an enum's first value as its default. */
  #choice(type: protobuf.Enum): Shape {
    return remembered(this.#choices, type, (): Shape => {
      const numbers = new Map(choicesOf(type));
      const choiceNumbers = [...numbers.values()];
      const counted = choiceNumbers.every((number, index) => number === index);
      return { kind: 'choice', choices: [...numbers.keys()], ...(!counted && { choiceNumbers }) };
    });
  }
}

function remembered<Key, Result>(known: Map<Key, Result>, key: Key, work: () => Result): Result {
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as Result;
}
