// Logic that cannot matter, in any language.
import type { Finding } from '../../report/finding.js';
import type { Field } from '../field.js';
import { type Term, visit } from '../term.js';
import { Clashes } from './clashes.js';
import { constantGroups } from './constant.js';
import { listFaults } from './lists.js';
import type { Subject } from './subject.js';
import { swallowedAlternatives } from './swallowed.js';

export function logicFaults(condition: Omit<Subject, 'clashes'>): Finding[] {
  const subject = { ...condition, clashes: new Clashes() };
  const inLists = listFaults(subject);
  if (!mayClash(subject.term)) return inLists;
  const constant = constantGroups(subject);
  return inLists.concat(constant.length > 0 ? constant : swallowedAlternatives(subject));
}

/** Conditions on different fields never rule each other out. */
function mayClash(term: Term): boolean {
  const fields = new Set<Field>();
  let shared = false;
  visit(term, (inner) => {
    if (inner.kind === 'predicate')
      shared ||= inner.field.fixed !== undefined || fields.size === fields.add(inner.field).size;
  });
  return shared;
}
