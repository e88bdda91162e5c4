import type { Event, Field, FieldKind, Value } from '../../rules/field.js';

/** A field as the contract states it. The first of its `choices` is its zero value. */
export interface FieldFacts extends Omit<Field, 'read' | 'zero' | 'fixed'> {
  readonly kind: FieldKind;
  readonly description?: string;
  /** The number of each of `choices`. Without it, they count from 0. */
  readonly choiceNumbers?: readonly number[];
  /** Only rules of this class reach the field. Without it, all do. */
  readonly class?: string;
}

export type ContractField = FieldFacts & Field;

/** The vocabulary that rules are written in. */
export interface Contract {
  /** The protobuf message that it describes. */
  readonly message: string;
  readonly builtIn: boolean;
  /** Each class with its number, which the ruleset id covers. */
  readonly classes: ReadonlyMap<string, number>;
  readonly fields: ReadonlyMap<string, ContractField>;
}

export const CLASS_FIELD = 'event_class';
export const ID_FIELD = 'event_id';
export const TENANT_FIELD = 'origin.tenant_id';
export const AGENT_FIELD = 'origin.agent_id';

/** The engine's events are flat, and it cannot tell a field's zero value from a missing field. */
export function contractField(facts: FieldFacts): ContractField {
  const { path, kind, choices } = facts;
  const zero = { text: '', choice: choices?.[0] ?? '', number: 0, truth: false }[kind];
  const read = (event: Event): Value | undefined => {
    const value = event[path];
    return typeof value === typeof zero && value !== zero ? (value as Value) : undefined;
  };
  return { ...facts, zero, read };
}

export function reaches(ruleClass: string, field: FieldFacts): boolean {
  return field.class === undefined || field.class === ruleClass;
}
