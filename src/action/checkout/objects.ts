import fs from 'node:fs';
import path from 'node:path';
import { CommitStore } from '../../source/commit.js';
import { type Git, GitError, gitIn, lineOf, withConfig } from '../../source/git.js';
import type { Job } from '../job.js';

const RETRY_PAUSES_MS = [1000, 3000];
const STALL_SECONDS = 60;
const NO_CREDENTIALS = /could not read (Username|Password)|Authentication failed/;
const REFUSED = /(error:|HTTP) 40[134]|repository .*not found|not appear to be a git repository|Permission denied/i;
const MISSING = /not our ref|(couldn't find|no such) remote ref|unadvertised object/;

/** The server did not give what was asked for, as opposed to a fault on this machine. */
export class FetchError extends GitError {
  constructor(
    message: string,
    readonly reason: 'refused' | 'missing' | 'failed',
  ) {
    super(message);
  }

  get cure(): string {
    return {
      refused: 'Give the job `contents: read`.',
      missing: 'The server no longer has it, so start a run on a newer commit.',
      failed: 'Run the job again. If it still fails, check the network, and that git is 2.31 or later.',
    }[this.reason];
  }
}

export interface ObjectSources {
  /** The id of any commit of the repository, whose length tells the hash in use. */
  readonly sampleId: string;
  /** The object folder of an existing checkout, which is read and never written. */
  readonly borrowed?: string;
  /** The addresses to fetch from, tried in turn. */
  readonly remotes: () => Iterable<string>;
}

/**
 * The repository's commits, in a scratch repository outside the workspace. Commits are fetched without their files,
 * and files in batches when they are read, so what the gate does not ask for is never transferred.
 */
export class Objects {
  #folder: string | undefined;
  readonly #others: Objects[] = [];

  constructor(
    private readonly job: Job,
    private readonly sources: ObjectSources,
  ) {}

  /** Reads what is here already. It knows no remote, so git never fetches a missing object on its own. */
  readonly git: Git = (args, input) => {
    const { borrowed } = this.sources;
    // The quotes keep a `:` in the path from splitting it.
    return this.#git({ GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed && JSON.stringify(borrowed) })(args, input);
  };

  get url(): string | undefined {
    const [first] = this.sources.remotes();
    return first;
  }

  files(commit: string): CommitStore {
    return new CommitStore(this, commit);
  }

  /** The objects of a submodule, which are discarded with these. */
  another(sources: ObjectSources): Objects {
    const other = new Objects(this.job, sources);
    this.#others.push(other);
    return other;
  }

  has(...commits: string[]): boolean {
    const trees = commits.map((commit) => `${commit}^{tree}\n`).join('');
    return !this.git(['cat-file', '--batch-check'], trees).includes('missing');
  }

  /** Read from the commit itself, because a shallow clone hides its parents from every other command. */
  parents(commit: string): string[] {
    const [header = ''] = this.git(['cat-file', 'commit', commit]).toString().split('\n\n', 1);
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  }

  /** The commit that a branch on the server points at now. */
  tip(ref: string): string {
    this.fetch([`+${ref}:refs/rulegate/tip`], 1);
    return lineOf(this.git(['rev-parse', '--verify', 'refs/rulegate/tip^{commit}']));
  }

  /** `wanted` holds object ids or refspecs. `depth` is for commits. */
  fetch(wanted: readonly string[], depth?: number): void {
    let failure: unknown;
    for (const url of this.sources.remotes()) {
      try {
        return this.#fetchFrom(url, wanted, depth);
      } catch (error) {
        failure ??= error;
      }
    }
    throw failure ?? new GitError('the job names no repository to fetch from');
  }

  discard(): void {
    for (const other of this.#others) other.discard();
    try {
      if (this.#folder) fs.rmSync(this.#folder, { recursive: true, force: true });
    } catch {
      // It holds nothing secret, and the runner empties its temporary folder after the job.
    }
  }

  #fetchFrom(url: string, wanted: readonly string[], depth: number | undefined): void {
    const git = this.#git({
      GIT_TRACE_REDACT: '1',
      ...withConfig([
        ['remote.rulegate.url', url],
        ['remote.rulegate.promisor', 'true'],
        ['remote.rulegate.partialclonefilter', 'blob:none'],
        ['protocol.version', '2'],
        ['fetch.negotiationAlgorithm', 'noop'],
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', String(STALL_SECONDS)],
        ...this.#credentials(),
      ]),
    });
    const args = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--no-auto-gc', '--no-recurse-submodules'];
    args.push('--filter=blob:none', ...(depth ? [`--depth=${depth}`] : []), '--stdin', 'rulegate');
    for (const pause of [...RETRY_PAUSES_MS, undefined]) {
      try {
        git(args, `${wanted.join('\n')}\n`);
        return;
      } catch (error) {
        if (!(error instanceof GitError)) throw error;
        if (NO_CREDENTIALS.test(error.message)) {
          const why = this.job.token === '' ? 'asks for a token, and the `token` input is empty' : 'refused the token';
          throw new FetchError(`the server ${why}`, 'refused');
        }
        if (MISSING.test(error.message)) throw new FetchError(error.message, 'missing');
        if (REFUSED.test(error.message)) throw new FetchError(error.message, 'refused');
        if (pause === undefined) throw new FetchError(error.message, 'failed');
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
      }
    }
  }

  /** The token travels in git's environment only, and goes to the job's own server only. */
  #credentials(): [string, string][] {
    const { token, repositoryUrl = '' } = this.job;
    if (token === '' || !/^https?:/.test(repositoryUrl)) return [];
    const header = `http.${new URL(repositoryUrl).origin}/.extraHeader`;
    const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
    // An empty value clears what the machine's own settings hold: GitHub refuses two Authorization headers.
    return [
      ['credential.helper', ''],
      [header, ''],
      [header, `Authorization: Basic ${basic}`],
    ];
  }

  #git(env: NodeJS.ProcessEnv): Git {
    if (this.#folder === undefined) {
      this.#folder = fs.mkdtempSync(path.join(this.job.temp, 'rulegate-git-'));
      const hash = this.sources.sampleId.length === 64 ? 'sha256' : 'sha1';
      this.#git({})(['init', '--quiet', '--bare', '--template=', `--object-format=${hash}`]);
    }
    return gitIn(this.#folder, { GIT_DIR: this.#folder, LC_ALL: 'C', ...env });
  }
}
