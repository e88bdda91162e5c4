import type { Event } from './field.js';
import { testOf } from './operators.js';
import { Undecidable } from './operators/operator.js';
import type { Logic } from './rule.js';
import type { Group, Predicate, Term } from './term.js';

export interface Decision {
  /** For a count: the event would be counted. For a sequence: it fills some stage. */
  readonly matched: boolean;
  /** Bit `n` is set when the event satisfies stage `n`. The last of 31 bits stands for all further stages too. */
  readonly stages: number;
  /** The fields behind a match, each once, in the order in which they were read. */
  readonly evidence: readonly string[];
}

/**
 * The one evaluator. If `read` is given, the predicates that are evidence for the answer are appended to it. Throws
 * `Undecidable` when the answer rests on a predicate that has none.
 */
export function holds(term: Term, event: Event, read?: Predicate[]): boolean {
  switch (term.kind) {
    case 'predicate':
      read?.push(term);
      return testOf(term)(term.field.read(event), event);
    case 'named':
      return holds(term.term, event, read);
    case 'not':
      return !holds(term.term, event, read);
    default:
      return groupHolds(term, event, read);
  }
}

/** An item that cannot be decided matters only if no other item settles the group. */
function groupHolds({ kind, terms }: Group, event: Event, read?: Predicate[]): boolean {
  const settling = kind === 'any';
  const start = read?.length ?? 0;
  let undecided: Undecidable | undefined;
  for (const inner of terms) {
    const tried = read?.length ?? 0;
    try {
      if (holds(inner, event, read) !== settling) continue;
    } catch (error) {
      if (!(error instanceof Undecidable)) throw error;
      undecided ??= error;
      continue;
    }
    // The alternatives that failed are no evidence for the one that held.
    if (settling && tried > start) read?.splice(start, tried - start);
    return settling;
  }
  if (undecided) throw undecided;
  return !settling;
}

/** What `holds` gives; nothing where it would throw `Undecidable`. */
export function answerOf(term: Term, event: Event): boolean | undefined {
  try {
    return holds(term, event);
  } catch (error) {
    if (error instanceof Undecidable) return undefined;
    throw error;
  }
}

export const NO_MATCH: Decision = Object.freeze({ matched: false, stages: 0, evidence: Object.freeze([]) });

export function decide(rule: Logic, event: Event): Decision {
  if (!rule.accepts(event)) return NO_MATCH;
  const read: Predicate[] = [];
  let stages = 0;
  let bit = 1;
  for (const { term } of rule.stages) {
    const start = read.length;
    if (holds(term, event, read)) stages |= bit;
    else read.length = start;
    if (bit < 2 ** 30) bit <<= 1;
  }
  if (stages === 0) return NO_MATCH;
  const evidence: string[] = [];
  for (const { field } of read) if (!field.everywhere && !evidence.includes(field.path)) evidence.push(field.path);
  return { matched: true, stages, evidence };
}
