import { describe, expect, test } from 'vitest';
import { check as checkFiles } from '../../src/library/index.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { codes, project } from '../support/project.js';
import { check, FILE, family, loginFile, logins, PROTOCOL, ruleText, USER } from '../support/rules.js';

const SETTINGS = '.github/rulegate.yml';
const DEAD = `match: { field: ${PROTOCOL}, equals: SSH }`;
const IGNORE = '# rulegate-ignore quiet/dead-condition: the lab keeps case';
const levelsOf = (report) => Object.fromEntries(report.findings.map(({ code, level }) => [code, level]));

describe('levels', () => {
  test('raise, lower and drop findings, and a code beats its family', async () => {
    const raised = await check(loginFile({ tests: undefined }), { levels: { untested: 'error' } });
    expect([raised.verdict, levelsOf(raised)]).toEqual(['fail', { 'untested/no-cases': 'error' }]);
    const levels = { quiet: 'error', 'quiet/dead-condition': 'notice', untested: 'off' };
    const lowered = await check(ruleText(DEAD), { levels });
    expect([lowered.verdict, levelsOf(lowered)]).toEqual(['pass', { 'quiet/dead-condition': 'notice' }]);
  });

  test.each([
    ['case: warning', /line 2: `levels` cannot lower `case`/],
    ['refused/syntax: off', /cannot lower `refused\/syntax`/],
    ['change/rule-remvoed: error', /line 2.*Did you mean `change\/rule-removed`/],
    ['constructor: error', /no code or family/],
    ['mutant: fatal', /line 2.*`off`/],
  ])('%s is a wrong setting', async (line, message) => {
    await expect(project({ [FILE]: loginFile(), [SETTINGS]: `levels:\n  ${line}\n` }).gate()).rejects.toThrow(message);
  });

  test.each([
    ['{}', '{ change/same-revision: warning }', 1],
    ['{}', '{ mutant: off }', 1],
    ['{ change/rule-removed: error }', '{}', 1],
    ['{}', '{ change/rule-removed: error, mutant: warning }', 0],
    ['{ mutant: off }', '{}', 0],
  ])('from %s to %s gives %i warning of loosening', async (before, after, count) => {
    const repo = project({ [FILE]: loginFile() }).commit({ [SETTINGS]: `levels: ${before}` });
    const report = await repo.write({ [SETTINGS]: `levels: ${after}` }).gate({ base: 'main' });
    expect(codes(report)).toEqual(Array(count).fill('change/settings-loosened'));
  });

  test('a change cannot turn off the warning about itself', async () => {
    const repo = project({ [FILE]: loginFile() }).commit();
    const report = await repo.write({ [SETTINGS]: 'levels: { change: off }' }).gate({ base: 'main' });
    expect(codes(report)).toEqual(['change/settings-loosened']);
  });

  test('hold in mutate, export and the library, but do not undo --min-score', async () => {
    const files = { [FILE]: loginFile({ tests: undefined }) };
    const repo = project({ ...files, [SETTINGS]: 'levels: { untested: error, mutant: off }' });
    expect(levelsOf(await repo.mutate({ minScore: 50 }))).toEqual({
      'untested/no-cases': 'error',
      'mutant/low-score': 'error',
    });
    expect(codes(await repo.export('out'))).toEqual(['untested/no-cases']);
    expect(checkFiles(files, { levels: { untested: 'error' } }).verdict).toBe('fail');
  });
});

describe('an ignore', () => {
  test.each([
    ['on its line', ruleText(`${DEAD} ${IGNORE}`)],
    ['alone on the line above', ruleText(`${IGNORE}\n${DEAD}`)],
    ['with CRLF and a byte-order mark', `\ufeff${ruleText(`${IGNORE}\n${DEAD}`).replaceAll('\n', '\r\n')}`],
    ['in a stack', ruleText(`${IGNORE}\n# rulegate-ignore mutant/operator: meant\n${DEAD}`)],
    [
      'after a block scalar',
      ruleText(`${IGNORE}\n${DEAD}`)
        .replace(/ +description: .*\n/, '')
        .replace('    #', '    description: |\n      Text\n    #'),
    ],
  ])('silences a finding %s', async (_, text) => {
    expect(codes(await check(text))).toEqual(['untested/no-cases']);
    expect(codes(checkFiles({ [FILE]: text }))).toEqual(['untested/no-cases']);
  });

  test.each([`"a ${IGNORE}"`, `|\n      ${IGNORE}`, `'a\n      ${IGNORE}'`])('is no comment in %j', async (scalar) => {
    const text = ruleText(`description: ${scalar}\n${DEAD}`).replace(/ {4}description: Some.*\n/, '');
    expect(codes(await check(text))).toEqual(['quiet/dead-condition', 'untested/no-cases']);
  });

  test.each([
    [`${IGNORE}\n\n${DEAD}`, /no `quiet\/dead-condition` on its line/],
    [`${DEAD} # rulegate-ignore quiet/dead-condition`, /no reason/],
    [`${DEAD} # rulegate-ignore quiet/dead-conditon: x`, /Did you mean/],
    [`${DEAD} # rulegate-ignore case/matched: x`, /cannot be ignored/],
  ])('that silences nothing is a notice: %j', async (rest, message) => {
    const report = await check(ruleText(rest));
    expect(report.verdict).toBe('fail');
    expect(family(report, 'ignore')).toMatchObject([{ level: 'notice', message: expect.stringMatching(message) }]);
  });

  test('cannot silence a failing case', async () => {
    const text = loginFile({ tests: logins('nobody') }).replaceAll('\n', ' # rulegate-ignore case/not_matched: x\n');
    expect(codes(await check(text))).toContain('case/not_matched');
  });

  test('is listed in the summary only while it is new', async () => {
    const repo = project({ [FILE]: loginFile() }).commit();
    const text = ruleText(`match: { field: ${USER}, equals: x }`).replace(
      'root.login',
      '$& # rulegate-ignore untested/no-cases: later',
    );
    const added = await repo.write({ 'rules/b.yml': text }).report({ base: 'main' });
    expect(added.rules.comparison.ignores).toEqual([
      { file: 'rules/b.yml', line: 3, code: 'untested/no-cases', reason: 'later' },
    ]);
    expect(renderMarkdown(added)).toMatch(/New ignores \(1\)[^]*later/);
    const moved = await repo.commit().write({ 'rules/b.yml': null, 'rules/c.yml': text }).gate({ base: 'main' });
    expect(moved.rules.comparison.ignores).toBeUndefined();
  });
});
