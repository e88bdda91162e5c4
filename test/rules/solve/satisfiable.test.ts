import { describe, expect, it } from 'vitest';
import { all, any, canHold, not, on } from '../../support/core.js';

const port = on('authentication.network.source.port');
const user = on('authentication.user.name');
const outcome = on('authentication.outcome');
const eventClass = on('event_class');
const score = on({ path: 'score', kind: 'number', fractional: true });
const offset = on({ path: 'offset', kind: 'number', min: -10, max: 10 });
const flag = on({ path: 'flag', kind: 'truth' });

describe('satisfiable', () => {
  it.each(
    Object.entries({
      'a gap between whole numbers': all(port('above', 5), port('below', 6)),
      'below the range': port('below', 0),
      'above the range': port('above', 4294967295),
      'only zero': port('below', 1),
      'only zero, between signs': all(offset('above', -1), offset('below', 1)),
      'the zero choice': outcome('equals', 'unspecified'),
      'false, which reads as absent': flag('equals', false),
      'a value and no value': all(user('equals', 'a'), not(user('present'))),
      'a value and its exclusion': all(user('equals', 'a'), not(any(user('equals', 'a')))),
      'two values': all(user('equals', 'a'), not(not(user('equals', 'b')))),
      'a list with each value excluded': all(
        user('one_of', 'a', 'b'),
        not(user('equals', 'a')),
        not(user('equals', 'b')),
      ),
      'a bound inside an excluded one': all(port('above', 5), not(port('above', 1))),
      'a prefix inside an excluded one': all(user('starts_with', 'ab'), not(user('starts_with', 'a'))),
      'a suffix that holds excluded text': all(user('ends_with', 'abc'), not(user('contains', 'b'))),
      'every choice excluded': all(outcome('present'), not(outcome('one_of', 'success', 'failure'))),
      'no class': not(eventClass('present')),
      'no alternative left': all(
        any(user('equals', 'a'), port('equals', 0)),
        any(user('equals', 'b'), port('below', 1)),
      ),
      'one fraction, excluded': all(score('at_least', 0.5), score('at_most', 0.5), not(score('equals', 0.5))),
    }),
  )('is false of %s', (_, term) => expect(canHold(term)).toBe(false));

  it.each(
    Object.entries({
      'a gap between fractions': all(score('above', 5), score('below', 6), not(score('equals', 5.5))),
      'a negative number': offset('below', 0),
      'a port that production never carries': port('above', 70000),
      'an absent field': all(not(port('above', 5)), not(port('at_most', 5))),
      'pieces that must be kept apart': all(
        user('starts_with', 'a'),
        user('ends_with', 'b'),
        not(user('contains', 'ab')),
      ),
      'text that is neither prefix nor suffix': all(
        user('contains', 'a'),
        not(any(user('starts_with', 'a'), user('ends_with', 'a'))),
      ),
      'the last alternative': all(any(user('equals', 'a'), user('equals', 'b')), not(user('equals', 'a'))),
      'a truth field': flag('present'),
    }),
  )('is true of %s', (_, term) => expect(canHold(term)).toBe(true));

  it('gives up on twelve pigeons in eleven holes', () => {
    const holes = Array.from({ length: 11 }, (_, index) =>
      on({ path: `hole${index}`, kind: 'number', min: 0, max: 99 }),
    );
    const pigeons = Array.from({ length: 12 }, (_, index) => any(...holes.map((hole) => hole('equals', index + 1))));
    expect(canHold(all(...pigeons))).toBeUndefined();
  });
});
