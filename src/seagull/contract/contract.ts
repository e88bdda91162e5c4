export type Value = string | number | boolean;
export type FieldKind = 'text' | 'number' | 'choice' | 'truth';

/** What production guarantees of a field by the time that a rule sees it. Cases are held to none of it. */
export interface Live {
  readonly required?: boolean;
  /** Bounds on text, in bytes. */
  readonly shortest?: number;
  readonly longest?: number;
  readonly max?: number;
  /** `lower` is trimmed too, and `hostname` is `lower` with no final dot. */
  readonly form?: 'trimmed' | 'lower' | 'hostname' | 'address';
}

export interface ContractField {
  readonly path: string;
  readonly kind: FieldKind;
  readonly description?: string;
  /** Only rules of this class reach the field. Without it, all do. */
  readonly class?: string;
  /** Of a choice. The first is its zero value, which reads as absent. */
  readonly choices?: readonly string[];
  /** Of a number. */
  readonly min?: number;
  readonly max?: number;
  readonly fractional?: boolean;
  /** Known only of the built-in contract. */
  readonly live?: Live;
}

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

/** The value that the engine cannot tell from a missing field. */
export function zeroOf(field: ContractField): Value {
  if (field.kind === 'text') return '';
  if (field.kind === 'choice') return field.choices?.[0] ?? '';
  return field.kind === 'number' ? 0 : false;
}

export function reaches(ruleClass: string, field: ContractField): boolean {
  return field.class === undefined || field.class === ruleClass;
}
