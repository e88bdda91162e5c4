// Finding one value for one field, given what each condition on that field must answer.
import type { Field, Held, Value } from '../field.js';
import { examplesOf, testOf } from '../operators.js';
import type { Predicate } from '../term.js';

const NO_EVENT = {};

/** A condition, and the answer that it must give. */
export interface Demand {
  readonly term: Predicate;
  readonly wanted: boolean;
}

/** Counts down one for each condition that is asked, so that a search ends alike on every machine. */
export interface Budget {
  left: number;
}

/** `none` is certain, and `unsure` is not. A value of `undefined` leaves the field out. */
export type Choice = { readonly value: Held } | 'none' | 'unsure';

/** What every text that meets the demands is built from. An end that is free is empty. */
export interface Pieces {
  readonly start: string;
  readonly middle: readonly string[];
  readonly end: string;
}

export function meets(held: Held, { term, wanted }: Demand): boolean {
  return testOf(term)(held, NO_EVENT) === wanted;
}

/** Whether leaving the field out meets every demand. */
export function mayBeAbsent(demands: readonly Demand[]): boolean {
  return demands.every((demand) => meets(undefined, demand));
}

/** The first candidate that is present, allowed, and meets every demand. */
export function firstFitting(
  field: Field,
  candidates: Iterable<Value>,
  demands: readonly Demand[],
  budget: Budget,
  allowed: (value: Value) => boolean = () => true,
): Choice {
  for (const value of candidates) {
    const unmet = demands.findIndex((demand) => !meets(value, demand));
    budget.left -= unmet < 0 ? demands.length : unmet + 1;
    if (unmet < 0 && value !== field.zero && allowed(value)) return { value };
    if (budget.left < 0) return 'unsure';
  }
  return 'none';
}

/** Any value in the field's range, whether or not production could carry it. */
export function anyValue(field: Field, demands: readonly Demand[], budget: Budget): Choice {
  if (mayBeAbsent(demands)) return { value: undefined };
  return firstFitting(field, decisiveValues(field, demands) ?? [freeText(demands)], demands, budget);
}

/** Values of which one meets the demands if any value does. Nothing for text that no list of values ties down. */
export function decisiveValues(field: Field, demands: readonly Demand[]): Iterable<Value> | undefined {
  let pinned: readonly Value[] | undefined;
  for (const { term, wanted } of demands) {
    const only = wanted ? examplesOf(term).only : undefined;
    if (only && only.length < (pinned?.length ?? Infinity)) pinned = only;
  }
  if (pinned || field.kind === 'text' || field.kind === undefined) return pinned;
  if (field.kind === 'number') return edges(field, demands);
  return field.kind === 'truth' ? [true] : (field.choices ?? []);
}

/** The answers change only at a written number, at zero and at the ends of the range, so each stretch between has an edge here. */
function* edges(field: Field, demands: readonly Demand[]): Generator<number> {
  const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE } = field;
  const written = demands.map(({ term }) => examplesOf(term)).flatMap(({ only, bound }) => only ?? bound ?? []);
  const marks = [...(written as number[]), 0, min, max, field.live?.max ?? max];
  for (const mark of marks)
    for (const value of [mark, mark + 1, mark - 1]) if (value >= min && value <= max) yield value;
  if (!field.fractional) return;
  let below = min;
  for (const mark of marks.sort((a, b) => a - b)) {
    if (mark > below && mark <= max) yield below / 2 + mark / 2;
    below = Math.max(below, mark);
  }
}

export function piecesOf(demands: readonly Demand[]): Pieces {
  let [start, end] = ['', ''];
  const middle = new Set<string>();
  for (const { term, wanted } of demands) {
    const piece = wanted ? examplesOf(term) : {};
    if (piece.start && piece.start.length > start.length) start = piece.start;
    if (piece.end && piece.end.length > end.length) end = piece.end;
    if (piece.middle) middle.add(piece.middle);
  }
  return { start, middle: [...middle].filter((text) => !start.includes(text) && !end.includes(text)), end };
}

/**
 * The pieces, held apart by half a surrogate pair. No rule can write one, so an unwanted condition that holds of this
 * text holds within a single piece, and so of every text that has the pieces.
 */
function freeText(demands: readonly Demand[]): string {
  const { start, middle, end } = piecesOf(demands);
  return [start, ...middle, end].join('\udc00');
}
