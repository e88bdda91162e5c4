// Finds all of many literals in one pass over a text (Aho and Corasick).
//
// A state is the longest start of a literal that the text so far ends with: among `cat` and `attic`, the text `cat`
// leads to the state `cat`, and a further `t` to `att`. States and steps are worked out when a text first takes them,
// since real texts visit few. With the literals in order, those that share a start are neighbours, so a state is a
// range of them and a length.
import { countWhile } from '../../windows/queue.js';
import { ALPHABET_SIZE, END, SIMPLE, START } from './alphabet.js';

interface State {
  readonly from: number;
  readonly to: number;
  readonly length: number;
  /** The row of the state for the longest end of this one's text. */
  readonly fallback: number;
  /** The marks of every literal that this one's text ends with. */
  readonly marks: readonly number[];
  /** The number of the last text for which they were given. */
  reported: number;
}

/** Past this many cells, the states are forgotten before the next text. */
const MOST_CELLS = 2 ** 22;

export class Automaton {
  readonly #literals: readonly string[];
  /** For each character of the alphabet, its column. Column 0 is for those in no literal. */
  readonly #columns = new Uint8Array(ALPHABET_SIZE);
  readonly #characters = [''];
  #states: State[] = [];
  #texts = 0;
  /** A row for each state, from the second on. A cell holds the next row's offset, negated if it has marks; or 0. */
  #steps = new Int32Array(0);

  /** `marks` gives each literal, which is `simplified`, the numbers to report it by. */
  constructor(private readonly marks: ReadonlyMap<string, readonly number[]>) {
    this.#literals = [...marks.keys()].sort();
    for (const literal of this.#literals) {
      for (let at = 0; at < literal.length; at += 1)
        this.#columns[literal.charCodeAt(at)] ||= this.#characters.push(literal.charAt(at)) - 1;
    }
    this.#reset();
  }

  /** The marks of each literal in the text, some more than once. */
  scan(text: string): number[] {
    const found: number[] = [];
    this.#texts += 1;
    if (this.#steps.length > MOST_CELLS) this.#reset();
    const columns = this.#columns;
    let row = this.#advance(this.#characters.length, columns[START.charCodeAt(0)] as number, found);
    let steps = this.#steps;
    for (let at = 0; at < text.length; at += 1) {
      const column = columns[SIMPLE[text.charCodeAt(at)] as number] as number;
      const next = steps[row + column] as number;
      if (next > 0) row = next;
      else {
        row = this.#advance(row, column, found);
        steps = this.#steps;
      }
    }
    this.#advance(row, columns[END.charCodeAt(0)] as number, found);
    return found;
  }

  #advance(row: number, column: number, found: number[]): number {
    const next = this.#step(row, column);
    if (next > 0) return next;
    const state = this.#stateAt(-next);
    if (state.reported !== this.#texts) for (const mark of state.marks) found.push(mark);
    state.reported = this.#texts;
    return -next;
  }

  #stateAt(row: number): State {
    return this.#states[row / this.#characters.length - 1] as State;
  }

  #step(row: number, column: number): number {
    const known = this.#steps[row + column] as number;
    if (known !== 0) return known;
    const { from, to, length, fallback } = this.#stateAt(row);
    const shorter = length === 0 ? row : this.#step(fallback, column);
    const character = this.#characters[column] as string;
    const first = from + countWhile(this.#literals, (literal) => literal.charAt(length) < character, from, to);
    const last = first + countWhile(this.#literals, (literal) => literal.charAt(length) === character, first, to);
    const next = column === 0 || first === last ? shorter : this.#add(first, last, length + 1, Math.abs(shorter));
    this.#steps[row + column] = next;
    return next;
  }

  #add(from: number, to: number, length: number, fallback: number): number {
    const literal = this.#literals[from] as string;
    const inherited = this.#stateAt(fallback).marks;
    const marks = literal.length === length ? inherited.concat(this.marks.get(literal) ?? []) : inherited;
    const row = this.#states.push({ from, to, length, fallback, marks, reported: 0 }) * this.#characters.length;
    if (row >= this.#steps.length) {
      const steps = new Int32Array(2 * row);
      steps.set(this.#steps);
      this.#steps = steps;
    }
    return marks.length > 0 ? -row : row;
  }

  #reset(): void {
    this.#states = [{ from: 0, to: this.#literals.length, length: 0, fallback: 0, marks: [], reported: 0 }];
    this.#steps = new Int32Array(2 * this.#characters.length);
  }
}
