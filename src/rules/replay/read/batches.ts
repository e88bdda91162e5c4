// Cuts the text of a recording into batches of whole records, which any thread can read.
import { LONGEST_RECORD } from '../job.js';
import { BracketFraming } from './brackets.js';
import { type Framing, isInLines, LineFraming, type Span } from './framing.js';

const BATCH_BYTES = 2 ** 20;

export interface Batch {
  /** The name of the recording. */
  readonly file: string;
  /** In shared memory. */
  readonly bytes: Uint8Array;
  /** Absent when each line is a record. */
  readonly spans?: readonly Span[];
}

/** Shared memory is slow to be collected, so it is used again. */
export class BatchMemory {
  readonly #free: ArrayBufferLike[] = [];

  /** A buffer with more than so many bytes. */
  take(least: number): Buffer {
    let size = BATCH_BYTES;
    while (size <= least) size *= 2;
    const index = this.#free.findIndex(({ byteLength }) => byteLength === size);
    return Buffer.from(index < 0 ? new SharedArrayBuffer(size) : (this.#free.splice(index, 1)[0] as ArrayBufferLike));
  }

  release({ buffer }: Uint8Array): void {
    this.#free.push(buffer);
  }
}

/** The caller releases the bytes of each batch. */
export async function* batchesOf(
  file: string,
  text: AsyncIterable<Uint8Array>,
  memory: BatchMemory,
): AsyncIterable<Batch> {
  let buffer = memory.take(0);
  let filled = 0;
  let framing: Framing | undefined;

  const cut = (last: boolean): Batch => {
    const bytes = buffer.subarray(0, filled);
    framing ??= isInLines(bytes) ? new LineFraming() : new BracketFraming();
    const { start, end, spans, unseen } = framing.cut(bytes, last);
    const tooLong = filled - end >= LONGEST_RECORD;
    buffer = memory.take(tooLong ? 0 : filled - end);
    filled = bytes.copy(buffer, 0, tooLong ? filled - (unseen ?? 0) : end);
    return { file, bytes: bytes.subarray(start, end), spans: tooLong ? [...(spans ?? []), framing.skip()] : spans };
  };

  for await (const chunk of text) {
    for (let at = 0; at < chunk.length;) {
      const piece = chunk.subarray(at, at + buffer.length - filled);
      // Into shared memory, `set` copies word by word, and `fill` all at once.
      buffer.fill(piece, filled, filled + piece.length);
      at += piece.length;
      if ((filled += piece.length) === buffer.length) yield cut(false);
    }
  }
  yield cut(true);
  memory.release(buffer);
}
