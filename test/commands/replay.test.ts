import { spawnSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { CLI, codes, project } from '../support/project.js';
import { counts, lines, PROCESSES, replayCodes, sigmaRule, started } from '../support/recordings.js';

const SECRET = 'hunter2';
const EVENTS = lines(started('a.exe', { User: SECRET }), started('b.exe', { User: SECRET }), started('c.exe'));
const rule = (Image, more) => sigmaRule('tool', PROCESSES, { Image }, { author: 'The blue team', ...more });
const FILES = { 'rules/tool.yml': rule(['a.exe', 'b.exe']), 'logs/a.ndjson': EVENTS };

test.each(['pretty', 'json', 'markdown', 'junit', 'sarif'])(
  'the %s report has counts and the author, and no value',
  (format) => {
    const { status, stdout } = project(FILES)
      .write({ 'logs/b.json': `${SECRET}\n` })
      .cli(['replay', 'logs', '--format', format]);
    expect([status, stdout.includes(SECRET), stdout.includes('a.exe')]).toEqual([0, false, false]);
    expect(stdout).toMatch(/The blue team/);
    expect(stdout).toMatch(/2 detections in 3 recorded events|"detections": ?2/);
    expect(stdout).toContain('replay/unparsed');
  },
);

test('it runs no case and no inactive rule, but fails on a rule that does not load', async () => {
  const tests = [{ name: 'wrong', expect: 'match', event: { Image: 'x' } }, { name: 'broken' }];
  const folder = project(FILES).write({
    'rules/tool.yml': rule('a.exe', { tests, regression_tests_path: 'gone/info.yml' }),
    'rules/old.yml': sigmaRule('old', PROCESSES, { Image: 'a.exe' }, { status: 'deprecated' }),
  });
  const report = await folder.replay(['logs']);
  expect([report.findings, counts(report)]).toEqual([[], { tool: [3, 1] }]);
  const broken = await folder
    .write({ 'rules/old.yml': sigmaRule('old', PROCESSES, { 'Image|nope': 'a' }) })
    .replay(['logs']);
  expect([broken.verdict, counts(broken)]).toEqual(['fail', { tool: [3, 1] }]);
});

test.each([
  ['', 'replay/no-events'],
  ['{"a":1}', 'replay/no-events'],
  [lines({ Channel: 'System', EventID: 1 }), 'replay/nothing-reached'],
  [`version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 12\n`, 'replay/unreadable'],
  [gzipSync(EVENTS).subarray(0, -12), 'replay/unreadable'],
])('a recording that proves nothing fails (%#)', async (content, code) => {
  const report = await project(FILES).write({ 'logs/a.ndjson': content }).replay(['logs']);
  expect(replayCodes(report)).toContain(`error ${code}`);
});

test('a path with no recording fails, even beside one that has some', async () => {
  const report = await project({ ...FILES, 'notes/a.txt': '' }).replay(['logs', 'notes', 'gone.json']);
  expect(codes(report)).toEqual(['replay/no-events', 'setup/missing-path']);
});

describe('--base and --suggest', () => {
  const suggestions = (report) => report.findings.flatMap(({ suggestion }) => suggestion ?? []);
  const pasted = (text, report) =>
    `${text}tests:\n${suggestions(report)
      .join('')
      .replace(/^(?=.)/gm, '  ')}`;

  test('run only the rules that differ, and give cases that pass', async () => {
    const other = (name) => sigmaRule(name, PROCESSES, { Image: 'c.exe' });
    const folder = project({
      ...FILES,
      'rules/same.yml': other('same'),
      'rules/gone.yml': sigmaRule('gone', PROCESSES, { User: SECRET }),
    }).commit();
    expect(await folder.replay(['logs'], { base: 'main' })).toMatchObject({ verdict: 'pass', replay: { rules: [] } });

    const report = await folder
      .write({ 'rules/tool.yml': rule(['b.exe', 'c.exe']), 'rules/gone.yml': null })
      .replay(['logs'], { base: 'main', suggest: true });
    expect(report.replay.rules).toMatchObject([
      { rule: 'tool', detections: 2, gained: 1, lost: 1, firstGained: [{ line: 3 }], firstLost: [{ line: 1 }] },
      { rule: 'gone', detections: 0, gained: 0, lost: 2 },
    ]);
    expect(suggestions(report).join()).not.toContain(SECRET);
    const gated = await folder.write({ 'rules/tool.yml': pasted(rule(['b.exe', 'c.exe']), report) }).gate();
    expect(gated.rules.cases.map(({ pass }) => pass)).toEqual([true, true]);
  });

  test('cut an event to where a keyword was found', async () => {
    const report = await project({ ...FILES, 'rules/tool.yml': sigmaRule('word', PROCESSES, ['b.exe']) }).replay(
      ['logs'],
      { suggest: true },
    );
    expect(suggestions(report)).toEqual([expect.stringMatching(/event:\n +Image: b.exe\n$/)]);
  });

  test('show nothing of an ignored file that only the settings name', async () => {
    const folder = project({
      ...FILES,
      '.gitignore': 'logs',
      '.github/rulegate.yml': 'recordings: { events: [logs] }',
    }).commit();
    expect(counts(await folder.replay())).toEqual({ tool: [3, 2] });
    expect(codes(await folder.replay(undefined, { suggest: true }))).toEqual(['setup/ignored-file']);
    expect(folder.cli(['replay', 'logs', '--suggest']).stdout).toContain('Image: a.exe');
  });
});

test('standard input is read, and --detections replaces only its own earlier file', () => {
  const folder = project(FILES);
  const args = [CLI, 'replay', '-', '--rules', 'rules/tool.yml', '--detections', 'found.jsonl'];
  const run = () => spawnSync(process.execPath, args, { cwd: folder.dir, input: gzipSync(EVENTS) }).status;
  expect([run(), run()]).toEqual([0, 0]);
  const found = folder
    .read('found.jsonl')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(found).toMatchObject([1, 2].map((line) => ({ rule: 'tool', author: 'The blue team', file: '-', line })));
  expect(found[0].event).toEqual({ Image: 'a.exe' });
  expect(folder.cli(['replay', 'logs', '--detections', 'logs/a.ndjson']).status).toBe(2);
  expect([folder.read('logs/a.ndjson'), folder.cli(['replay']).status]).toEqual([EVENTS, 2]);
});
