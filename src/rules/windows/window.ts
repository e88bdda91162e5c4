import { Queue } from './queue.js';
import type { Tallied, Tally } from './tally.js';

/** An event that a window has taken in. */
export interface Stored extends Tallied {
  /** In order of arrival, from 1. */
  readonly number: number;

  /** Bit `n` is set when it satisfies stage `n`. */
  readonly stages: number;
  /** Absent in an event with no id, which is never a duplicate. */
  readonly identity?: string;
}

/** What one rule remembers of one group. */
export class SlidingWindow {
  /** By time, and then by arrival. */
  readonly #entries = new Queue<Stored>();
  /** The same for each stage of a sequence, so that finding a chain never reads the whole window. */
  readonly #candidates: Queue<Stored>[];
  #identities: Map<string, Stored> | undefined;

  /** `stages` is 0 unless the rule is a sequence. Only a correlation has a `tally`. */
  constructor(
    readonly number: number,
    private readonly within: bigint,
    private readonly capacity: number,
    stages: number,
    readonly tally?: Tally,
  ) {
    this.#candidates = Array.from({ length: stages }, () => new Queue());
  }

  get size(): number {
    return this.#entries.size;
  }

  get newest(): Stored | undefined {
    return this.#entries.last;
  }

  originalOf({ identity }: Stored): Stored | undefined {
    return identity === undefined ? undefined : this.#identities?.get(identity);
  }

  isTooLate({ time }: Stored): boolean {
    return time < (this.newest?.time ?? time) - this.within;
  }

  /** Says how many entries time left behind, and how many there was no room for. The newcomer may be the latter. */
  store(entry: Stored): { readonly expired: number; readonly trimmed: number } {
    const edge = entry.time - this.within;
    let expired = 0;
    for (; (this.#entries.at(0)?.time ?? edge) < edge; expired += 1) this.#forgetOldest();

    const comesFirst = (other: Stored): boolean => other.time <= entry.time;
    this.#entries.insert(entry, comesFirst);
    this.tally?.add(entry);
    for (let stage = 0; stage < this.#candidates.length; stage += 1) {
      if (entry.stages & (1 << stage)) this.#candidates[stage]?.insert(entry, comesFirst);
    }
    if (entry.identity !== undefined) (this.#identities ??= new Map()).set(entry.identity, entry);

    if (this.size <= this.capacity) return { expired, trimmed: 0 };
    this.#forgetOldest();
    return { expired, trimmed: 1 };
  }

  /** The earliest entry for each stage in turn, as far as the stages can be filled. */
  chain(without?: Stored): Stored[] {
    const chain: Stored[] = [];
    for (const candidates of this.#candidates) {
      const last = chain.at(-1);
      const index = last
        ? candidates.countWhile(({ time, number }) => time < last.time || (time === last.time && number <= last.number))
        : 0;
      const next = candidates.at(candidates.at(index) === without ? index + 1 : index);
      if (!next) break;
      chain.push(next);
    }
    return chain;
  }

  #forgetOldest(): void {
    const oldest = this.#entries.shift();
    for (const candidates of this.#candidates) if (candidates.at(0) === oldest) candidates.shift();
    if (oldest) this.tally?.remove(oldest);
    if (oldest?.identity !== undefined) this.#identities?.delete(oldest.identity);
  }
}
