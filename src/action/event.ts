import fs from 'node:fs';
import type { Finding } from '../report/finding.js';
import { reasonOf } from '../text/words.js';

/** Where the base of a run comes from. */
export type BaseSource =
  | { readonly from: 'merge'; readonly branchTip?: string }
  | { readonly from: 'branch'; readonly ref?: string; readonly ahead?: string }
  | { readonly from: 'push'; readonly before?: string; readonly forced?: boolean; readonly unknown?: true };

/** What started the run. Under `workflow_call` the name and the payload are the caller's. */
export interface WorkflowEvent {
  /** The commit to test: in a pull request, the test merge. */
  readonly sha?: string;
  /** The commit that reviewers see, and that the check run is attached to. */
  readonly head?: string;
  readonly base?: BaseSource;
  /** The event is about some other commit than `sha`, which is the default branch's. */
  readonly indirect?: boolean;
  /** Why the gate does not run at all. */
  readonly instead?: Finding;
}

interface Payload {
  readonly pull_request?: { readonly head?: { readonly sha?: string }; readonly base?: { readonly sha?: string } };
  readonly merge_group?: { readonly head_sha?: string; readonly base_ref?: string; readonly base_sha?: string };
  readonly repository?: { readonly default_branch?: string };
  readonly ref?: string;
  readonly before?: string;
  readonly created?: boolean;
  readonly deleted?: boolean;
  readonly forced?: boolean;
}

const WRONG_TREE: Finding = {
  level: 'error',
  code: 'setup/wrong-event',
  message:
    '`pull_request_target` runs on the default branch, so rulegate would test the wrong tree and pass. ' +
    'Use `pull_request`, which works for forks too.',
};

const DELETED: Finding = {
  level: 'notice',
  code: 'setup/deleted-ref',
  message: 'This push deleted a branch or a tag, so there is no commit to check.',
};

export function readEvent(): WorkflowEvent {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: file, GITHUB_SHA, GITHUB_REF } = process.env;
  if (name === 'pull_request_target') return { instead: WRONG_TREE };
  const payload = readPayload(file);
  const sha = commitId(GITHUB_SHA);
  switch (name) {
    case 'pull_request':
    case 'pull_request_review':
    case 'pull_request_review_comment': {
      const { head, base } = payload.pull_request ?? {};
      return { sha, head: commitId(head?.sha), base: { from: 'merge', branchTip: commitId(base?.sha) } };
    }
    case 'merge_group': {
      const { head_sha, base_ref, base_sha } = payload.merge_group ?? {};
      return {
        sha,
        head: commitId(head_sha) ?? sha,
        base: { from: 'branch', ref: base_ref, ahead: commitId(base_sha) },
      };
    }
    case 'push':
      return payload.deleted ? { instead: DELETED } : { sha, head: sha, base: pushBase(payload, GITHUB_REF) };
    default:
      return { sha, head: sha, indirect: name === 'workflow_run' || name === 'issue_comment' };
  }
}

function readPayload(file: string | undefined): Payload {
  const text = file && fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : '';
  try {
    return (JSON.parse(text || '{}') ?? {}) as Payload;
  } catch (error) {
    throw new Error(`the event in \`GITHUB_EVENT_PATH\` is not JSON (${reasonOf(error)}).`, { cause: error });
  }
}

function pushBase(payload: Payload, runRef: string | undefined): BaseSource | undefined {
  if (Object.keys(payload).length === 0) return { from: 'push', unknown: true };
  const { ref = runRef, before = '', repository, created, forced = false } = payload;
  if (ref !== `refs/heads/${repository?.default_branch}` || created || /^0*$/.test(before)) return undefined;
  return { from: 'push', before: commitId(before), forced };
}

/** Only a full id is let through, because it goes on to git's command line. */
function commitId(text: string | undefined): string | undefined {
  return /^([\da-f]{40}|[\da-f]{64})$/.exec(text ?? '')?.[0];
}
