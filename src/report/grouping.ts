// Findings that say the same thing in several places are shown once.
import { groupBy } from '../text/collections.js';
import { bodyOf } from './describe.js';
import type { Finding } from './finding.js';

export type FindingGroup = readonly [first: Finding, ...others: Finding[]];

/** In the order of each group's first finding. */
export function groupIdentical(findings: readonly Finding[]): FindingGroup[] {
  const groups = groupBy(findings, (one) => JSON.stringify([one.level, one.code, one.case, bodyOf(one)]));
  return [...groups.values()] as [Finding, ...Finding[]][];
}
