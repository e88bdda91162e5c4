// Values that are not what their author meant, in any language.
import type { Finding } from '../../../report/finding.js';
import type { Value } from '../../field.js';
import { pointingAt, type Rule } from '../../rule.js';
import { type Predicate, predicatesOf, type Term, visit } from '../../term.js';
import { MOST_FINDINGS } from '../subject.js';
import { backslashCount, controlEscape, idleAnchors, idleWildcard } from './backslashes.js';
import { edgeSpace, oddCharacter } from './characters.js';
import { cutValue, joinedNames, joinedValues, octalNumber, strayQuote } from './punctuation.js';
import { type Slip, sourceAt, type WrittenValue } from './slip.js';

export interface FlaggedValue extends Slip {
  readonly term: Predicate;
  readonly value: Value;
  readonly at: number;
}

/** Of one condition, so that the work on its drafts stays in bounds. */
const MOST_FLAGGED = 200;
/** A value gets the first slip that is found. Those that explain the most come first. */
const CHECKS = [
  joinedValues,
  cutValue,
  joinedNames,
  controlEscape,
  oddCharacter,
  strayQuote,
  edgeSpace,
  backslashCount,
  idleWildcard,
  idleAnchors,
];
/** Without one of these, only the way that a value is written can have harmed it. */
const TELLTALE = /[^ -)+-~]|\\\\|^ |[ '"$]$/;
const TEXT_OPERATORS = /^(?:like|equals|one_of|contains|starts_with|ends_with|regex)/;

/** In written order. A value that is used twice is there twice. */
export function flaggedValues(whole: Term): FlaggedValue[] {
  const found: FlaggedValue[] = [];
  let all: Set<Value> | undefined;
  const isInRule = (value: string): boolean =>
    (all ??= new Set(predicatesOf(whole).flatMap(({ values }) => values))).has(value);
  visit(whole, (term) => {
    if (term.kind !== 'predicate') return;
    const { values, valuesAt, file } = term;
    for (let index = 0; index < valuesAt.length && index < values.length && found.length < MOST_FLAGGED; index += 1) {
      const value = values[index] as Value;
      const at = valuesAt[index] as number;
      const slip = isOrdinary(value, file.text, at) ? undefined : slipIn(term, value, at, isInRule);
      if (slip) found.push({ ...slip, term, value, at });
    }
  });
  return found;
}

/** The quick test that nearly every value passes. */
function isOrdinary(value: Value, text: string, at: number): boolean {
  if (typeof value !== 'string') return text[at] !== '0' && text[at + 1] !== '0';
  if (TELLTALE.test(value)) return false;
  const end = at + value.length;
  if (text[at] === "'" || text[at] === '"') return text[end + 1] === text[at];
  return text.startsWith(value, at) && text[end + 1] !== '#' && !/[ ,]/.test(value);
}

function slipIn(term: Predicate, value: Value, at: number, isInRule: WrittenValue['isInRule']): Slip | undefined {
  const source = sourceAt(term.file.text, at);
  // Where a field has no declared kind, the reader has already said how YAML types the value.
  if (typeof value === 'number') return term.field.kind === 'number' ? octalNumber(value, source) : undefined;
  if (typeof value !== 'string' || !TEXT_OPERATORS.test(term.operator)) return undefined;
  const written = { term, value, source, isInRule };
  for (const check of CHECKS) {
    const slip = check(written);
    if (slip) return slip;
  }
  return undefined;
}

/** A value that one of `known` calls dead needs no second finding. */
export function valueFaults(rule: Pick<Rule, 'id'>, whole: Term, known: readonly Finding[] = []): Finding[] {
  const found = new Map<number, Finding>();
  for (const { term, at, code, message } of flaggedValues(whole)) {
    if (found.size >= MOST_FINDINGS) break;
    const place = pointingAt(rule, { ...term, at });
    if (code === 'suspect/white-space' || code === 'suspect/wildcard') {
      if (known.some(({ line, column }) => line === place.line && column === place.column)) continue;
    }
    found.set(at, { level: 'warning', code, message, ...place });
  }
  return [...found.values()];
}
