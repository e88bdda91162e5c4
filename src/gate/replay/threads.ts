// Worker threads that scan batches beside the main one.
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Language } from '../../rules/language.js';
import { type PortableQuestion, portableQuestions } from '../../rules/replay/portable.js';
import type { Batch } from '../../rules/replay/read/batches.js';
import type { StartThreads } from '../../rules/replay/replay.js';
import type { Scanned } from '../../rules/replay/scanner.js';
import type { ShapeOptions } from '../../rules/replay/shapes/shape.js';

export interface WorkerSetup {
  readonly name: Language['name'];
  readonly setup: unknown;
  readonly options: ShapeOptions;
  readonly questions: readonly PortableQuestion[];
  readonly places: number;
}

export interface ThreadOptions {
  /** The built `worker.ts`. */
  readonly program: string;
  readonly workers: number;
  /** Less input is scanned before a thread would be ready. */
  readonly leastBytes: number;
}

/** Each has a heap of its own, and with more the whole would pass 500 MB. */
const MOST_WORKERS = 3;
/** Enough to keep a thread busy while the main one scans a batch itself. */
const MOST_QUEUED = 4;

class ScanThread {
  readonly worker: Worker;
  readonly queue: { resolve(scanned: Scanned): void; reject(error: unknown): void }[] = [];
  ready = false;
  failure: Error | undefined;

  constructor(program: string) {
    this.worker = new Worker(program, { resourceLimits: { maxYoungGenerationSizeMb: 12 } });
    this.worker.on('message', (scanned: Scanned) => {
      this.ready = true;
      this.queue.shift()?.resolve(scanned);
    });
    this.worker.on('error', (error: Error) => {
      this.failure = error;
      for (const waiting of this.queue.splice(0)) waiting.reject(error);
    });
  }

  scan(batch: Batch): Promise<Scanned> {
    this.worker.postMessage(batch);
    return new Promise((resolve, reject) => this.queue.push({ resolve, reject }));
  }
}

export function workerThreads(
  language: Language,
  options: ShapeOptions,
  given: Partial<ThreadOptions> = {},
): StartThreads {
  const {
    program = path.join(import.meta.dirname, 'replay-worker.js'),
    workers = Math.min(MOST_WORKERS, availableParallelism() - 1),
    leastBytes = 48 * 2 ** 20,
  } = given;
  return (asked, places, bytes) => {
    if (workers < 1 || bytes < leastBytes) return undefined;
    // By default each heap may grow to four times what it holds before it is collected.
    setFlagsFromString('--heap-growing-percent=50');
    const threads = Array.from({ length: workers }, () => new ScanThread(program));
    const { name, portable } = language;
    const setup: WorkerSetup = {
      name,
      setup: portable.setup(),
      options,
      questions: portableQuestions(asked, portable),
      places,
    };
    for (const { worker } of threads) worker.postMessage(setup);
    return {
      scan(batch) {
        for (const { failure } of threads) if (failure) throw failure;
        const free = threads.filter(({ ready, queue }) => ready && queue.length < MOST_QUEUED);
        return free.sort((a, b) => a.queue.length - b.queue.length)[0]?.scan(batch);
      },
      close() {
        for (const { worker } of threads) void worker.terminate();
      },
    };
  };
}
