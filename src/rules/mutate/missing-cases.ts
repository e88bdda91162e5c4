// The missing cases of one rule, kept as few as will catch the survivors.
import { MOST_CASES } from '../../seagull/read/case.js';
import type { Term } from '../rule.js';
import { type MissingCase, type Mutant, type Witness, subjectOf } from './mutant.js';
import type { MutantRunner } from './runner.js';

/** A condition has no more changes than this, apart from those to the values of a list. */
const MOST_PER_CONDITION = 4;

export class MissingCases {
  readonly #all: MissingCase[] = [];
  readonly #byCondition = new Map<Term, MissingCase[]>();

  constructor(private readonly trial: MutantRunner) {}

  get last(): MissingCase | undefined {
    return this.#all.at(-1);
  }

  open(origin: Mutant, probe: Witness): void {
    const gap = { probe, origin, mutants: [origin] };
    this.#all.push(gap);
    if (!origin.site) return;
    const near = this.#byCondition.get(subjectOf(origin));
    if (!near) this.#byCondition.set(subjectOf(origin), [gap]);
    else if (near.length < MOST_PER_CONDITION) near.push(gap);
  }

  /** Whether a case that is already planned catches the mutant. Those for the same condition are tried first. */
  absorb(mutant: Mutant): boolean {
    const near = (mutant.site && this.#byCondition.get(subjectOf(mutant))) ?? [];
    return this.#join([mutant], near, 0) || this.#join([mutant], this.#all, 0);
  }

  /** Leaves out each case whose work a later one does. The plain match of a rule that has none always stays. */
  fewest(): MissingCase[] {
    return this.#all.filter(({ origin, mutants }, index) => {
      return origin.change === 'silence' || this.trial.budget.left < 0 || !this.#join(mutants, this.#all, index + 1);
    });
  }

  /** Tries no more gaps than a rule can have cases, so that the work does not grow with the square of their number. */
  #join(mutants: readonly Mutant[], gaps: readonly MissingCase[], from: number): boolean {
    for (let index = from; index < gaps.length && index < MOST_CASES; index += 1) {
      const gap = gaps[index] as MissingCase;
      let caught = 0;
      while (caught < mutants.length && this.trial.tellsApart(gap.probe, mutants[caught] as Mutant)) caught += 1;
      if (caught < mutants.length) continue;
      for (const mutant of mutants) gap.mutants.push(mutant);
      return true;
    }
    return false;
  }
}
