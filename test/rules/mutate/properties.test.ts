// Mutants here are made anew on the YAML, and told apart by trying every event, so they share nothing with the search.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { BUILT_IN_CONTRACT } from '../../../src/seagull/contract/built-in.js';
import { liveForm } from '../../../src/rules/live.js';
import { decide } from '../../../src/rules/decide.js';
import { HOUR } from '../../../src/text/duration.js';
import { caseFailure } from '../../../src/rules/cases/run.js';
import { RunBudget } from '../../../src/rules/mutate/run-budget.js';
import { completed } from '../../../src/rules/mutate/complete.js';
import { byUse, gapFindings } from '../../../src/rules/mutate/findings.js';
import { logicOf } from '../../../src/rules/mutate/mutant.js';
import { mutate } from '../../../src/rules/mutate/mutate.js';
import { readRuleFile } from '../../../src/seagull/read/file.js';
import { satisfiable } from '../../../src/rules/solve/satisfiable.js';
import { AGENT, FILE, IP, PORT, ruleFile, TRANSPORT, USER } from '../../support/mutation.js';

const RUNS = { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 40) };
const engine = { window: HOUR, observations: 128, soleReader: true };
const setup = { contract: BUILT_IN_CONTRACT, timelines: true, engine };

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

const read = (rule) => readRuleFile(FILE, ruleFile(rule), setup);
const load = (rule) => read(rule).items[0].rule;

/** With cases that pass. The engine refuses some random rules as contradictions. */
function tested(logic, chosen) {
  const rule = load(logic);
  fc.pre(rule !== undefined);
  const tests = chosen.map((event, index) => ({
    name: `c${index}`,
    expect: decide(rule, event).matched ? 'match' : 'no_match',
    event,
  }));
  return tests.length > 0 ? { ...logic, tests } : logic;
}

const SWAPS = {
  equals: ['starts_with', 'contains'],
  starts_with: ['equals', 'contains'],
  contains: ['starts_with', 'equals'],
  ends_with: ['equals', 'contains'],
};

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
    const rule = load(written);
    const { gaps } = mutate(rule, setup);
    const cases = gapFindings(rule, gaps, Infinity).map(({ suggestion }) => parse(suggestion)[0]);
    const pasted = load({ ...written, tests: [...(written.tests ?? []), ...cases] }).cases.slice(chosen.length);
    expect(pasted).toHaveLength(gaps.length);
    for (const [index, { mutants }] of byUse(gaps).entries()) {
      expect(caseFailure(rule, pasted[index], engine)).toBeNull();
      for (const mutant of mutants)
        expect(caseFailure({ ...rule, ...logicOf(rule, mutant) }, pasted[index], engine)).not.toBeNull();
      for (const [path, value] of Object.entries(cases[index].event ?? cases[index].shared)) {
        expect(liveForm(BUILT_IN_CONTRACT.fields.get(path), value)).toBe(value);
      }
    }
  });
  fc.assert(property, RUNS);
});

it('misses no change that some event can tell', () => {
  const property = fc.property(plainRules, events, (logic, chosen) => {
    const { rule } = completed(read(tested(logic, chosen)), new Set(['r0']), setup, new RunBudget(Infinity)).file
      .items[0];
    const answers = EVENTS.map((event) => decide(rule, event).matched);
    for (const match of changesOf(logic.match)) {
      const mutant = load({ match });
      if (!mutant || rule.cases.some((test) => caseFailure(mutant, test, engine))) continue;
      expect(
        EVENTS.find((event, index) => decide(mutant, event).matched !== answers[index]),
        JSON.stringify(match),
      ).toBeUndefined();
    }
  });
  fc.assert(property, RUNS);
});

it('leaves no survivor once the cases of a count or a sequence are written', () => {
  const property = fc.property(windowRules, events, (logic, chosen) => {
    const { file, left } = completed(read(tested(logic, chosen)), new Set(['r0']), setup, new RunBudget(Infinity));
    expect([[...left], mutate(file.items[0].rule, setup).survived]).toEqual([[], 0]);
  });
  fc.assert(property, RUNS);
});

it('never calls a term impossible that some event meets', () => {
  const property = fc.property(plainRules, (logic) => {
    const rule = load(tested(logic, []));
    const met = EVENTS.some((event) => decide(rule, event).matched);
    expect(satisfiable(rule.stages[0].term, rule.class)).toEqual(met || expect.any(Boolean));
  });
  fc.assert(property, RUNS);
});
