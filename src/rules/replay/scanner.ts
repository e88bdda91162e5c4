// Asks the questions of each record in a batch. What it gives is plain data, since it may run on another thread.
import { isAscii } from 'node:buffer';
import { jsonValues } from '../../text/json-values.js';
import { holds } from '../decide.js';
import type { Held } from '../field.js';
import { Undecidable } from '../operators/operator.js';
import { predicatesOf } from '../term.js';
import type { Question } from './plan.js';
import type { Batch } from './read/batches.js';
import { LINE_FEED } from './read/framing.js';
import { type Route, Routes } from './routes.js';
import type { Arrival, EventReader, RecordedEvent } from './shapes/shape.js';
import { recordsIn } from './shapes/wrappers.js';

/** Both are counted within the batch. */
export interface BatchPlace {
  readonly line: number;
  readonly record: number;
}

export interface Answer {
  readonly question: number;
  readonly kept?: readonly Held[];
  /** There is no answer, for want of one to the predicate at this position in the question's term. */
  readonly undecided?: { readonly predicate: number; readonly why: string };
}

/** An event with the questions to which the answer is not no, in their order. */
export interface Match extends BatchPlace {
  /** `recordsAt` gives its record as this item, for these offsets. */
  readonly start: number;
  readonly end: number;
  readonly item: number;
  readonly answers: readonly Answer[];
  /** Only if a window needs it. */
  readonly time?: bigint;
  readonly arrival?: Arrival;
}

export type Skip = 'unknown' | 'dropped' | 'unparsed' | 'tooLong';

export interface Scanned {
  /** Line feeds, in a batch that has no spans. */
  lines: number;
  records: number;
  events: number;
  readonly skipped: Partial<Record<Skip, { count: number; readonly places: BatchPlace[] }>>;
  /** For each rule of the job, up to the last that any event reached. */
  readonly reached: number[];
  readonly matches: Match[];
}

/** The records that a line or a span holds; nothing if it is not JSON. */
export function recordsAt(text: string): readonly unknown[] | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return recordsIn(value) ?? [value];
  } catch {
    // Files that were joined leave a byte-order mark at the start of a line, or two records on one.
    const values = jsonValues(text.trim().replace(/,$/, ''));
    return typeof values === 'number' ? undefined : values.flatMap((value) => recordsIn(value) ?? [value]);
  }
}

export class Scanner {
  readonly #routes: Routes;
  readonly #taken: Route[] = [];

  /** `places` is how many are kept for each kind of record that is skipped. */
  constructor(
    private readonly questions: readonly Question[],
    private readonly reader: EventReader,
    private readonly places: number,
  ) {
    this.#routes = new Routes(questions);
  }

  scan({ file, bytes: shared, spans }: Batch): Scanned {
    const scanned: Scanned = { lines: 0, records: 0, events: 0, skipped: {}, reached: [], matches: [] };
    const bytes = Buffer.from(shared.buffer, shared.byteOffset, shared.length);
    const encoding = isAscii(bytes) ? 'latin1' : 'utf8';
    for (const { start, end, line, fault } of spans ?? []) {
      if (fault) this.#skip(scanned, fault, line, (scanned.records += 1));
      else this.#read(scanned, file, bytes.toString(encoding, start, end), start, end, line);
    }
    for (let start = 0; !spans && start < bytes.length;) {
      const feed = bytes.indexOf(LINE_FEED, start);
      const end = feed < 0 ? bytes.length : feed;
      if (end - start > 1 || (end > start && bytes[start] !== 13))
        this.#read(scanned, file, bytes.toString(encoding, start, end), start, end, scanned.lines + 1);
      scanned.lines += 1;
      start = end + 1;
    }
    const { reached } = scanned;
    for (const route of this.#taken.splice(0)) {
      for (const rule of route.reached) {
        while (reached.length <= rule) reached.push(0);
        (reached[rule] as number) += route.events;
      }
      route.events = 0;
    }
    return scanned;
  }

  #skip({ skipped }: Scanned, why: Skip, line: number, record: number): void {
    const found = (skipped[why] ??= { count: 0, places: [] });
    if ((found.count += 1) <= this.places) found.places.push({ line, record });
  }

  #read(scanned: Scanned, file: string, text: string, start: number, end: number, line: number): void {
    const records = recordsAt(text);
    if (!records) return this.#skip(scanned, 'unparsed', line, (scanned.records += 1));
    for (let item = 0; item < records.length; item += 1) {
      const record = (scanned.records += 1);
      try {
        const found = this.reader.read(records[item], file);
        if (typeof found === 'string') {
          this.#skip(scanned, found, line, record);
          continue;
        }
        const answers = this.#answers(found);
        scanned.events += 1;
        if (!answers) continue;
        const time = answers.some(({ kept }) => kept) ? found.timeOf(found.event) : undefined;
        const arrival = time === undefined ? undefined : found.arrival?.();
        scanned.matches.push({ line, record, start, end, item, answers, time, arrival });
      } catch (error) {
        // Lists within lists, thousands deep, exhaust the stack.
        if (!(error instanceof RangeError)) throw error;
        this.#skip(scanned, 'unparsed', line, record);
      }
    }
  }

  #answers({ event: recorded, feed }: RecordedEvent): Answer[] | undefined {
    const route = this.#routes.of(feed);
    if ((route.events += 1) === 1) this.#taken.push(route);
    let answers: Answer[] | undefined;
    for (const { view, questions, index } of route.parts) {
      const event = view ? view(recorded) : recorded;
      for (const position of index.choose(event)) {
        const question = questions[position] as number;
        const { term, keeps } = this.questions[question] as Question;
        try {
          if (holds(term, event))
            (answers ??= []).push({ question, kept: keeps?.map((field) => copied(field.read(event))) });
        } catch (error) {
          if (!(error instanceof Undecidable)) throw error;
          (answers ??= []).push({
            question,
            undecided: { predicate: predicatesOf(term).indexOf(error.term), why: error.message },
          });
        }
      }
    }
    return answers?.sort((a, b) => a.question - b.question);
  }
}

/** A copy, so that an object too deep to be written fails here, where its record can be skipped. */
function copied(held: Held): Held {
  return typeof held === 'object' && held !== null ? (JSON.parse(JSON.stringify(held)) as Held) : held;
}
