import { expect, test } from 'vitest';
import { project, ROOT } from '../support/project.js';
import { lines, PROCESSES, replayCodes, row, sigmaRule, started } from '../support/recordings.js';
import { fileOf, USER } from '../support/rules.js';
import { commandsIn } from '../support/commands.js';

const SETTINGS = '.github/rulegate.yml';
const RULE = 'rules/tool.yml';
const rule = (Image, more) => sigmaRule('tool', PROCESSES, { Image, 'User|exists': true }, more);
const FILES = {
  [SETTINGS]: 'recordings: { events: [lab], benign: [clean] }',
  [RULE]: rule('a.exe'),
  'rules/other.yml': sigmaRule('other', PROCESSES, { Image: 'c.exe' }),
  'lab/a.json': lines(started('a.exe', { User: 'ada' }), started('b.exe', { User: 'ada' })),
  'clean/a.json': lines(...['ada', 'ben', 'ben'].map((User) => started('c.exe', { User }))),
};
const base = { base: 'main' };

test('a change gains and loses detections, and only its rule is run', async () => {
  const report = await project(FILES)
    .commit()
    .write({ [RULE]: rule('b.exe') })
    .gate(base);
  expect(report.replay).toMatchObject({ events: 5, rules: [{ rule: 'tool', reached: 5, gained: 1, lost: 1 }] });
  expect([report.verdict, replayCodes(report)]).toEqual(['pass', ['notice replay/changed']]);
});

test('each gained benign detection fails, until a match case has all its values', async () => {
  const folder = project(FILES).commit();
  const benign = async (...events) => {
    const tests = events.map((event, index) => ({
      name: `case ${index}`,
      expect: 'match',
      event: { Image: 'c.exe', ...event },
    }));
    const { findings } = await folder.write({ [RULE]: rule(['a.exe', 'c.exe'], { tests }) }).gate(base);
    return findings.filter(({ code }) => code === 'replay/benign');
  };
  expect(await benign({ User: 'cleo' })).toMatchObject([
    { level: 'error', file: RULE, rule: 'tool', message: expect.stringContaining('3 times') },
  ]);
  expect((await benign({ User: 'ben' }))[0].message).toContain('at clean/a.json:1\n');
  expect(await benign({ User: 'ben' }, { User: 'ada', Other: 1 })).toEqual([]);
});

test('with no base every rule runs, and a benign detection is a warning', async () => {
  const report = await project(FILES).gate();
  expect([report.verdict, replayCodes(report), report.replay.rules.length]).toEqual([
    'pass',
    ['warning replay/benign'],
    2,
  ]);
});

const spray = (gte) => `${sigmaRule('run', PROCESSES, { Image: 'c.exe' })}---
title: many
correlation: { type: value_count, rules: [run], group-by: [Host], timespan: 1m, condition: { field: User, gte: ${gte} } }
`;
const count = (atLeast, revision) =>
  fileOf({
    revision,
    match: { field: USER, equals: 'root' },
    count: { at_least: atLeast, within: '1m', group_by: ['origin.agent_id'] },
  });

test.each([
  ['a rule', rule('a.exe'), rule(['a.exe', 'c.exe']), lines(started('c.exe', { User: 7 })), ''],
  [
    'keywords',
    sigmaRule('word', PROCESSES, ['nothing']),
    sigmaRule('word', PROCESSES, ['nothing', 'c.exe']),
    lines(started('c.exe', { User: 'ada' })),
    '',
  ],
  [
    'a correlation',
    spray(3),
    spray(2),
    lines(...['ada', 'ben'].map((User) => started('c.exe', { User, Host: 'h', UtcTime: '2026-03-14 09:00:00' }))),
    '',
  ],
  ['a count', count(3, 1), count(2, 2), lines(row(), row({ event_id: 'event-0002' })), '    '],
])('the case that --suggest prints for %s is accepted', async (_, before, after, events, margin) => {
  const folder = project({ [SETTINGS]: 'recordings: { benign: [a.json] }', [RULE]: before, 'a.json': events })
    .commit()
    .write({ [RULE]: after });
  expect(replayCodes(await folder.gate(base))).toContain('error replay/benign');
  const [{ suggestion }] = (await folder.replay(undefined, { ...base, suggest: true })).findings;
  const report = await folder.write({ [RULE]: after + `tests:\n${suggestion}`.replace(/^(?=.)/gm, margin) }).gate(base);
  expect([report.verdict, replayCodes(report)]).toEqual(['pass', ['notice replay/changed']]);
});

test.each([
  [{ [SETTINGS]: '' }, 2],
  [{ [SETTINGS]: '', lab: null, clean: null }, 2],
  [{ [SETTINGS]: 'recordings: { events: [lab, clean] }' }, 1],
  [{ [SETTINGS]: 'recordings: { benign: [lab, clean] }' }, 0],
  [{ 'clean/a.json': lines(started('z.exe')) }, 1],
  [{ 'clean/b.json': lines(started('z.exe')) }, 0],
])('%j loosens the gate in %i ways', async (change, ways) => {
  const { findings } = await project(FILES).commit().write(change).gate(base);
  expect(findings.filter(({ code }) => code === 'change/settings-loosened')).toHaveLength(ways);
});

test('benign recordings that cannot be read fail the change that brings them', async () => {
  const report = await project(FILES).commit().write({ 'clean/a.json': '{"a":1}' }).gate(base);
  expect(replayCodes(report)).toContain('error replay/no-events');
});

test('a window does not join benign events with others', async () => {
  const [first, second] = [lines(row()), lines(row({ event_id: 'event-0002' }))];
  const folder = project({
    [SETTINGS]: FILES[SETTINGS],
    [RULE]: count(2, 1),
    'lab/a.json': first,
    'clean/a.json': second,
  });
  expect((await folder.gate()).replay.rules).toMatchObject([{ reached: 2, detections: 0 }]);
  expect((await folder.write({ 'lab/b.json': second }).gate()).replay.rules).toMatchObject([
    { first: [{ file: 'lab/b.json' }] },
  ]);
});

test('the example passes', async () => {
  const report = await commandsIn(ROOT).gate({ config: 'examples/replay/rulegate.yml' });
  expect([report.findings, report.replay.rules]).toMatchObject([[], [{ reached: 7, detections: 1 }]]);
});

test('a rule that only feeds a correlation does not alert by itself', async () => {
  const correlation = (more) =>
    `title: many\ncorrelation: { type: event_count, rules: [other], group-by: [User], timespan: 1m, condition: { gte: 9 }${more} }\n`;
  const folder = project({ ...FILES, 'rules/many.yml': correlation('') }).commit();
  expect((await folder.gate()).replay.rules.map(({ rule }) => rule)).toEqual(['many', 'tool']);
  const { replay } = await folder.write({ 'rules/many.yml': correlation(', generate: true') }).gate(base);
  expect(replay.rules).toContainEqual(expect.objectContaining({ rule: 'other', gained: 3 }));
});

test.each([
  ['event_count', 'rules: [tool], condition: { gte: 2 }', ['a.exe', 'c.exe']],
  ['value_count', 'rules: [tool], condition: { field: Image, gte: 2 }', ['a.exe', 'c.exe']],
  ['temporal', 'rules: [tool, other]', ['d.exe', 'c.exe']],
  ['temporal', 'rules: [other, tool]', ['d.exe', 'c.exe']],
])('a case of %s (%s) accepts only the values that its rules read', async (type, more, images) => {
  const correlation = `title: many\ncorrelation: { type: ${type}, timespan: 1m, ${more} }\n`;
  const events = (...names) =>
    lines(...names.map((name) => started(type === 'temporal' ? [name] : name, { UtcTime: '2026-03-14 09:00:00' })));
  const folder = project({
    [SETTINGS]: 'recordings: { benign: [a.json] }',
    [RULE]: sigmaRule('tool', PROCESSES, { Image: 'a.exe' }),
    'rules/other.yml': sigmaRule('other', PROCESSES, { Image: 'd.exe' }),
    'rules/many.yml': correlation,
    'a.json': events(...images),
  })
    .commit()
    .write({ [RULE]: sigmaRule('tool', PROCESSES, { Image: ['a.exe', 'b.exe', 'c.exe'] }) });
  const [{ suggestion }] = (await folder.replay(undefined, { ...base, suggest: true })).findings;
  folder.write({ 'rules/many.yml': `${correlation}tests:\n${suggestion}` });
  expect(replayCodes(await folder.gate(base))).not.toContain('error replay/benign');
  folder.write({ 'a.json': events(...images, 'b.exe') });
  expect(replayCodes(await folder.gate(base))).toContain('error replay/benign');
});
