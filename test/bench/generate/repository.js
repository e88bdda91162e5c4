import { folder, git } from '../measure/scratch.js';
import { yamlFiles } from './yaml.js';

/** A pull request that changes the severity of the first of `rules`. `others` maps further paths to their content. */
export function pullRequest(rules, others = {}) {
  const [rule] = rules;
  const severity = rule.severity === 'high' ? 'critical' : 'high';
  const edited = yamlFiles([{ ...rule, severity, revision: rule.revision + 1 }]);
  return pullRequestOn({ ...yamlFiles(rules), ...others }, edited);
}

/** A packed repository with `files` on `main`, checked out at the test merge of a pull request that writes `edited`. */
export function pullRequestOn(files, edited) {
  const dir = folder(files);
  const commit = (message) => {
    git(dir, 'add', '-A');
    git(dir, 'commit', '-q', '-m', message);
    return git(dir, 'rev-parse', 'HEAD');
  };
  git(dir, 'init', '-q', '-b', 'main');
  // Random bytes do not compress, and trying takes long.
  if (Object.values(files).some(Buffer.isBuffer)) git(dir, 'config', 'core.compression', '0');
  const base = commit('base');

  git(dir, 'checkout', '-q', '-b', 'topic');
  folder(edited, dir);
  const head = commit('change');

  git(dir, 'checkout', '-q', '--detach', 'main');
  git(dir, 'merge', '-q', '--no-ff', '-m', 'test merge', 'topic');
  git(dir, 'update-ref', 'refs/pull/1/merge', 'HEAD');
  git(dir, 'repack', '-q', '-a', '-d', '--window=0');
  return { dir, base, head, merge: git(dir, 'rev-parse', 'HEAD') };
}
