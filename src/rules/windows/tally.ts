// What a correlation measures in a window, kept up to date as entries come and go.
import { holds } from '../decide.js';
import { decimalOf } from '../field.js';
import type { Bound, Correlation } from '../rule.js';
import { countWhile, Queue } from './queue.js';

export interface Tallied {
  readonly time: bigint;
  /** The stage that it came through. */
  readonly stage?: number;
  /** What the event holds in the measured fields; absent when it lacks one. */
  readonly value?: string;
}

export interface Tally {
  add(entry: Tallied): void;
  /** Always the oldest entry. */
  remove(entry: Tallied): void;
  /** Nothing where there is no value to measure. */
  measure(): number | undefined;
}

const COMPARISONS: Readonly<Record<Bound['comparison'], (measured: number, bound: number) => boolean>> = {
  gt: (measured, bound) => measured > bound,
  gte: (measured, bound) => measured >= bound,
  lt: (measured, bound) => measured < bound,
  lte: (measured, bound) => measured <= bound,
  eq: (measured, bound) => measured === bound,
  neq: (measured, bound) => measured !== bound,
};

export function isWithin(measured: number | undefined, bounds: readonly Bound[]): boolean {
  return measured !== undefined && bounds.every(({ comparison, value }) => COMPARISONS[comparison](measured, value));
}

export function tallyFor(correlation: Correlation, stages: number): Tally {
  const { measure, percentile = 50 } = correlation;
  if (measure === 'rules' || measure === 'ordered') return new RulesSeen(correlation, stages);
  if (measure === 'events' || measure === 'values') return new Counts(measure === 'values');
  return new Numbers(measure, percentile);
}

class Counts implements Tally {
  #events = 0;
  readonly #values = new Map<string, number>();

  constructor(private readonly distinct: boolean) {}

  add({ value }: Tallied, step = 1): void {
    this.#events += step;
    if (value === undefined) return;
    const count = (this.#values.get(value) ?? 0) + step;
    if (count > 0) this.#values.set(value, count);
    else this.#values.delete(value);
  }

  remove(entry: Tallied): void {
    this.add(entry, -1);
  }

  measure(): number {
    return this.distinct ? this.#values.size : this.#events;
  }
}

class Numbers implements Tally {
  #count = 0;
  #sum = 0;
  /** What rounding has taken from the sum, so that a large value leaves no trace once it has expired. */
  #lost = 0;
  /** Kept only for a percentile. */
  readonly #sorted: number[] = [];

  constructor(
    private readonly kind: 'sum' | 'average' | 'percentile',
    private readonly percentile: number,
  ) {}

  add({ value }: Tallied, step = 1): void {
    const number = value === undefined ? NaN : decimalOf(value);
    if (!Number.isFinite(number)) return;
    const [term, sum] = [step * number, this.#sum + step * number];
    this.#lost += Math.abs(this.#sum) >= Math.abs(term) ? this.#sum - sum + term : term - sum + this.#sum;
    [this.#sum, this.#count] = [sum, this.#count + step];
    if (this.kind !== 'percentile') return;
    const at = countWhile(this.#sorted, (other) => other < number);
    if (step > 0) this.#sorted.splice(at, 0, number);
    else this.#sorted.splice(at, 1);
  }

  remove(entry: Tallied): void {
    this.add(entry, -1);
  }

  measure(): number | undefined {
    if (this.#count === 0) return this.kind === 'sum' ? 0 : undefined;
    const sum = this.#sum + this.#lost;
    const measured = this.kind === 'percentile' ? this.#interpolated() : this.kind === 'sum' ? sum : sum / this.#count;
    // As people add decimals, 0.1 and 0.2 make 0.3.
    return Number.isInteger(measured) ? measured : Number(measured.toPrecision(15));
  }

  #interpolated(): number {
    const rank = ((this.#count - 1) * this.percentile) / 100;
    const [below = 0, above = below] = [this.#sorted[Math.floor(rank)], this.#sorted[Math.ceil(rank)]];
    return below + (above - below) * (rank % 1);
  }
}

class RulesSeen implements Tally {
  /** For each stage, the times of its entries in ascending order. */
  readonly #times: Queue<bigint>[];

  constructor(
    private readonly correlation: Correlation,
    stages: number,
  ) {
    this.#times = Array.from({ length: stages }, () => new Queue());
  }

  add({ stage = 0, time }: Tallied): void {
    this.#times[stage]?.insert(time, (other) => other <= time);
  }

  remove({ stage = 0 }: Tallied): void {
    this.#times[stage]?.shift();
  }

  measure(): number {
    const { measure, seen } = this.correlation;
    const present = this.#times.filter(({ size }) => size > 0).length;
    const count = measure === 'ordered' ? this.#longestChain() : present;
    if (!seen) return count;
    const stages = Object.fromEntries(this.#times.map(({ size }, stage) => [stage, size > 0 || undefined]));
    return Number(count === present && holds(seen, stages));
  }

  /** How many stages can be taken in their order, each no earlier than the one before. */
  #longestChain(): number {
    /** For each length, the earliest time at which a chain of that length ends. */
    const ends: bigint[] = [];
    for (const times of this.#times) {
      for (let length = ends.length; length >= 0; length -= 1) {
        const after = ends[length - 1];
        const time = times.at(after === undefined ? 0 : times.countWhile((other) => other < after));
        if (time !== undefined && time < (ends[length] ?? Infinity)) ends[length] = time;
      }
    }
    return ends.length;
  }
}
