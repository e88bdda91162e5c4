import path from 'node:path';
import type { Finding } from '../report/finding.js';
import { inBackticks } from '../text/words.js';
import { CommitStore, type ObjectSource } from './commit.js';
import { DiskStore } from './disk.js';
import { type Git, GitError, gitIn, lineOf, OTHER_REPOSITORY, records } from './git.js';
import { type CheckedOut, checkedOutIn, isEmptyFolder, withSubmoduleFiles } from './submodules.js';
import { isUnder, Tree } from './tree.js';

/** The commit that a run is compared with. It is found once, and everything that compares uses it. */
export interface Base {
  readonly commit: string;
  /** The ref that it was asked for by. */
  readonly name?: string;
  /** The files as they are in that commit. */
  readonly tree: Tree;
  /** Real paths that were added, changed or deleted since. A rename shows under both names. */
  readonly changed: ReadonlySet<string>;
  /** In a merge queue, the entry ahead of this one. */
  readonly ahead?: Base;
  /** Asked after a run: the error for files of the base that git could not give. */
  lost?(): Finding | undefined;
}

/** The error for a base that should exist. The run then goes on without one, and so checks everything. */
export function noBase(error: unknown, cure: string): Finding {
  if (!(error instanceof GitError)) throw error;
  const message = `There is no base to compare with, so everything was checked: ${error.message}. ${cure}`;
  return { level: 'error', code: 'setup/no-base', message };
}

/** A commit as the base of the working tree, uncommitted edits and new files included. */
function workingBase(root: string, git: Git, commit: string): Base {
  const options = ['--name-only', '-z', '--no-renames', '--no-ext-diff', '--ignore-submodules=none'];
  const edited = records(git(['diff', ...options, commit, '--']));
  const added = records(git(['ls-files', '-z', '--others', '--exclude-standard']));
  const checkedOut = checkedOutIn(root, (folder) => gitIn(folder, OTHER_REPOSITORY));
  const store = new CommitStore(localObjects(new Tree(root, new DiskStore(root)), git, checkedOut), commit);
  return {
    commit,
    tree: new Tree(root, store),
    changed: withSubmoduleFiles([...edited, ...added], store, checkedOut),
    lost: () =>
      store.fault && {
        level: 'error',
        code: 'setup/no-base',
        message: `Part of the base could not be compared: ${store.fault.message}. Fetch it with \`git fetch\`, in the submodule if one is named.`,
      },
  };
}

function localObjects(head: Tree, git: Git, checkedOut: CheckedOut): ObjectSource {
  /** Git keeps the objects of a submodule that was moved or removed under its name. */
  const kept = (name: string | undefined): Git => {
    if (name === undefined || !isUnder(path.posix.normalize(name), '')) throw new GitError('it is not checked out');
    const folder = path.join(lineOf(git(['rev-parse', '--absolute-git-dir'])), 'modules', name);
    return gitIn(head.root, { ...OTHER_REPOSITORY, GIT_DIR: folder, GIT_WORK_TREE: head.root });
  };
  return {
    git,
    submodule: ({ path: folder, name }) =>
      isEmptyFolder(head, folder) ? undefined : localObjects(head, checkedOut(folder) ?? kept(name), checkedOut),
  };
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
