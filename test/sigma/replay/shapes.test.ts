import { describe, expect, test } from 'vitest';
import { codes, project } from '../../support/project.js';
import { counts, lines, PROCESSES, replayCodes, sigmaRule, started, SYSMON } from '../../support/recordings.js';

const TIME = '2026-03-14T09:00:00.250Z';
const Image = 'C:\\tool.exe';
const RULES = {
  'rules/process.yml': sigmaRule('process', PROCESSES, { Image }),
  'rules/library.yml': sigmaRule('library', { product: 'windows', category: 'image_load' }, { Image }),
  'rules/linux.yml': sigmaRule('linux', { ...PROCESSES, product: 'linux' }, { Image }),
  'rules/aws.yml': sigmaRule('aws', { product: 'aws', service: 'cloudtrail' }, { 'userIdentity.type': 'Root' }),
  'rules/okta.yml': sigmaRule('okta', { product: 'okta', service: 'okta' }, { 'outcome.result': 'DENY' }),
  'rules/dns.yml': sigmaRule('dns', { product: 'zeek', service: 'dns' }, { 'id.resp_p': 53 }),
  'rules/http.yml': sigmaRule('http', { product: 'zeek', service: 'http' }, { 'id.resp_p': 53 }),
};
const FLAT = started(Image, { UtcTime: '2026-03-14 09:00:00.250', '@timestamp': '2020-01-01T00:00:00Z' });
const BEAT = { '@timestamp': TIME, winlog: { channel: SYSMON, event_id: 1, event_data: { Image } } };
const TRAIL = {
  eventSource: 'iam.amazonaws.com',
  eventName: 'CreateUser',
  eventTime: TIME,
  userIdentity: { type: 'Root' },
};
const ZEEK = { ts: Date.parse(TIME) / 1000, uid: 'C1' };

test.each([
  ['a flat event', 'process', FLAT],
  ['a channel in another case, and an id as text', 'process', { ...FLAT, Channel: SYSMON.toLowerCase(), EventID: '1' }],
  ['event 4688', 'process', { Channel: 'security', EventID: 4688, NewProcessName: Image, '@timestamp': TIME }],
  ['Sysmon for Linux', 'linux', { ...FLAT, Channel: 'Linux-Sysmon/Operational' }],
  [
    'evtx_dump',
    'process',
    {
      Event: {
        System: { Channel: SYSMON, EventID: { '#text': 1 }, TimeCreated: { '#attributes': { SystemTime: TIME } } },
        EventData: { Image },
      },
    },
  ],
  ['Winlogbeat 6', 'process', { '@timestamp': TIME, log_name: SYSMON, event_id: 1, event_data: { Image } }],
  ['Winlogbeat 7', 'process', BEAT],
  [
    'Winlogbeat with ECS',
    'process',
    { '@timestamp': TIME, winlog: { channel: SYSMON }, event: { code: '1' }, process: { executable: Image } },
  ],
  ['CloudTrail', 'aws', { Records: [TRAIL] }],
  ['Okta', 'okta', [{ eventType: 'user.session.start', published: TIME, outcome: { result: 'DENY' } }]],
  ['Zeek, by the name of the file', 'dns', { ...ZEEK, 'id.resp_p': 53 }],
  ['Zeek, by its own word', 'http', { ...ZEEK, '@stream': 'http', id_resp_p: 53 }],
  [
    "Splunk's fields",
    'process',
    {
      preview: false,
      result: {
        LogName: SYSMON,
        EventCode: '1',
        Image: [Image],
        _raw: '<Event/>',
        _time: '2026-03-14T10:00:00.250+0100',
      },
    },
  ],
  ["Splunk's original", 'aws', { result: { _raw: JSON.stringify(TRAIL) } }],
  ['a hit of Elasticsearch', 'process', { _index: 'logs', _source: BEAT }],
  ['an answer of Elasticsearch', 'process', { took: 3, hits: { total: { value: 1 }, hits: [{ _source: BEAT }] } }],
])('%s reaches only the rule `%s`, at its own time', async (_, rule, record) => {
  const written = [];
  const report = await project({ ...RULES, 'dns.log': lines(record) }).replay(['dns.log'], {
    write: (line) => written.push(JSON.parse(line)),
  });
  expect(Object.entries(counts(report)).filter(([, [reached]]) => reached > 0)).toEqual([[rule, [1, 1]]]);
  expect(written).toMatchObject([{ rule, time: TIME }]);
});

test('rules find the provider, unnamed data and the kind of a registry event', async () => {
  const windows = (source) => ({ product: 'windows', ...source });
  const registry = (EventType) => ({ Channel: SYSMON, EventID: 12, EventType, TargetObject: 'Run' });
  const report = await project({
    'rules/a.yml': sigmaRule('provider', windows({ service: 'application' }), { Provider_Name: 'ESENT' }),
    'rules/b.yml': sigmaRule('data', windows({ service: 'application' }), { 'Data|contains': 'ntds' }),
    'rules/c.yml': sigmaRule('deleted', windows({ category: 'registry_delete' }), { TargetObject: 'Run' }),
    'rules/d.yml': sigmaRule('any', windows(), { EventID: 2 }),
    'rules/e.yml': sigmaRule('word', windows(), ['ntds']),
    'a.json': lines(
      { Channel: 'Application', EventID: 1, SourceName: 'ESENT' },
      {
        winlog: {
          channel: 'Application',
          event_id: 2,
          provider_name: 'ESENT',
          event_data: { param1: 'a', param2: 'ntds.dit' },
        },
      },
      registry('CreateKey'),
      registry('DeleteValue'),
    ),
  }).replay(['a.json']);
  expect(counts(report)).toEqual({ provider: [2, 2], data: [2, 1], deleted: [1, 1], any: [4, 1], word: [0, 0] });
});

describe('events of no known shape', () => {
  const SENTINEL = { ...FLAT, TenantId: 't', TimeGenerated: TIME, EventData: '{}' };
  const PIPELINE = (mapping, more = '') =>
    `transformations:\n  - type: field_name_mapping\n    mapping: ${mapping}\n${more}`;

  test('are counted and placed', async () => {
    const report = await project({ ...RULES, 'a.json': lines(FLAT, SENTINEL, { Image }) }).replay(['a.json']);
    expect([report.verdict, report.replay.unknown, counts(report).process]).toEqual(['pass', 2, [1, 1]]);
    expect(report.findings[0]).toMatchObject({ code: 'replay/unknown-shape', file: 'a.json', line: 2 });
  });

  test.each([
    ['product=linux,category=process_creation', ['linux']],
    ['windows/process_creation', ['process']],
    ['category: process_creation', ['linux', 'process']],
    ['Windows', ['library', 'process']],
    ['service=linux', []],
  ])('reach, as %s, the rules %j', async (logsource, rules) => {
    const report = await project({ ...RULES, 'a.json': lines({ Image }) }).replay(['a.json'], { logsource });
    expect(report.replay.rules.filter(({ reached }) => reached).map(({ rule }) => rule)).toEqual(rules);
  });

  test('need a log source that can be read', async () => {
    const replay = project({ ...RULES, 'a.json': '{}' }).replay(['a.json'], { logsource: 'prodct=linux' });
    await expect(replay).rejects.toThrow('is not a log source');
  });

  test('are renamed by pipelines for the rules that those name, beside known shapes', async () => {
    const report = await project({
      ...RULES,
      '.github/rulegate.yml': 'pipelines: [map.yml]\nrecordings: { events: [a.json], logsource: windows }',
      'map.yml': PIPELINE(
        '{ Image: proc.path }',
        '    rule_conditions: [{ type: logsource, category: process_creation }]',
      ),
      'a.json': lines({ proc: { path: Image } }, FLAT),
    }).gate();
    expect(counts(report)).toMatchObject({ process: [2, 2], library: [1, 0] });
  });

  test('are routed by a channel and an id that a pipeline names', async () => {
    const report = await project({
      ...RULES,
      '.github/rulegate.yml': 'pipelines: [map.yml]',
      'map.yml': PIPELINE('{ Image: path, Channel: log, EventID: code }'),
      'a.json': lines({ path: Image, log: SYSMON, code: 7 }),
    }).replay(['a.json']);
    expect(counts(report)).toMatchObject({ process: [0, 0], library: [1, 1] });
  });

  test('are not replayed under a pipeline that does more than rename', async () => {
    const report = await project({
      ...RULES,
      '.github/rulegate.yml': 'pipelines: [map.yml]',
      'map.yml': 'transformations:\n  - type: drop_detection_item\n',
      'a.json': lines(FLAT),
    }).replay(['a.json']);
    expect([report.verdict, codes(report).length, replayCodes(report)]).toEqual(['fail', 1, []]);
    expect(report.findings[0]).toMatchObject({ file: 'map.yml', line: 2 });
  });
});

test('an event is routed by the channel that it was logged in, and rules read the one in its data', async () => {
  const data = { Channel: 'Application' };
  const report = await project({
    'rules/a.yml': sigmaRule('system', { product: 'windows', service: 'system' }, data),
    'rules/b.yml': sigmaRule('application', { product: 'windows', service: 'application' }, data),
    'a.json': lines(
      { Event: { System: { Channel: 'System', EventID: 104 }, UserData: { LogFileCleared: data } } },
      { winlog: { channel: 'System', event_id: 104, user_data: data } },
    ),
  }).replay(['a.json']);
  expect(counts(report)).toEqual({ system: [2, 2], application: [0, 0] });
});

test('a rule that names no product meets its category or service', async () => {
  const report = await project({
    'rules/a.yml': sigmaRule('process', { category: 'process_creation' }, { Image }),
    'rules/b.yml': sigmaRule('trail', { service: 'cloudtrail' }, { eventName: 'CreateUser' }),
    'a.json': lines(FLAT, { ...FLAT, EventID: 7 }, TRAIL),
  }).replay(['a.json']);
  expect(counts(report)).toEqual({ process: [1, 1], trail: [1, 1] });
});

test.each([0, 2])('an event with a list of its own is one event, indented by %i', async (indent) => {
  const events = [{ results: [] }, { events: [{ a: 1 }, { a: 2 }] }].map((list) => ({ ...FLAT, ...list }));
  const text = events.map((event) => JSON.stringify(event, null, indent)).join('\n');
  expect(counts(await project({ ...RULES, 'a.json': text }).replay(['a.json'])).process).toEqual([2, 2]);
});

test('events that are said to be from Zeek get its dotted names', async () => {
  const report = await project({
    ...RULES,
    '.github/rulegate.yml': 'recordings: { logsource: zeek/dns }',
    'a.json': lines({ ...ZEEK, id_resp_p: 53 }),
  }).replay(['a.json']);
  expect(counts(report).dns).toEqual([1, 1]);
});
