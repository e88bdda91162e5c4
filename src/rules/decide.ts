import { CLASS_FIELD, type ContractField, type Value, zeroOf } from '../seagull/contract/contract.js';
import { OPERATORS } from './operators.js';
import type { Event, Logic, Predicate, Term } from './rule.js';

export interface Decision {
  /** For a count: the event would be counted. For a sequence: it fills some stage. */
  readonly matched: boolean;
  /** Bit `n` is set when the event satisfies stage `n`. */
  readonly stages: number;
  /** The fields behind a match, each once, in the order in which they were read. */
  readonly evidence: readonly string[];
}

/** What a rule of this class reads in a field; nothing when the field is absent. */
export function valueIn(event: Event, field: ContractField, ruleClass: string): Value | undefined {
  if (field.path === CLASS_FIELD) return ruleClass;
  const value = event[field.path];
  const zero = zeroOf(field);
  return typeof value === typeof zero && value !== zero ? value : undefined;
}

/** The one evaluator. If `read` is given, the predicates that are evidence for the answer are appended to it. */
export function holds(term: Term, event: Event, ruleClass: string, read?: Predicate[]): boolean {
  switch (term.kind) {
    case 'predicate': {
      read?.push(term);
      const value = valueIn(event, term.field, ruleClass);
      return value !== undefined && OPERATORS[term.operator].holds(value, term.values);
    }
    case 'not':
      return !holds(term.term, event, ruleClass, read);
    case 'all':
      for (const inner of term.terms) if (!holds(inner, event, ruleClass, read)) return false;
      return true;
    case 'any': {
      const start = read?.length ?? 0;
      for (const inner of term.terms) {
        const tried = read?.length ?? 0;
        if (!holds(inner, event, ruleClass, read)) continue;
        // The alternatives that failed are no evidence for the one that held.
        if (tried > start) read?.splice(start, tried - start);
        return true;
      }
      return false;
    }
  }
}

export const NO_MATCH: Decision = Object.freeze({ matched: false, stages: 0, evidence: Object.freeze([]) });

/** Decides one event. An event that names no class is taken to be of the rule's. */
export function decide(rule: Logic, event: Event): Decision {
  if ((event[CLASS_FIELD] ?? rule.class) !== rule.class) return NO_MATCH;
  const read: Predicate[] = [];
  let stages = 0;
  let bit = 1;
  for (const { term } of rule.stages) {
    const start = read.length;
    if (holds(term, event, rule.class, read)) stages |= bit;
    else read.length = start;
    bit <<= 1;
  }
  if (stages === 0) return NO_MATCH;
  const evidence: string[] = [];
  for (const { field } of read) if (!evidence.includes(field.path)) evidence.push(field.path);
  return { matched: true, stages, evidence };
}
