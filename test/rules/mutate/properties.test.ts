// Mutants here are made anew on the YAML, and told apart by trying every event, so they share nothing with the search.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import * as library from '../../../src/library/index.js';
import { canHold, casesIn, liveValue, offersFor, termIn } from '../../support/core.js';
import { codes } from '../../support/project.js';
import { catalogue } from '../../support/mutation.js';
import { AGENT, draftFile, FILE, IP, PORT, TRANSPORT, USER } from '../../support/rules.js';

const RUNS = { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 40) };
const OPTIONS = { timelines: true, engine: { sole_reader: true } };

const DOMAIN = {
  [USER]: [undefined, 'a', 'b', 'ab', 'ba', 'ax', 'xa', 'abx', 'xab', 'xabx', 'axb', 'bxa', 'xbx', 'x'],
  [PORT]: [undefined, 1, 2, 3, 4, 5],
  [TRANSPORT]: [undefined, 'tcp', 'udp'],
  [IP]: [undefined, '10.0.0.1', '10.0.0.12', '10.1.0.1', '110.0.0.1', '8.10.1.1', '8.8.8.8'],
};
const EVENTS = Object.entries(DOMAIN).reduce(
  (events, [path, values]) =>
    events.flatMap((event) => values.map((value) => (value ? { ...event, [path]: value } : event))),
  [{}],
);

const on = (field, operators, values) =>
  fc
    .tuple(fc.constantFrom(...operators), fc.constantFrom(...values))
    .map(([operator, value]) => ({ field, [operator]: value }));
const predicates = fc.oneof(
  on(USER, ['equals', 'starts_with', 'ends_with', 'contains'], ['a', 'b', 'ab']),
  on(
    USER,
    ['one_of'],
    [
      ['a', 'b'],
      ['ab', 'a', 'ba'],
    ],
  ),
  on(PORT, ['equals', 'above', 'at_least', 'below', 'at_most'], [1, 2, 3]),
  on(TRANSPORT, ['equals'], ['tcp', 'udp']),
  on(IP, ['starts_with', 'contains'], ['10.', '10.1.']),
  on(IP, ['equals'], ['10.0.0.1']),
  fc.constantFrom(USER, PORT).map((field) => ({ field, present: true })),
);
const termsOf = (depth) => {
  if (depth === 0) return predicates;
  const inner = termsOf(depth - 1);
  const items = fc.array(inner, { minLength: 1, maxLength: 3 });
  return fc.oneof(predicates, fc.record({ not: inner }), fc.record({ all: items }), fc.record({ any: items }));
};
const plain = (term) => JSON.parse(JSON.stringify(term));
const events = fc.array(fc.constantFrom(...EVENTS.slice(1)), { maxLength: 3 });
const plainRules = termsOf(3).map((term) => ({ match: plain(term) }));
const window = { within: fc.constantFrom('1m', '2s', '500ms'), group_by: fc.subarray([USER, AGENT, PORT]) };
const stages = fc
  .array(termsOf(1), { minLength: 2, maxLength: 3 })
  .map((terms) => terms.map((match, index) => ({ name: `s${index}`, match })));
const windowRules = fc
  .oneof(
    fc.record({ match: termsOf(1), count: fc.record({ at_least: fc.integer({ min: 2, max: 9 }), ...window }) }),
    fc.record({ sequence: fc.record({ stages, ...window }) }),
  )
  .map(plain);

const load = (rule) => library.load({ [FILE]: draftFile(rule) }, OPTIONS).rules[0];
const matches = (rule, event) => library.decide(rule, event).matched;
const passesItsCases = (rule) =>
  library.check({ [FILE]: draftFile(rule) }, OPTIONS).rules.cases.every(({ pass }) => pass);

/** Runs `mutate --write`. */
async function completed(rule) {
  const repo = catalogue(draftFile(rule), JSON.stringify(OPTIONS));
  const report = await repo.mutate({ write: true });
  return { report, tests: parse(repo.read(FILE)).rules[0].tests };
}

/** With cases that pass. The engine refuses some random rules as contradictions. */
function tested(logic, chosen) {
  const rule = load(logic);
  fc.pre(rule !== undefined);
  const tests = chosen.map((event, index) => ({
    name: `c${index}`,
    expect: matches(rule, event) ? 'match' : 'no_match',
    event,
  }));
  return tests.length > 0 ? { ...logic, tests } : logic;
}

const SWAPS = { starts_with: ['equals'], contains: ['equals'], ends_with: ['equals'] };

function* changesOf(term) {
  yield { not: term };
  if (term.not) {
    yield term.not;
    for (const not of changesOf(term.not)) yield { not };
  } else if (term.field) {
    const { field } = term;
    const [operator, value] = Object.entries(term).find(([key]) => key !== 'field');
    if (operator === 'one_of') yield* value.map((_, index) => ({ field, one_of: value.toSpliced(index, 1) }));
    if (field === USER || field === IP) yield* (SWAPS[operator] ?? []).map((other) => ({ field, [other]: value }));
    if (field === PORT && /^(a|b)/.test(operator)) yield* [-1, 1].map((step) => ({ field, [operator]: value + step }));
  } else {
    const [[kind, items]] = Object.entries(term);
    yield { [kind === 'all' ? 'any' : 'all']: items };
    for (const [index, item] of items.entries()) {
      if (items.length > 1) yield { [kind]: items.toSpliced(index, 1) };
      for (const changed of changesOf(item)) yield { [kind]: items.with(index, changed) };
    }
  }
}

it('offers only live cases that load, pass on the rule and fail on their mutants', () => {
  const property = fc.property(fc.oneof(plainRules, windowRules), events, (logic, chosen) => {
    const written = tested(logic, chosen);
    const offers = offersFor(draftFile(written));
    const tests = [...(written.tests ?? []), ...offers.map(({ offered }) => offered)];
    const pasted = casesIn(draftFile({ ...written, tests })).slice(chosen.length);
    expect(pasted).toHaveLength(offers.length);
    for (const [index, { offered, passes, mutants }] of offers.entries()) {
      expect(passes(pasted[index])).toBe(true);
      for (const passesOnMutant of mutants) expect(passesOnMutant(pasted[index])).toBe(false);
      for (const [path, value] of Object.entries(offered.event ?? offered.shared)) {
        expect(liveValue(path, value)).toBe(value);
      }
    }
  });
  fc.assert(property, RUNS);
});

it('misses no change that some event can tell', async () => {
  const property = fc.asyncProperty(plainRules, events, async (logic, chosen) => {
    const { tests } = await completed(tested(logic, chosen));
    const rule = load({ ...logic, tests });
    const answers = EVENTS.map((event) => matches(rule, event));
    for (const match of changesOf(logic.match)) {
      // A change that the engine refuses runs no case, and does not load either.
      const mutant = passesItsCases({ match, tests }) && load({ match });
      if (!mutant) continue;
      expect(
        EVENTS.find((event, index) => matches(mutant, event) !== answers[index]),
        JSON.stringify(match),
      ).toBeUndefined();
    }
  });
  await fc.assert(property, RUNS);
});

it('leaves no survivor once the cases of a count or a sequence are written', async () => {
  const property = fc.asyncProperty(windowRules, events, async (logic, chosen) => {
    const { report } = await completed(tested(logic, chosen));
    expect(codes(report)).not.toContain('mutant/not-written');
    expect(report.rules.mutation.survived).toBe(0);
  });
  await fc.assert(property, RUNS);
});

it('never calls a term impossible that some event meets', () => {
  const property = fc.property(plainRules, (logic) => {
    const rule = load(tested(logic, []));
    const met = EVENTS.some((event) => matches(rule, event));
    expect(canHold(termIn(draftFile(logic)))).toEqual(met || expect.any(Boolean));
  });
  fc.assert(property, RUNS);
});
