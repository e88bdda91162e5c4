import { describe, expect, it } from 'vitest';
import { catalogue, survivors } from '../support/mutation.js';
import { codes, project } from '../support/project.js';
import { family, FILE, IP, match, noMatch, rule, ruleFile, USER } from '../support/rules.js';

const outside = (...prefixes) => ({
  all: [
    { field: USER, one_of: ['root', 'admin'] },
    ...prefixes.map((starts_with) => ({ not: { field: IP, starts_with } })),
  ],
});
const tests = [match('root', { [USER]: 'root', [IP]: '203.0.113.10' })];
const other = rule({ id: 'other', match: outside('10.'), tests: undefined });
const branch = (was, is, settings = '') =>
  project({ '.github/rulegate.yml': settings })
    .commit({ [FILE]: ruleFile(rule({ id: 'a', ...was }), other) })
    .write({ [FILE]: ruleFile(rule({ id: 'a', ...was, revision: 2, ...is }), other) });

describe('mutate --base', () => {
  it('writes just the cases that show the change, after which the gate passes', async () => {
    const repository = branch({ match: outside('10.1.', '172.16.'), tests }, { match: outside('10.', '172.') });
    expect((await repository.gate({ base: 'main' })).verdict).toBe('fail');
    const shown = await repository.mutate({ base: 'main' });
    expect([shown.verdict, family(shown, 'change').length]).toEqual(['pass', 2]);

    const written = await repository.mutate({ base: 'main', write: true });
    expect(written.rules.cases.map(({ rule: id }) => id)).toEqual(['a', 'a', 'a']);
    const after = await repository.gate({ base: 'main' });
    expect([after.verdict, family(after, 'change'), after.rules.untested]).toEqual(['pass', [], ['other']]);
  });

  it('gives a touched rule a case where the gate asks for one', async () => {
    const repository = branch(
      { match: outside('10.'), tests: undefined },
      { severity: 'critical' },
      'untested: fail-changed',
    );
    await repository.mutate({ base: 'main', write: true });
    expect((await repository.gate({ base: 'main' })).verdict).toBe('pass');
  });

  it('passes a branch that touched no rule', async () => {
    const report = await project()
      .commit({ [FILE]: ruleFile(other) })
      .mutate({ base: 'main', write: true, minScore: 100 });
    expect([report.verdict, codes(report)]).toEqual(['pass', []]);
  });
});

describe("the gate's mutant warnings", () => {
  it('leave out unedited conditions, and what the change already suggests', async () => {
    const report = await branch({ match: outside(), tests }, { match: outside('192.168.') }).gate({ base: 'main' });
    expect(report.rules.mutation.survived).toBeGreaterThan(0);
    expect(codes(report).filter((code) => /^(change|mutant)/.test(code))).toEqual(['change/narrowed']);
  });

  it('name what a deleted case pinned', async () => {
    const inside = noMatch('inside', { [USER]: 'root', [IP]: '10.0.0.5' });
    const report = await branch({ match: outside('10.'), tests: [...tests, inside] }, { revision: 1, tests }).gate({
      base: 'main',
    });
    expect(survivors(report).map(({ message }) => message)).toEqual([
      expect.stringContaining('this exclusion is deleted'),
    ]);
  });

  it('say beside the score that it leaves out a threshold', () => {
    const counting = (at_least) => ({ match: outside(), tests, count: { at_least, within: '1m' } });
    const repository = branch(counting(5), counting(6));
    for (const format of ['pretty', 'markdown']) {
      expect(repository.cli(['--base', 'main', '--format', format]).stdout).toMatch(
        /%\\?\); the threshold, window or order is not in the score/,
      );
    }
  });
});

it('moves a fractional bound in its last digit', async () => {
  const contract = `syntax = "proto3";
enum EventClass { EVENT_CLASS_UNSPECIFIED = 0; EVENT_CLASS_JOB = 1; }
message Event { EventClass event_class = 1; oneof body { Job job = 2; } }
message Job { double score = 1; }`;
  const cases = [match('high', { 'job.score': 0.99 }), noMatch('low', { 'job.score': 0.01 })];
  const text = ruleFile(rule({ class: 'job', match: { field: 'job.score', at_least: 0.8 }, tests: cases }));
  const report = await catalogue(text, 'contract: e.proto', { 'e.proto': contract }).mutate();
  expect(survivors(report).map(({ message }) => /from \S+ to [\d.]+/.exec(message)[0])).toEqual([
    'from 0.8 to 0.9',
    'from 0.8 to 0.7',
  ]);
});
