import fs from 'node:fs';
import path from 'node:path';
import { DiskStore, relativeTo, repositoryRoot } from '../../source/disk.js';
import { attempt, type Git, gitIn, lineOf, records, withConfig } from '../../source/git.js';
import { isUnder, Tree } from '../../source/tree.js';
import type { Event } from '../event.js';
import type { Job } from '../job.js';
import { type Checkout, placeIn } from './checkout.js';
import type { ObjectSources, Objects } from './objects.js';
import { WorkspaceStore } from './workspace-store.js';

/** Where the reusable workflow puts rulegate itself. */
const OWN_FOLDER = '.rulegate-action';

/** In a container job the workspace belongs to another user, and git would refuse it. */
function gitAt(root: string): Git {
  return gitIn(root, withConfig([['safe.directory', root.replaceAll(path.sep, '/')]]));
}

function ownFolders(workspace: string): string[] {
  const bundle = fs.realpathSync.native(process.argv[1] ?? '.');
  return [path.join(workspace, OWN_FOLDER), path.resolve(bundle, '../../..')];
}

/**
 * The root of the checkout that an earlier step made: the workspace, or else a repository just inside or around it
 * that is at this run's commit, as `actions/checkout` leaves with `path:`.
 */
export function findCheckout(job: Job, event: Event): string | undefined {
  if (job.alwaysFetch || !fs.existsSync(job.workspace)) return undefined;
  const workspace = fs.realpathSync.native(job.workspace);
  const around = repositoryRoot(workspace);
  if (around === workspace) return workspace;
  const own = ownFolders(workspace);
  const inside = fs.readdirSync(workspace).map((name) => path.join(workspace, name));
  return [...inside.filter((folder) => !own.includes(folder)), ...(around ? [around] : [])].find((root) => {
    const commit = fs.existsSync(path.join(root, '.git')) && attempt(() => lineOf(gitAt(root)(['rev-parse', 'HEAD'])));
    return commit && (commit === event.sha || commit === event.head);
  });
}

/** Only reads: the files, `HEAD` and `.git` of the checkout stay as they are. */
export function existingCheckout(job: Job, root: string, objectsFrom: (sources: ObjectSources) => Objects): Checkout {
  const git = gitAt(root);
  const facts = lineOf(git(['rev-parse', 'HEAD', '--is-shallow-repository', '--git-path', 'objects'])).split('\n');
  const [commit = '', shallow, objectFolder = ''] = facts;
  const objects = objectsFrom({
    sampleId: commit,
    borrowed: path.resolve(root, objectFolder),
    *remotes() {
      if (job.repositoryUrl) yield job.repositoryUrl;
      const origin = attempt(() => lineOf(git(['remote', 'get-url', 'origin'])));
      if (origin && origin.replace(/\.git$/, '') !== job.repositoryUrl) yield origin;
    },
  });

  const index = records(git(['ls-files', '-z', '-t']));
  const tracked = new Set(index.map((record) => record.slice(2)));
  const everything = tracked.has('.gitmodules') ? records(git(['ls-files', '-z', '--recurse-submodules'])) : [];
  const inSubmodules = everything.filter((file) => !tracked.has(file));
  for (const file of inSubmodules) tracked.add(file);

  const workspace = fs.realpathSync.native(job.workspace);
  const holdsTracked = (folder: string): boolean => index.some((record) => isUnder(record.slice(2), folder));
  const hidden = ownFolders(workspace)
    .map((folder) => relativeTo(root, folder))
    .filter((folder) => isUnder(folder, '') && !holdsTracked(folder));
  const leftOut = index.filter((record) => record.startsWith('S')).map((record) => record.slice(2));
  const committed = objects.files(commit);
  const store = new WorkspaceStore(new DiskStore(root), committed, leftOut, hidden);
  const prefix = relativeTo(workspace, root);

  return {
    tree: new Tree(root, store, { tracked: (file) => tracked.has(file) }),
    commit,
    objects,
    place(written) {
      const placed = placeIn(job.workspace, written);
      const fromWorkspace = path.isAbsolute(written) || (isUnder(placed, prefix) && !holdsTracked(prefix));
      return fromWorkspace ? relativeTo(root, path.join(workspace, placed)) : placed;
    },
    contains: (other) =>
      other === commit || attempt(() => git(['merge-base', '--is-ancestor', other, commit])) !== undefined,
    edits: (folders) => [
      ...records(git(['diff', '--name-only', '-z', '--no-renames', '--no-ext-diff', commit, '--'])),
      // Ignored files too, since generated ones usually are.
      ...(folders.length > 0 ? records(git(['ls-files', '-z', '--others', '--', ...folders])) : []),
      ...inSubmodules,
    ],
    knownTip(ref) {
      if (shallow === 'true') return undefined;
      const tipOf = (name: string): string | undefined => attempt(() => lineOf(git(['rev-parse', '--verify', name])));
      return tipOf(ref.replace('refs/heads/', 'refs/remotes/origin/')) ?? tipOf(ref);
    },
    fault: () => committed.fault,
  };
}
