// The ways in which people break a `count` or a `sequence`.
import { SECOND } from '../../text/duration.js';
import { LONGEST_WINDOW, THRESHOLDS } from '../../seagull/read/logic.js';
import type { Logic, Stage, Window } from '../rule.js';
import type { WindowMutant } from './mutant.js';

const STEPS = [SECOND, SECOND / 1000n, 1000n, 1n];

export function windowMutants({ kind, class: ruleClass, stages, window }: Logic): WindowMutant[] {
  if (!window) return [];
  const mutants: WindowMutant[] = [];
  const add = (change: WindowMutant['change'], index: number, changed: Partial<Window>, order = stages): void => {
    mutants.push({
      change,
      index,
      logic: { kind, class: ruleClass, stages: order, window: { ...window, ...changed } },
    });
  };

  const step = STEPS.find((unit) => window.within > unit && window.within % unit === 0n) ?? 1n;
  for (const within of [window.within - step, window.within + step]) {
    if (within > 0n && within <= LONGEST_WINDOW) add('window', 0, { within });
  }
  for (const atLeast of kind === 'count' ? [window.atLeast + 1, window.atLeast - 1] : []) {
    if (atLeast >= THRESHOLDS.least && atLeast <= THRESHOLDS.most) add('threshold', 0, { atLeast });
  }
  window.groupBy.forEach((_, index) => add('drop-group', index, { groupBy: window.groupBy.toSpliced(index, 1) }));
  if (kind !== 'sequence') return mutants;

  stages.forEach((stage: Stage, index) => {
    const next = stages[index + 1];
    if (next) add('swap-stages', index, {}, stages.toSpliced(index, 2, next, stage));
    add('drop-stage', index, { atLeast: stages.length - 1 }, stages.toSpliced(index, 1));
  });
  return mutants;
}
