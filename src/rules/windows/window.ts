/** An event that a window has taken in. */
export interface Stored {
  /** In order of arrival, from 1. */
  readonly number: number;
  readonly time: bigint;
  /** Bit `n` is set when it satisfies stage `n`. */
  readonly stages: number;
  /** Absent in an event with no id, which is never a duplicate. */
  readonly identity?: string;
}

/** What one rule remembers of one group. */
export class SlidingWindow {
  /** By time, and then by arrival. */
  readonly #entries: Stored[] = [];
  /** The same for each stage of a sequence, so that finding a chain never reads the whole window. */
  readonly #candidates: Stored[][];
  #identities: Map<string, Stored> | undefined;

  /** `stages` is 0 for a count. */
  constructor(
    readonly number: number,
    private readonly within: bigint,
    private readonly capacity: number,
    stages: number,
  ) {
    this.#candidates = Array.from({ length: stages }, () => []);
  }

  get size(): number {
    return this.#entries.length;
  }

  get newest(): Stored | undefined {
    return this.#entries.at(-1);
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
    for (; (this.#entries[0]?.time ?? edge) < edge; expired += 1) this.#forgetOldest();

    insert(this.#entries, entry);
    for (let stage = 0; stage < this.#candidates.length; stage += 1) {
      if (entry.stages & (1 << stage)) insert(this.#candidates[stage] ?? [], entry);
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
      const index = last ? indexAfter(candidates, last) : 0;
      const next = candidates[candidates[index] === without ? index + 1 : index];
      if (!next) break;
      chain.push(next);
    }
    return chain;
  }

  #forgetOldest(): void {
    const oldest = this.#entries.shift();
    for (const candidates of this.#candidates) if (candidates[0] === oldest) candidates.shift();
    if (oldest?.identity !== undefined) this.#identities?.delete(oldest.identity);
  }
}

function insert(entries: Stored[], entry: Stored): void {
  if ((entries.at(-1)?.time ?? entry.time) <= entry.time) entries.push(entry);
  else entries.splice(indexAfter(entries, entry), 0, entry);
}

function indexAfter(entries: readonly Stored[], { time, number }: Stored): number {
  let low = 0;
  let high = entries.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const other = entries[middle] as Stored;
    if (other.time < time || (other.time === time && other.number <= number)) low = middle + 1;
    else high = middle;
  }
  return low;
}
