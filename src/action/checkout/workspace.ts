// What earlier steps left in the workspace.
import fs from 'node:fs';
import path from 'node:path';
import { DiskStore, repositoryRoot } from '../../source/disk.js';
import { attempt, type Git, gitIn, lineOf } from '../../source/git.js';
import { Tree } from '../../source/tree.js';
import type { WorkflowEvent } from '../event.js';

/** Where the reusable workflow puts rulegate itself. */
const OWN_FOLDER = '.rulegate-action';
/** As deep as `path: go/src/github.com/OWNER/NAME`. */
const DEEPEST_CHECKOUT = 5;

/**
 * In a container job the workspace belongs to another user, and git refuses such a repository unless it is named
 * outright. Before 2.38, `safe.directory` cannot be given through the environment.
 */
export function gitAt(root: string): Git {
  return gitIn(root, { GIT_DIR: path.join(root, '.git'), GIT_WORK_TREE: root });
}

/** `workspace` is a real path, here and below. */
export function ownFolders(workspace: string): string[] {
  const bundle = fs.realpathSync.native(process.argv[1] ?? '.');
  return [path.join(workspace, OWN_FOLDER), path.resolve(bundle, '../../..')];
}

export function holdsFiles(workspace: string): boolean {
  const own = ownFolders(workspace);
  return fs.readdirSync(workspace).some((name) => name !== '.git' && !own.includes(path.join(workspace, name)));
}

/**
 * The root of the repository that an earlier step made: the workspace, or else one inside or around it that is at this
 * run's commit, as `actions/checkout` leaves with `path:`.
 */
export function findRepository(workspace: string, event: WorkflowEvent): string | undefined {
  const around = repositoryRoot(workspace);
  if (around === workspace) return workspace;
  const inside = repositoriesIn(workspace, ownFolders(workspace), DEEPEST_CHECKOUT);
  return [...inside, ...(around ? [around] : [])].find((root) => {
    const commit = attempt(() => lineOf(gitAt(root)(['rev-parse', 'HEAD'])));
    return commit && (commit === event.sha || commit === event.head);
  });
}

function repositoriesIn(folder: string, own: readonly string[], depth: number): string[] {
  return subfolders(folder)
    .filter((child) => !own.includes(child))
    .flatMap((child) => {
      if (fs.existsSync(path.join(child, '.git'))) return [child];
      return depth > 1 ? repositoriesIn(child, own, depth - 1) : [];
    });
}

function subfolders(folder: string): string[] {
  try {
    const entries = fs.readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name));
  } catch {
    // A container step leaves folders that only root can list, and no checkout for us lies in those.
    return [];
  }
}

/** Files with no commit behind them. Git vouches for none of them, so no link is followed. */
export function looseTree(workspace: string): Tree {
  const tree = new Tree(workspace, new DiskStore(workspace), { tracked: () => false });
  tree.allowUntracked('');
  return tree;
}
