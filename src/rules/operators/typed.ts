// The operators on a field that has one kind. They compare exactly, and hold of no value of another kind.
import type { Value } from '../field.js';
import { onlyFirst, type OperatorName, predicate, type Predicate, type Test } from '../term.js';
import { type Examples, movedBounds, type Operator, comparedWhole, type PredicateMutant } from './operator.js';

const SHORT_LIST = 16;

function among({ values }: Predicate): Test {
  if (values.length <= SHORT_LIST) return (held) => values.includes(held as Value);
  const index = new Set<unknown>(values);
  return (held) => index.has(held);
}

/** Deleting one copy of a repeated value changes nothing, so only values that are written once are dropped. */
function droppedValues(term: Predicate): PredicateMutant[] {
  const single = new Map<Value, boolean>();
  for (const value of term.values) single.set(value, !single.has(value));
  return (term.values.length > 1 ? term.values.filter((value) => single.get(value)) : []).map((value) => {
    const differs = predicate(term.field, 'equals', value);
    // Excluding the value gives the same answers and evidence as deleting it, without a copy of the list for each.
    return { change: 'drop-value', replacement: onlyFirst(term, differs), differs, value };
  });
}

/** For an operator that takes one value, and holds only of a field of that value's type. */
function comparing<Type extends Value>(holds: (held: Type, operand: Type) => boolean): Operator['compile'] {
  return (term) => {
    const operand = term.values[0] as Type;
    return (held) => typeof held === typeof operand && holds(held as Type, operand);
  };
}

function onText(piece: keyof Examples, holds: (held: string, text: string) => boolean): Omit<Operator, 'verbs'> {
  return {
    compile: comparing(holds),
    mutants: (term) => comparedWhole(term, 'equals'),
    examples: ({ values }) => ({ [piece]: values[0] }),
    exact: true,
  };
}

/** `widening` is the direction in which the bound moves to let more values through. */
function onNumber(
  widening: 1 | -1,
  holds: (held: number, bound: number) => boolean,
  ...verbs: Operator['verbs']
): Operator {
  return {
    compile: comparing(holds),
    mutants: (term) => movedBounds(term, widening),
    examples: ({ values: [bound] }) => ({ bound: Number(bound) }),
    exact: true,
    verbs,
  };
}

const LISTED = { compile: among, examples: ({ values }: Predicate): Examples => ({ only: values }), exact: true };

export const TYPED_OPERATORS = {
  equals: { ...LISTED, mutants: () => [], verbs: ['', 'is not'] },
  one_of: { ...LISTED, mutants: droppedValues, verbs: ['is in the list', 'is not in the list'] },
  contains: {
    ...onText('middle', (held, text) => held.includes(text)),
    verbs: ['contains', 'does not contain'],
  },
  starts_with: {
    ...onText('start', (held, text) => held.startsWith(text)),
    verbs: ['starts with', 'does not start with'],
  },
  ends_with: {
    ...onText('end', (held, text) => held.endsWith(text)),
    verbs: ['ends with', 'does not end with'],
  },
  above: onNumber(-1, (held, bound) => held > bound, 'is above', 'is not above'),
  at_least: onNumber(-1, (held, bound) => held >= bound, 'is at least', 'is below'),
  below: onNumber(1, (held, bound) => held < bound, 'is below', 'is not below'),
  at_most: onNumber(1, (held, bound) => held <= bound, 'is at most', 'is above'),
  present: {
    compile: () => (held) => held !== undefined,
    mutants: () => [],
    examples: () => ({}),
    exact: true,
    verbs: ['', ''],
  },
} satisfies Partial<Record<OperatorName, Operator>>;
