import { expect, test } from 'vitest';
import { linesOf, recording, replayed, rulesIn, SEAGULL, sigmaRules, started } from '../../support/replay-engine.js';
import { fileOf, USER } from '../../support/rules.js';

const at = (second) => new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString();
const run = (second, User = 'ann') => started({ Image: 'tool', User, UtcTime: at(second) });
const named = (name, selection, logsource) => ({
  name,
  ...(logsource && { logsource }),
  detection: { selection, condition: 'selection' },
});
const TOOL = named('tool', { Image: 'tool' });
const counting = (gte, rules = ['tool']) => ({
  correlation: { type: 'event_count', rules, 'group-by': ['User'], timespan: '10s', condition: { gte } },
});
const fired = async (rules, events, job) => (await replayed(rules, recording(linesOf(events)), job)).all;

test('a correlation takes the events of all recordings in order of time', async () => {
  const [, rule] = sigmaRules(TOOL, counting(3));
  const recordings = [
    recording(linesOf([run(9), run(500), run(5, 'bob')])),
    recording(linesOf([run(1), run(2)]), 99, 'b.json'),
  ];
  const {
    rules: [{ reached, detections, gained }],
  } = await replayed([rule], recordings);
  expect([reached, detections.places, gained.event]).toEqual([
    5,
    [{ file: 'a.json', line: 1, record: 1 }],
    { Image: 'tool', User: 'ann' },
  ]);
});

test('each rule of a correlation meets only its own log source, under its aliases', async () => {
  const file = named('file', { Image: 'tool' }, { category: 'file_event', product: 'windows' });
  const aliases = { who: { tool: 'User', file: 'Owner' } };
  const rule = sigmaRules(TOOL, file, {
    correlation: { type: 'temporal', rules: ['tool', 'file'], 'group-by': ['who'], aliases, timespan: '10s' },
  })[2];
  const written = (second, Owner) => ({ ...run(second), EventID: 11, Owner });
  expect(await fired([rule], [{ ...run(1), Owner: 'ann' }, written(2, 'bob'), written(3, 'ann')])).toEqual([
    [0, 'gained', 3],
  ]);
});

test('a correlation counts the firings of another', async () => {
  const rule = sigmaRules(TOOL, { name: 'twice', ...counting(2) }, counting(2, ['twice']))[2];
  expect(await fired([rule], [run(3), run(2), run(1), run(1, 'bob')])).toEqual([[0, 'gained', 1]]);
});

test('two versions are compared event by event', async () => {
  const [, two, three] = sigmaRules(TOOL, counting(2), counting(3));
  expect(await fired([{ rule: three, old: two }, { old: three }], [run(1), run(2), run(3)])).toEqual([
    [0, 'lost', 2],
    [0, 'kept', 3],
    [1, 'lost', 3],
  ]);
});

test('an event with no time is counted, and enters no window', async () => {
  const [, rule] = sigmaRules(TOOL, counting(2));
  const {
    rules: [{ untimed }],
    all,
  } = await replayed([rule], recording(linesOf([run(1), { ...run(2), UtcTime: 'soon' }])));
  expect([untimed.places[0].line, all]).toEqual([2, []]);
});

test('the rule whose windows outgrow their memory is given up, and no other', async () => {
  const [, wide, , narrow] = sigmaRules(TOOL, counting(2), named('ann', { User: 'ann' }), counting(2, ['ann']));
  const events = [run(1), ...Array.from({ length: 5000 }, (_, index) => run(1, `user ${index}`)), run(2)];
  const { rules, all } = await replayed([wide, narrow], recording(linesOf(events)), { windowBytes: 1e5 });
  expect([rules.map(({ overflow }) => overflow !== undefined), all]).toEqual([[true, false], [[1, 'gained', 5002]]]);
});

test("Seagull's counts take events in order of arrival, by tenant, and each event once", async () => {
  const rules = rulesIn(
    SEAGULL,
    fileOf({ match: { field: USER, equals: 'root' }, count: { at_least: 2, within: '10s' } }),
  );
  const row = (event_id, second, tenant_id = 't') => ({
    event_id,
    tenant_id,
    event_class: 'authentication',
    auth_user_name: 'root',
    event_time: at(second),
  });
  const rows = [row('event-0001', 9), row('event-0001', 9), row('event-0002', 8, 'u'), row('event-0003', 5)];
  expect(await fired(rules, rows, { language: SEAGULL })).toEqual([[0, 'gained', 4]]);
});
