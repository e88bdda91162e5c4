import type { Event } from './field.js';
import { testOf } from './operators.js';
import type { Logic } from './rule.js';
import type { Predicate, Term } from './term.js';

export interface Decision {
  /** For a count: the event would be counted. For a sequence: it fills some stage. */
  readonly matched: boolean;
  /** Bit `n` is set when the event satisfies stage `n`. */
  readonly stages: number;
  /** The fields behind a match, each once, in the order in which they were read. */
  readonly evidence: readonly string[];
}

/** The one evaluator. If `read` is given, the predicates that are evidence for the answer are appended to it. */
export function holds(term: Term, event: Event, read?: Predicate[]): boolean {
  switch (term.kind) {
    case 'predicate':
      read?.push(term);
      return testOf(term)(term.field.read(event), event);
    case 'named':
      return holds(term.term, event, read);
    case 'not':
      return !holds(term.term, event, read);
    case 'all':
      for (const inner of term.terms) if (!holds(inner, event, read)) return false;
      return true;
    case 'any': {
      const start = read?.length ?? 0;
      for (const inner of term.terms) {
        const tried = read?.length ?? 0;
        if (!holds(inner, event, read)) continue;
        // The alternatives that failed are no evidence for the one that held.
        if (tried > start) read?.splice(start, tried - start);
        return true;
      }
      return false;
    }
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
    bit <<= 1;
  }
  if (stages === 0) return NO_MATCH;
  const evidence: string[] = [];
  for (const { field } of read) if (!evidence.includes(field.path)) evidence.push(field.path);
  return { matched: true, stages, evidence };
}
