import { withDeadline } from '../../text/deadline.js';
import { inBackticks } from '../../text/words.js';
import type { Fault } from '../fault.js';
import { redacted } from '../secrets.js';
import { current } from './keywords.js';
import { PATTERN_BUDGET_MS, PatternBudget, PatternBudgetSpent } from './patterns.js';

/** Where a value breaks a team's schema. It may never return: see `SchemaRunner`. */
export type CustomSchema = (parsed: unknown, exact: unknown) => Fault[];

/** One value to check against one schema. What is wrong is added to `faults`. */
export interface SchemaTask {
  readonly schemaFile: string;
  readonly schema: CustomSchema;
  readonly value: unknown;
  /** The same value with its long integers as `bigint`. */
  readonly exact: unknown;
  readonly size: number;
  readonly faults: Fault[];
}

const DEADLINE_MS = 1500;
const BYTES_A_MS = 2000;
/** The gate has failed at the first timeout, so a slow schema is soon given up. */
const MOST_TIMEOUTS = 2;
/** Each deadline starts a thread, so one covers as many tasks as start within this time. */
const SLICE_MS = 20;

/** Applies teams' schemas, whose patterns may backtrack without end. One instance serves a whole run. */
export class SchemaRunner {
  readonly #timeouts = new Map<string, number>();
  readonly #budget = new PatternBudget();

  apply(tasks: readonly SchemaTask[]): void {
    const extraMs = Math.ceil(tasks.reduce((most, { size }) => Math.max(most, size), 0) / BYTES_A_MS);
    let done = 0;
    const slice = (): void => {
      const end = performance.now() + SLICE_MS;
      for (let task = tasks[done]; task && performance.now() < end; task = tasks[(done += 1)]) {
        for (const fault of this.#faults(task)) task.faults.push(fault);
      }
    };
    while (done < tasks.length) {
      current.budget = this.#budget;
      const finished = withDeadline(DEADLINE_MS + extraMs, slice);
      const slow = finished ? undefined : tasks[done++];
      if (slow) this.#reportTimeout(slow);
    }
  }

  #faults({ schema, schemaFile, value, exact, faults }: SchemaTask): Fault[] {
    const name = inBackticks(schemaFile);
    if ((this.#timeouts.get(schemaFile) ?? 0) >= MOST_TIMEOUTS) {
      const message = `This file was not checked, because ${name} ran out of time on ${MOST_TIMEOUTS} others.`;
      return [{ level: 'error', code: 'limit/pattern', message }];
    }
    try {
      const found = schema(value, exact);
      const known = new Set(found.length > 0 ? faults.map(subjectOf) : []);
      return found.filter((fault) => !known.has(subjectOf(fault)));
    } catch (thrown) {
      this.#budget.charge(0);
      if (thrown instanceof PatternBudgetSpent) {
        const message = `This file was not checked, because patterns have taken the ${PATTERN_BUDGET_MS / 1000} s that a run allows them. The slowest is ${redacted(this.#budget.slowest.source)}. Write it without nested repeats.`;
        return [{ level: 'error', code: 'limit/pattern', message }];
      }
      if (!(thrown instanceof RangeError)) throw thrown;
      const message = `This file cannot be checked, because ${name} recurses without end. Look for a \`$ref\` that leads back to itself.`;
      return [{ level: 'error', code: 'evidence/broken-schema', message }];
    }
  }

  #reportTimeout({ schemaFile, faults }: SchemaTask): void {
    this.#timeouts.set(schemaFile, (this.#timeouts.get(schemaFile) ?? 0) + 1);
    const pattern = this.#budget.matching;
    this.#budget.charge(DEADLINE_MS);
    const message =
      pattern === undefined
        ? `The schema ${inBackticks(schemaFile)} takes too long on this file. Give it fewer nested branches.`
        : `The pattern ${redacted(pattern)} of ${inBackticks(schemaFile)} takes too long on this file. Write it without nested repeats.`;
    faults.push({ level: 'error', code: 'limit/pattern', message });
  }
}

/** Two schemas that refuse the same key or value have found one fault. */
function subjectOf({ code, pointer, message }: Fault): string {
  return `${code} ${pointer} ${code === 'evidence/missing-key' ? message : ''}`;
}
