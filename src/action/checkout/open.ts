import fs from 'node:fs';
import { GitError } from '../../source/git.js';
import type { Tree } from '../../source/tree.js';
import type { WorkflowEvent } from '../event.js';
import type { Job } from '../job.js';
import { type Checkout, fetchedCheckout } from './checkout.js';
import { existingCheckout } from './existing.js';
import type { Objects, ObjectSources } from './objects.js';
import { findRepository, holdsFiles, looseTree } from './workspace.js';

/**
 * Chooses the files to test: an earlier step's checkout, else the commit on the server. A bare `Tree` is the workspace
 * as it lies, where there is no commit to be had. `note` is told when the choice is not what the event would suggest.
 */
export function openCheckout(
  job: Job,
  event: WorkflowEvent,
  objectsFrom: (sources: ObjectSources) => Objects,
  note: (text: string) => void,
): Checkout | Tree {
  const workspace =
    job.alwaysFetch || !fs.existsSync(job.workspace) ? undefined : fs.realpathSync.native(job.workspace);
  const root = workspace && findRepository(workspace, event);
  const existing = root && existingCheckout(job, root, objectsFrom);
  if (existing) {
    if (event.sha !== undefined && existing.commit !== event.sha && existing.commit !== event.head) {
      note(`The workspace holds commit ${existing.commit}, which was checked in place of ${event.sha}.`);
    }
    return existing;
  }

  const { repositoryUrl } = job;
  const canFetch = repositoryUrl !== undefined && Boolean(process.env.GITHUB_SHA);
  const hasFiles = workspace !== undefined && holdsFiles(workspace);
  if (hasFiles && (root !== undefined || !canFetch)) {
    if (event.sha !== undefined)
      note(`The workspace holds no commit, so its files were checked in place of ${event.sha}.`);
    return looseTree(workspace);
  }
  if (!canFetch || event.sha === undefined) {
    throw new GitError(
      'the workspace holds no checkout, and `GITHUB_SERVER_URL`, `GITHUB_REPOSITORY` and `GITHUB_SHA` name no commit to fetch',
    );
  }
  if (hasFiles) note(`The files in the workspace are no checkout of ${event.sha}, so they were ignored.`);
  return fetchedCheckout(job, event.sha, objectsFrom({ sampleId: event.sha, remotes: () => [repositoryUrl] }), event);
}
