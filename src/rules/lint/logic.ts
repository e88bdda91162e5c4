// Logic that cannot matter, in any language.
import type { Finding } from '../../report/finding.js';

import { constantGroups } from './constant.js';
import { listFaults } from './lists.js';
import type { Subject } from './subject.js';
import { swallowedAlternatives } from './swallowed.js';

export function logicFaults(subject: Subject): Finding[] {
  const inLists = listFaults(subject);
  if (!subject.clashes.mayBeIn(subject.term)) return inLists;
  const constant = constantGroups(subject);
  return inLists.concat(constant.length > 0 ? constant : swallowedAlternatives(subject));
}
