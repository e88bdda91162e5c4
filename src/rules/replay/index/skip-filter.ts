// Rules out a text after reading a fraction of it, which pays where every field of an event is searched (Wu and Manber).
//
// A window as long as the shortest literal slides along the text. Its last three characters tell how far it can move
// without passing the start of a literal: for `kerberos`, one step after `ero`, and six after three that are not in it.
import { END, SIMPLE, START } from './alphabet.js';

const SHORTEST_WINDOW = 6;
const LONGEST_WINDOW = 32;
const HASHES = 2 ** 15;

/** Of the three characters that end at an offset. */
function hashAt(text: string, at: number): number {
  const first = (SIMPLE[text.charCodeAt(at - 2)] as number) << 10;
  const second = (SIMPLE[text.charCodeAt(at - 1)] as number) << 5;
  return (first ^ second ^ (SIMPLE[text.charCodeAt(at)] as number)) & (HASHES - 1);
}

export class SkipFilter {
  readonly #shifts = new Uint8Array(HASHES);
  readonly #starts = new Uint8Array(HASHES);

  /** Nothing where a literal is too short for skipping to pay. */
  static of(anchored: Iterable<string>): SkipFilter | undefined {
    const literals = [...anchored].map((literal) =>
      literal.slice(Number(literal.startsWith(START)), literal.endsWith(END) ? -1 : undefined),
    );
    const window = literals.reduce((shortest, { length }) => Math.min(shortest, length), LONGEST_WINDOW);
    return window < SHORTEST_WINDOW ? undefined : new SkipFilter(literals, window);
  }

  private constructor(
    literals: readonly string[],
    private readonly window: number,
  ) {
    this.#shifts.fill(window - 2);
    for (const literal of literals) {
      this.#starts[hashAt(literal, 2)] = 1;
      for (let at = 2; at < window; at += 1) {
        const hash = hashAt(literal, at);
        this.#shifts[hash] = Math.min(this.#shifts[hash] as number, window - 1 - at);
      }
    }
  }

  mayHoldAny(text: string): boolean {
    const { window } = this;
    const shifts = this.#shifts;
    for (let at = window - 1; at < text.length;) {
      const shift = shifts[hashAt(text, at)] as number;
      if (shift === 0 && this.#starts[hashAt(text, at - window + 3)] === 1) return true;
      at += shift || 1;
    }
    return false;
  }
}
