import { describe, expect, test } from 'vitest';
import { decide } from '../../src/rules/decide.js';
import { conditionMutants } from '../../src/rules/mutate/conditions.js';
import { goalsOf, logicOf } from '../../src/rules/mutate/mutant.js';
import { satisfiable } from '../../src/rules/solve/search.js';
import { group, not, predicate } from '../../src/rules/term.js';
import { Player } from '../../src/rules/windows/player.js';

const field = (path) => ({ path, kind: 'text', read: (event) => event[path] });
const [user, host] = [field('user'), field('host')];
const logic = (term, window) => ({ kind: window ? 'count' : 'plain', accepts: () => true, stages: [{ term }], window });

describe('a selection that is used twice', () => {
  const admin = { ...not(predicate(user, 'one_of', 'root', 'admin')), kind: 'named', name: 'admin' };
  const on = (name) => predicate(host, 'equals', name);
  const rule = logic(group('any', group('all', admin, on('db')), group('all', not(admin), on('vault'))));
  const dropped = conditionMutants(rule, 1000).mutants.filter(({ change }) => change === 'drop-value');

  test('is mutated once, and changes at both uses', () => {
    expect(dropped.map(({ differs }) => differs.values)).toEqual([['root'], ['admin']]);
    const answers = (subject) => ['db', 'vault'].map((name) => decide(subject, { user: 'root', host: name }).matched);
    expect(answers(rule)).toEqual([true, false]);
    expect(answers(logicOf(rule, dropped[0]))).toEqual([false, true]);
  });

  test('can be told from its mutant at the second use alone', () => {
    const goals = goalsOf(rule, dropped[0]).map(({ term, wanted }) => (wanted ? term : not(term)));
    expect(satisfiable(group('all', ...goals, on('vault')))).toBe(true);
    expect(satisfiable(group('all', ...goals, on('web')))).toBe(false);
  });
});

describe('a player that is told how late an event can be', () => {
  const rule = logic(predicate(user, 'present'), { within: 10n, groupBy: [user], atLeast: 2, capacity: 100 });

  test('forgets idle groups, and fires as one that keeps them', () => {
    const [streaming, keeping] = [new Player(rule, 5n), new Player(rule)];
    let fired = 0;
    for (let number = 0; number < 5000; number += 1) {
      const event = { user: `user ${number % 3 === 0 ? number - 7 : number}` };
      const time = BigInt(number - (number % 6));
      const { fate } = streaming.push(event, time);
      expect(fate).toBe(keeping.push(event, time).fate);
      fired += fate === 'fired' ? 1 : 0;
    }
    expect(fired).toBeGreaterThan(500);
    expect(keeping.openWindows).toBeGreaterThan(3000);
    expect(streaming.openWindows).toBeLessThan(70);
  });
});
