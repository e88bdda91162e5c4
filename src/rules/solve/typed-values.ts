// Finding one value for a field of a known kind, given what each condition on that field must answer.
import type { Field, Value } from '../field.js';
import { examplesOf } from '../operators.js';
import { type Budget, type Choice, type Demand, firstFitting, mayBeAbsent, type Pieces } from './demands.js';
import { looseValue } from './loose-values.js';

/** Any value in the field's range, whether or not production could carry it. */
export function anyValue(field: Field, demands: readonly Demand[], budget: Budget): Choice {
  if (mayBeAbsent(demands)) return { value: undefined };
  if (!field.kind) return looseValue(field, demands, budget);
  return firstFitting(field, decisiveValues(field, demands) ?? [freeText(demands)], demands, budget);
}

/** Values of which one meets the demands if any value does. Nothing for text that no list of values ties down. */
export function decisiveValues(field: Field, demands: readonly Demand[]): Iterable<Value> | undefined {
  let pinned: readonly Value[] | undefined;
  for (const { term, wanted } of demands) {
    const only = wanted ? examplesOf(term).only : undefined;
    if (only && only.length < (pinned?.length ?? Infinity)) pinned = only;
  }
  if (pinned || field.kind === 'text') return pinned;
  if (field.kind === 'number') return edges(field, demands);
  return field.kind === 'truth' ? [true, false] : (field.choices ?? []);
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
