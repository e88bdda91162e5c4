// The conditions that both languages are read into.
import { type Place, SourceText } from '../text/source-text.js';
import type { Event, Field, Held, Value } from './field.js';
import type { Pattern } from './operands/pattern.js';
import type { Regex } from './operands/regex.js';
import type { TimePart } from './operands/time-part.js';

/** Where something is written. */
export interface Written {
  readonly file: SourceText;
  /** An offset into `file`. */
  readonly at: number;
  /** The place in the rule, such as `match.all[1]`. */
  readonly part: string;
}

/** Each has a row in operators.ts. */
export type OperatorName =
  | 'equals'
  | 'one_of'
  | 'contains'
  | 'starts_with'
  | 'ends_with'
  | 'above'
  | 'at_least'
  | 'below'
  | 'at_most'
  | 'present'
  | 'like'
  | 'like_start'
  | 'like_end'
  | 'like_inside'
  | 'regex'
  | 'in_network'
  | 'number_is'
  | 'number_above'
  | 'number_at_least'
  | 'number_below'
  | 'number_at_most'
  | 'truth_is'
  | 'is_null'
  | 'exists'
  | 'same_as'
  | 'placeholder';

/** What a predicate's values stand for, where that is more than themselves. */
export interface Operands {
  /** For the `like` operators: a value's alternatives, less the open ends that the operator adds. */
  readonly patterns?: (value: Value) => readonly Pattern[];
  readonly cased?: boolean;
  readonly regex?: (value: Value) => Regex;
  /** The `number` operators compare this part of a time. */
  readonly timePart?: TimePart;
  /** For `same_as`: the field that a value names, and where in this field its text may stand. */
  readonly reference?: {
    readonly field: (value: Value) => Field;
    readonly openStart: boolean;
    readonly openEnd: boolean;
  };
}

/** Decides what a field holds. It is asked of an absent field too. */
export type Test = (held: Held, event: Event) => boolean;

/** `at` is where the field is named. */
export interface Predicate extends Written {
  readonly kind: 'predicate';
  readonly field: Field;
  readonly operator: OperatorName;
  /** Any one of them is enough. */
  readonly values: readonly Value[];
  /** Where each of `values` is written. */
  readonly valuesAt: readonly number[];
  readonly operands?: Operands;
  /** The field and operator as one key, where the language writes them so: `Image|endswith`. */
  readonly key?: string;
  /** Filled in on first use. `of` tells an edited copy that the test is not its own. */
  compiled?: { readonly of: Predicate; readonly test: Test };
}

export interface Negation extends Written {
  readonly kind: 'not';
  readonly term: Term;
}

export interface Group extends Written {
  readonly kind: 'all' | 'any';
  readonly terms: readonly Term[];
  /** Set when the group is the values of one key, or a quantifier such as `1 of filter_*`: that, as written. */
  readonly key?: string;
}

/** A selection that is written once and used by name. It is the same object at every use. */
export interface Named extends Written {
  readonly kind: 'named';
  readonly name: string;
  readonly term: Term;
}

export type Term = Predicate | Negation | Group | Named;

export function placeAt({ file, at }: Omit<Written, 'part'>): Place {
  return file.place(at);
}

export function isGroup(term: Term): term is Group {
  return term.kind === 'all' || term.kind === 'any';
}

/** Visits a term and all within it, parents first. `negated`: under an odd number of `not`. */
export function visit(term: Term, visitor: (term: Term, negated: boolean) => void, negated = false): void {
  visitor(term, negated);
  if (isGroup(term)) for (const inner of term.terms) visit(inner, visitor, negated);
  else if (term.kind !== 'predicate') visit(term.term, visitor, negated !== (term.kind === 'not'));
}

/** The fields that terms read, by path, in written order. Keywords have the empty path. */
export function fieldsOf(terms: readonly Term[]): Map<string, Field> {
  const fields = new Map<string, Field>();
  const add = (inner: Term): void => {
    if (inner.kind !== 'predicate') return;
    const { field, values, operands: { reference } = {} } = inner;
    for (const read of reference ? [field, ...values.map(reference.field)] : [field]) fields.set(read.path, read);
  };
  for (const term of terms) visit(term, add);
  return fields;
}

/** In written order. */
export function predicatesOf(term: Term): Predicate[] {
  const found: Predicate[] = [];
  visit(term, (inner) => inner.kind === 'predicate' && found.push(inner));
  return found;
}

/** How many predicates and groups a term has. */
export function sizeOf(term: Term): number {
  if (term.kind === 'predicate') return 1;
  return isGroup(term) ? term.terms.reduce((sum, inner) => sum + sizeOf(inner), 1) : sizeOf(term.term);
}

/** The file of the terms below, which stand for questions that rulegate itself asks. */
const file = new SourceText('', '');

export function predicate(field: Field, operator: OperatorName, ...values: Value[]): Predicate {
  return { kind: 'predicate', file, at: 0, part: '', field, operator, values, valuesAt: [], compiled: undefined };
}

export function group(kind: Group['kind'], ...terms: Term[]): Term {
  return { kind, file, at: 0, part: '', terms };
}

export function not(term: Term): Term {
  return { kind: 'not', file, at: 0, part: '', term };
}

/** True where the first term holds and the second does not. */
export function onlyFirst(first: Term, second: Term): Term {
  return group('all', first, not(second));
}

export const ALWAYS = group('all');
export const NEVER = group('any');
