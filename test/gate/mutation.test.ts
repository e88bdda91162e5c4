import { describe, expect, it } from 'vitest';
import { COMMAND_LIMITS, mutationFindings } from '../../src/gate/mutation.js';
import { BUILT_IN_CONTRACT } from '../../src/seagull/contract/built-in.js';
import { HOUR } from '../../src/text/duration.js';
import { RunBudget } from '../../src/rules/mutate/run-budget.js';
import { completed } from '../../src/rules/mutate/complete.js';
import { readRuleFile } from '../../src/seagull/read/file.js';
import { codes } from '../support/project.js';
import { catalogue, FILE, match, noMatch, OUTCOME, ruleFile, USER } from '../support/mutation.js';

const engine = { window: HOUR, observations: 128, soleReader: false };
const policy = { contract: BUILT_IN_CONTRACT, timelines: false, engine, mustHaveCases: () => false };
const load = (...rules) => readRuleFile(FILE, ruleFile(...rules), policy).items.map(({ rule }) => rule);

const loose = {
  match: { any: ['adm', 'ops', 'svc', 'dev', 'dba'].map((prefix) => ({ field: USER, starts_with: prefix })) },
  tests: [match('one', { [USER]: 'admin' })],
};

describe('mutation in the gate', () => {
  it('gives the three most useful warnings of a rule, and says how many more there are', () => {
    const outcome = mutationFindings(load(loose), policy);
    expect(codes(outcome)).toEqual(Array(3).fill('mutant/condition-deleted'));
    expect(outcome.findings[2].message).toContain('`rulegate mutate` finds 6 more');
  });

  it('skips a rule whose case fails', () => {
    const failing = { ...loose, tests: [noMatch('wrong', { [USER]: 'admin' })] };
    expect(mutationFindings(load(failing, loose), policy).report.rules.map(({ rule }) => rule)).toEqual(['r1']);
  });

  it('remembers a rule only while the settings that matter stay the same', () => {
    const rules = load({ match: { field: OUTCOME, equals: 'failure' }, count: { at_least: 3, within: '1m' } });
    const [first] = mutationFindings(rules, policy).findings;
    expect(mutationFindings(rules, policy).findings[0]).toBe(first);
    expect(codes(mutationFindings(rules, { ...policy, timelines: true }))).toContain('mutant/window');
  });

  it('names the rules that it had no steps left for', () => {
    const large = { match: { field: USER, one_of: Array.from({ length: 1000 }, (_, index) => `u${index}`) } };
    const { findings, report } = mutationFindings(load(large, loose, loose), policy, { findings: 3, steps: 0 });
    expect(report.rules).toHaveLength(1);
    expect(findings.at(-1)).toMatchObject({
      code: 'mutant/cut-short',
      rule: 'r1',
      message: expect.stringContaining('and 1 other'),
    });
  });

  it('fails the command that had no steps left, and writes nothing past them', () => {
    const large = { match: { field: USER, one_of: Array.from({ length: 2000 }, (_, index) => `u${index}`) } };
    const { findings } = mutationFindings(load(large, loose), policy, { ...COMMAND_LIMITS, steps: 0 });
    expect(findings.at(-1)).toMatchObject({ level: 'error', code: 'limit/mutation', rule: 'r1' });
    const before = readRuleFile(FILE, ruleFile(large, loose), policy);
    const { file, left } = completed(before, new Set(['r0', 'r1']), policy, new RunBudget(0));
    expect(file.items.map(({ rule }) => rule.cases.length)).toEqual([64, 1]);
    expect(left.get('r1')).toContain('limit on work');
  });

  it('says whose window a score leaves out', async () => {
    const text = ruleFile(loose, { ...loose, count: { at_least: 3, within: '1m' } });
    expect((await catalogue(text).mutate()).rules.mutation.untimed).toEqual(['r1']);
    expect((await catalogue(text, 'timelines: true').mutate()).rules.mutation.untimed).toEqual([]);
  });
});
