// From the bytes of a recording as it is stored to those of its text, in UTF-8.
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { encodingOf } from '../../../text/bytes.js';
import { LFS_POINTER } from '../../../text/lfs.js';
import type { RecordingOutcome } from '../job.js';

type Chunks = AsyncIterable<Uint8Array>;

const HEAD_BYTES = 64;
const INFLATED_CHUNK = 2 ** 20;

/** Ends the reading of one recording. */
export class UnreadableRecording extends Error {
  constructor(readonly fault: NonNullable<RecordingOutcome['fault']>) {
    super(fault);
  }
}

/** Throws `UnreadableRecording`. As in `stored`, a chunk may be overwritten once the next is asked for. */
export async function* textBytes(stored: Chunks): Chunks {
  let { head, all } = await peeked(stored);
  if (head[0] === 0x1f && head[1] === 0x8b) ({ head, all } = await peeked(inflated(all)));
  const encoding = encodingOf(head);
  if (encoding !== 'utf-8') {
    const decoder = new TextDecoder(encoding);
    for await (const chunk of all) yield Buffer.from(decoder.decode(chunk, { stream: true }));
    return;
  }
  for await (const chunk of all) {
    if (head.includes(0)) throw new UnreadableRecording('binary');
    if (LFS_POINTER.test(head.toString())) throw new UnreadableRecording('lfs-pointer');
    yield chunk;
  }
}

/** The first bytes, and all chunks from the start. */
async function peeked(chunks: Chunks): Promise<{ head: Buffer; all: Chunks }> {
  const rest = chunks[Symbol.asyncIterator]();
  let first = Buffer.alloc(0);
  while (first.length < HEAD_BYTES) {
    const next = await rest.next();
    if (next.done) break;
    first = Buffer.concat([first, next.value]);
  }
  async function* all(): Chunks {
    try {
      yield first;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return { head: first.subarray(0, HEAD_BYTES), all: all() };
}

async function* inflated(chunks: Chunks): Chunks {
  async function* copies(): Chunks {
    for await (const chunk of chunks) yield Buffer.from(chunk);
  }
  try {
    // An error at any step ends the iteration of the last.
    yield* pipeline(copies, createGunzip({ chunkSize: INFLATED_CHUNK }), () => undefined);
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === 'Z_BUF_ERROR') throw new UnreadableRecording('cut-gzip');
    throw code?.startsWith('Z_') ? new UnreadableRecording('damaged-gzip') : error;
  }
}
