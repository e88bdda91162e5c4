/** Several times what an ordinary rule takes, so that no catalogue is refused for its number of rules alone. */
const STEPS_PER_RULE = 20_000;

/** The work that one run may do on all its rules together. It is checked between rules, so the last rule may go over it. */
export class RunBudget {
  constructor(private left: number) {}

  get spent(): boolean {
    return this.left < 0;
  }

  charge(stepsOfRule: number): void {
    this.left -= stepsOfRule - STEPS_PER_RULE;
  }
}
