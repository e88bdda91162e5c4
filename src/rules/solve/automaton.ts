// The search for a text that some expressions match and others do not, by walking all their automata at once.
//
// Each expression becomes a nondeterministic automaton. A place in the walk is the set of states that all of them can
// be in after some text, and each class of characters that no expression tells apart leads on to one further place.
// There are finitely many places, so when none is left to visit, no such text exists. To get `a.*` without `.*b`, the
// walk reads `a`, and stops there: the first automaton accepts, and the second does not.
import type { RegexNode } from '../operands/regex.js';
import type { Budget } from './demands.js';

export interface TextGoal {
  /** It must cover the whole text, and hold nothing opaque. */
  readonly tree: RegexNode;
  readonly wanted: boolean;
}

type Assertion = Exclude<RegexNode['kind'], 'set' | 'sequence' | 'choice' | 'repeat' | 'opaque'>;
/** What stands on one side of a position. */
type Side = 'edge' | 'line-feed' | 'word' | 'other';

interface AutomatonState {
  /** It reads one character of these ranges, or checks an assertion; with neither it only branches. */
  readonly ranges?: readonly number[];
  readonly assertion?: Assertion;
  readonly next: number[];
}

/** `last-line-end` before a line feed lets that one character be read, and no more. States are kept with one of these. */
const [FREE, ONE_MORE, NO_MORE, MODES] = [0, 1, 2, 3];
const MOST_STATES = 20_000;
const WORD = /[\p{L}\p{N}_]/u;
const LAST_POINT = 0x10ffff;
/** Characters in the order in which a reader would rather see them. */
const READABLE = [
  ...'xabcdefghijklmnopqrstuvwyz1234567890 .-_/\\XABCDEFGHIJKLMNOPQRSTUVWYZ:,;=+@#$%&()[]{}<>|~^!?*"\'`é',
];

export const ANY_CHARACTER: RegexNode = { kind: 'set', ranges: [0, LAST_POINT] };
export const ANY_TEXT: RegexNode = { kind: 'repeat', item: ANY_CHARACTER, min: 0, max: Infinity };

export function inRanges(ranges: readonly number[], point: number): boolean {
  let [low, high] = [0, ranges.length / 2];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ranges[2 * middle + 1] as number) < point) low = middle + 1;
    else high = middle;
  }
  return (ranges[2 * low] ?? Infinity) <= point;
}

export function readableIn(ranges: readonly number[]): string {
  return (
    READABLE.find((character) => inRanges(ranges, character.charCodeAt(0))) ?? String.fromCodePoint(ranges[0] ?? 0)
  );
}

/** One of the shortest texts that meet the goals. `none` is certain. */
export function findText(goals: readonly TextGoal[], budget: Budget): { readonly text: string } | 'none' | 'unsure' {
  // State `n` accepts for goal `n`.
  const states: AutomatonState[] = goals.map(() => ({ next: [] }));
  const owners = goals.map((_, index) => index);
  const starts = goals.map(({ tree }, index) => {
    const start = build(tree, index, states);
    while (owners.length < states.length) owners.push(index);
    return start * MODES;
  });
  budget.left -= states.length;
  if (states.length > MOST_STATES) return 'unsure';
  const alphabet = alphabetOf(states);
  const sided = states.some(({ assertion }) => assertion && assertion !== 'start' && !assertion.endsWith('end'));
  const sides = states.some(({ assertion }) => assertion) ? [...new Set(alphabet.map(sideOf))] : undefined;

  const queue = [{ text: '', before: 'edge' as Side, active: starts }];
  const seen = new Set<string>();
  for (const { text, before, active } of queue) {
    const atEnd = closure(states, active, before, 'edge');
    if (goals.every(({ wanted }, index) => wanted === [FREE, NO_MORE].some((mode) => atEnd.has(index * MODES + mode))))
      return { text };
    const reading = new Map(sides?.map((side) => [side, closure(states, active, before, side)]));
    for (const character of alphabet) {
      const from = reading.get(sideOf(character)) ?? atEnd;
      if ((budget.left -= 1 + from.size / 16) < 0) return 'unsure';
      const next = stepped(states, from, character.codePointAt(0) ?? 0);
      if (
        !goals.every(
          ({ wanted }, index) => !wanted || next.some((state) => owners[Math.floor(state / MODES)] === index),
        )
      )
        continue;
      const side = sided ? sideOf(character) : 'other';
      const key = `${side} ${next.join()}`;
      if (!seen.has(key)) queue.push({ text: text + character, before: side, active: next });
      seen.add(key);
    }
  }
  return 'none';
}

/** Adds the states that read `node` and then go on to the state `next`. Gives the first of them. */
function build(node: RegexNode, next: number, states: AutomatonState[]): number {
  const add = (state: AutomatonState): number => states.push(state) - 1;
  if (states.length > MOST_STATES) return next;
  switch (node.kind) {
    case 'set':
      return add({ ranges: node.ranges, next: [next] });
    case 'sequence':
      return node.items.reduceRight((after, item) => build(item, after, states), next);
    case 'choice':
      return add({ next: node.items.map((item) => build(item, next, states)) });
    case 'repeat': {
      let start = node.max === Infinity ? add({ next: [next] }) : next;
      if (node.max === Infinity) states[start]?.next.push(build(node.item, start, states));
      for (
        let count = node.max === Infinity ? node.min : node.max;
        count > 0 && states.length <= MOST_STATES;
        count -= 1
      ) {
        const once = build(node.item, start, states);
        start = add({ next: count > node.min ? [once, next] : [once] });
      }
      return start;
    }
    case 'opaque':
      throw new Error('an opaque expression has no automaton');
    default:
      return add({ assertion: node.kind, next: [next] });
  }
}

function sideOf(character: string): Side {
  return character === '\n' ? 'line-feed' : WORD.test(character) ? 'word' : 'other';
}

/** One character for each class that the states do not tell apart, the most readable first. */
function alphabetOf(states: readonly AutomatonState[]): string[] {
  const sets = [...new Set(states.flatMap(({ ranges }) => (ranges ? [ranges] : [])))];
  const edges = new Set(sets.flatMap((ranges) => ranges.map((point, index) => point + (index % 2))));
  const points = [10, 11, 0xe000, ...edges].filter(
    (point) => point <= LAST_POINT && (point < 0xd800 || point > 0xdfff),
  );
  const classes = new Map<string, string>();
  for (const character of [...READABLE, ...points.map((point) => String.fromCodePoint(point))]) {
    const point = character.codePointAt(0) ?? 0;
    const signature = sideOf(character) + sets.map((ranges) => Number(inRanges(ranges, point))).join('');
    if (!classes.has(signature)) classes.set(signature, character);
  }
  return [...classes.values()];
}

/** The states that can be reached without reading, at a position with these two sides. */
function closure(states: readonly AutomatonState[], active: readonly number[], before: Side, after: Side): Set<number> {
  const holding: Record<Assertion, boolean> = {
    start: before === 'edge',
    end: after === 'edge',
    'line-start': before === 'edge' || before === 'line-feed',
    'line-end': after === 'edge' || after === 'line-feed',
    'last-line-end': after === 'edge' || after === 'line-feed',
    'word-edge': (before === 'word') !== (after === 'word'),
    'no-word-edge': (before === 'word') === (after === 'word'),
  };
  const reached = new Set(active);
  for (const state of reached) {
    const { ranges, assertion, next } = states[Math.floor(state / MODES)] as AutomatonState;
    if (ranges || (assertion && !holding[assertion])) continue;
    const mode = state % MODES || (assertion === 'last-line-end' && after === 'line-feed' ? ONE_MORE : FREE);
    for (const target of next) reached.add(target * MODES + mode);
  }
  return reached;
}

function stepped(states: readonly AutomatonState[], from: ReadonlySet<number>, point: number): number[] {
  const reached = new Set<number>();
  for (const state of from) {
    const { ranges, next } = states[Math.floor(state / MODES)] as AutomatonState;
    const mode = state % MODES;
    if (ranges && mode !== NO_MORE && inRanges(ranges, point)) reached.add((next[0] ?? 0) * MODES + (mode && NO_MORE));
  }
  return [...reached].sort((a, b) => a - b);
}
