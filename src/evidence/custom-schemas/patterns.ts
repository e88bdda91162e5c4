import { performance } from 'node:perf_hooks';

/** Many schemas in use have escapes, such as `\-`, that only the older syntax allows. Throws when neither does. */
export function patternOf(source: string): RegExp {
  try {
    return new RegExp(source, 'u');
  } catch {
    return new RegExp(source);
  }
}

export const PATTERN_BUDGET_MS = 4000;
/** What a match may take without drawing on the budget, far above the cost of one that does not backtrack. */
const [FREE_MS, FREE_CHARACTERS_A_MS] = [0.005, 10_000];

export class PatternBudgetSpent extends Error {}

/** The time that the patterns of one run take. */
export class PatternBudget {
  /** The pattern that is being matched. After an interruption, it is the one that took too long. */
  matching: string | undefined;
  slowest = { source: '', ms: 0 };
  #spentMs = 0;

  test(source: string, pattern: RegExp, text: string): boolean {
    if (this.#spentMs > PATTERN_BUDGET_MS) throw new PatternBudgetSpent();
    this.matching = source;
    const start = performance.now();
    const matches = pattern.test(text);
    this.charge(performance.now() - start - FREE_MS - text.length / FREE_CHARACTERS_A_MS);
    return matches;
  }

  /** Ends the match that is under way. */
  charge(ms: number): void {
    if (this.matching === undefined) return;
    this.#spentMs += ms;
    if (ms > this.slowest.ms) this.slowest = { source: this.matching, ms };
    this.matching = undefined;
  }
}
