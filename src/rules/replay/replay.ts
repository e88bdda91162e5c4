// Runs rules over recordings. The text is cut into batches, each batch is scanned on whichever thread has room for it,
// and what the scans found is collected in the order of the recordings. So threads change no result.
import { setImmediate } from 'node:timers/promises';
import { Collector, none } from './collector.js';
import type { Recording, RecordingOutcome, ReplayJob, ReplayOutcome } from './job.js';
import { planOf, type Question } from './plan.js';
import { type Batch, batchesOf, BatchMemory } from './read/batches.js';
import { textBytes, UnreadableRecording } from './read/decode.js';
import { type Scanned, Scanner } from './scanner.js';

/** How many bytes may wait to be scanned or collected. */
const MOST_WAITING = 24 * 2 ** 20;

export interface ScanThreads {
  /** Nothing when no thread has room for the batch. */
  scan(batch: Batch): Promise<Scanned> | undefined;
  close(): void;
}

/** Asked at each batch until it gives threads. `bytes` is the least that the input is known to hold. */
export type StartThreads = (questions: readonly Question[], places: number, bytes: number) => ScanThreads | undefined;

interface Waiting {
  readonly recording: RecordingOutcome;
  readonly batch: Batch;
  readonly done?: Promise<unknown>;
  scanned?: Scanned;
}

export async function replay(job: ReplayJob, startThreads?: StartThreads): Promise<ReplayOutcome> {
  const { reader, places = 5 } = job;
  const plan = planOf(job.rules, job.onDetection !== undefined);
  const scanner = new Scanner(plan.questions, reader, places);
  const collector = new Collector(job, plan, places);
  const memory = new BatchMemory();
  const recordings: RecordingOutcome[] = [];
  const waiting: Waiting[] = [];
  const bytes = { stored: 0, text: 0, waiting: 0, all: job.recordings.reduce((sum, { size = 0 }) => sum + size, 0) };
  let threads: ScanThreads | undefined;

  async function* counted({ open }: Recording): AsyncIterable<Uint8Array> {
    for await (const chunk of open()) {
      bytes.stored += chunk.length;
      yield chunk;
    }
  }

  const scan = async (recording: RecordingOutcome, batch: Batch): Promise<void> => {
    bytes.text += batch.bytes.length;
    bytes.waiting += batch.bytes.buffer.byteLength;
    threads ??= startThreads?.(plan.questions, places, Math.max(bytes.text, bytes.all));
    // The threads' answers come in only while this one is idle.
    if (threads) await setImmediate();
    const done = threads?.scan(batch)?.then((scanned) => (next.scanned = scanned));
    // A failure is thrown when its turn comes.
    done?.catch(() => undefined);
    const next: Waiting = { recording, batch, done, scanned: done ? undefined : scanner.scan(batch) };
    waiting.push(next);
  };

  /** Collects what is ready, and waits for more until no more than so many bytes are left. */
  const collect = async (left: number): Promise<void> => {
    for (let first = waiting[0]; first && (first.scanned ?? bytes.waiting > left); first = waiting[0]) {
      await first.done;
      waiting.shift();
      collector.add(first.recording, first.batch, first.scanned as Scanned);
      bytes.waiting -= first.batch.bytes.buffer.byteLength;
      memory.release(first.batch.bytes);
      job.onProgress?.({ bytes: bytes.stored, events: collector.events });
    }
  };

  try {
    for (const stored of job.recordings) {
      const { name } = stored;
      const recording: RecordingOutcome = {
        name,
        events: 0,
        unknown: none(),
        dropped: none(),
        disordered: none(),
        unparsed: none(),
        tooLong: none(),
      };
      recordings.push(recording);
      try {
        for await (const batch of batchesOf(name, textBytes(counted(stored)), memory)) {
          await scan(recording, batch);
          await collect(MOST_WAITING);
        }
      } catch (error) {
        if (!(error instanceof UnreadableRecording)) throw error;
        recording.fault = error.fault;
      }
    }
    await collect(0);
  } finally {
    threads?.close();
  }
  collector.finish();
  return { events: collector.events, recordings, rules: collector.outcomes };
}
