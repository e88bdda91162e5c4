// Why a condition fails on an event that seems to meet it.
import { asRead, characterName, lookalikeOf } from '../../text/lookalikes.js';
import { listed } from '../../text/words.js';
import { answerOf } from '../decide.js';
import type { Event, Held } from '../field.js';
import type { Predicate } from '../term.js';
import type { Reason } from './reasons.js';

const BEYOND_PLAIN = /[^ -~]/;
const MOST_NAMED = 4;
const MOST_TRIED = 50;

/** Names the characters that are all that keeps the event from meeting the condition, if there are such. */
export function unseenDifference({ term, answer, held }: Reason, event: Event): string | undefined {
  if (term.kind !== 'predicate' || answer) return undefined;
  if (held === undefined) {
    const { path } = term.field;
    const key = Object.keys(event).find((name) => name !== path && asRead(name) === asRead(path));
    return key === undefined ? undefined : difference(["the rule's field name", path], ["the event's field name", key]);
  }
  const texts = [held].flat().filter((one): one is string => typeof one === 'string');
  const odd = (text: unknown): boolean => BEYOND_PLAIN.test(String(text));
  for (const text of texts.slice(0, MOST_TRIED)) {
    const values = odd(text) ? term.values : term.values.filter(odd);
    const value = values.find((one) => typeof one === 'string' && seemsToMeet(term, one, asRead(text)));
    if (value !== undefined) return difference(["the rule's value", String(value)], ["the event's value", text]);
  }
  return undefined;
}

function seemsToMeet(term: Predicate, value: string, held: Held): boolean {
  // With other characters, a regular expression might not compile.
  const values = [term.operator === 'regex' ? value : asRead(value)];
  return answerOf({ ...term, values, field: { ...term.field, read: () => held } }, {}) === true;
}

type Side = readonly [whose: string, text: string];

function difference(first: Side, second: Side): string | undefined {
  const has = ([whose, text]: Side, [, other]: Side, evenShared: boolean): string[] => {
    const names = [...new Set(text)]
      .filter((one) => (lookalikeOf(one) ?? /\p{M}/u.test(one)) && (evenShared || !other.includes(one)))
      .slice(0, MOST_NAMED)
      .map(characterName);
    return names.length > 0 ? [`${whose} has ${listed(names)}`] : [];
  };
  const [sides] = [false, true]
    .map((evenShared) => [...has(first, second, evenShared), ...has(second, first, evenShared)])
    .filter((some) => some.length > 0);
  return sides && `they only look alike: ${sides.join(', and ')}`;
}
