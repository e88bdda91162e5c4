import type { WorkflowEvent } from '../event.js';
import type { Checkout } from './checkout.js';

/**
 * The commit that gets the verdict. A pull request and a merge group name theirs, and fail on a checkout that lacks
 * it. In any other run it is the one that is checked out.
 */
export function testedCommit({ base, head, sha }: WorkflowEvent, { commit, objects }: Checkout): string | undefined {
  if (commit === sha || sha === undefined || (base && base.from !== 'push')) return head;
  // A status on a pull request's test merge would hide those on its head. GitHub gives such a merge this subject.
  const [first, second] = objects.parents(commit);
  const isTestMerge = objects.git(['cat-file', 'commit', commit]).includes(`\n\nMerge ${second} into ${first}`);
  return isTestMerge ? second : commit;
}
