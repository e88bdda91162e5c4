// The edits between two versions of a condition, and the versions in between.
//
// The two trees are walked together. Items of a group are paired by what they say, so that order and names are no
// edit. What cannot be paired or looked into is an edit, which can be made or left out by itself. From
// `all: [a, not: b]` to `any: [a, not: c]` there are two: `all` became `any`, and `b` became `c`.
import { groupBy } from '../../text/collections.js';
import type { Value } from '../field.js';
import type { TermIds } from '../solve/term-ids.js';
import { type Group, isGroup, type Named, not, type Predicate, type Term, visit, type Written } from '../term.js';

export interface ConditionEdit {
  /** `joined`: a group became one of the other kind. `negated`: a `not` came or went. */
  readonly change: 'added' | 'removed' | 'replaced' | 'joined' | 'negated';
  readonly before?: Term;
  readonly after?: Term;
  /** Where the new version has it, or has the group that lost it. */
  readonly place: Written;
  /** The named selection that it is in. */
  readonly selection?: string;
  /** Under an odd number of `not`. */
  readonly excludes: boolean;
}

/** Gives the condition with just some of the edits made. */
export type Version = (made: (edit: ConditionEdit) => boolean) => Term;

type Surroundings = Pick<ConditionEdit, 'selection' | 'excludes'>;

const LEAST_LIKENESS = 0.2;
/** With more pairs than this to weigh, a group's changed items count as removed and added. */
const MOST_PAIRS = 10_000;

/** One of these serves all stages of a rule, so that an edit in a selection which is used twice is one edit. */
export class ConditionDiff {
  readonly edits: ConditionEdit[] = [];
  /** The selections that kept their place under another name. */
  readonly renamed = new Map<string, string>();
  readonly #selections = new Map<Term, { readonly before: Term; readonly version: Version }>();
  readonly #features = new Map<Term, ReadonlySet<string>>();

  constructor(private readonly ids: TermIds) {}

  between(before: Term, after: Term, around: Surroundings = { excludes: false }): Version {
    if (before.kind === 'named' && after.kind === 'named') return this.#inSelection(before, after, around);
    if (this.ids.of(before) === this.ids.of(after)) {
      if (before.kind === 'not' && after.kind === 'not') this.between(before.term, after.term);
      else if (isGroup(before) && isGroup(after)) this.#noteNames(before, after);
      return () => after;
    }
    if (before.kind === 'not' && after.kind === 'not') {
      const inner = this.between(before.term, after.term, { ...around, excludes: !around.excludes });
      return (made) => not(inner(made));
    }
    // One side may have gained a group around what the other side is.
    const direct = this.likeness(before, after);
    const encloses = (outer: Term, inner: Term): outer is Group =>
      isJoint(outer) &&
      outer.terms.some((item) => this.likeness(item, inner) > (isJoint(inner) ? direct : Math.max(0, direct - 0.01)));
    if (encloses(after, before)) return this.#inGroup({ ...after, terms: [before] }, after, around);
    if (encloses(before, after))
      return this.#inGroup(before, { ...before, ...writtenAt(after), terms: [after] }, around);
    if (isJoint(before) && isJoint(after)) return this.#inGroup(before, after, around);
    if (before.kind === 'named') return this.between(before.term, after, around);
    if (after.kind === 'named') return this.between(before, after.term, { ...around, selection: after.name });

    if ((before.kind === 'not' || after.kind === 'not') && direct >= LEAST_LIKENESS) {
      const edit = this.#edit({ change: 'negated', before, after, place: after, ...around });
      const inner = this.between(
        before.kind === 'not' ? before.term : before,
        after.kind === 'not' ? after.term : after,
        around,
      );
      return (made) => (made(edit) === (after.kind === 'not') ? not(inner(made)) : inner(made));
    }
    const edit = this.#edit({ change: 'replaced', before, after, place: editedPlace(before, after), ...around });
    return (made) => (made(edit) ? after : before);
  }

  /** From 0 to 1: the share of their fields, values and names that two terms have in common. */
  likeness(one: Term, other: Term): number {
    const [a, b] = [this.#featuresOf(one), this.#featuresOf(other)];
    let shared = 0;
    for (const feature of a.size < b.size ? a : b) shared += Number(a.has(feature) && b.has(feature));
    return shared / (a.size + b.size - shared || 1);
  }

  #edit(edit: ConditionEdit): ConditionEdit {
    this.edits.push(edit);
    return edit;
  }

  #inSelection(before: Named, after: Named, around: Surroundings): Version {
    const known = this.#selections.get(after);
    if (known?.before === before) return known.version;
    if (before.name !== after.name) this.renamed.set(before.name, after.name);
    const version = this.between(before.term, after.term, { ...around, selection: after.name });
    this.#selections.set(after, { before, version });
    return version;
  }

  #noteNames(before: Group, after: Group): void {
    for (const [old, item] of this.#paired(before.terms, after.terms)) {
      if (this.ids.of(old) === this.ids.of(item)) this.between(old, item);
    }
  }

  #inGroup(before: Group, after: Group, around: Surroundings): Version {
    const swapped = before.kind !== after.kind && before.terms.length > 1 && after.terms.length > 1;
    const joined = swapped ? this.#edit({ change: 'joined', before, after, place: after, ...around }) : undefined;
    const kind = after.terms.length > 1 ? after.kind : before.kind;
    const pairs = this.#paired(before.terms, after.terms);
    const earlier = new Map(pairs.map(([old, item]) => [item, old]));
    const kept = new Set(earlier.values());
    const items = after.terms.map((item): ((made: Parameters<Version>[0]) => Term | []) => {
      const old = earlier.get(item);
      if (old) return this.between(old, item, around);
      const edit = this.#edit({ change: 'added', after: item, place: innermost(item), ...around });
      return (made) => (made(edit) ? item : []);
    });
    for (const old of before.terms.filter((item) => !kept.has(item))) {
      const edit = this.#edit({ change: 'removed', before: old, place: after, ...around });
      items.push((made) => (made(edit) ? [] : old));
    }
    return (made) => ({
      ...after,
      kind: joined && !made(joined) ? before.kind : kind,
      terms: items.flatMap((item) => item(made)),
    });
  }

  /** Those that say the same first, then those of one name, and then the most alike. */
  #paired(before: readonly Term[], after: readonly Term[]): [Term, Term][] {
    const pairs: [Term, Term][] = [];
    const [olds, news] = [new Set(before), new Set(after)];
    const pair = (old: Term, item: Term): unknown =>
      olds.has(old) && news.delete(item) && olds.delete(old) && pairs.push([old, item]);
    const keys = [(term: Term) => `${this.ids.of(term)} ${nameOf(term)}`, (term: Term) => this.ids.of(term), nameOf];
    for (const keyOf of keys) {
      const waiting = groupBy<unknown, Term>(olds, keyOf);
      for (const item of news) {
        const old = keyOf(item) === undefined ? undefined : waiting.get(keyOf(item))?.shift();
        if (old) pair(old, item);
      }
    }
    if (olds.size * news.size > MOST_PAIRS) return pairs;
    const weighed = [...olds].flatMap((old) =>
      [...news].map((item) => ({ old, item, likeness: this.likeness(old, item) })),
    );
    for (const { old, item, likeness } of weighed.sort((a, b) => b.likeness - a.likeness)) {
      const oneField = likeness > 0 && !isJoint(old) && !isJoint(item) && old.kind !== 'named';
      if (likeness >= LEAST_LIKENESS || oneField) pair(old, item);
    }
    return pairs;
  }

  #featuresOf(term: Term): ReadonlySet<string> {
    const known = this.#features.get(term);
    if (known) return known;
    const features = new Set<string>();
    visit(term, (inner) => {
      if (inner.kind === 'named') features.add(`name ${inner.name}`);
      if (inner.kind !== 'predicate') return;
      features.add(`field ${inner.field.path}`);
      for (const value of inner.values) features.add(`value ${value}`);
    });
    this.#features.set(term, features);
    return features;
  }
}

/** The predicates that stand for one key with its list of values; nothing for any other term. */
export function listOf(term: Term): readonly Predicate[] | undefined {
  if (term.kind === 'predicate') return [term];
  const isList =
    isGroup(term) &&
    term.terms.every((item) => item.kind === 'predicate' && item.key !== undefined && item.key === term.key);
  return isList && term.terms.length > 0 ? (term.terms as Predicate[]) : undefined;
}

/** A group of conditions, and not of one key's values. */
function isJoint(term: Term): term is Group {
  return isGroup(term) && !listOf(term);
}

function nameOf(term: Term): string | undefined {
  return term.kind === 'named'
    ? term.name
    : term.kind === 'not' && nameOf(term.term)
      ? `not ${nameOf(term.term)}`
      : undefined;
}

function writtenAt({ file, at, part }: Written): Written {
  return { file, at, part };
}

/** An added `not filter` is read where the filter is written. */
function innermost(term: Term): Term {
  return term.kind === 'not' || (isGroup(term) && term.terms.length === 1)
    ? innermost(isGroup(term) ? (term.terms[0] as Term) : term.term)
    : term;
}

/** The first value that is new, or else the operator. */
function editedPlace(before: Term, after: Term): Written {
  const [was, is] = [listOf(before), listOf(after)];
  const [first] = is ?? [];
  if (!first || first.field.path !== was?.[0]?.field.path) return after;
  const known = new Set(was.flatMap(({ values }) => values));
  const fresh = is?.flatMap(({ values, valuesAt }) =>
    valuesAt.filter((_, index) => !known.has(values[index] as Value)),
  );
  return {
    ...writtenAt(first),
    at: fresh?.[0] ?? (first.key === undefined ? first.valuesAt[0] : undefined) ?? first.at,
  };
}
