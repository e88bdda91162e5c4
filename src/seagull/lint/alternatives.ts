import type { Field, Value } from '../../rules/field.js';
import { meets } from '../../rules/solve/demands.js';
import { isGroup, type Predicate, type Term } from '../../rules/term.js';
import type { Dead, Question } from './dead-value.js';

/** Of the conditions on a field that may ask for more than a question does, so that the work stays linear. */
const MOST_TRIED = 100;

interface FieldQuestions {
  readonly exactly: Set<string>;
  readonly loosely: Predicate[];
  absent: boolean;
}

function keyOf(operator: Question['operator'], value: Value): string {
  return `${operator === 'one_of' ? 'equals' : operator} ${value}`;
}

/** Terms of which any one is enough: the items of an `any`, or the exclusions of an `all`. */
export class Alternatives {
  #byField: Map<Field, FieldQuestions> | undefined;

  constructor(private readonly terms: readonly Term[]) {}

  /** Whether they already ask what a dead value was meant to. */
  cover(field: Field, { meant }: Dead): boolean {
    if (!this.#byField) {
      this.#byField = new Map();
      for (const term of this.terms) this.#add(term);
    }
    const { exactly, loosely, absent } = this.#on(field);
    if (meant === 'absent') return absent;
    const covered = (question: Question): boolean =>
      exactly.has(keyOf(question.operator, question.value)) || loosely.some((other) => implies(question, other));
    return meant?.every(covered) ?? false;
  }

  #on(field: Field): FieldQuestions {
    const asked = this.#byField?.get(field) ?? { exactly: new Set(), loosely: [], absent: false };
    this.#byField?.set(field, asked);
    return asked;
  }

  #add(term: Term): void {
    if (term.kind === 'predicate') {
      const { exactly, loosely } = this.#on(term.field);
      for (const value of term.values) exactly.add(keyOf(term.operator, value));
      if (!isExact(term.operator) && loosely.length < MOST_TRIED) loosely.push(term);
    } else if (!isGroup(term)) {
      if (term.term.kind === 'predicate' && term.term.operator === 'present') this.#on(term.term.field).absent = true;
    } else if (term.kind === 'any' || term.terms.length === 1) {
      for (const inner of term.terms) this.#add(inner);
    }
  }
}

function isExact(operator: Question['operator']): boolean {
  return operator === 'equals' || operator === 'one_of';
}

function implies({ operator, value }: Question, other: Predicate): boolean {
  const comparable = isExact(operator) || [operator, 'contains', 'present'].includes(other.operator);
  return comparable && meets(value, { term: other, wanted: true });
}
