// Alternatives that could hold by themselves, but never together with the conditions around them.
import type { Finding } from '../../report/finding.js';
import { inBackticks, listed } from '../../text/words.js';
import { levelFor, pointingAt } from '../rule.js';
import { meets } from '../solve/demands.js';
import type { Goal } from '../solve/search.js';
import { isGroup, type Predicate, type Term, visit } from '../term.js';
import { doubtOf } from './constant.js';
import { demandsOf, partsOf } from './goals.js';
import { goalLines, MOST_FINDINGS, namedGoals, shownTerm, type Subject } from './subject.js';

/** How many predicates may be looked at in all, since each alternative is held against all that is around it. */
const MOST_STEPS = 20_000;

/** A branch, or with `index` one value of a list. */
interface Unreachable {
  readonly term: Term;
  readonly index?: number;
  readonly clash: readonly Goal[];
  /** The parts of the clash that lie outside it. */
  readonly around: readonly Goal[];
}

export function swallowedAlternatives(subject: Subject): Finding[] {
  const { clashes } = subject;
  const found: Unreachable[] = [];
  let steps = MOST_STEPS;
  const affords = (goals: readonly Goal[]): boolean =>
    found.length < MOST_FINDINGS &&
    steps > 0 &&
    (steps -= goals.reduce((sum, { term }) => sum + demandsOf(term, true).length, 0)) > 0;

  const isUnreachable = (own: readonly Goal[], context: readonly Goal[], term: Term, index?: number): boolean => {
    const clash = context.length > 0 && affords(context) ? clashes.among([...own, ...context]) : undefined;
    const around = clash?.filter((goal) => !own.includes(goal)) ?? [];
    if (clash && around.length > 0 && around.length < clash.length) found.push({ term, index, clash, around });
    return clash !== undefined;
  };

  const checkValues = (term: Predicate, context: readonly Goal[]): void => {
    const excluded = context.flatMap((goal) => demandsOf(goal.term, goal.wanted));
    const rivals = excluded.filter(
      (demand) => !demand.wanted && demand.term.field === term.field && clashes.mayCover(demand.term, term),
    );
    for (const [index, sample] of clashes.samplesOf(term)?.entries() ?? []) {
      if ((steps -= rivals.length / 16) < 0 || rivals.every((demand) => meets(sample, demand))) continue;
      const single = { ...term, values: term.values.slice(index, index + 1) };
      isUnreachable([{ term: single, wanted: true }], context, term, index);
    }
  };

  const check = (parts: readonly Goal[], outer: readonly Goal[]): void => {
    const all = [...parts, ...outer];
    for (const part of parts) {
      const { term, wanted } = part;
      if (!wanted || (term.kind === 'predicate' && term.values.length < 2)) continue;
      const context = all.length > 1 && affords(all) ? clashes.sifted(all, part).filter((goal) => goal !== part) : [];
      if (term.kind === 'predicate' && context.length > 0) checkValues(term, context);
      for (const branch of isGroup(term) ? term.terms : []) {
        const own = partsOf(branch, true);
        if (!isUnreachable(own, context, branch)) check(own, context);
      }
    }
  };

  check(partsOf(subject.term, true), []);
  return inEveryUse(found, subject.term).flatMap((one) => unreachableFinding(subject, one) ?? []);
}

/** A selection that is used twice may count in one place and not in the other. */
function inEveryUse(found: readonly Unreachable[], whole: Term): Unreachable[] {
  return found.filter((one) => {
    const same = found.filter(({ term, index }) => term === one.term && index === one.index);
    let uses = 0;
    visit(whole, (term) => (uses += Number(term === one.term)));
    return same[0] === one && same.length === uses;
  });
}

function unreachableFinding(subject: Subject, { term, index, clash, around }: Unreachable): Finding | undefined {
  const { rule, wording, noun } = subject;
  const isValue = term.kind === 'predicate' && index !== undefined;
  const held = isValue ? term.values[index] : undefined;
  const name = isValue ? wording.value(term.field, held ?? '') : `The branch ${inBackticks(shownTerm(term, wording))}`;
  const place = {
    detail: goalLines(around, wording, held),
    ...pointingAt(rule, isValue ? { ...term, at: term.valuesAt[index] ?? term.at } : term),
  };
  if (doubtOf(subject, clash)) return undefined;
  const exclusions = around.filter(({ wanted }) => !wanted).map((goal) => ({ ...goal, wanted: true }));
  if (exclusions.length > 0) {
    const message = `${name} can never make the ${noun} match: the exclusion of ${listed(namedGoals(exclusions, wording, held))} covers it. Narrow the exclusion, or delete this ${isValue ? 'value' : 'branch'}.`;
    return { level: 'warning', code: 'suspect/swallowed', message, ...place };
  }
  if (isValue) return undefined;
  const message = `${name} can never make the ${noun} match: it cannot hold together with ${listed(namedGoals(around, wording))}. Correct one, or delete the branch.`;
  return { level: levelFor(rule), code: 'quiet/never-true', message, ...place };
}
