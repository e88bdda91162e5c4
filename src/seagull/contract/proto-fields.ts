// The vocabulary that the engine derives from an event's message.
import protobuf from 'protobufjs';
import type { Finding } from '../../report/finding.js';
import { clipped, formatNumber, inBackticks, visible } from '../../text/words.js';
import { choicesOf, classesOf } from './classes.js';
import {
  type Contract,
  contractField,
  type ContractField,
  DEEPEST_FIELD,
  type FieldFacts,
  type UnreadableField,
} from './contract.js';
import { membersOf } from './proto-file.js';
import { LONGEST_NAME, type ProtoSet } from './proto-set.js';
import { isWellKnown, isWrapper } from './proto-well-known.js';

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

interface Members {
  readonly reachable: Member[];
  readonly unreadable: { readonly member: protobuf.Field; readonly reason: UnreadableField['reason'] }[];
}

export function contractOf(set: ProtoSet, event: protobuf.Type): Contract | Finding {
  const classes = classesOf(set, event);
  if (classes.size === 0) {
    const cure = `Add \`enum EventClass\`, with a value such as \`EVENT_CLASS_LOGIN = 1\` after the unspecified one.`;
    return set.faultAt(event, `The event has an \`event_class\`, but no enum lists the classes. ${cure}`);
  }
  const walk = new Walk(set, classes);
  const excess = walk.into(event, '', []);
  const { fields, unreadable, declared } = walk;
  if (!excess) return { message: event.fullName.slice(1), builtIn: false, classes, fields, unreadable, declared };
  const limits = `${formatNumber(MOST_PATHS)} paths of up to ${LONGEST_NAME} characters`;
  const cure = 'Look for messages that hold each other many times over, and make those fields `repeated`.';
  const message = `At ${inBackticks(excess.name)}, the event passes the limit of ${limits}. ${cure}`;
  return set.faultAt(excess, message, 'limit/contract');
}

class Walk {
  readonly fields = new Map<string, ContractField>();
  readonly unreadable = new Map<string, UnreadableField>();
  declared = 0;
  readonly #members = new Map<protobuf.Type, Members>();
  readonly #choices = new Map<protobuf.Enum, Shape>();
  readonly #bodies = new Map<protobuf.OneOf, boolean>();
  #paths = 0;

  constructor(
    private readonly set: ProtoSet,
    private readonly classes: ReadonlyMap<string, number>,
  ) {}

  /** Gives the member at which a limit was passed, if one was. */
  into(message: protobuf.Type, prefix: string, outer: readonly number[], within?: string): protobuf.Field | undefined {
    const { reachable, unreadable } = remembered(this.#members, message, () => this.#sorted(message));
    const ownerOf = (member: protobuf.Field): string | undefined =>
      outer.length === 0 && this.#isBody(member) ? member.name : within;
    for (const { member, reason } of unreadable) {
      if (this.unreadable.size >= MOST_PATHS) break;
      const path = prefix + member.name;
      this.unreadable.set(path, { path, reason, class: ownerOf(member) });
    }
    for (const next of reachable) {
      const { member } = next;
      const path = prefix + member.name;
      const numbers = [...outer, member.id];
      const depth = numbers.length;
      if ((this.#paths += 1) > MOST_PATHS || path.length > LONGEST_NAME) return member;
      const owner = ownerOf(member);
      if ('inner' in next && depth === DEEPEST_FIELD)
        this.unreadable.set(path, { path, reason: 'too-deep', class: owner });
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

  #sorted(message: protobuf.Type): Members {
    const { reachable, unreadable }: Members = { reachable: [], unreadable: [] };
    for (const member of membersOf(message)) {
      const type = SCALARS.has(member.type) ? undefined : this.set.resolve(member.type, message);
      const shape = type instanceof protobuf.Enum ? this.#choice(type) : SCALARS.get(member.type);
      if (member.map || member.repeated) unreadable.push({ member, reason: member.map ? 'map' : 'repeated' });
      else if (shape) reachable.push({ member, shape: { ...shape, ...this.#declaredFacts(member) } });
      else if (!(type instanceof protobuf.Type)) unreadable.push({ member, reason: 'bytes' });
      else if (isWellKnown(type)) unreadable.push({ member, reason: isWrapper(type) ? 'wrapper' : 'well-known' });
      else reachable.push({ member, inner: type });
    }
    this.declared += reachable.length;
    return { reachable, unreadable };
  }

  #declaredFacts(member: protobuf.Field): Pick<Shape, 'description' | 'optional'> {
    const description = visible(clipped(member.comment ?? '', LONGEST_DESCRIPTION).replace(/\s+/g, ' '));
    return {
      ...(description && { description }),
      ...(this.set.fileOf(member).hasPresence(member) && { optional: true }),
    };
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
