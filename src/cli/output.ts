// The files that flags such as `--output` name. A mistyped or expanded argument can put any file there, also one that
// this run never reads. So a file is judged by what it holds: only what rulegate wrote earlier is replaced.
import fs from 'node:fs';
import path from 'node:path';
import { SETTINGS_FILE } from '../settings/settings.js';
import { UsageError } from '../settings/usage.js';
import { relativeTo } from '../source/disk.js';
import type { Tree } from '../source/tree.js';
import { type Content, StagedFile } from '../source/write.js';
import { inBackticks, reasonOf } from '../text/words.js';

/** Whether a file that starts and ends with these texts is an earlier output. */
export type Recogniser = (start: string, end: string) => boolean;

/** Pipes and terminals, as in `/dev/stdout` or `>(gzip)`, have no content to lose and cannot be replaced. */
const STREAM = /^\/(dev\/(null|tty|stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$|^\\\\\.\\/;
const INPUT_ENDING = /\.(ya?ml|proto)$/i;
const SAMPLE_BYTES = 4096;

/** Each method throws a `UsageError` when the file must not or cannot be written. */
export class Output {
  /** Make it before the work, so that a wrong name fails at once. */
  constructor(
    private readonly flag: string,
    private readonly file: string,
    private readonly isEarlier: Recogniser,
  ) {
    this.#attempt(() => this.#check());
  }

  /** `inputs` is the tree that the run has read. */
  async write(content: Content, inputs?: Tree): Promise<void> {
    await this.stream(async (write) => write(content), inputs);
  }

  /** Takes the content in pieces, each of which costs a system call. The file appears once `work` has succeeded. */
  async stream<Result>(work: (write: (piece: Content) => void) => Promise<Result>, inputs?: Tree): Promise<Result> {
    if (this.#attempt(() => this.#isStream())) {
      const descriptor = this.#attempt(() => fs.openSync(this.file, 'a'));
      const write = (piece: Content): void => this.#attempt(() => fs.writeFileSync(descriptor, piece));
      return work(write).finally(() => fs.closeSync(descriptor));
    }
    const staged = this.#attempt(() => new StagedFile(this.file));
    try {
      const result = await work((piece) => this.#attempt(() => staged.write(piece)));
      this.#attempt(() => {
        this.#check(inputs);
        staged.commit();
      });
      return result;
    } finally {
      staged.discard();
    }
  }

  #isStream(): boolean {
    if (STREAM.test(path.resolve(this.file))) return true;
    const found = fs.lstatSync(this.file, { throwIfNoEntry: false });
    return found !== undefined && (found.isFIFO() || found.isCharacterDevice());
  }

  #check(inputs?: Tree): void {
    if (this.#isStream()) return;
    if (path.resolve(this.file).endsWith(path.normalize(`/${SETTINGS_FILE}`)))
      throw new Error('it is the settings file.');
    const found = fs.lstatSync(this.file, { throwIfNoEntry: false });
    if (!found) return;
    if (found.isSymbolicLink()) throw new Error('it is a link. Delete it, or name the file itself.');
    if (!found.isFile()) throw new Error(`it is ${found.isDirectory() ? 'a folder' : 'not a regular file'}.`);
    const wasRead = inputs?.hasRead(relativeTo(inputs.root, fs.realpathSync.native(this.file)));
    if (found.size > 0 ? !this.isEarlier(...endsOf(this.file, found.size)) : wasRead || INPUT_ENDING.test(this.file)) {
      throw new Error('it is no earlier output of rulegate, so it was kept. Name another file, or delete this one.');
    }
    fs.accessSync(this.file, fs.constants.W_OK);
  }

  #attempt<Result>(step: () => Result): Result {
    try {
      return step();
    } catch (error) {
      throw new UsageError(`${inBackticks(this.flag)} cannot write ${inBackticks(this.file)}: ${reasonOf(error)}`);
    }
  }
}

function endsOf(file: string, size: number): [start: string, end: string] {
  const descriptor = fs.openSync(file, 'r');
  const sample = Buffer.alloc(SAMPLE_BYTES);
  const textAt = (at: number): string =>
    sample.toString('utf8', 0, fs.readSync(descriptor, sample, 0, SAMPLE_BYTES, at));
  try {
    return [textAt(0), textAt(Math.max(0, size - SAMPLE_BYTES))];
  } finally {
    fs.closeSync(descriptor);
  }
}
