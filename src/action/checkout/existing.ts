import fs from 'node:fs';
import path from 'node:path';
import { DiskStore, relativeTo } from '../../source/disk.js';
import { attempt, lineOf, records } from '../../source/git.js';
import { IgnoredFiles } from '../../source/ignored.js';
import { leftOutOf } from '../../source/partial.js';
import { checkedOutIn, originOf } from '../../source/submodules.js';
import { isUnder, Tree } from '../../source/tree.js';
import type { Job } from '../job.js';
import { type Checkout, placeIn } from './checkout.js';
import type { ObjectSources, Objects } from './objects.js';
import { WorkspaceStore } from './workspace-store.js';
import { gitAt, ownFolders } from './workspace.js';

/** Nothing for a repository with no commit. Only reads: the files, `HEAD` and `.git` stay as they are. */
export function existingCheckout(
  job: Job,
  root: string,
  objectsFrom: (sources: ObjectSources) => Objects,
): Checkout | undefined {
  const git = gitAt(root);
  const facts = git(['rev-parse', '--is-shallow-repository', '--git-path', 'objects', '--revs-only', 'HEAD']);
  const [shallow, objectFolder = '', commit] = lineOf(facts).split('\n');
  if (commit === undefined) return undefined;
  const objects = objectsFrom({
    sampleId: commit,
    borrowed: path.resolve(root, objectFolder),
    *remotes() {
      if (job.repositoryUrl) yield job.repositoryUrl;
      const origin = originOf(git);
      if (origin && origin.replace(/\.git$/, '') !== job.repositoryUrl) yield origin;
    },
  });

  const index = records(git(['ls-files', '-z', '-t']));
  const tracked = new Set(index.map((record) => record.slice(2)));
  const everything = tracked.has('.gitmodules') ? records(git(['ls-files', '-z', '--recurse-submodules'])) : [];
  for (const file of everything) tracked.add(file);

  const workspace = fs.realpathSync.native(job.workspace);
  const holdsTracked = (folder: string): boolean => index.some((record) => isUnder(record.slice(2), folder));
  const hidden = ownFolders(workspace)
    .map((folder) => relativeTo(root, folder))
    .filter((folder) => isUnder(folder, '') && !holdsTracked(folder));
  const leftOut = index.filter((record) => record.startsWith('S')).map((record) => record.slice(2));
  const committed = objects.files(commit);
  const store = new WorkspaceStore(new DiskStore(root), committed, leftOut, hidden);
  const prefix = relativeTo(workspace, root);
  // The commit does not hold a submodule's files, so those that are left out can only be reported.
  const lacking = leftOutOf(root, git);

  return {
    tree: new Tree(root, store, {
      tracked: (file) => tracked.has(file),
      ignored: new IgnoredFiles(root, git),
      gaps: { isSubmodule: (folder) => tracked.has(folder), leftOut: () => lacking },
    }),
    commit,
    objects,
    checkedOut: checkedOutIn(root, gitAt),
    place(written) {
      const placed = placeIn(job.workspace, written);
      const fromWorkspace = path.isAbsolute(written) || (isUnder(placed, prefix) && !holdsTracked(prefix));
      return fromWorkspace ? relativeTo(root, path.join(workspace, placed)) : placed;
    },
    contains: (other) =>
      other === commit ||
      objects.parents(commit).includes(other) ||
      attempt(() => git(['merge-base', '--is-ancestor', other, commit])) !== undefined,
    edits: (folders) => [
      // Not `git diff`, which rewrites the index when a file's time has changed.
      ...records(git(['status', '--porcelain', '-z', '--no-renames', '-uno', '--ignore-submodules=untracked'])).map(
        (record) => record.slice(3),
      ),
      // Ignored files too, since generated ones usually are.
      ...(folders.length > 0 ? records(git(['ls-files', '-z', '--others', '--', ...folders])) : []),
    ],
    knownTip(ref) {
      if (shallow === 'true') return undefined;
      const tipOf = (name: string): string | undefined => attempt(() => lineOf(git(['rev-parse', '--verify', name])));
      return tipOf(ref.replace('refs/heads/', 'refs/remotes/origin/')) ?? tipOf(ref);
    },
    fault: () => committed.fault,
  };
}
