// What git tracks and a working folder lacks. Git is asked only when the disk gives cause.
import fs from 'node:fs';
import path from 'node:path';
import { relativeTo, repositoryRoot } from './disk.js';
import { attempt, type Git, gitIn, OTHER_REPOSITORY, records } from './git.js';
import { onDisk } from './names.js';
import type { Gaps } from './tree.js';

const GITLINK = '160000';

export function gapsOnDisk(root: string): Gaps {
  const indexes = new Map<string, readonly string[]>();
  /** Each record is `TAG MODE OBJECT STAGE`, a tab and a path. */
  const indexOf = (repository: string): readonly string[] => {
    const git = gitIn(repository, repository === root ? {} : OTHER_REPOSITORY);
    const index = indexes.get(repository) ?? attempt(() => records(git(['ls-files', '-z', '-t', '--stage']))) ?? [];
    indexes.set(repository, index);
    return index;
  };

  let leftOut: readonly string[] | undefined;
  return {
    isSubmodule(real) {
      const folder = path.resolve(root, real);
      const repository = fs.existsSync(folder) ? repositoryRoot(folder) : undefined;
      if (repository === undefined) return false;
      const name = relativeTo(repository, folder);
      return indexOf(repository).some((record) => record.startsWith(GITLINK, 2) && pathOf(record) === name);
    },
    leftOut: () => (leftOut ??= leftOutOf(root, gitIn(root), mayBeSparse(root) ? indexOf(root) : [])),
  };
}

/** What a sparse checkout left out of the submodules in `root`, and out of the records of its own `index`. */
export function leftOutOf(root: string, git: Git, index: readonly string[] = []): string[] {
  const isSkipped = (record: string): boolean => record.startsWith('S');
  const own = index.filter(isSkipped).map((record) => pathOf(record) + (record.startsWith(GITLINK, 2) ? '/' : ''));
  const listed = (...options: string[]): string[] =>
    (attempt(() => records(git(['ls-files', '-z', '-t', ...options]))) ?? []).filter(isSkipped);
  const all = fs.existsSync(path.join(root, '.gitmodules')) ? listed('--recurse-submodules') : [];
  const outer = new Set(all.length > 0 ? listed() : []);
  const inner = all.filter((record) => !outer.has(record)).map((record) => record.slice(2));
  return [...own, ...inner].filter((file) => !fs.existsSync(onDisk(path.join(root, file))));
}

function pathOf(record: string): string {
  return record.slice(record.indexOf('\t') + 1);
}

/** In a linked work tree or a submodule, `.git` is a file that names git's folder. */
function mayBeSparse(root: string): boolean {
  const git = path.join(root, '.git');
  const isFile = fs.statSync(git, { throwIfNoEntry: false })?.isFile();
  const folder = isFile ? path.resolve(root, fs.readFileSync(git, 'utf8').replace('gitdir:', '').trim()) : git;
  return fs.existsSync(path.join(folder, 'info/sparse-checkout'));
}
