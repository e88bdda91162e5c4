import { describe, expect, it } from 'vitest';
import { COMMAND_LIMITS, completedWithin, GATE_LIMITS, mutatorOf } from '../support/core.js';
import { codes } from '../support/project.js';
import { catalogue } from '../support/mutation.js';
import { draftFile, family, match, noMatch, OUTCOME, USER } from '../support/rules.js';

const gate = (...rules) => catalogue(draftFile(...rules), 'mutation: all').gate();

const loose = {
  match: { any: ['adm', 'ops', 'svc', 'dev', 'dba'].map((prefix) => ({ field: USER, starts_with: prefix })) },
  tests: [match('one', { [USER]: 'admin' })],
};

describe('mutation in the gate', () => {
  it('gives the three most useful warnings of a rule, and says how many more there are', async () => {
    const findings = family(await gate(loose), 'mutant');
    expect(codes({ findings })).toEqual(Array(3).fill('mutant/condition-deleted'));
    expect(findings[2].message).toContain('`rulegate mutate` finds 2 more');
  });

  it('skips a rule whose case fails', async () => {
    const failing = { ...loose, tests: [noMatch('wrong', { [USER]: 'admin' })] };
    expect((await gate(failing, loose)).rules.mutation.rules.map(({ rule }) => rule)).toEqual(['r1']);
  });

  it('remembers a rule only while the settings that matter stay the same', () => {
    const mutate = mutatorOf(
      draftFile({ match: { field: OUTCOME, equals: 'failure' }, count: { at_least: 3, within: '1m' } }),
    );
    const first = mutate().findings;
    expect(mutate().findings).toEqual(first);
    expect(codes(mutate({ timelines: true }))).toContain('mutant/window');
  });

  it('names the rules that it had no steps left for', () => {
    const large = { match: { field: USER, one_of: Array.from({ length: 1000 }, (_, index) => `u${index}`) } };
    const { findings, report } = mutatorOf(draftFile(large, loose, loose))({ limits: { ...GATE_LIMITS, steps: 0 } });
    expect(report.rules).toHaveLength(1);
    expect(findings.at(-1)).toMatchObject({
      code: 'mutant/cut-short',
      rule: 'r1',
      message: expect.stringContaining('and 1 other'),
    });
  });

  it('fails the command that had no steps left, and writes nothing past them', async () => {
    const large = { match: { field: USER, one_of: Array.from({ length: 2000 }, (_, index) => `u${index}`) } };
    const { findings } = mutatorOf(draftFile(large, loose))({ limits: { ...COMMAND_LIMITS, steps: 0 } });
    expect(findings.at(-1)).toMatchObject({ level: 'error', code: 'limit/mutation', rule: 'r1' });
    const { counts, left } = await completedWithin(draftFile(large, loose), 0);
    expect(counts).toEqual([64, 1]);
    expect(left.get('r1')).toContain('limit on work');
  });

  it('says whose window a score leaves out', async () => {
    const text = draftFile(loose, { ...loose, count: { at_least: 3, within: '1m' } });
    expect((await catalogue(text).mutate()).rules.mutation.untimed).toEqual(['r1']);
    expect((await catalogue(text, 'timelines: true').mutate()).rules.mutation.untimed).toEqual([]);
  });
});
