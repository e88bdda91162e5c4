import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { withValuesMeant } from '../support/meant.js';
import { CLI, codes } from '../support/project.js';
import { catalogue, survivors } from '../support/mutation.js';
import { draftFile, FILE, match, noMatch, OUTCOME, USER } from '../support/rules.js';

const TOP = 'schema_version: 1\nrules:\n';
const rule = (id, rest = '') => `  - id: ${id}
    revision: 1
    name: Café
    class: authentication
    severity: low
    status: draft
    description: d
    match:
      field: ${USER}
      one_of: [ann, ben]
${rest}`;
const ANN = `      - name: ann\n        expect: match\n        event:\n          ${USER}: ann\n`;
const BEN = `      - name: user name ben matches, as it is in the list\n        expect: match\n        event:\n          ${USER}: ben\n`;
const file = (...cases) => TOP + rule('a', `    tests:\n${cases.join('')}`);
const posix = process.platform !== 'win32';

/** Also holds that the id stays, that all is then pinned, and that a second run writes nothing. */
async function written(content) {
  const rules = catalogue(content);
  const before = await rules.mutate();
  const after = await rules.mutate({ write: true, minScore: 100 });
  expect([after.verdict, after.rules.ruleset]).toEqual(['pass', before.rules.ruleset]);
  const bytes = fs.readFileSync(rules.path(FILE));
  expect(codes(await rules.mutate({ write: true }))).toEqual([]);
  expect(fs.readFileSync(rules.path(FILE))).toEqual(bytes);
  return typeof content === 'string' ? bytes.toString() : bytes;
}

describe('--write', () => {
  it('appends the case, and says that it needs reading', async () => {
    const rules = catalogue(file(ANN));
    const { findings } = await rules.mutate({ write: true });
    expect(rules.read(FILE)).toBe(file(ANN, BEN));
    expect(findings).toMatchObject([
      { code: 'mutant/written', line: 18, message: expect.stringContaining('what the rule does today') },
    ]);
  });

  it.each(
    Object.entries({
      CRLF: (text) => text.replaceAll('\n', '\r\n'),
      'lone CR': (text) => text.replaceAll('\n', '\r'),
      'a byte-order mark': (text) => `\ufeff${text}`,
      'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'no final line break': (text) => text.trimEnd(),
      'document markers': (text) => `---\n${text}...\n`,
      'double indentation': (text) => text.replace(/^ *(- )?/gm, (lead) => lead.replaceAll(/ {2}|- /g, '$&  ')),
      'dashes under their key': (text) => text.replace(/^ {2}( {4}- | {6})/gm, '$1').replace(/^ {2}/gm, ''),
      'comments and keys after the cases': (text) => `${text}\n    # tags\n    tags: [a]\n# the end\n`,
      'a comment and an unused anchor on the key': (text) => text.replace('tests:', 'tests: &mine # cases'),
      'a quoted key': (text) => text.replace('tests:', '"tests":'),
    }),
  )('keeps %s', async (_, restyle) => {
    expect(await written(restyle(file(ANN)))).toEqual(restyle(file(ANN, BEN)));
  });

  it('sets cases apart by blank lines where the rule does', async () => {
    const other = ANN.replace('name: ann', 'name: again');
    for (const lineBreak of ['\n', '\r\n', '\r']) {
      const text = (...cases) => file(cases.join('\n')).replaceAll('\n', lineBreak);
      expect(await written(text(ANN, other))).toBe(text(ANN, other, BEN));
    }
  });

  it.each(
    Object.entries({
      'no tests key': rule('a') + `\n  # next\n${rule('b')}`,
      'an empty tests key': rule('a', '    tests:\n    tags: [a]\n') + rule('b', '    tests: # none yet\n'),
      'text that looks like a comment at its end':
        rule('a', '    response: |\n      Look.\n      # and this\n') + rule('b'),
      'text that keeps its blank lines at its end':
        rule('a', '    response: |+\n      Look.\n\n\n') + rule('b', '    response: >+\n      Look.\n\n'),
      'a case in brackets': rule('a', `    tests:\n      - { name: a, expect: match, event: { ${USER}: ann } }\n`),
    }),
  )('extends a rule with %s', async (_, rules) => {
    const lines = (await written(TOP + rules)).split('\n');
    const kept = (TOP + rules).split('\n');
    for (const line of lines) if (line === kept[0]) kept.shift();
    expect(kept).toEqual([]);
  });

  it('writes values that read back as they were', async () => {
    const awkward = [
      '017',
      '1_000',
      'true',
      'null',
      '2024-01-15',
      '<<',
      'a: b',
      'a #b',
      '"q"',
      "'s'",
      '\\',
      '- x',
      '*a',
      'é\u0085\u2028\tz',
      '1e3',
      '::1',
      '##[x]',
      'a\nb',
    ];
    await written(
      await withValuesMeant(
        draftFile({ match: { field: USER, one_of: ['x'] } }).replace(
          '- x',
          awkward
            .map(
              (text) =>
                `- ${JSON.stringify(text).replace(/[\u0085\u2028]/g, (odd) => `\\u${odd.charCodeAt(0).toString(16).padStart(4, '0')}`)}`,
            )
            .join('\n        '),
        ),
      ),
    );
  });

  it('stops at 64 cases, and serves the other conditions before the rest of a long list', async () => {
    const term = {
      all: [
        { field: USER, one_of: Array.from({ length: 200 }, (_, index) => `u${index}`) },
        { field: OUTCOME, equals: 'failure' },
      ],
    };
    const rules = catalogue(draftFile({ match: term, tests: [match('a', { [USER]: 'u0', [OUTCOME]: 'failure' })] }));
    const report = await rules.mutate({ write: true });
    expect(report.rules.cases).toHaveLength(64);
    expect(codes(report)).toEqual(['mutant/value-deleted', 'mutant/written', 'mutant/not-written']);
    const text = rules.read(FILE);
    await rules.mutate({ write: true });
    expect(rules.read(FILE)).toBe(text);
  });

  it.each([
    ['flow style', rule('a', `    tests: [{ name: a, expect: match, event: { ${USER}: ann } }]\n`)],
    ['flow style', rule('a', `    tests:\n      [{ name: a, expect: match, event: { ${USER}: ann } }]\n`)],
    [
      'flow style',
      `  - { id: a, revision: 1, name: n, description: d, class: authentication, severity: low, status: draft,\n      match: { field: ${USER}, present: true } }\n`,
    ],
    ['Leave only `tests:`', rule('a', '    tests: []\n')],
    ['Leave only `tests:`', rule('a', '    tests: null\n')],
    ['alias', rule('a', `    tests: &shared\n${ANN}`) + rule('b', '    tests: *shared\n')],
    ['line break', rule('a', '    response: |\n      Look.')],
  ])('prints the case and leaves the file alone: %s', async (reason, rules) => {
    const { mutate, read } = catalogue(TOP + rules);
    const report = await mutate({ write: true });
    expect(read(FILE)).toBe(TOP + rules);
    expect(survivors(report)).not.toEqual([]);
    expect(report.findings.findLast(({ code }) => code === 'mutant/not-written').message).toContain(reason);
  });

  it('extends the other rules of a file, but not one whose case fails', async () => {
    const failing = { match: { field: USER, present: true }, tests: [noMatch('wrong', { [USER]: 'a' })] };
    const report = await catalogue(draftFile(failing, { match: failing.match })).mutate({ write: true });
    expect(report.verdict).toBe('fail');
    expect(report.findings.filter(({ code }) => code === 'mutant/written').map((finding) => finding.rule)).toEqual([
      'r1',
    ]);
  });

  it('writes nothing while a file is refused', async () => {
    const rules = catalogue(file(ANN), '', { 'rules/b.yml': 'rules: [' });
    expect((await rules.mutate({ write: true })).verdict).toBe('fail');
    expect(rules.read(FILE)).toBe(file(ANN));
  });
});

describe.runIf(posix)('the file itself', () => {
  it('keeps its mode, and a link stays a link', async () => {
    const rules = catalogue({ link: '../kept/a.txt' }, '', { 'kept/a.txt': file(ANN) });
    fs.chmodSync(rules.path('kept/a.txt'), 0o764);
    await rules.mutate({ write: true });
    expect(fs.lstatSync(rules.path(FILE)).isSymbolicLink()).toBe(true);
    expect(fs.statSync(rules.path('kept/a.txt')).mode & 0o777).toBe(0o764);
    expect(rules.read('kept/a.txt')).toBe(file(ANN, BEN));
  });

  it.each([
    ['hard links', (path) => fs.linkSync(path, `${path}.copy`)],
    // Root may write any file.
    ...(process.getuid?.() === 0 ? [] : [['permission denied', (path) => fs.chmodSync(path, 0o444)]]),
  ])('is left alone when that is at stake: %s', async (reason, prepare) => {
    const rules = catalogue(file(ANN));
    prepare(rules.path(FILE));
    const { findings } = await rules.mutate({ write: true });
    expect(findings[0]).toMatchObject({
      level: 'error',
      code: 'mutant/not-written',
      message: expect.stringContaining(reason),
    });
    expect(rules.read(FILE)).toBe(file(ANN));
  });

  it('is whole after the disk fills in the middle of the write', () => {
    const text = `${file(ANN)}# ${'x'.repeat(4000)}\n`;
    const rules = catalogue(text);
    const limited = ['-c', 'ulimit -f 2; exec "$@"', 'sh', process.execPath, CLI, 'mutate', '--write'];
    const { status, stdout } = spawnSync('sh', limited, { cwd: rules.dir, encoding: 'utf8' });
    expect([status, stdout]).toEqual([1, expect.stringContaining('which is as it was')]);
    expect(rules.read(FILE)).toBe(text);
    expect(fs.readdirSync(rules.path('rules'))).toEqual(['a.yml']);
  });
});

describe('the command', () => {
  it('scores, fails below --min-score, and passes after --write', () => {
    const { cli } = catalogue(file(ANN));
    expect(cli(['mutate'])).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringContaining('3 of 4 mutants caught (75%)'),
    });
    expect(cli(['mutate', 'rules', '--min-score', '76']).status).toBe(1);
    const { status, stdout } = cli(['mutate', '--write', '--min-score=100', '--format', 'json']);
    expect([status, JSON.parse(stdout).rules.mutation.caught]).toEqual([0, 4]);
  });

  it.each(['101', 'most', '1e2'])('refuses --min-score %s before it writes', (score) => {
    const { cli, read } = catalogue(file(ANN));
    expect(cli(['mutate', '--write', '--min-score', score])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('from 0 to 100'),
    });
    expect(read(FILE)).toBe(file(ANN));
  });
});
