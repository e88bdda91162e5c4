// Running cases on mutants, and checking that a witness tells a mutant from its rule.
import { caseFailure } from '../cases/run.js';
import { answerOf, decide } from '../decide.js';
import type { Event } from '../field.js';
import { Undecidable } from '../operators/operator.js';
import type { Burst, Case, Logic, Rule } from '../rule.js';
import type { Budget } from '../solve/demands.js';
import { sizeOf, visit } from '../term.js';
import { burstsOf, play } from '../windows/player.js';
import { logicOf, type Mutant, type Witness } from './mutant.js';

/** A step is about one condition asked of one event. */
export const MOST_RULE_STEPS = 20_000_000;
/** Taking an event into a window costs about as much as asking this many conditions. */
const STEPS_PER_EVENT = 8;
/** Each step counts once more for this many characters in the longest text that it might have to read. */
const TEXT_PER_STEP = 256;

/** Changes that leave a condition reading the same field, so that evidence moves only when an answer does. */
const SAME_FIELD: ReadonlySet<Mutant['change']> = new Set(['drop-value', 'tighten', 'bound'] as const);

export class MutantRunner {
  /** How many conditions the rule has. */
  readonly size: number;
  readonly budget: Budget;
  readonly #weight: number;
  readonly #cases: readonly { readonly test: Case; readonly bursts: readonly Burst[] }[];

  constructor(
    readonly rule: Rule,

    private readonly mostSteps: number,
  ) {
    this.size = rule.stages.reduce((sum, { term }) => sum + sizeOf(term), 0);
    this.#cases = rule.cases.map((test) => ({
      test,
      bursts: test.kind === 'event' ? [{ event: test.event, time: 0n, repeat: 1, every: 0n }] : burstsOf(test),
    }));
    let longest = 0;
    const measure = (value: unknown): void => {
      if (typeof value === 'string' && value.length > longest) longest = value.length;
    };
    for (const { bursts } of this.#cases)
      for (const { event } of bursts) for (const path in event) measure(event[path]);
    for (const stage of rule.stages)
      visit(stage.term, (term) => term.kind === 'predicate' && term.values.forEach(measure));
    this.#weight = 1 + Math.floor(longest / TEXT_PER_STEP);
    this.budget = { left: Math.floor(mostSteps / this.#weight) };
  }

  get spent(): number {
    return this.mostSteps - this.budget.left * this.#weight;
  }

  /** Whether one of the rule's cases fails on the mutant. A case that the change cannot touch is not run. */
  catches(mutant: Mutant): boolean {
    const movesEvidence = !SAME_FIELD.has(mutant.change);
    let changed: Logic | undefined;
    for (const { test, bursts } of this.#cases) {
      if (!(movesEvidence && test.evidence.length > 0) && !this.#touches(mutant, bursts)) continue;
      changed ??= logicOf(this.rule, mutant);
      this.#charge(bursts);
      if (unlessUndecidable(() => caseFailure(changed as Logic, test)) !== null) return true;
    }
    return false;
  }

  eventWitness(event: Event): Witness {
    this.budget.left -= this.size;
    return { kind: 'event', event, matched: decide(this.rule, event).matched };
  }

  timelineWitness(bursts: readonly Burst[]): Witness {
    return { kind: 'timeline', bursts, firesOn: this.#firings(this.rule, bursts) };
  }

  /** Whether the mutant answers otherwise than the rule did. */
  tellsApart(witness: Witness, mutant: Mutant): boolean {
    return unlessUndecidable(() => this.#differs(witness, mutant)) ?? false;
  }

  #differs(witness: Witness, mutant: Mutant): boolean {
    if (witness.kind === 'timeline') {
      if (!this.#touches(mutant, witness.bursts)) return false;
      const firesOn = this.#firings(logicOf(this.rule, mutant), witness.bursts);
      // An exemplar says only whether a correlation fires, and not on which events.
      if (this.rule.kind === 'correlation') return firesOn.length > 0 !== witness.firesOn.length > 0;
      return firesOn.join() !== witness.firesOn.join();
    }
    if (!this.#reaches(mutant, witness.event)) return false;
    this.budget.left -= this.size;
    return decide(logicOf(this.rule, mutant), witness.event).matched !== witness.matched;
  }

  #touches(mutant: Mutant, bursts: readonly Burst[]): boolean {
    for (const { event } of bursts) if (this.#reaches(mutant, event)) return true;
    return false;
  }

  #reaches(mutant: Mutant, event: Event): boolean {
    if (!mutant.site) return true;
    this.budget.left -= mutant.differs.kind === 'predicate' ? 1 : sizeOf(mutant.differs);
    return answerOf(mutant.differs, event) !== false;
  }

  #firings(logic: Logic, bursts: readonly Burst[]): number[] {
    this.#charge(bursts);
    const played = play(logic, bursts);
    return played.filter(({ fate }) => fate === 'fired').map(({ number }) => number);
  }

  #charge(bursts: readonly Burst[]): void {
    for (const { repeat } of bursts) this.budget.left -= this.size + STEPS_PER_EVENT * repeat;
  }
}

/** Nothing where the answer rests on a condition that has none. */
export function unlessUndecidable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Undecidable) return undefined;
    throw error;
  }
}
