// Keeps drafted cases away from flagged values, so that following a suggestion never pins a mistake.
import { memoised } from '../../../text/collections.js';
import { asRead } from '../../../text/lookalikes.js';
import type { SourceText } from '../../../text/source-text.js';
import { answerOf } from '../../decide.js';
import type { Event } from '../../field.js';
import { ignoresIn } from '../../ignores.js';
import type { Logic } from '../../rule.js';
import type { Predicate } from '../../term.js';
import { type FlaggedValue, flaggedValues } from './values.js';

/** `alone` is its condition with no other value. */
export interface OpenFlag extends FlaggedValue {
  readonly alone: Predicate;
}

const SHORTEST_LIKENESS = 3;

/** The rule's flagged values that no `# rulegate-ignore` says are meant. */
export const openFlags = memoised((rule: Logic): readonly OpenFlag[] =>
  rule.stages
    .flatMap(({ term }) => flaggedValues(term))
    .filter(({ term: { file }, code, at }) => !ignoredIn(file).has(`${code} ${file.line(at)}`))
    .map((flag) => ({ ...flag, alone: { ...flag.term, values: [flag.value], valuesAt: [flag.at] } })),
);

const ignoredIn = memoised((source: SourceText): ReadonlySet<string> => {
  const ignores = ignoresIn({ source, items: [] }).filter(({ fault }) => fault === undefined);
  return new Set(ignores.map(({ code, target }) => `${code} ${target}`));
});

export function meets({ alone }: OpenFlag, event: Event): boolean {
  return answerOf(alone, event) === true;
}

/**
 * Whether the event has the value, or nearly. A case that expects no match for the right spelling pins the mistake
 * as much as one that expects a match for the wrong one.
 */
export function isAround(flag: OpenFlag, event: Event): boolean {
  const held = [flag.term.field.read(event)].flat();
  if (meets(flag, event) || held.includes(flag.value)) return true;
  const letters = lettersOf(flag.value);
  return (
    letters.length >= SHORTEST_LIKENESS &&
    held.some((one) => typeof one === 'string' && lettersOf(one).includes(letters))
  );
}

function lettersOf(value: unknown): string {
  return asRead(String(value))
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
