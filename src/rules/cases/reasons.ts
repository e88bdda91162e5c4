// The conditions that decided an event, so that nobody has to evaluate a rule in their head.
import { answerOf } from '../decide.js';
import type { Event, Held } from '../field.js';
import { examplesOf } from '../operators.js';
import { isGroup, type Term } from '../term.js';

const MOST_REASONS = 24;
const MOST_ITEMS = 8;

export interface Reason {
  readonly term: Term;
  /** What the term gave. */
  readonly answer: boolean;
  /** For a predicate, what the event has in its field. */
  readonly held?: Held;
  /** How many reasons enclose it. */
  readonly depth: number;
}

/** Gathers reasons in reading order, up to a limit. */
export class Reasons {
  /** How many there was no room for. */
  omitted = 0;
  #room = MOST_REASONS;
  #found: Reason[] = [];

  constructor(private readonly event: Event) {}

  /** The reasons for a stage's answer. Under a heading, they stand one level deeper and the heading takes room. */
  of(term: Term, answer: boolean, underHeading: boolean): Reason[] {
    this.#found = [];
    this.#room -= Number(underHeading);
    if (term.kind === 'all' && this.#room > 0) this.#within(term, answer, Number(underHeading));
    else this.#add(term, answer, Number(underHeading));
    return this.#found;
  }

  #add(term: Term, answer: boolean, depth: number): void {
    if (this.#room <= 0) return void (this.omitted += 1);
    this.#room -= 1;
    this.#found.push({
      term,
      answer,
      depth,
      held: term.kind === 'predicate' ? term.field.read(this.event) : undefined,
    });
    if (isGroup(term)) this.#within(term, answer, depth + 1);
    // The reason for a `not` names the selection under it.
    else if (term.kind === 'not' && term.term.kind === 'named') this.#within(term.term.term, !answer, depth + 1);
    else if (term.kind !== 'predicate') this.#within(term.term, answer !== (term.kind === 'not'), depth + 1);
  }

  /** A group gets no reason of its own here: only its items that decided. */
  #within(term: Term, answer: boolean, depth: number): void {
    if (!isGroup(term)) return this.#add(term, answer, depth);
    const deciding = term.terms.filter((inner) => answerOf(inner, this.event) === answer);
    const shown = deciding.length > MOST_ITEMS ? this.#likeliest(deciding) : deciding;
    for (const inner of shown) this.#add(inner, answer, depth);
    this.omitted += deciding.length - shown.length;
  }

  /** Of many conditions, those that were most likely meant to decide otherwise: exclusions, and near misses. */
  #likeliest(terms: readonly Term[]): Term[] {
    const ranked = terms.map((term) => ({ term, score: this.#closeness(term) })).sort((a, b) => b.score - a.score);
    const kept = new Set(ranked.slice(0, MOST_ITEMS).map(({ term }) => term));
    return terms.filter((term) => kept.has(term));
  }

  /** From 0 to 1: how much of a condition the event meets. */
  #closeness(term: Term): number {
    if (term.kind === 'not') return 1;
    if (term.kind === 'named') return this.#closeness(term.term);
    if (isGroup(term)) return term.terms.filter((inner) => answerOf(inner, this.event)).length / term.terms.length;
    const held = term.field.read(this.event);
    if (held === undefined) return 0;
    const wanted = [...String(term.values[0] ?? '').slice(0, 80)];
    const text = String(held);
    const start = examplesOf(term).end === undefined ? 0 : text.length - wanted.length;
    const agreeing = wanted.filter((character, index) => text[start + index] === character).length;
    return (agreeing + 1) / (wanted.length + 2);
  }
}
