import type { Event, Field, FieldKind, Live, Value } from '../../rules/field.js';
import { inBackticks } from '../../text/words.js';

/** A field as the contract states it. Unless it is `optional`, the first of its `choices` reads as absent. */
export interface FieldFacts extends Omit<Field, 'read' | 'zero' | 'fixed'> {
  readonly kind: FieldKind;
  readonly description?: string;
  /** Protobuf records whether it was set, so its zero value is a value like any other. */
  readonly optional?: boolean;
  /** The number of each of `choices`. Without it, they count from 0. */
  readonly choiceNumbers?: readonly number[];
  /** Only rules of this class reach the field. Without it, all do. */
  readonly class?: string;
}

export type ContractField = FieldFacts & Field;

/** A field that the event has and no rule can read. */
export interface UnreadableField {
  readonly path: string;
  readonly reason: keyof typeof UNREADABLE;
  readonly class?: string;
}

/** The setting `contract_forms`: by path, or by an ending such as `*.ip`. */
export type DeclaredForms = Readonly<Record<string, NonNullable<Live['form']> | 'none'>>;

/** The vocabulary that rules are written in. */
export interface Contract {
  /** The protobuf message that it describes. */
  readonly message: string;
  readonly builtIn: boolean;
  /** Each class with its number, which the ruleset id covers. */
  readonly classes: ReadonlyMap<string, number>;
  readonly fields: ReadonlyMap<string, ContractField>;
  readonly unreadable: ReadonlyMap<string, UnreadableField>;
  /** How many fields its messages declare. There are more paths when a message is used in several places. */
  readonly declared: number;
}

/** The names in a path. This is also what ends a message that holds itself. */
export const DEEPEST_FIELD = 8;

const UNREADABLE = {
  repeated:
    'is repeated, and rules cannot read repeated fields: a condition compares one value. Have the producer put what you need in a single field.',
  map: 'is a map, and rules cannot read maps: a path names only declared fields. Have the producer put the entry in a field of its own.',
  wrapper:
    'is a wrapper, and rules cannot read `google.protobuf` messages. A plain `optional` field also tells zero from absent.',
  'well-known':
    'is a `google.protobuf` message, and rules cannot read those. Have the producer put what you need in a plain field.',
  bytes: 'holds bytes, and rules cannot read those: no operator compares them. Have the producer add it as text.',
  'too-deep': `is a message, and rules cannot read its fields: a path has at most ${DEEPEST_FIELD} names.`,
};

export const VALUE_TYPES = { text: 'string', choice: 'string', number: 'number', truth: 'boolean' } as const;

export const CLASS_FIELD = 'event_class';
export const ID_FIELD = 'event_id';
export const TENANT_FIELD = 'origin.tenant_id';
export const AGENT_FIELD = 'origin.agent_id';

/** The engine's events are flat, and only in an `optional` field can it tell the zero value from a missing one. */
export function contractField(facts: FieldFacts): ContractField {
  const { path, kind, choices } = facts;
  const type = VALUE_TYPES[kind];
  const zero = facts.optional ? undefined : { text: '', choice: choices?.[0] ?? '', number: 0, truth: false }[kind];
  const read = (event: Event): Value | undefined => {
    const value = event[path];
    return typeof value === type && value !== zero ? (value as Value) : undefined;
  };
  return { ...facts, zero, read };
}

export function reaches(ruleClass: string, field: FieldFacts): boolean {
  return field.class === undefined || field.class === ruleClass;
}

/** Why no rule can read a path that leads to or into an unreadable field, as `args`, `args[0]` and `env.HOME` do. */
export function unreadableAt({ unreadable }: Contract, path: string): string | undefined {
  const steps = path.split(/[.[]/, DEEPEST_FIELD);
  const field = steps.map((_, last) => unreadable.get(steps.slice(0, last + 1).join('.'))).find(Boolean);
  return field && `${inBackticks(field.path)} ${UNREADABLE[field.reason]}`;
}
