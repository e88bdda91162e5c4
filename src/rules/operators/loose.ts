// The operators on a field of no known kind. They read a value as the text or the number that they need, and hold of
// a list if they hold of any member.
import { decimalOf, type Event, type Value } from '../field.js';
import { type Network, parseAddress, parseNetwork } from '../operands/network.js';
import { ANY_RUN, anyCovers, covers, foldCase, type Pattern, tidied } from '../operands/pattern.js';
import type { Regex } from '../operands/regex.js';
import { timePartOf } from '../operands/time-part.js';
import { group, onlyFirst, type OperatorName, type Predicate, type Test } from '../term.js';
import { movedBounds, type Operator, comparedWhole, type PredicateMutant, Undecidable } from './operator.js';

type MemberTest = (value: Value, event: Event) => boolean;

const WHOLE = /^[+-]?\d+$/;

function onMembers(test: MemberTest): Test {
  const some: Test = (held, event) => {
    if (typeof held !== 'object') return held !== undefined && test(held, event);
    return Array.isArray(held) && held.some((member) => some(member, event));
  };
  return some;
}

/** A rule mostly asks several things of one field in a row. */
const lastFolded = { text: '', folded: '' };

function folded(text: string): string {
  if (text !== lastFolded.text) [lastFolded.text, lastFolded.folded] = [text, foldCase(text)];
  return lastFolded.folded;
}

/**
 * One mutant for each value of a list. The rest of the list is made of halves that the mutants share, since a copy for
 * each would be quadratic: without `a`, `[a, b, c, d]` is `[c, d]` or `[b]`.
 */
function droppedValues(term: Predicate, rest: readonly Predicate[] = []): PredicateMutant[] {
  const { values, valuesAt } = term;
  if (values.length <= 1) {
    const replacement = group('any', ...rest);
    const differs = onlyFirst(term, replacement);
    return rest.length === 0 ? [] : [{ change: 'drop-value', replacement, differs, value: values[0] }];
  }
  const part = (from: number, to?: number): Predicate => ({
    ...term,
    values: values.slice(from, to),
    valuesAt: valuesAt.slice(from, to),
  });
  const [first, second] = [part(0, values.length >> 1), part(values.length >> 1)];
  return droppedValues(first, [...rest, second]).concat(droppedValues(second, [...rest, first]));
}

function like(openStart: boolean, openEnd: boolean, ...verbs: Operator['verbs']): Operator {
  const [head, tail] = [openStart ? ([ANY_RUN] as const) : [], openEnd ? ([ANY_RUN] as const) : []];
  const patternsOf = ({ values, operands }: Predicate): Pattern[] =>
    values
      .flatMap((value) => operands?.patterns?.(value) ?? [[String(value)]])
      .map((parts) => [...head, ...parts, ...tail]);

  return {
    compile: (term) => {
      const cased = term.operands?.cased === true;
      const covered = anyCovers(patternsOf(term), cased);
      return onMembers((value) => covered(cased ? String(value) : folded(String(value))));
    },
    mutants: (term) => [...(openStart || openEnd ? comparedWhole(term, 'like') : []), ...droppedValues(term)],
    examples: (term) => ({ patterns: patternsOf(term) }),
    exact: true,
    verbs,
  };
}

/** Below zero when the value is less than the bound. A whole number that a double cannot hold is given as text. */
function difference(value: Value, bound: Value): number {
  const [a, b] = [decimalOf(value), Number(bound)];
  if (a !== b || Number.isSafeInteger(a) || !WHOLE.test(String(value)) || !WHOLE.test(String(bound)))
    return a === b ? 0 : a - b;
  // A double that large was rounded when it was read, so only text is exact.
  return typeof value === 'string' ? Number(BigInt(value) - BigInt(bound)) : 0;
}

/** `widening` is the direction in which the bound moves to let more values through; 0 for equality. */
function number(widening: 1 | 0 | -1, holds: (difference: number) => boolean, ...verbs: Operator['verbs']): Operator {
  return {
    compile: ({ values, operands: { timePart } = {} }) =>
      onMembers((held) => {
        const value = timePart ? timePartOf(String(held), timePart) : held;
        return value !== undefined && values.some((bound) => holds(difference(value, bound)));
      }),
    mutants: (term) => (widening === 0 || term.values.length > 1 ? droppedValues(term) : movedBounds(term, widening)),
    examples: ({ values }) => ({ numbers: values.map(Number) }),
    exact: true,
    verbs,
  };
}

const regexesOf = ({ values, operands }: Predicate): Regex[] =>
  values.flatMap((value) => operands?.regex?.(value) ?? []);
const networksOf = ({ values }: Predicate): Network[] => values.flatMap((value) => parseNetwork(String(value)) ?? []);

function sameAs({ values, operands: { reference } = {} }: Predicate): Test {
  const others = values.flatMap((value) => reference?.field(value) ?? []);
  const around = (text: string): Pattern =>
    tidied([reference?.openStart ? ANY_RUN : '', text, reference?.openEnd ? ANY_RUN : ''], true);
  return onMembers((value, event) => {
    const stands = onMembers((other) => covers(around(String(other)), foldCase(String(value))));
    return others.some((field) => stands(field.read(event), event));
  });
}

const NO_MUTANTS = (): PredicateMutant[] => [];

export const LOOSE_OPERATORS = {
  like: like(false, false, '', 'is not'),
  like_start: like(false, true, 'starts with', 'does not start with'),
  like_end: like(true, false, 'ends with', 'does not end with'),
  like_inside: like(true, true, 'contains', 'does not contain'),
  regex: {
    compile: (term) => {
      const regexes = regexesOf(term);
      const finds = (regex: Regex, text: string): boolean => {
        const found = regex.test(text);
        if (found === undefined)
          throw new Undecidable(term, 'takes too long to match. Write it with fewer nested repeats');
        return found;
      };
      return onMembers((value) => regexes.some((regex) => finds(regex, String(value))));
    },
    mutants: droppedValues,
    examples: (term) => ({ regexes: regexesOf(term) }),
    exact: true,
    verbs: ['fits the pattern', 'does not fit the pattern'],
  },
  in_network: {
    compile: (term) => {
      const networks = networksOf(term);
      return onMembers((value) => {
        const address = typeof value === 'string' ? parseAddress(value) : undefined;
        return networks.some(
          ({ family, first, last }) => family === address?.family && first <= address.first && address.first <= last,
        );
      });
    },
    mutants: droppedValues,
    examples: (term) => ({ networks: networksOf(term) }),
    exact: true,
    verbs: ['is in', 'is not in'],
  },
  number_is: number(0, (difference) => difference === 0, '', 'is not'),
  number_above: number(-1, (difference) => difference > 0, 'is above', 'is not above'),
  number_at_least: number(-1, (difference) => difference >= 0, 'is at least', 'is below'),
  number_below: number(1, (difference) => difference < 0, 'is below', 'is not below'),
  number_at_most: number(1, (difference) => difference <= 0, 'is at most', 'is above'),
  truth_is: {
    compile: ({ values }) =>
      onMembers((value) => values.some((truth) => String(truth) === String(value).toLowerCase())),
    mutants: droppedValues,
    examples: ({ values }) => ({ patterns: values.map((truth) => [String(truth)]), tries: values }),
    exact: true,
    verbs: ['', 'is not'],
  },
  is_null: {
    compile: () => (held) => held === undefined || held === null,
    mutants: NO_MUTANTS,
    examples: () => ({ patterns: [], tries: [null] }),
    exact: true,
    verbs: ['', ''],
  },
  exists: {
    compile: () => (held) => held !== undefined,
    mutants: NO_MUTANTS,
    examples: () => ({ patterns: [[ANY_RUN]] }),
    exact: true,
    verbs: ['', ''],
  },
  same_as: {
    compile: sameAs,
    mutants: droppedValues,
    examples: () => ({}),
    exact: false,
    verbs: ['agrees with', 'differs from'],
  },
  /** Its values are names that a pipeline must fill in. Whatever they become, they do not hold of an absent field. */
  placeholder: {
    compile: (term) =>
      onMembers(() => {
        throw new Undecidable(term, 'holds a placeholder, and nothing gives its values');
      }),
    mutants: NO_MUTANTS,
    examples: () => ({}),
    exact: false,
    verbs: ['', ''],
  },
} satisfies Partial<Record<OperatorName, Operator>>;
