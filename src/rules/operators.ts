import { LOOSE_OPERATORS } from './operators/loose.js';
import type { Examples, Operator } from './operators/operator.js';
import { TYPED_OPERATORS } from './operators/typed.js';
import type { OperatorName, Predicate, Test } from './term.js';

/** All that rulegate knows of an operator is its row here. */
export const OPERATORS: Readonly<Record<OperatorName, Operator>> = { ...TYPED_OPERATORS, ...LOOSE_OPERATORS };

export function testOf(term: Predicate): Test {
  if (term.compiled?.of !== term) term.compiled = { of: term, test: OPERATORS[term.operator].compile(term) };
  return term.compiled.test;
}

export function examplesOf(term: Predicate): Examples {
  return OPERATORS[term.operator].examples(term);
}
