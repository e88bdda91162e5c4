// Turns what the scanners found, batch by batch in the order of the recordings, into counts and detections.
import type { Event } from '../field.js';
import { predicatesOf } from '../term.js';
import type { Detection, Occurrences, RecordingOutcome, RecordPlace, ReplayJob, RuleOutcome } from './job.js';
import type { Answers, Plan, Question } from './plan.js';
import type { Batch } from './read/batches.js';
import { type Answer, type BatchPlace, type Match, recordsAt, type Scanned, type Skip } from './scanner.js';
import type { RecordedEvent } from './shapes/shape.js';
import { type Fired, MOST_WINDOW_BYTES, RuleWindows } from './windows.js';

export const none = (): Occurrences => ({ count: 0, places: [] });

/** How many events are played between two looks at the memory that windows take. */
const CHECK_EVERY = 4096;

export class Collector {
  readonly outcomes: readonly RuleOutcome[];
  events = 0;
  /** By the position of the rule. One that has outgrown its memory is taken out. */
  readonly #windows = new Map<number, RuleWindows>();
  #played = 0;
  /** The last position in each stream. */
  readonly #arrived = new Map<string, bigint>();
  /** The recording of the last batch, and how much of it came so far. */
  #before: { recording?: RecordingOutcome; lines: number; records: number } = { lines: 0, records: 0 };

  constructor(
    private readonly job: ReplayJob,
    private readonly plan: Plan,
    private readonly places: number,
  ) {
    this.outcomes = job.rules.map((of) => ({
      of,
      reached: 0,
      detections: none(),
      gained: none(),
      lost: none(),
      undecided: none(),
      untimed: none(),
    }));
    for (const [rule, versions] of plan.windows.entries())
      if (versions.rule ?? versions.old) this.#windows.set(rule, new RuleWindows(versions, job.reader.order));
  }

  add(recording: RecordingOutcome, batch: Batch, scanned: Scanned): void {
    const { lines, records } = this.#before.recording === recording ? this.#before : { lines: 0, records: 0 };
    this.#before = { recording, lines: lines + scanned.lines, records: records + scanned.records };
    const placeOf = ({ line, record }: BatchPlace): RecordPlace => ({
      file: batch.file,
      line: lines + line,
      record: records + record,
    });

    recording.events += scanned.events;
    this.events += scanned.events;
    for (const [why, { count, places }] of Object.entries(scanned.skipped)) {
      const all = recording[why as Skip];
      all.count += count;
      all.places.push(...places.slice(0, this.places - all.places.length).map(placeOf));
    }
    scanned.reached.forEach((events, rule) => (this.#outcome(rule).reached += events));

    const reread = this.#rereader(batch);
    for (const match of scanned.matches) {
      const { answers, arrival } = match;
      const place = placeOf(match);
      if (arrival) {
        if (arrival.position < (this.#arrived.get(arrival.stream) ?? 0n)) this.#note(recording.disordered, place);
        this.#arrived.set(arrival.stream, arrival.position);
      }
      // The questions of one rule are neighbours.
      for (let from = 0, to = 1; from < answers.length; to += 1) {
        const { rule } = this.#question(answers[from] as Answer);
        if (to < answers.length && this.#question(answers[to] as Answer).rule === rule) continue;
        this.#judge(rule, answers.slice(from, to), place, match.time, () => reread(match));
        from = to;
      }
    }
  }

  /** Plays the events that have waited to be put in order of time. */
  finish(): void {
    for (const [rule, windows] of this.#windows) {
      for (const { answers, time, ...place } of windows.inOrderOfTime()) {
        if (!this.#windows.has(rule)) break;
        this.#detect(
          rule,
          windows.play(answers, time),
          place,
          () => this.#keptIn(answers),
          () => time,
        );
        this.#boundMemory(place);
      }
      this.#windows.delete(rule);
    }
  }

  #outcome(rule: number): RuleOutcome {
    return this.outcomes[rule] as RuleOutcome;
  }

  #question({ question }: Pick<Answer, 'question'>): Question {
    return this.plan.questions[question] as Question;
  }

  #note(found: Occurrences, place: RecordPlace): void {
    if ((found.count += 1) <= this.places) found.places.push(place);
  }

  /** A scanner keeps no event, so the few that are wanted are read again. */
  #rereader({ file, bytes }: Batch): (match: Match) => RecordedEvent {
    let last: { match: Match; records?: readonly unknown[]; found: RecordedEvent } | undefined;
    return (match) => {
      if (last?.match === match) return last.found;
      const { start, end, item } = match;
      const records =
        last?.match.start === start
          ? last.records
          : recordsAt(Buffer.from(bytes.buffer, bytes.byteOffset + start, end - start).toString());
      last = { match, records, found: this.job.reader.read(records?.[item], file) as RecordedEvent };
      return last.found;
    };
  }

  #judge(
    rule: number,
    answers: readonly Answer[],
    place: RecordPlace,
    time: bigint | undefined,
    reread: () => RecordedEvent,
  ): void {
    const outcome = this.#outcome(rule);
    const fired = { rule: false, old: false };
    let kept: Answers | undefined;
    for (const answer of answers) {
      if (answer.kept) (kept ??= {})[answer.question] = answer.kept;
      else if (!answer.undecided) fired[this.#question(answer).side] = true;
    }
    const open = answers.find(({ undecided }) => undecided);
    if (open?.undecided) {
      this.#note(outcome.undecided, place);
      outcome.undecided.term ??= predicatesOf(this.#question(open).term)[open.undecided.predicate];
      outcome.undecided.why ??= open.undecided.why;
    }

    const windows = this.#windows.get(rule);
    if (kept && time === undefined) this.#note(outcome.untimed, place);
    else if (kept && windows && time !== undefined) {
      if (this.job.reader.order === 'time') windows.hold(kept, time, place);
      else {
        const played = windows.play(kept, time);
        fired.rule ||= played.rule;
        fired.old ||= played.old;
      }
      this.#boundMemory(place);
    }
    if (outcome.overflow) return;
    const event = (): Event => {
      const { event: recorded, feed } = reread();
      return feed.viewFor(this.#question(answers[0] as Answer).source)?.(recorded) ?? recorded;
    };
    this.#detect(rule, fired, place, event, () => reread().timeOf(reread().event));
  }

  #detect(rule: number, fired: Fired, place: RecordPlace, event: Detection['event'], time: Detection['time']): void {
    if (!fired.rule && !fired.old) return;
    const outcome = this.#outcome(rule);
    const change = !fired.old ? 'gained' : fired.rule ? 'kept' : 'lost';
    if (fired.rule) this.#note(outcome.detections, place);
    if (change !== 'kept') {
      this.#note(outcome[change], place);
      outcome[change].event ??= event();
    }
    this.job.onDetection?.({ of: outcome.of, change, place, event, time });
  }

  #keptIn(answers: Answers): Event {
    const entries = Object.entries(answers).flatMap(([question, values]) =>
      (this.#question({ question: Number(question) }).keeps ?? []).map(
        ({ path }, position) => [path, values[position]] as const,
      ),
    );
    return Object.fromEntries(entries.filter(([, held]) => held !== undefined));
  }

  /** The rule that takes the most is given up, so that the others keep their answers. */
  #boundMemory(place: RecordPlace): void {
    if ((this.#played += 1) % CHECK_EVERY !== 0) return;
    const sizes = [...this.#windows].map(([rule, { bytes }]) => ({ rule, bytes }));
    if (sizes.reduce((sum, { bytes }) => sum + bytes, 0) <= (this.job.windowBytes ?? MOST_WINDOW_BYTES)) return;
    const { rule } = sizes.reduce((most, next) => (next.bytes > most.bytes ? next : most));
    this.#windows.delete(rule);
    this.#outcome(rule).overflow = place;
  }
}
