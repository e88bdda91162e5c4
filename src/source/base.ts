import type { Finding } from '../report/finding.js';
import { inBackticks } from '../text/words.js';
import { CommitStore } from './commit.js';
import { type Git, GitError, gitIn, records } from './git.js';
import { Tree } from './tree.js';

/** The commit that a run is compared with. It is found once, and everything that compares uses it. */
export interface Base {
  readonly commit: string;
  /** The ref that it was asked for by. */
  readonly name?: string;
  /** The files as they are in that commit. */
  readonly tree: Tree;
  /** Real paths that were added, changed or deleted since. A rename shows under both names. */
  readonly changed: ReadonlySet<string>;
}

/** The error for a base that should exist. The run then goes on without one, and so checks everything. */
export function noBase(error: unknown, cure: string): Finding {
  if (!(error instanceof GitError)) throw error;
  const message = `There is no base to compare with, so everything was checked: ${error.message}. ${cure}`;
  return { level: 'error', code: 'setup/no-base', message };
}

/** A commit as the base of the working tree, uncommitted edits and new files included. */
export function workingBase(root: string, git: Git, commit: string, store = new CommitStore(git, commit)): Base {
  const edited = records(git(['diff', '--name-only', '-z', '--no-renames', '--no-ext-diff', commit, '--']));
  const added = records(git(['ls-files', '-z', '--others', '--exclude-standard']));
  return { commit, tree: new Tree(root, store), changed: new Set([...edited, ...added]) };
}

/** The base that `--base REF` means: where `HEAD` and `REF` parted. */
export function mergeBase(root: string, ref: string): Base | Finding {
  const git = gitIn(root);
  try {
    return {
      ...workingBase(root, git, git(['merge-base', '--end-of-options', ref, 'HEAD']).toString().trim()),
      name: ref,
    };
  } catch (error) {
    return noBase(
      error,
      `Check that ${inBackticks(ref)} exists here and shares history with HEAD; a shallow clone may not.`,
    );
  }
}
