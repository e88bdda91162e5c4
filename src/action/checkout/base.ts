import type { Finding } from '../../report/finding.js';
import { type Base, noBase } from '../../source/base.js';
import { CommitStore } from '../../source/commit.js';
import { attempt, GitError, lineOf, records } from '../../source/git.js';
import { withSubmoduleFiles } from '../../source/submodules.js';
import { Tree } from '../../source/tree.js';
import type { BaseSource, WorkflowEvent } from '../event.js';
import type { Checkout } from './checkout.js';
import { FetchError } from './objects.js';
import { withSubmodules } from './submodules.js';

/** How far back to look for the point where a branch left its base. The last is git's number for all history. */
const DEPTHS = [64, 2 ** 31 - 1];
const CURE = 'Give the job `contents: read`, and let rulegate do the checkout, or check out with `fetch-depth: 0`.';
const CURE_CHECKOUT =
  'Remove `ref` and `repository` from the checkout step, or set `RULEGATE_ALWAYS_FETCH: true` to ignore the workspace.';

export interface FetchedBase extends Base {
  readonly files: CommitStore;
  readonly ahead?: FetchedBase;
}

export function lostBase(error: unknown): Finding {
  return noBase(error, error instanceof FetchError && error.reason !== 'refused' ? error.cure : CURE);
}

/** Nothing when the event has no base. `generated` names the folders whose untracked files are under test. */
export function findBase(
  event: WorkflowEvent,
  checkout: Checkout,
  generated: readonly string[],
  note: (text: string) => void,
): FetchedBase | Finding | undefined {
  if (event.base === undefined) return undefined;
  if (event.base.from === 'push' && event.base.unknown) {
    return noBase(
      new GitError('the event file is missing or empty'),
      'Let the step read the file that `GITHUB_EVENT_PATH` names.',
    );
  }
  const { objects } = checkout;
  try {
    const holdsChange = [event.sha, event.head].some((commit) => commit && checkout.contains(commit));
    if (!holdsChange && event.base.from !== 'push') return wrongCheckout(checkout);
    const commit = baseCommit(event, event.base, checkout);
    if (commit === undefined) {
      note('The server no longer has the tip from before this force push, so nothing was compared.');
      return undefined;
    }
    // After a push the branch may have moved on, so only a checkout from before it is known to be wrong.
    const behind = (): Buffer => objects.git(['merge-base', '--is-ancestor', checkout.commit, commit]);
    if (!holdsChange && event.sha !== undefined && attempt(behind) !== undefined) return wrongCheckout(checkout);
    const edits = checkout.edits(generated);
    const entry = event.base.from === 'branch' ? event.base.ahead : undefined;
    const ahead = entry && entry !== commit ? baseAt(fetched(entry, checkout), checkout, edits) : undefined;
    return { ...baseAt(commit, checkout, edits), ahead };
  } catch (error) {
    return lostBase(error);
  }
}

function baseAt(commit: string, checkout: Checkout, edits: readonly string[]): FetchedBase {
  const options = ['-r', '--name-only', '-z', '--no-renames', '--ignore-submodules=none'];
  const diff = records(checkout.objects.git(['diff-tree', ...options, commit, checkout.commit]));
  const files = new CommitStore(withSubmodules(checkout), commit);
  const changed = withSubmoduleFiles([...diff, ...edits], files, checkout.checkedOut);
  return { commit, files, tree: new Tree(checkout.tree.root, files), changed };
}

function wrongCheckout({ commit }: Checkout): Finding {
  return noBase(new GitError(`the checkout is at ${commit}, which does not hold the change under test`), CURE_CHECKOUT);
}

function baseCommit(event: WorkflowEvent, source: BaseSource, checkout: Checkout): string | undefined {
  switch (source.from) {
    case 'merge':
      return pullRequestBase(event, source.branchTip, checkout);
    case 'branch':
      return queueBase(source.ref, checkout);
    case 'push':
      try {
        return fetched(required(source.before, 'the commit before the push'), checkout);
      } catch (error) {
        if (source.forced && error instanceof FetchError && error.reason === 'missing') return undefined;
        throw error;
      }
  }
}

function required(value: string | undefined, what: string): string {
  if (value === undefined) throw new GitError(`the event does not name ${what}`);
  return value;
}

function fetched(commit: string, { objects }: Checkout): string {
  if (!objects.has(commit)) objects.fetch([commit], 1);
  return commit;
}

/** Not the group's `base_sha`, which is often the entry before it in the queue and may itself be faulty. */
function queueBase(written: string | undefined, checkout: Checkout): string {
  const ref = required(written, 'the branch of the queue').replace(/^(refs\/heads\/)?/, 'refs/heads/');
  try {
    return checkout.objects.tip(ref);
  } catch (error) {
    const known = checkout.knownTip(ref);
    if (known === undefined) throw error;
    return fetched(known, checkout);
  }
}

function pullRequestBase({ sha, head }: WorkflowEvent, branchTip: string | undefined, checkout: Checkout): string {
  const { objects, commit } = checkout;
  const branchOf = (merge: string): string | undefined => {
    const [first, second] = objects.parents(merge);
    return second !== undefined && second === (head ?? second) ? first : undefined;
  };
  // Not only `GITHUB_SHA`: a step that checks out the merge ref by name gets a newer merge when the base has moved.
  const first = branchOf(commit);
  if (first !== undefined) {
    if (!objects.has(...objects.parents(commit))) objects.fetch([commit], 2);
    return first;
  }

  // The tree is not the test merge, so against the base's tip it would be blamed for the base's own changes.
  const merged = sha && attempt(() => branchOf(fetched(sha, checkout)));
  const tip = merged ?? required(branchTip, 'the base of the pull request');
  const held = [sha, head].find((id) => id && checkout.contains(id)) ?? commit;
  const parting = (): string | undefined => attempt(() => lineOf(objects.git(['merge-base', tip, commit])));
  let found = parting();
  for (const depth of DEPTHS) {
    if (found !== undefined) break;
    objects.fetch([tip, held], depth);
    found = parting();
  }
  if (found === undefined) throw new GitError(`${commit} shares no history with the base ${tip}`);
  return fetched(found, checkout);
}
