// The ways in which people break a count or a sequence.
import { SECOND } from '../../text/duration.js';
import type { Language } from '../language.js';
import { neighboursOf } from '../operators/operator.js';
import type { Logic, Window } from '../rule.js';
import { conditionMutants } from './conditions.js';
import { logicOf, subjectOf, type WindowMutant } from './mutant.js';

const STEPS = [SECOND, SECOND / 1000n, 1000n, 1n];

export function windowMutants({ kind, accepts, stages, window }: Logic, limits: Language['limits']): WindowMutant[] {
  if (!window) return [];
  const mutants: WindowMutant[] = [];
  const add = (change: WindowMutant['change'], index: number, edit: Partial<Window>, order = stages): number =>
    mutants.push({ change, index, logic: { kind, accepts, stages: order, window: { ...window, ...edit } } });

  const { correlation } = window;
  // A correlation's window is a whole number of seconds.
  const step = correlation ? SECOND : (STEPS.find((unit) => window.within > unit && window.within % unit === 0n) ?? 1n);
  for (const within of [window.within - step, window.within + step]) {
    if (within > 0n && within <= limits.window) add('window', 0, { within });
  }
  for (const atLeast of kind === 'count' ? [window.atLeast + 1, window.atLeast - 1] : []) {
    if (atLeast >= limits.threshold.least && atLeast <= limits.threshold.most) add('threshold', 0, { atLeast });
  }
  window.groupBy.forEach((_, index) => add('drop-group', index, { groupBy: window.groupBy.toSpliced(index, 1) }));
  if (correlation?.seen) {
    const asRule: Logic = {
      kind: 'plain',
      accepts,
      stages: [{ ...correlation.seen, name: '', term: correlation.seen }],
    };
    for (const mutant of conditionMutants(asRule, Infinity).mutants) {
      const name = subjectOf(mutant);
      if (mutant.change !== 'drop' || name.kind !== 'predicate' || !mutant.site.parent) continue;
      const seen = logicOf(asRule, mutant).stages[0]?.term;
      add('drop-stage', Number(name.field.path), { correlation: { ...correlation, seen } });
    }
  }
  if (correlation) {
    const { measure, bounds, seen } = correlation;
    const needsAll = (measure === 'rules' || measure === 'ordered') && bounds[0]?.value === stages.length;
    for (const [index, bound] of seen || needsAll ? [] : bounds.entries()) {
      for (const value of neighboursOf(bound.value).reverse()) {
        const moved = { ...correlation, bounds: bounds.with(index, { ...bound, value }) };
        if (value >= 0 || bound.value <= 0) add('threshold', index, { correlation: moved });
      }
    }
    const fewer = needsAll
      ? { ...correlation, bounds: bounds.map((bound) => ({ ...bound, value: bound.value - 1 })) }
      : correlation;
    for (const [index, stage] of seen || stages.length < 2 ? [] : stages.entries()) {
      const next = stages[index + 1];
      if (next && measure === 'ordered') add('swap-stages', index, {}, stages.toSpliced(index, 2, next, stage));
      add('drop-stage', index, { correlation: fewer }, stages.toSpliced(index, 1));
    }
  }
  if (kind !== 'sequence') return mutants;

  stages.forEach((stage, index) => {
    const next = stages[index + 1];
    if (next) add('swap-stages', index, {}, stages.toSpliced(index, 2, next, stage));
    add('drop-stage', index, { atLeast: stages.length - 1 }, stages.toSpliced(index, 1));
  });
  return mutants;
}
