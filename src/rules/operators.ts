// All that rulegate knows of an operator is its row here.
import type { Value } from './field.js';
import { onlyFirst, type OperatorName, predicate, type Predicate, type Term, type Test } from './term.js';

/** A term in the place of another. */
export interface Replacement {
  readonly replacement: Term;
  /** True of exactly the events on which the two answer differently. */
  readonly differs: Term;
}

/** A mistake that a person could make in one predicate. */
export interface PredicateMutant extends Replacement {
  readonly change: 'drop-value' | 'loosen' | 'tighten' | 'bound';
  /** A greater change of the same sort, which stands in for this one if this one changes no answer. */
  readonly further?: Replacement;
}

/** What the search builds a field's value from. */
export interface Examples {
  /** The predicate holds of these values and of no other. */
  readonly only?: readonly Value[];
  /** Its answer changes at this number. */
  readonly bound?: number;
  /** It holds of text that has this start, this end, or this anywhere. */
  readonly start?: string;
  readonly end?: string;
  readonly middle?: string;
}

export interface Operator {
  readonly compile: (term: Predicate) => Test;
  readonly mutants: (term: Predicate) => PredicateMutant[];
  readonly examples: (term: Predicate) => Examples;
  /** The examples lead to a value whenever there is one, so a search that finds none is a proof. */
  readonly exact: boolean;
  /** For the name of a drafted case: what is said of a value that meets it, and of one that does not. */
  readonly verbs: readonly [met: string, unmet: string];
}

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
    return { change: 'drop-value', replacement: onlyFirst(term, differs), differs };
  });
}

function replacing(term: Predicate, edit: Partial<Predicate>, widens: boolean): Replacement {
  const replacement = { ...term, ...edit };
  return { replacement, differs: widens ? onlyFirst(replacement, term) : onlyFirst(term, replacement) };
}

/** The looser and the stricter operators, nearest first. A case that tells the nearest apart tells the next too. */
function otherOperators(loosen: readonly OperatorName[], tighten: readonly OperatorName[]): Operator['mutants'] {
  const step = (
    term: Predicate,
    change: 'loosen' | 'tighten',
    [near, far]: readonly OperatorName[],
  ): PredicateMutant[] => {
    if (!near || term.field.kind !== 'text') return [];
    const { replacement, differs } = replacing(term, { operator: near }, change === 'loosen');
    return [{ change, replacement, differs, further: far && replacing(term, { operator: far }, change === 'loosen') }];
  };
  return (term) => step(term, 'loosen', loosen).concat(step(term, 'tighten', tighten));
}

/** For an operator that takes one value, and holds only of a field of that value's type. */
function comparing<Type extends Value>(holds: (held: Type, operand: Type) => boolean): Operator['compile'] {
  return (term) => {
    const operand = term.values[0] as Type;
    return (held) => typeof held === typeof operand && holds(held as Type, operand);
  };
}

function onText(
  piece: keyof Examples,
  holds: (held: string, text: string) => boolean,
): Omit<Operator, 'mutants' | 'verbs'> {
  return { compile: comparing(holds), examples: ({ values }) => ({ [piece]: values[0] }), exact: true };
}

/** `widening` is the direction in which the bound moves to let more values through. */
function onNumber(
  widening: 1 | -1,
  holds: (held: number, bound: number) => boolean,
  ...verbs: Operator['verbs']
): Operator {
  return {
    compile: comparing(holds),
    mutants: (term) => {
      const { min = -Infinity, max = Infinity } = term.field;
      const bound = Number(term.values[0]);
      return [-widening, widening]
        .filter((step) => bound + step >= min && bound + step <= max && bound + step !== bound)
        .map((step) => ({ change: 'bound', ...replacing(term, { values: [bound + step] }, step === widening) }));
    },
    examples: ({ values: [bound] }) => ({ bound: Number(bound) }),
    exact: true,
    verbs,
  };
}

const LISTED = { compile: among, examples: ({ values }: Predicate): Examples => ({ only: values }), exact: true };

export const OPERATORS: Readonly<Record<OperatorName, Operator>> = {
  equals: { ...LISTED, mutants: otherOperators(['starts_with', 'contains'], []), verbs: ['', 'is not'] },
  one_of: { ...LISTED, mutants: droppedValues, verbs: ['is in the list', 'is not in the list'] },
  contains: {
    ...onText('middle', (held, text) => held.includes(text)),
    mutants: otherOperators([], ['starts_with', 'equals']),
    verbs: ['contains', 'does not contain'],
  },
  starts_with: {
    ...onText('start', (held, text) => held.startsWith(text)),
    mutants: otherOperators(['contains'], ['equals']),
    verbs: ['starts with', 'does not start with'],
  },
  ends_with: {
    ...onText('end', (held, text) => held.endsWith(text)),
    mutants: otherOperators(['contains'], ['equals']),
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
};

export function testOf(term: Predicate): Test {
  if (term.compiled?.of !== term) term.compiled = { of: term, test: OPERATORS[term.operator].compile(term) };
  return term.compiled.test;
}

export function examplesOf(term: Predicate): Examples {
  return OPERATORS[term.operator].examples(term);
}
