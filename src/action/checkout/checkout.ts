import path from 'node:path';
import { portable } from '../../settings/settings.js';
import { relativeTo } from '../../source/disk.js';
import type { GitError } from '../../source/git.js';
import type { CheckedOut } from '../../source/submodules.js';
import { Tree } from '../../source/tree.js';
import type { WorkflowEvent } from '../event.js';
import type { Job } from '../job.js';
import type { Objects } from './objects.js';

/** The files under test, and the history behind them. */
export interface Checkout {
  readonly tree: Tree;
  /** The commit that the files come from. */
  readonly commit: string;
  readonly objects: Objects;
  readonly checkedOut: CheckedOut;
  /** The tree's name for a path in an input. */
  place(written: string): string;
  /** Whether the files come from `commit`, or from a later commit on top of it. */
  contains(commit: string): boolean;
  /** The files that differ from `commit`: those edited since, and those generated in the given folders. */
  edits(folders: readonly string[]): string[];
  /** Where a checkout with full history has a branch of the server. */
  knownTip(ref: string): string | undefined;

  /** Why files of the commit could not be read, if any could not. */
  fault(): GitError | undefined;
}

/** An input is relative to the repository root, or absolute as `${{ github.workspace }}/rules` is. */
export function placeIn(root: string, written: string): string {
  return portable(path.isAbsolute(written) ? relativeTo(root, written) : written);
}

/** The commit under test, straight from the server. Nothing is written to the workspace. */
export function fetchedCheckout(job: Job, sha: string, objects: Objects, event: WorkflowEvent): Checkout {
  objects.fetch([sha], event.base?.from === 'merge' ? 2 : 1);
  const store = objects.files(sha);

  return {
    // A commit has no other empty folders.
    tree: new Tree(job.workspace, store, { gaps: { isSubmodule: () => true } }),
    commit: sha,
    objects,
    place: (written) => placeIn(job.workspace, written),
    contains: (commit) => commit === sha,
    checkedOut: () => undefined,
    edits: () => [],
    knownTip: () => undefined,
    fault: () => store.fault,
  };
}
