// What keeps its meaning under a new name: a rule with another id, and a field that the contract has renamed.
import type { Comparison } from '../../report/report.js';
import { groupBy } from '../../text/collections.js';
import type { Field } from '../field.js';
import type { Language } from '../language.js';
import type { Case, Rule, WrittenEvent } from '../rule.js';
import { TermIds } from '../solve/term-ids.js';
import { fieldsOf, group, isGroup, type Term } from '../term.js';
import { ConditionDiff } from './edits.js';

/** With more pairs than this to weigh, only rules with the very same conditions are paired. */
const MOST_PAIRS = 40_000;
const LEAST_LIKENESS = 0.4;

/** For each added rule that is a removed one under another id, that rule. */
export function renamedRules(removed: readonly Rule[], added: readonly Rule[]): Map<Rule, Rule> {
  const renamed = new Map<Rule, Rule>();
  if (removed.length === 0 || added.length === 0) return renamed;
  const ids = new TermIds();
  const diff = new ConditionDiff(ids);
  const terms = new Map(
    [...removed, ...added].map((rule) => [rule, group('all', ...rule.stages.map(({ term }) => term))]),
  );
  const termOf = (rule: Rule): Term => terms.get(rule) as Term;
  const sameCases = (old: Rule, rule: Rule): boolean =>
    2 * old.cases.filter(({ name }) => rule.cases.some((test) => test.name === name)).length > old.cases.length;
  const score = (old: Rule, rule: Rule): number => {
    const likeness = ids.of(termOf(old)) === ids.of(termOf(rule)) ? 2 : diff.likeness(termOf(old), termOf(rule));
    const ties = Number(old.file.file === rule.file.file) + Number(sameCases(old, rule));
    return likeness === 2 || (ties > 0 && likeness * ties >= LEAST_LIKENESS) ? likeness + ties : 0;
  };
  const alike = groupBy(removed, (old) => ids.of(termOf(old)));
  const few = removed.length * added.length <= MOST_PAIRS;
  const pairs = added.flatMap((rule) => {
    const candidates = few ? removed : (alike.get(ids.of(termOf(rule))) ?? []).slice(0, 20);
    return candidates.filter(({ kind }) => kind === rule.kind).map((old) => ({ old, rule, score: score(old, rule) }));
  });
  const taken = new Set<Rule>();
  for (const { old, rule } of pairs.filter((pair) => pair.score > 0).sort((a, b) => b.score - a.score)) {
    if (!renamed.has(rule) && !taken.has(old)) renamed.set(rule, old);
    if (renamed.get(rule) === old) taken.add(old);
  }
  return renamed;
}

/** The fields that the head's contract has under another path than the base's. */
export class FieldRenames {
  /** By the fields that a rule of the base can read, which the rules of a class share. */
  readonly #known = new Map<unknown, ReadonlyMap<string, Field>>();

  constructor(
    private readonly before: Language,
    private readonly after: Language,
  ) {}

  /** The old rule with the new paths, and in words the renamings that bear on it. */
  applied(old: Rule, rule: Rule): { readonly aligned: Rule; readonly renames: readonly string[] } {
    if (this.before.setup.every((item, index) => item === this.after.setup[index]))
      return { aligned: old, renames: [] };
    const fields = this.before.caseFields(old);
    const renamed = this.#known.get(fields) ?? renamedFields(fields, this.after.caseFields(rule));
    this.#known.set(fields, renamed);
    const read = [...fieldsOf(old.stages.map(({ term }) => term)).values(), ...(old.window?.groupBy ?? [])];
    const paths = [...new Set(read.map(({ path }) => path))].filter((path) => renamed.has(path));
    const renames = paths.map((path) => `the contract renames ${path} to ${renamed.get(path)?.path}`);
    return { aligned: renamed.size > 0 ? withRenamedFields(old, renamed) : old, renames };
  }

  all(): Comparison['renamedFields'] {
    return [...new Map([...this.#known.values()].flatMap((renamed) => [...renamed]))].map(([from, { path }]) => ({
      from,
      to: path,
    }));
  }
}

/** By old path, the fields that have another one now, with the same number and kind. */
function renamedFields(before: ReadonlyMap<string, Field>, after: ReadonlyMap<string, Field>): Map<string, Field> {
  const keyOf = ({ number, kind }: Field): string => `${number} ${kind}`;
  const fresh = [...after.values()].filter(({ path, number }) => number && !before.has(path));
  const byNumber = new Map(fresh.map((field) => [keyOf(field), field]));
  const gone = byNumber.size > 0 ? [...before.values()].filter(({ path }) => !after.has(path)) : [];
  return new Map(
    gone.flatMap((field) => (byNumber.has(keyOf(field)) ? [[field.path, byNumber.get(keyOf(field)) as Field]] : [])),
  );
}

/** The rule as it would be written with the fields' new paths. */
function withRenamedFields(rule: Rule, renamed: ReadonlyMap<string, Field>): Rule {
  const fieldOf = (field: Field): Field => renamed.get(field.path) ?? field;
  const pathOf = (path: string): string => renamed.get(path)?.path ?? path;
  const termOf = (term: Term): Term => {
    if (term.kind === 'predicate') return { ...term, field: fieldOf(term.field) };
    return isGroup(term) ? { ...term, terms: term.terms.map(termOf) } : { ...term, term: termOf(term.term) };
  };
  const moved = <Holder extends WrittenEvent>(holder: Holder): Holder => {
    return {
      ...holder,
      event: Object.fromEntries(Object.entries(holder.event).map(([path, value]) => [pathOf(path), value])),
    };
  };
  const cases = rule.cases.map((test): Case => {
    const evidence = test.evidence.map(pathOf);
    return test.kind === 'event'
      ? { ...moved(test), evidence }
      : { ...test, evidence, shared: moved(test.shared), steps: test.steps.map(moved) };
  });
  const window = rule.window && { ...rule.window, groupBy: rule.window.groupBy.map(fieldOf) };
  return { ...rule, cases, window, stages: rule.stages.map((stage) => ({ ...stage, term: termOf(stage.term) })) };
}
