// The search of one field's values, which spares the automaton what it can.
import { Automaton } from './automaton.js';
import { SkipFilter } from './skip-filter.js';

/** Roughly, for the values that one field remembers. */
const MOST_BYTES = 2 ** 20;
/** V8 hashes a longer text by its length alone. */
const LONGEST_REMEMBERED = 2 ** 14 - 1;
const NO_MARKS: readonly number[] = [];

export class LiteralSearch {
  readonly #automaton: Automaton;
  readonly #filter: SkipFilter | undefined;
  /** In real logs most values of a field have been seen before, and looking one up is quicker than scanning it. */
  readonly #remembered = new Map<string, readonly number[]>();
  #bytes = 0;

  /** `everywhere`: it is given every value of each event. */
  constructor(
    marks: ReadonlyMap<string, readonly number[]>,
    private readonly everywhere = false,
  ) {
    this.#automaton = new Automaton(marks);
    this.#filter = everywhere ? SkipFilter.of(marks.keys()) : undefined;
  }

  marksIn(text: string): readonly number[] {
    if (this.#filter?.mayHoldAny(text) === false) return NO_MARKS;
    if (this.everywhere || text.length > LONGEST_REMEMBERED) return this.#automaton.scan(text);
    let marks = this.#remembered.get(text);
    if (marks) return marks;
    if (this.#bytes > MOST_BYTES) {
      this.#remembered.clear();
      this.#bytes = 0;
    }
    this.#remembered.set(text, (marks = this.#automaton.scan(text)));
    this.#bytes += 100 + text.length + 8 * marks.length;
    return marks;
  }
}
