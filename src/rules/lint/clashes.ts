// Finding the conditions that rule each other out.
//
// The search is too slow to ask of every group of every rule, so a sieve comes first. Goals can clash only where two of
// them ask something of one field, and the plainest value for one fails the other. A goal with an alternative that is in
// no such pair can always be met, and is dropped. In `a and not (b and c)`, where only `a` and `b` share a field, that
// drops the exclusion, and nothing is left to search. The sieve can only miss a clash: each one found is the search's proof.
import { pushTo } from '../../text/collections.js';
import type { Field, Held } from '../field.js';

import { type Demand, meets } from '../solve/demands.js';
import { type Goal, satisfiable } from '../solve/search.js';
import { isGroup, NEVER, type Predicate, type Term } from '../term.js';
import { demandsOf, partsOf, termOf } from './goals.js';
import { ANY_TEXT, hasWildcard, openEndsOf, roughText, sampleOf, type Shape, shapesOf } from './shapes.js';

/** With more pairs on one field than this, the search is quicker than the sieve. */
const MOST_PAIRS = 4000;
const MOST_SIFTINGS = 4;
/** Running an expression with one of these first takes a scan of Unicode, which costs more than all these checks. */
const COSTLY_CLASS = /\\[wdsb]|^\(\?i/i;
/** A longer clash is not cut down to what it needs. */
const MOST_TO_NARROW = 40;

interface Placed extends Demand {
  readonly part: Goal;
}

/** Works on one rule, and remembers the shapes of its values. */
export class Clashes {
  readonly #shapes = new Map<Predicate, readonly Shape[] | undefined>();

  readonly #roughTexts = new Map<Predicate, string>();

  shapesOf(term: Predicate): readonly Shape[] | undefined {
    if (!this.#shapes.has(term)) this.#shapes.set(term, shapesOf(term));
    return this.#shapes.get(term);
  }

  /** Whether any group has a pair that may clash, or that may leave it no way to fail. Few rules have, and this is one pass. */
  mayBeIn(whole: Term): boolean {
    const terms: Predicate[] = [];
    const signs: boolean[] = [];
    const hasPair = (term: Term, sign: boolean): boolean => {
      if (term.kind === 'predicate') {
        signs.push(sign);
        return terms.push(term) ** 2 > MOST_PAIRS || term.field.fixed !== undefined;
      }
      if (!isGroup(term)) return hasPair(term.term, sign !== (term.kind === 'not'));
      const start = terms.length;
      const asked = sign === (term.kind === 'all');
      return term.terms.some((inner) => {
        const from = terms.length;
        if (hasPair(inner, sign)) return true;
        for (let index = from; index < terms.length; index += 1) {
          for (let earlier = start; earlier < from; earlier += 1) {
            const one = terms[index] as Predicate;
            const other = terms[earlier] as Predicate;
            if (one.field !== other.field) continue;
            if (
              this.#isPair(
                { term: one, wanted: signs[index] === asked },
                { term: other, wanted: signs[earlier] === asked },
              )
            )
              return true;
          }
        }
        return false;
      });
    };
    return hasPair(whole, true);
  }

  #isPair(one: Demand, other: Demand): boolean {
    return (needsValue(one) && this.#mayClash(one, other)) || (needsValue(other) && this.#mayClash(other, one));
  }

  /** The fewest of these parts that no event meets together; nothing if some event may meet them all. */
  among(parts: readonly Goal[]): Goal[] | undefined {
    let clash = this.sifted(parts);
    if (clash.length === 0 || !isImpossible(clash)) return undefined;
    for (const part of clash.length > MOST_TO_NARROW ? [] : clash.toReversed()) {
      const rest: Goal[] = clash.filter((other) => other !== part);
      if (rest.length > 0 && isImpossible(rest)) clash = rest;
    }
    return clash;
  }

  /** The parts that may play a part in a clash. For `subject`, it is enough that one of its alternatives may. */
  sifted(parts: readonly Goal[], subject?: Goal): Goal[] {
    let kept = [...parts];
    for (let round = 0; round < MOST_SIFTINGS && kept.length > 0; round += 1) {
      const paired = this.#paired(kept);
      if (paired.size === 0) return [];
      const before = kept.length;
      kept = kept.filter((part) =>
        part === subject
          ? demandsOf(part.term, part.wanted).some(({ term }) => paired.has(term))
          : mayFail(part.term, part.wanted, paired),
      );
      if (kept.length === before) break;
    }
    return kept;
  }

  /** For each value, the plainest thing that a field can hold to meet it. */
  samplesOf(term: Predicate): readonly Held[] | undefined {
    const listsValues = ['equals', 'one_of', 'number_is', 'truth_is'].includes(term.operator);
    return this.shapesOf(term)?.map(sampleOf) ?? (listsValues && !term.operands?.timePart ? term.values : undefined);
  }

  #paired(parts: readonly Goal[]): Set<Predicate> {
    const paired = new Set<Predicate>();
    const byField = new Map<Field, Placed[]>();
    for (const part of parts) {
      for (const { term, wanted } of demandsOf(part.term, part.wanted)) {
        if (term.field.fixed === undefined) pushTo(byField, term.field, { term, wanted, part });
        else if (!meets(term.field.fixed, { term, wanted })) paired.add(term);
      }
    }
    for (const all of byField.values()) {
      if (all[0]?.part === all.at(-1)?.part) continue;
      const needing = all.filter(needsValue);
      if (needing.length * all.length > MOST_PAIRS) {
        for (const { term } of all) paired.add(term);
        continue;
      }
      for (const one of needing) {
        for (const other of all) {
          if (one.part !== other.part && this.#mayClash(one, other)) paired.add(one.term).add(other.term);
        }
      }
    }
    return paired;
  }

  /** `one` needs the field to have a value. */
  #mayClash(one: Demand, other: Demand): boolean {
    if (!one.wanted) return !other.wanted ? !meets(ANY_TEXT, other) : other.term.operator === 'is_null';
    if (!other.wanted) return this.mayCover(other.term, one.term);
    if (one.term.field.everywhere) return false;
    const ours = this.#anchors(one.term);
    const theirs = this.#anchors(other.term);
    return ours === WHOLE || theirs === WHOLE || (ours & theirs) !== 0;
  }

  /** Whether `wide` may hold of all that some value of `narrow` does. */
  mayCover(wide: Predicate, narrow: Predicate): boolean {
    if (wide.operator === 'is_null') return false;
    if (narrow.operator === 'regex')
      return wide.operator === 'exists' || narrow.values.some((value) => wide.values.includes(value));
    if (wide.operator === 'regex' && wide.values.some((value) => COSTLY_CLASS.test(String(value)))) return false;
    if (openEndsOf(wide) && openEndsOf(narrow) && wide.values.length * narrow.values.length <= MOST_PAIRS) {
      const text = this.#roughText(wide);
      if (!hasWildcard(text) && !hasAnyLine(this.#roughText(narrow), text)) return false;
    }
    return this.samplesOf(narrow)?.some((sample) => meets(sample, { term: wide, wanted: true })) ?? true;
  }

  #roughText(term: Predicate): string {
    let text = this.#roughTexts.get(term);
    if (text === undefined) this.#roughTexts.set(term, (text = roughText(term)));
    return text;
  }

  /** Which ends of a text the predicate ties down. One that is not about text ties down the whole value. */
  #anchors(term: Predicate): number {
    if (term.operator === 'regex' || term.operator === 'like_inside') return 0;
    const ends = ({ openStart, openEnd }: Shape): number => (openStart ? 0 : START) | (openEnd ? 0 : END);
    return this.shapesOf(term)?.reduce((sum, shape) => sum | ends(shape), 0) ?? WHOLE;
  }
}

function hasAnyLine(text: string, lines: string): boolean {
  return lines.split('\n').some((line) => text.includes(line));
}

const [START, END, WHOLE] = [1, 2, 3];

function needsValue({ term, wanted }: Demand): boolean {
  return wanted !== (term.operator === 'is_null');
}

function mayFail(term: Term, wanted: boolean, paired: ReadonlySet<Predicate>): boolean {
  if (term.kind === 'predicate') return paired.has(term);
  if (!isGroup(term)) return mayFail(term.term, wanted !== (term.kind === 'not'), paired);
  const fails = (inner: Term): boolean => mayFail(inner, wanted, paired);
  return (term.kind === 'all') === wanted ? term.terms.some(fails) : term.terms.every(fails);
}

function isImpossible(goals: readonly Goal[]): boolean {
  return satisfiable({ ...NEVER, kind: 'all', terms: goals.map(termOf) }) === false;
}

/** The fields of which the goals ask two things at once. A list in such a field could meet each with another member. */
export function askedTwice(goals: readonly Goal[]): Field[] {
  const askers = new Map<Field, Goal>();
  const twice: Field[] = [];
  for (const goal of goals) {
    for (const { term, wanted } of demandsOf(goal.term, goal.wanted)) {
      if (!wanted || term.field.everywhere || ['is_null', 'exists'].includes(term.operator)) continue;
      if ((askers.get(term.field) ?? goal) !== goal) twice.push(term.field);
      askers.set(term.field, goal);
    }
    if (isGroup(goal.term)) twice.push(...goal.term.terms.flatMap((inner) => askedTwice(partsOf(inner, goal.wanted))));
  }
  return twice;
}
