import { folder, git } from '../measure/scratch.js';
import { yamlFiles } from './yaml.js';

/**
 * A packed repository with `rules` and `others` (path → content) on `main`, checked out at the test merge of a pull
 * request that changes the first rule's severity.
 */
export function pullRequest(rules, others = {}) {
  const dir = folder({ ...yamlFiles(rules), ...others });
  const commit = (message) => {
    git(dir, 'add', '-A');
    git(dir, 'commit', '-q', '-m', message);
    return git(dir, 'rev-parse', 'HEAD');
  };
  git(dir, 'init', '-q', '-b', 'main');
  // Random bytes do not compress, and trying takes long.
  if (Object.keys(others).length > 0) git(dir, 'config', 'core.compression', '0');
  const base = commit('base');

  const [rule] = rules;
  const severity = rule.severity === 'high' ? 'critical' : 'high';
  git(dir, 'checkout', '-q', '-b', 'topic');
  folder(yamlFiles([{ ...rule, severity, revision: rule.revision + 1 }]), dir);
  const head = commit('change');

  git(dir, 'checkout', '-q', '--detach', 'main');
  git(dir, 'merge', '-q', '--no-ff', '-m', 'test merge', 'topic');
  git(dir, 'update-ref', 'refs/pull/1/merge', 'HEAD');
  git(dir, 'repack', '-q', '-a', '-d', '--window=0');
  return { dir, base, head, merge: git(dir, 'rev-parse', 'HEAD') };
}
