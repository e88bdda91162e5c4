import { isGroup, type Predicate, type Term } from '../term.js';
import { formsOf } from './text-forms.js';

/**
 * Numbers terms so that those which plainly say the same get one number, and opposites get opposite signs. Order,
 * nesting, names and repeats make no difference, and `any: [a, b]` is the opposite of `all: [not a, not b]`.
 */
export class TermIds {
  readonly #ofTerms = new Map<Term, number>();
  readonly #ofKeys = new Map<string, number>();
  /** For the id of an `all`, the ids of its items. */
  readonly #items = new Map<number, readonly number[]>();

  of(term: Term): number {
    let id = this.#ofTerms.get(term);
    if (id === undefined) this.#ofTerms.set(term, (id = this.#numbered(term)));
    return id;
  }

  #numbered(term: Term): number {
    if (term.kind === 'predicate') return this.#interned(predicateKey(term));
    if (!isGroup(term)) return term.kind === 'not' ? -this.of(term.term) : this.of(term.term);
    const sign = term.kind === 'all' ? 1 : -1;
    const ids = term.terms.map((inner) => sign * this.of(inner)).flatMap((id) => this.#items.get(id) ?? id);
    const items = [...new Set(ids)].sort((a, b) => a - b);
    if (items.length === 1) return sign * (items[0] as number);
    const id = this.#interned(items.join());
    this.#items.set(id, items);
    return sign * id;
  }

  #interned(key: string): number {
    if (!this.#ofKeys.has(key)) this.#ofKeys.set(key, this.#ofKeys.size + 1);
    return this.#ofKeys.get(key) as number;
  }
}

/** The same for two predicates that ask the same of one field, in whatever order of values. */
export function predicateKey(term: Predicate): string {
  const { field, operator, values, operands: { timePart, reference } = {} } = term;
  const forms = operator.startsWith('like') || operator === 'regex' ? formsOf(term) : undefined;
  const asked = forms ? 'text' : operator === 'one_of' ? 'equals' : operator;
  const operands = forms ? [...forms.keys()] : [...new Set(values.map((value) => `${typeof value} ${value}`))];
  return JSON.stringify([
    field.path,
    field.fixed,
    asked,
    timePart,
    reference?.openStart,
    reference?.openEnd,
    operands.sort(),
  ]);
}
