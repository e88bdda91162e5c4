import { type Git, GitError } from './git.js';

const BATCH_BYTES = 8 * 2 ** 20;
const MOST_KEPT_BYTES = 4 * BATCH_BYTES;

/** The contents of git's files. Those announced together are fetched at once, and read a batch at a time. */
export class Blobs {
  /** In the order of announcement, which is the likely order of reading. */
  readonly #order: string[] = [];
  readonly #known = new Map<string, { readonly size: number; readonly index: number }>();
  readonly #kept = new Map<string, Buffer>();
  #keptBytes = 0;

  /** `fetch` is given the objects that git lacks. */
  constructor(
    private readonly git: Git,
    private readonly fetch?: (ids: readonly string[]) => void,
  ) {}

  announce(ids: readonly string[]): void {
    let missing = this.#measure([...new Set(ids)].filter((id) => !this.#known.has(id)));
    if (missing.length > 0 && this.fetch) {
      this.fetch(missing);
      missing = this.#measure(missing);
    }
    if (missing.length > 0) throw new GitError(`git has lost the object ${missing[0]}`);
  }

  /** Gives nothing for an object of more than `limit` bytes. */
  read(id: string, limit: number): Buffer | undefined {
    this.announce([id]);
    if (this.#size(id) > limit) return undefined;
    if (!this.#kept.has(id)) this.#load(this.#batchFrom(id));
    return this.#kept.get(id);
  }

  #size(id: string): number {
    return this.#known.get(id)?.size ?? 0;
  }

  /** Gives the objects that git does not have. */
  #measure(ids: readonly string[]): string[] {
    if (ids.length === 0) return [];
    const output = this.git(['cat-file', '--batch-check'], `${ids.join('\n')}\n`).toString();
    for (const [, id = '', size] of output.matchAll(/^(\w+) blob (\d+)$/gm)) {
      this.#known.set(id, { size: Number(size), index: this.#order.push(id) - 1 });
    }
    return ids.filter((id) => !this.#known.has(id));
  }

  #batchFrom(first: string): string[] {
    const batch = [first];
    let bytes = this.#size(first);
    for (const id of this.#order.slice((this.#known.get(first)?.index ?? 0) + 1)) {
      if (this.#kept.has(id) || (bytes += this.#size(id)) > BATCH_BYTES) break;
      batch.push(id);
    }
    return batch;
  }

  #load(ids: readonly string[]): void {
    const output = this.git(['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`);
    if ((this.#keptBytes += output.length) > MOST_KEPT_BYTES) {
      this.#kept.clear();
      this.#keptBytes = output.length;
    }
    let at = 0;
    for (const id of ids) {
      const start = output.indexOf('\n', at) + 1;
      const end = start + this.#size(id);
      this.#kept.set(id, output.subarray(start, end));
      at = end + 1;
    }
  }
}
