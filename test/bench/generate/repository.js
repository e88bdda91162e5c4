import { folder, git } from '../measure/scratch.js';

/** A packed repository with `files` on `main`, checked out at the test merge of a pull request that makes `changes`. */
export function pullRequest(files, changes) {
  const dir = folder(files);
  const commit = (message) => {
    git(dir, '-c', 'core.compression=1', 'add', '-A');
    git(dir, 'commit', '-q', '-m', message);
    return git(dir, 'rev-parse', 'HEAD');
  };
  git(dir, 'init', '-q', '-b', 'main');
  const base = commit('base');
  git(dir, 'checkout', '-q', '-b', 'topic');
  folder(changes, dir);
  const head = commit('change');
  git(dir, 'checkout', '-q', '--detach', 'main');
  git(dir, 'merge', '-q', '--no-ff', '-m', 'test merge', 'topic');
  git(dir, 'update-ref', 'refs/pull/1/merge', 'HEAD');
  git(dir, 'repack', '-q', '-a', '-d', '--window=0');
  return { dir, base, head, merge: git(dir, 'rev-parse', 'HEAD') };
}
