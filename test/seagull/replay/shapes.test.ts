import { expect, test } from 'vitest';
import { project } from '../../support/project.js';
import { counts, lines, replayCodes, row } from '../../support/recordings.js';
import { fileOf, IP, OUTCOME, PORT, PROTOCOL, TRANSPORT, USER } from '../../support/rules.js';

const VALUES = {
  [USER]: 'Root',
  [PROTOCOL]: 'ssh',
  [IP]: '10.0.0.1',
  [PORT]: 22,
  [OUTCOME]: 'failure',
  [TRANSPORT]: 'tcp',
  'origin.host.hostname': 'web.',
  'collection.sequence': 7,
};
const RULES = {
  'rules/a.yml': fileOf({ match: { all: Object.entries(VALUES).map(([field, equals]) => ({ field, equals })) } }),
};

const message = (names, choices) => ({
  [names[0]]: 'event-0001',
  [names[1]]: 1,
  [names[2]]: choices[0],
  time: { [names[3]]: '2026-03-14T09:00:00Z' },
  origin: { [names[4]]: 'acme', [names[5]]: 'agent-1', host: { hostname: 'WEB..', ip: null } },
  collection: { collector: 'sshd', sequence: '7' },
  authentication: {
    activity: choices[1],
    outcome: choices[2],
    user: { name: ' Root ' },
    service: { protocol: 'SSH' },
    network: { source: { ip: '::ffff:10.0.0.1', port: 22 }, transport: choices[3] },
  },
});

test.each([
  [
    'a row',
    row({
      auth_user_name: ' Root ',
      auth_service_protocol: 'SSH',
      auth_source_ip: '::ffff:10.0.0.1',
      auth_source_port: 22,
      auth_transport: 'tcp',
      host_hostname: 'WEB..',
      host_ip: '',
      sequence: '7',
    }),
  ],
  [
    "protobuf's JSON",
    message(
      ['eventId', 'schemaVersion', 'eventClass', 'eventTime', 'tenantId', 'agentId'],
      ['EVENT_CLASS_AUTHENTICATION', 'ACTIVITY_LOGON', 'OUTCOME_FAILURE', 'TRANSPORT_TCP'],
    ),
  ],
  [
    'the names of the .proto file, and numbers',
    message(['event_id', 'schema_version', 'event_class', 'event_time', 'tenant_id', 'agent_id'], [1, 1, 2, 1]),
  ],
])('%s is normalised once', async (_, record) => {
  const written = [];
  await project({ ...RULES, 'a.json': lines(record) }).replay(['a.json'], {
    write: (line) => written.push(JSON.parse(line)),
  });
  expect(written).toMatchObject([{ event: VALUES, time: '2026-03-14T09:00:00.000Z' }]);
});

test('what the engine would drop reaches no rule', async () => {
  const dropped = [
    { event_class: 'inventory' },
    { agent_id: '' },
    { auth_user_name: 'a'.repeat(257) },
    { auth_source_port: 70000 },
  ];
  const report = await project({ ...RULES, 'a.json': lines(row(), ...dropped.map(row), { a: 1 }) }).replay(['a.json']);
  expect([counts(report), replayCodes(report)]).toEqual([
    { r0: [1, 0] },
    ['warning replay/unknown-shape', 'warning replay/dropped'],
  ]);
  expect(report.findings[1].message).toContain('4 events');
});

test("a team's own contract gives the names and numbers", async () => {
  const report = await project({
    '.github/rulegate.yml': 'contract: e.proto',
    'e.proto': `syntax = "proto3";
enum EventClass { EVENT_CLASS_UNSPECIFIED = 0; EVENT_CLASS_SALE = 4; }
enum Way { WAY_UNSPECIFIED = 0; WAY_CARD = 10; WAY_GIFT_CARD = 20; }
message Sale { Way paid_by = 1; }
message Event { EventClass event_class = 1; oneof body { Sale sale = 2; } }`,
    'rules/a.yml': fileOf({ class: 'sale', match: { field: 'sale.paid_by', equals: 'gift_card' } }),
    'a.json': lines(...[20, 'WAY_GIFT_CARD', 'WAY_CARD'].map((paidBy) => ({ eventClass: 4, sale: { paidBy } }))),
  }).replay(['a.json']);
  expect(counts(report)).toEqual({ r0: [3, 2] });
});

test.each([
  [{ log_partition: 0, log_offset: '10' }, { log_partition: 0, log_offset: 9 }, ['warning replay/out-of-order']],
  [{ log_partition: 0, log_offset: 10 }, { log_partition: 1, log_offset: 9 }, []],
  [{ ingest_time: '2026-03-14 09:00:02' }, { ingest_time: '2026-03-14 09:00:01' }, ['warning replay/out-of-order']],
  [{ ingest_time: '2026-03-14 09:00:02' }, { ingest_time: '2026-03-14 09:00:01', agent_id: 'agent-2' }, []],
  [{ log_offset: -1 }, { log_offset: -1, event_time: '2026-03-14 08:00:00' }, []],
])('a window that is given %j and then %j warns: %j', async (first, second, codes) => {
  const count = { at_least: 2, within: '1m', group_by: ['origin.agent_id'] };
  const report = await project({
    'rules/a.yml': fileOf({ match: { field: USER, equals: 'root' }, count }),
    'a.json': lines(row(first), row({ event_id: 'event-0002', ...second })),
  }).replay(['a.json']);
  expect(replayCodes(report)).toEqual(codes);
});
