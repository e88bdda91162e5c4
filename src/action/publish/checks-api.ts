import { setTimeout as sleep } from 'node:timers/promises';
import { defaults, getOctokitOptions, GitHub } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { clipped, reasonOf, visible } from '../../text/words.js';
import type { Annotation } from './annotation.js';

/** GitHub itself gives up on a request after this long. */
const TIMEOUT_SECONDS = 10;
const MOST_TRIES = 3;
/** These two are for the whole check run, however many requests it takes. */
const MOST_RETRIES = 5;
/** Room for one wait of a minute, which GitHub asks for when it names no time. */
const MOST_WAIT_SECONDS = 90;

const Octokit = GitHub.plugin(retry);

export interface Access {
  readonly apiUrl: string;
  /** `owner/name`. */
  readonly repository: string;
  readonly token: string;
}

export interface Output {
  readonly title: string;
  readonly summary: string;
  readonly annotations: Annotation[];
}

interface NewRun {
  readonly name: string;
  readonly head_sha: string;
  /** Unique, so that a run whose reply was lost can be recognised. */
  readonly external_id: string;
  readonly conclusion: 'success' | 'failure';
  readonly output: Output;
}

interface ApiError {
  readonly status?: number;
  readonly response?: { readonly headers: Readonly<Record<string, string | undefined>> };
}

/** The Checks API, with writes that take effect at most once and waits that are bounded. */
export class ChecksApi {
  readonly #checks: InstanceType<typeof Octokit>['rest']['checks'];
  readonly #repository: { readonly owner: string; readonly repo: string };
  #waited = 0;
  #retries = 0;

  constructor({ apiUrl, repository, token }: Access) {
    const [owner = '', repo = ''] = repository.split('/');
    const proxied = defaults.request?.fetch as typeof fetch;
    const timed: typeof fetch = (url, init) =>
      proxied(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) });
    const options = getOctokitOptions(token, { baseUrl: apiUrl, request: { fetch: timed }, retry: { retries: 1 } });
    this.#checks = new Octokit(options).rest.checks;
    this.#repository = { owner, repo };
  }

  /** Gives the id of the new run. */
  create(run: NewRun): Promise<number> {
    const query = {
      ...this.#repository,
      ref: run.head_sha,
      check_name: run.name,
      filter: 'all',
      per_page: 100,
    } as const;
    return this.#write(
      async (request) => {
        const { data } = await this.#checks.create({ ...this.#repository, ...run, status: 'completed', request });
        // Octokit gives a reply that breaks off as text, without an error.
        if (typeof data !== 'object') throw new Error('the reply was cut short');
        return data.id;
      },
      async () => {
        const { data } = await this.#checks.listForRef(query);
        return data.check_runs.find((found) => found.external_id === run.external_id)?.id;
      },
    );
  }

  /** Adds annotations, after which the run holds `total`. GitHub asks for a second between writes. */
  async append(id: number, output: Output, total: number): Promise<void> {
    const run = { ...this.#repository, check_run_id: id };
    await sleep(1000);
    await this.#write<unknown>(
      (request) => this.#checks.update({ ...run, output, request }),
      async () => (await this.#checks.get(run)).data.output.annotations_count >= total || undefined,
    );
  }

  /**
   * The retry plugin would repeat a write blindly and double its annotations, so it serves reads only. After a timeout
   * or a 5xx, `landed` looks whether the write took effect; if it cannot tell, nothing is sent again.
   */
  async #write<Result>(
    send: (request: { retries: 0 }) => Promise<Result>,
    landed: () => Promise<Result | undefined>,
  ): Promise<Result> {
    for (let tries = 1; ; tries += 1) {
      try {
        return await send({ retries: 0 });
      } catch (error) {
        const limited = rateLimitSeconds(error);
        if (limited === undefined) {
          if (statusOf(error) < 500) throw error;
          await sleep(1000);
          const result = await landed().catch(() => Promise.reject(error));
          if (result !== undefined) return result;
        }
        this.#waited += limited ?? 0;
        this.#retries += 1;
        if (tries === MOST_TRIES || this.#retries > MOST_RETRIES || this.#waited > MOST_WAIT_SECONDS) throw error;
        await sleep((limited ?? 0) * 1000);
      }
    }
  }
}

/** A request that got no answer counts as a 500, as it does in Octokit. */
export function statusOf(error: unknown): number {
  return (error as ApiError).status ?? 500;
}

/** How long GitHub asks us to wait, or nothing when the error is no rate limit. A 403 can also be a permission. */
function rateLimitSeconds(error: unknown): number | undefined {
  const status = statusOf(error);
  if (status !== 403 && status !== 429) return undefined;
  const headers = (error as ApiError).response?.headers ?? {};
  const after = Number(headers['retry-after']);
  if (after >= 0) return after;
  const untilReset = Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
  if (headers['x-ratelimit-remaining'] === '0') return Number.isNaN(untilReset) ? 60 : Math.max(0, untilReset) + 1;
  return status === 429 || /rate limit/i.test(reasonOf(error)) ? 60 : undefined;
}

/** One or two sentences that name the permission or the fault. */
export function describeFault(error: unknown): string {
  const status = statusOf(error);
  const said = visible(clipped(reasonOf(error), 200));
  if (rateLimitSeconds(error) !== undefined)
    return `GitHub's rate limit (${status}) outlasted the wait allowed for it.`;
  if (status === 403 && /not accessible by integration/i.test(said)) {
    return `the token lacks the permission \`checks: write\` (403, ${said}). A pull request from a fork never has it.`;
  }
  if ((error as ApiError).response) return `GitHub answered ${status} (${said}).`;
  return /timeout/i.test(said)
    ? `the request timed out after ${TIMEOUT_SECONDS} seconds.`
    : `GitHub could not be reached (${said}).`;
}
