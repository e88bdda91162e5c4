import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clashes } from '../../../src/rules/lint/clashes.js';
import { partsOf } from '../../../src/rules/lint/goals.js';
import { satisfiable } from '../../../src/rules/solve/search.js';
import { group, not, predicate } from '../../../src/rules/term.js';

const fields = ['a', 'b'].map((path) => ({ path, kind: 'text', zero: '', read: (event) => event[path] || undefined }));
const leaf = fc
  .tuple(
    fc.constantFrom(...fields),
    fc.constantFrom('equals', 'contains', 'starts_with', 'ends_with', 'present'),
    fc.constantFrom('x', 'y', 'xy', 'yx', 'Xy', 'x/y', 'x*'),
    fc.boolean(),
  )
  .map(([field, operator, value, negated]) => {
    const term = operator === 'present' ? predicate(field, operator) : predicate(field, operator, value);
    return negated ? not(term) : term;
  });
const choice = fc.tuple(leaf, leaf).map((terms) => group('any', ...terms));

test('on plain text, the sieve loses no clash that the search alone would find', () => {
  const rules = fc.array(fc.oneof(leaf, leaf, choice), { minLength: 2, maxLength: 6 });
  const property = fc.property(rules, (terms) => {
    const whole = group('all', ...terms);
    const clashes = new Clashes();
    const found = clashes.mayBeIn(whole) && clashes.among(partsOf(whole, true)) !== undefined;
    expect(found).toBe(satisfiable(whole) === false);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
