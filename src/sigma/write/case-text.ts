// A case as YAML that reads back unchanged, in version 1.1 as in 1.2.
import type { Event } from '../../rules/field.js';
import { expectsMatch, fieldLines, type Spelling, testLines } from '../../rules/mutate/case-text.js';
import type { NewCase } from '../../rules/mutate/mutant.js';
import type { Rule } from '../../rules/rule.js';
import { SECOND } from '../../text/duration.js';
import { type Indentation, itemLines, USUAL_INDENTATION } from '../../yaml/append.js';
import { EXEMPLARS_KEY } from '../cases/exemplars.js';
import { PYYAML } from '../yaml.js';

const PLAIN = /^[a-z_][\w ./,@()-]*(?<! )$/i;
/** What YAML takes only as an escape, or reads as a line break, and what a reader of the file could not see. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]/gu;

function scalar(value: unknown): string {
  // YAML 1.1 reads an exponent only after a point.
  if (typeof value === 'number') return String(value).replace(/^(-?\d)e/, '$1.0e');
  if (typeof value === 'string' && value.search(UNPRINTABLE) < 0) {
    return PLAIN.test(value) && PYYAML.typeOf(value, true, undefined) === 'text'
      ? value
      : `'${value.replaceAll("'", "''")}'`;
  }
  return JSON.stringify(value).replace(UNPRINTABLE, escaped);
}

function escaped(character: string): string {
  const digits = (character.codePointAt(0) ?? 0).toString(16);
  return digits.length > 4 ? `\\U${digits.padStart(8, '0')}` : `\\u${digits.padStart(4, '0')}`;
}

const SPELLING: Spelling = { key: scalar, value: scalar };

export function hasExemplars({ cases }: Rule): boolean {
  return cases.some(({ part }) => part.includes(EXEMPLARS_KEY));
}

/** The lines of one item of the list that the rule keeps its cases in, starting at the margin. */
export function caseLines(test: NewCase, rule: Rule, style: Indentation = USUAL_INDENTATION): string[] {
  return hasExemplars(rule) ? exemplarLines(test, style) : testLines(test, SPELLING, style);
}

function exemplarLines({ name, witness }: NewCase, style: Indentation): string[] {
  const head = [`name: ${scalar(name)}`, `expect: ${expectsMatch(witness) ? 'match' : 'no-match'}`];
  const eventLines = (event: Event): string[] => ['event:', ...fieldLines(event, SPELLING, style)];
  if (witness.kind === 'event') return itemLines([...head, ...eventLines(witness.event)], style);
  const steps = witness.bursts.flatMap(({ event, time, repeat, every }) =>
    Array.from({ length: repeat }, (_, index) =>
      itemLines([`offset: ${(time + BigInt(index) * every) / SECOND}s`, ...eventLines(event)], style),
    ).flat(),
  );
  return itemLines([...head, 'events:', ...steps.map((line) => style.listed + line)], style);
}
