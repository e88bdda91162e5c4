import { withDeadline } from '../../text/deadline.js';
import { inBackticks } from '../../text/words.js';
import type { Fault } from '../fault.js';
import { shown } from '../secrets.js';
import type { OwnSchema } from './compile.js';
import { matching } from './engine.js';

/** One value to check against one schema. What is wrong is added to `faults`. */
export interface Job {
  readonly schemaFile: string;
  readonly schema: OwnSchema;
  readonly value: unknown;
  readonly size: number;
  readonly faults: Fault[];
}

const DEADLINE_MS = 1500;
const BYTES_A_MS = 10_000;
/** Once a schema has run out of time the gate has failed, and the files that remain get less patience. */
const LATER_DEADLINE_MS = 100;
const MOST_TIMEOUTS = 10;
/** A deadline is dear, so one covers as many jobs as start within this time. */
const SLICE_MS = 20;

/** Applies teams' schemas, whose patterns may backtrack without end. One instance serves a whole run. */
export class Applier {
  readonly #timeouts = new Map<string, number>();
  #anyTimeout = false;

  apply(jobs: readonly Job[]): void {
    const allowance = Math.ceil(jobs.reduce((most, { size }) => Math.max(most, size), 0) / BYTES_A_MS);
    let done = 0;
    const slice = (): void => {
      const end = performance.now() + SLICE_MS;
      for (let job = jobs[done]; job && performance.now() < end; job = jobs[(done += 1)]) {
        for (const fault of this.#faults(job)) job.faults.push(fault);
      }
    };
    while (done < jobs.length) {
      matching.pattern = undefined;
      const finished = withDeadline(this.#anyTimeout ? LATER_DEADLINE_MS : DEADLINE_MS + allowance, slice);
      const slow = finished ? undefined : jobs[done++];
      if (slow) this.#blame(slow);
    }
  }

  #faults({ schema, schemaFile, value, faults }: Job): Fault[] {
    const name = inBackticks(schemaFile);
    if ((this.#timeouts.get(schemaFile) ?? 0) >= MOST_TIMEOUTS) {
      const message = `This file was not checked, because ${name} ran out of time on ${MOST_TIMEOUTS} others.`;
      return [{ level: 'error', code: 'limit/pattern', message }];
    }
    try {
      const found = schema(value);
      const known = new Set(found.length > 0 ? faults.map(subjectOf) : []);
      return found.filter((fault) => !known.has(subjectOf(fault)));
    } catch (thrown) {
      if (!(thrown instanceof RangeError)) throw thrown;
      const message = `This file cannot be checked, because ${name} recurses without end. Look for a \`$ref\` that leads back to itself.`;
      return [{ level: 'error', code: 'evidence/broken-schema', message }];
    }
  }

  #blame({ schemaFile, size, faults }: Job): void {
    const hurried = this.#anyTimeout && size > LATER_DEADLINE_MS * BYTES_A_MS;
    this.#anyTimeout = true;
    this.#timeouts.set(schemaFile, (this.#timeouts.get(schemaFile) ?? 0) + 1);
    const { pattern } = matching;
    const cause =
      pattern === undefined
        ? `The schema ${inBackticks(schemaFile)} takes too long on this file. Give it fewer nested branches.`
        : `The pattern ${shown(pattern)} of ${inBackticks(schemaFile)} takes too long on this file. Write it without nested repeats.`;
    const message = hurried ? 'This file was not checked: it is large, and another has used up the time.' : cause;
    faults.push({ level: 'error', code: 'limit/pattern', message });
  }
}

/** Two schemas that refuse the same key or value have found one fault. */
function subjectOf({ code, pointer, message }: Fault): string {
  return `${code} ${pointer} ${code === 'evidence/missing-key' ? message : ''}`;
}
