import { describe, expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { family, loginFile, rule, ruleFile } from '../support/rules.js';

const SETTINGS = '.github/rulegate.yml';
const [A, B] = ['rules/a.yml', 'rules/host/b.yml'];
const pair = (changes = {}) => ruleFile(rule({ id: 'b.one', ...changes }), rule({ id: 'b.two', ...changes }));
/** The rules here differ only in their ids. */
const QUIET = 'mutation: off\nlevels: { suspect/same-logic: off }';
const fresh = loginFile({ id: 'fresh' });

async function after(change, base = {}) {
  const repo = project({ [A]: loginFile(), [B]: pair(), [SETTINGS]: QUIET, ...base }).commit();
  return repo.write(change).gate({ base: 'main' });
}
const changes = (report) => family(report, 'change').filter(({ code }) => code !== 'change/settings-loosened');
const errors = (report) => report.findings.filter(({ level }) => level === 'error').map(({ code }) => code);

describe('an active rule that a change leaves unchecked', () => {
  test.each([
    ['moved out', { [B]: null, 'host/b.yml': pair() }, 'host/b.yml'],
    ['pasted into another file', { [B]: null, 'old.txt': pair({ revision: 2 }) }, 'old.txt'],
    ['renamed', { [B]: null, [`${B}.bak`]: pair() }, `${B}.bak`],
    ['excluded', { [SETTINGS]: 'exclude: [rules/host]' }, B],
    ['dropped from the rule paths', { [SETTINGS]: `rules: [${A}]` }, B],
    ['added as .YML', { 'rules/c.YML': fresh }, 'rules/c.YML'],
    ['added as .ymal beside a glob', { [SETTINGS]: 'rules: [rules/**/*.yml]', 'rules/c.ymal': fresh }, 'rules/c.ymal'],
    ['added after the end of a document', { [A]: `${loginFile()}...\n${fresh}` }, A],
    ['added with no ending', { 'rules/c': fresh }, 'rules/c'],
    ['added behind a link', { 'shared/c.yml': fresh, 'rules/shared': { link: '../shared' } }, 'shared/c.yml'],
  ])('fails the gate when %s', async (_, change, file) => {
    const report = await after(change);
    expect(changes(report)).toMatchObject([{ level: 'error', code: 'change/rule-unchecked', file }]);
    expect(codes(report)).not.toContain('quiet/skipped-file');
  });

  test('fails the gate when the settings drop all rules', async () => {
    const report = await after({ [SETTINGS]: 'rules: []' });
    expect(changes(report).map(({ file }) => file)).toEqual([A, B]);
  });

  test.each([
    ['a backup of a checked file', { [`${B}~`]: pair() }],
    ['an example elsewhere', { 'docs/c.yml': fresh }],
    ['a draft in a skipped file', { 'rules/c.txt': loginFile({ id: 'c', status: 'draft' }) }],
    ['a note', { 'rules/README.md': '# Rules\n\n- id: a\n' }],
    ['a move among the rule files', { [B]: null, 'rules/b.yml': pair() }],
  ])('is not seen in %s', async (_, change) => {
    expect((await after(change)).findings).toEqual([]);
  });

  test('passes with an ignore in its new place, which the other gate leaves alone', async () => {
    const moved = { [B]: null, 'other/b.yml': `# rulegate-ignore change/rule-unchecked: the other gate\n${pair()}` };
    const repo = project({ [A]: loginFile(), [B]: pair(), [SETTINGS]: QUIET })
      .commit()
      .write(moved);
    const report = await repo.gate({ base: 'main' });
    expect([codes(report), report.rules.comparison.ignores.length]).toEqual([[], 1]);
    expect(codes(await repo.gate({ base: 'main', overrides: { rules: ['other'] } }))).not.toContain('ignore/unused');
  });

  test('is only a warning in a change that does not touch it', async () => {
    const standing = { 'rules/c.ymal': fresh, 'shared/d.yml': fresh, 'rules/shared': { link: '../shared' } };
    const report = await after({ 'README.md': 'x' }, standing);
    expect([report.verdict, codes(report)]).toEqual(['pass', ['quiet/skipped-file', 'quiet/skipped-file']]);
  });
});

describe('what is plain in the diff', () => {
  test.each([{ [B]: null }, { [B]: null, 'old/b.yml': pair({ status: 'disabled' }) }])(
    'is one warning for a file',
    async (change) => {
      expect((await after(change)).findings).toMatchObject([
        { level: 'warning', code: 'change/rule-removed', message: expect.stringMatching(/b\.one.*b\.two/) },
      ]);
    },
  );

  test.each([
    [{ [A]: loginFile({ tests: undefined }) }, []],
    [{ [A]: loginFile({ tests: undefined, revision: 2, status: 'disabled' }) }, []],
    [{ [A]: loginFile({ tests: undefined, revision: 2, severity: 'low' }) }, ['change/cases-removed']],
    [{ [A]: loginFile({ tests: undefined }), [B]: null }, ['change/no-cases-left']],
    [{ [A]: loginFile({ revision: 2, status: 'disabled' }), [B]: null }, ['change/no-active-rules']],
    [{ [A]: `${loginFile()}# ${'x'.repeat(2 ** 20)}\n` }, ['quiet/too-large-to-publish']],
  ])('fails only when it leaves nothing to rely on (%#)', async (change, expected) => {
    expect(errors(await after(change))).toEqual(expected);
  });
});

describe('a Sigma rule', () => {
  const sigma = (id, tool = id, more = `tests: [{ name: ${tool}, expect: match, event: { Image: ${tool} } }]`) =>
    `title: ${id}\nlogsource: { product: linux }\ndetection: { it: { Image: ${tool} }, condition: it }\n${more}\n`;
  const base = { [A]: sigma('a'), [B]: sigma('b') };

  test.each([
    ['moves out', { [B]: null, 'b.yml': sigma('b') }, 'b.yml'],
    ['is excluded', { [SETTINGS]: 'exclude: [rules/host]' }, B],
    ['moves out under a new id', { [B]: null, 'b.yml': sigma('new', 'b') }, 'b.yml'],
    ['moves out while its like is added', { [B]: sigma('new', 'b'), 'b.yml': sigma('b') }, 'b.yml'],
    ['is added as .YML, with a copied id', { 'rules/c.YML': sigma('a', 'c') }, 'rules/c.YML'],
    ['moves out, and shared its id', { [B]: null, 'b.yml': sigma('a', 'b') }, 'b.yml', { [B]: sigma('a', 'b') }],
  ])('fails the gate when it %s', async (_, change, file, before) => {
    const found = changes(await after(change, { ...base, ...before }));
    expect(found.filter(({ code }) => code !== 'change/rule-renamed')).toMatchObject([
      { code: 'change/rule-unchecked', file },
    ]);
  });

  test.each([
    [{ [B]: sigma('b', 'c', '') }, ['change/cases-removed']],
    [{ [A]: sigma('a', 'a', 'status: deprecated'), [B]: null }, ['change/no-active-rules', 'change/no-cases-left']],
    [{ rules: null, 'a.yml': sigma('a') }, ['change/rule-unchecked', 'setup/missing-path']],
    [{ [B]: null, 'old/b.yml': sigma('new', 'b', 'status: deprecated') }, []],
  ])('gives the errors of %j', async (change, expected) => {
    expect(errors(await after(change, base)).sort()).toEqual(expected);
  });

  test('is named as removed, though another has its id', async () => {
    expect(codes(await after({ [B]: null }, { ...base, [B]: sigma('a', 'b') }))).toEqual(['change/rule-removed']);
  });
});

describe('a run on some of the rule files', () => {
  const [one, two] = [rule({ id: 'b.one' }), rule({ id: 'b.two', name: 'Edited' })];
  const run = (path, change) =>
    project({ [A]: loginFile(), [B]: pair(), [SETTINGS]: QUIET })
      .commit()
      .write({ [B]: ruleFile(one), ...change })
      .gate({ base: 'main', only: 'rules', overrides: { rules: [path] } });

  test.each([
    ['lets a rule leave for another rule file', B, 'rules/c.yml', []],
    ['compares a rule that comes from one', 'rules/c.yml', 'rules/c.yml', ['change/same-revision']],
    ['fails a rule that leaves them all', B, 'c.yml', ['change/rule-unchecked']],
  ])('%s', async (_, path, file, expected) => {
    expect(codes(await run(path, { [file]: ruleFile(two) }))).toEqual(expected);
  });
});
