export type Value = string | number | boolean;
export type FieldKind = 'text' | 'number' | 'choice' | 'truth';

/** Only a field knows how its value is found in here. */
export type Event = Readonly<Record<string, unknown>>;

/** What an event holds in a field. `undefined`: the field is absent. */
export type Held = Value | object | null | undefined;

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

/** Within a rule, one object stands for each path. `kind` and all after it are known only under an event contract. */
export interface Field {
  readonly path: string;
  readonly read: (event: Event) => Held;
  /** `read` gives every text and number of the event, as a list. `path` is then empty. */
  readonly everywhere?: boolean;
  /** Set only in a search: examples of its paths and commands should be those of Unix. */
  readonly unix?: boolean;
  readonly kind?: FieldKind;
  /** The numbers of the path's members in a `.proto` contract, which stay when it is renamed. */
  readonly number?: string;
  /** A value that `read` gives as absent. */
  readonly zero?: Value;
  /** The value that it has in every event that the rule accepts. */
  readonly fixed?: Value;
  /** Of a choice. */
  readonly choices?: readonly string[];
  /** Of a number. */
  readonly min?: number;
  readonly max?: number;
  readonly fractional?: boolean;
  readonly live?: Live;
}

export function isValue(held: unknown): held is Value {
  return typeof held === 'string' || typeof held === 'number' || typeof held === 'boolean';
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A number, or text that is all a decimal one. `NaN` for anything else. */
export function decimalOf(value: Value): number {
  return typeof value === 'number' || (typeof value === 'string' && DECIMAL.test(value)) ? Number(value) : NaN;
}
