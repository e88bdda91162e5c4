// The missing cases of one rule, kept as few as will catch the survivors.
import type { Term } from '../term.js';
import { type MissingCase, type Mutant, subjectOf, type Witness } from './mutant.js';
import type { MutantRunner } from './runner.js';

/** A condition has no more changes than this, apart from those to the values of a list. */
const MOST_PER_CONDITION = 4;
/** So that the work does not grow with the square of the number of cases. */
const MOST_TRIED = 64;

export class MissingCases {
  readonly #all: MissingCase[] = [];
  readonly #byCondition = new Map<Term, MissingCase[]>();

  constructor(private readonly runner: MutantRunner) {}

  get last(): MissingCase | undefined {
    return this.#all.at(-1);
  }

  open(origin: Mutant, witness: Witness): void {
    const missing = { witness, origin, mutants: [origin] };
    this.#all.push(missing);
    if (!origin.site) return;
    const near = this.#byCondition.get(subjectOf(origin));
    if (!near) this.#byCondition.set(subjectOf(origin), [missing]);
    else if (near.length < MOST_PER_CONDITION) near.push(missing);
  }

  /** Whether a case that is already planned catches the mutant. Those for the same condition are tried first. */
  absorb(mutant: Mutant): boolean {
    const near = (mutant.site && this.#byCondition.get(subjectOf(mutant))) ?? [];
    return this.#join([mutant], near, 0) || this.#join([mutant], this.#all, 0);
  }

  /** Leaves out each case whose work a later one does. The plain match of a rule that has none always stays. */
  fewest(): MissingCase[] {
    return this.#all.filter(({ origin, mutants }, index) => {
      return origin.change === 'silence' || this.runner.budget.left < 0 || !this.#join(mutants, this.#all, index + 1);
    });
  }

  /** Hands the mutants to the first of the cases, from the index `from` on, that catches them all. */
  #join(mutants: readonly Mutant[], cases: readonly MissingCase[], from: number): boolean {
    for (let index = from; index < cases.length && index < MOST_TRIED; index += 1) {
      const missing = cases[index] as MissingCase;
      let caught = 0;
      while (caught < mutants.length && this.runner.tellsApart(missing.witness, mutants[caught] as Mutant)) caught += 1;
      if (caught < mutants.length) continue;
      for (const mutant of mutants) missing.mutants.push(mutant);
      return true;
    }
    return false;
  }
}
