import fs from 'node:fs';
import os from 'node:os';

/** What the runner says about this job. No address has a default, so away from a runner nothing is contacted. */
export interface Job {
  readonly token: string;
  readonly workspace: string;
  readonly temp: string;
  /** `owner/name`. */
  readonly repository?: string;
  readonly repositoryUrl?: string;
  readonly apiUrl?: string;
  /** The page of this workflow run. */
  readonly runUrl?: string;
  /** Set by the reusable workflow, which checks nothing out: a checkout in its workspace is another job's leftover. */
  readonly alwaysFetch: boolean;
}

export function readJob(token: string): Job {
  const { env } = process;
  const repository = env.GITHUB_REPOSITORY || undefined;
  const server = env.GITHUB_SERVER_URL?.replace(/\/+$/, '');
  const repositoryUrl = server && repository ? `${server}/${repository}` : undefined;
  return {
    token,
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    temp: env.RUNNER_TEMP && fs.existsSync(env.RUNNER_TEMP) ? env.RUNNER_TEMP : os.tmpdir(),
    repository,
    repositoryUrl,
    apiUrl: env.GITHUB_API_URL?.replace(/\/+$/, '') || undefined,
    runUrl: repositoryUrl && env.GITHUB_RUN_ID ? `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID}` : undefined,
    alwaysFetch: env.RULEGATE_ALWAYS_FETCH === 'true',
  };
}
