import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import builtIn from '../../../schemas/contract.json' with { type: 'json' };
import { check } from '../../../src/library/index.js';
import { github } from '../../action/support/github.js';
import { contractIn } from '../../support/core.js';
import { codes, project } from '../../support/project.js';
import { fileOf } from '../../support/rules.js';

const SETTINGS = '.github/rulegate.yml';
const proto3 = (text) => `syntax = "proto3";\n${text}\n`;
const rule = (match, event, parts = {}) =>
  fileOf({ class: 'event', match, tests: [{ name: 'c', expect: 'match', event }], ...parts });
const findings = (options, ...args) => check({ 'a.yml': rule(...args) }, options).findings;
const found = (...args) => findings(...args).map(({ code }) => code);
const loaded = (files, settings = '') =>
  contractIn(project({ [SETTINGS]: `contract: proto/event.proto\n${settings}`, ...files }).dir);

describe('a contract with no class enum', () => {
  test.each([
    ['string host = 1;', [['event', 1]]],
    [
      'oneof body { Part exec = 4; Part exit = 9; }',
      [
        ['exec', 4],
        ['exit', 9],
      ],
    ],
    ['oneof body { Part exec = 4; string text = 9; }', [['event', 1]]],
    ['oneof a { Part b = 1; Part c = 2; } oneof d { Part e = 3; Part f = 4; }', [['event', 1]]],
  ])('%s has the classes %j', async (members, classes) => {
    const text = proto3(`message Event { ${members} } message Part { string name = 1; }`);
    expect([...(await loaded({ 'proto/event.proto': text })).classes]).toEqual(classes);
  });

  test('takes its message from the flag, and its class from the message', () => {
    const { status } = project({
      'log.proto': proto3('message LogRecord { string host = 1; }'),
      'rules/a.yml': rule({ field: 'host', equals: 'a' }, { host: 'a' }, { class: 'log_record' }),
    }).cli(['test', '--contract', 'log.proto', '--contract-message', 'LogRecord']);
    expect(status).toBe(0);
  });
});

describe('include roots', () => {
  const status = (name) => proto3(`message Status { string ${name} = 1; }`);
  const FILES = {
    'proto/event.proto': proto3('import "common/status.proto"; message Event { Status status = 1; }'),
    'vendor/common/status.proto': status('code'),
  };
  const BUF = 'version: v2\nmodules:\n  - path: proto\n  - path: vendor\n';

  test.each([
    [{}, 'contract_roots: [./vendor/]'],
    [{ 'buf.yaml': BUF }, ''],
    [{ 'buf.yaml': Buffer.from(`\ufeff${BUF.replaceAll('\n', '\r\n')}`, 'utf16le') }, ''],
    [{ 'buf.work.yaml': 'version: v1\ndirectories: [proto, vendor]', 'proto/buf.yaml': 'version: v1' }, ''],
    [{ 'buf.yaml': 'version: v1beta1\nbuild: { roots: [proto, vendor] }' }, ''],
    [{ 'buf.yaml': BUF, 'common/status.proto': status('shadow') }, ''],
  ])('are followed (%#)', async (more, settings) => {
    expect([...(await loaded({ ...FILES, ...more }, settings)).fields.keys()]).toEqual(['status.code']);
  });

  test.each([
    [{}, '', /add the folder .* to `contract_roots`/],
    [{}, 'contract_roots: [vendr]', /include root `vendr` does not exist/],
    [{}, 'contract_roots: [../other]', /outside the repository/],
    [{ 'buf.yaml': 'modules: [' }, '', /Mend `buf.yaml`/],
    [{ 'buf.yaml': 'version: v2\ndeps: [buf.build/acme/common]' }, '', /`buf export`/],
  ])('that do not help are explained (%#)', async (more, settings, message) => {
    expect((await loaded({ ...FILES, ...more }, settings)).at(-1).message).toMatch(message);
  });

  test('are not needed for a Buf dependency that gives only options', () => {
    const main = proto3('import "rules.proto"; message Event { string a = 1 [(rules.field).min_len = 1]; }');
    const run = (buf) =>
      found({ contract: { 'e.proto': main, 'buf.yaml': buf } }, { field: 'a', equals: 'x' }, { a: 'x' });
    expect([run('deps: [buf.build/acme/rules]'), run('deps: []')]).toEqual([[], ['setup/contract']]);
  });

  const RULE = rule({ field: 'status.code', equals: 'x' }, { 'status.code': 'x' });
  const REPO = {
    ...FILES,
    'buf.yaml': BUF,
    'rules/a.yml': RULE,
    [SETTINGS]: 'contract: proto/event.proto\nmutation: off',
  };

  test('are an option of the library', () => {
    expect(codes(check({ 'a.yml': RULE }, { contract: FILES, contract_roots: ['vendor'] }))).toEqual([]);
  });

  test('are fetched by the action, in a change that moves them', async () => {
    const hub = await github(REPO);
    const moved = {
      'buf.yaml': BUF.replace('vendor', 'other'),
      'vendor/common/status.proto': 'no longer read',
      'other/common/status.proto': status('code'),
      'rules/a.yml': RULE.replaceAll(/\bx\b/g, 'y'),
    };
    await hub.run(hub.pullRequest(moved));
    expect(hub.api.runs[0].annotations.map(({ message }) => message).join()).toContain('revision');
  });
});

describe('a field that rules cannot read', () => {
  const contract = proto3(`import "google/protobuf/wrappers.proto"; import "google/protobuf/timestamp.proto";
    message Event { repeated string args = 1; map<string, string> env = 2; google.protobuf.UInt32Value uid = 3;
      google.protobuf.Timestamp time = 4; bytes hash = 5; Event p = 6; string name = 7; }`);

  test.each([
    ['args', '`args` is repeated'],
    ['p.args[0]', '`p.args` is repeated'],
    ['env.HOME', '`env` is a map'],
    ['uid.value', '`uid` is a wrapper'],
    ['time', '`time` is a `google.protobuf` message'],
    ['hash', '`hash` holds bytes'],
    [`${'p.'.repeat(8)}name`, 'at most 8 names'],
    ['argsx', 'has no field `argsx`'],
  ])('%s: %s', (field, message) => {
    expect(findings({ contract }, { field, present: true }, { name: 'x' })).toMatchObject([
      { code: 'refused/unknown-field', message: expect.stringContaining(message) },
    ]);
  });

  test('is listed', async () => {
    const repo = project({ [SETTINGS]: 'contract: e.proto', 'e.proto': contract });
    expect(await repo.fields()).toMatch(/no rule can read them\n +args +repeated\n +env +map\n +uid +wrapper\n/);
  });
});

describe('a field with presence', () => {
  const REFUSED = ['refused/invalid-value'];

  test.each([
    [proto3('message Event { optional uint32 n = 1; }'), []],
    [proto3('message Event { oneof o { uint32 n = 1; } }'), []],
    ['// syntax = "proto3";\nsyntax = "proto2"; message Event { optional uint32 n = 1; }', []],
    ['edition = "2023"; message Event { uint32 n = 1; }', []],
    [
      'edition = "2023"; package a; option features.field_presence = IMPLICIT; message Event { uint32 n = 1; }',
      REFUSED,
    ],
    ["/* a */ syntax = 'proto3'; message Event { uint32 n = 1; }", REFUSED],
  ])('%s', (contract, expected) => {
    expect(found({ contract }, { field: 'n', equals: 0 }, { n: 0 })).toEqual(expected);
  });

  test.each([
    [{ field: 'n', present: true }, ['change/field-presence']],
    [{ field: 'n', above: 3 }, []],
  ])('that a change makes optional warns of %j: %j', async (match, expected) => {
    const plain = proto3('message Event { uint32 n = 1; }');
    const repo = project().commit({
      [SETTINGS]: 'contract: e.proto',
      'e.proto': plain,
      'rules/a.yml': rule(match, { n: 4 }),
    });
    repo.write({ 'e.proto': plain.replace('uint32', 'optional uint32') });
    expect(codes(await repo.gate({ base: 'main' }))).toEqual(expected);
  });

  const contract = proto3(`enum Mode { MODE_OFF = 0; MODE_ON = 1; }
    message Event { optional uint32 n = 1; optional bool b = 2; optional Mode m = 3; optional string s = 4; string id = 5; }`);

  test.each([
    [{ field: 'n', below: 1 }, { n: 0 }],
    [{ field: 'b', equals: false }, { b: false }],
    [{ field: 'm', equals: 'off' }, { m: 'off' }],
    [{ field: 's', present: true }, { s: '' }],
    [{ all: [{ field: 'b', present: true }, { not: { field: 'b', equals: true } }] }, { b: false }],
  ])('%j tells zero from absent', (match, event) => {
    expect([found({ contract }, match, event), found({ contract }, match, { id: 'x' })]).toEqual([
      [],
      ['case/not_matched'],
    ]);
  });
});

describe('the form of a field', () => {
  const contractOf = (name) =>
    proto3(`enum EventClass { EVENT_CLASS_UNSPECIFIED = 0; EVENT_CLASS_${name} = 1; EVENT_CLASS_JOB = 2; }
      message Event { Part authentication = 1; Part job = 2; } message Part { string method = 1; string ip = 2; int32 n = 3; }`);
  const run = (name, forms, field, value) =>
    findings(
      { contract: contractOf(name), contract_forms: forms },
      { field, equals: value },
      { [field]: value },
      { class: 'job' },
    );

  test.each([
    ['AUTHENTICATION', {}, 'authentication.method', 'SSH', true],
    ['AUTHENTICATION', {}, 'authentication.method', 'ssh', false],
    ['AUTHENTICATION', {}, 'job.method', 'SSH', false],
    ['AUTHENTICATION', { 'authentication.method': 'none' }, 'authentication.method', 'SSH', false],
    ['OTHER', {}, 'authentication.method', 'SSH', false],
    ['OTHER', { 'job.method': 'lower' }, 'job.method', 'SSH', true],
    ['OTHER', { '*.ip': 'address' }, 'job.ip', '10.0.0.0/8', true],
    ['OTHER', { '*.ip': 'address', 'job.ip': 'none' }, 'job.ip', '10.0.0.0/8', false],
  ])('with the class %s and %j, %s equals %s is dead: %s', (name, forms, field, value, dead) => {
    expect(run(name, forms, field, value).some(({ code }) => code === 'quiet/dead-condition')).toBe(dead);
  });

  test.each([
    ['job.methd', /Did you mean `job.method`/],
    ['job.n', /only text has a form/],
    ['*.addr', /no such text field/],
  ])('cannot be declared for %s', (path, message) => {
    expect(run('OTHER', { [path]: 'lower' }, 'job.ip', 'x')).toMatchObject([
      { code: 'setup/contract', message: expect.stringMatching(message) },
    ]);
  });

  test('comes with its limits where the contract has every built-in field', () => {
    const membersOf = (fields, depth = 0) =>
      [...new Set(fields.map(({ path }) => path.split('.')[depth]))]
        .map((name, at) => {
          const inner = fields.filter(({ path }) => path.split('.')[depth] === name);
          const isLeaf = inner[0].path.split('.').length === depth + 1;
          const type = isLeaf ? { text: 'string', number: 'uint32', choice: 'EventClass' }[inner[0].kind] : `M${at}`;
          return `${isLeaf ? '' : `message ${type} { ${membersOf(inner, depth + 1)} }`} ${type} ${name} = ${at + 1};`;
        })
        .join('');
    const port = 'authentication.network.source.port';
    const withFields = (fields) => {
      const contract = proto3(
        `enum EventClass { NONE = 0; AUTHENTICATION = 1; JOB = 2; } message Event { ${membersOf(fields)} }`,
      );
      return found({ contract }, { field: port, equals: 70000 }, { [port]: 70000 }, { class: 'job' });
    };
    expect(withFields(builtIn.fields)).toContain('quiet/dead-condition');
    expect(withFields(builtIn.fields.slice(1))).toEqual([]);
  });

  test('is listed, and dropping it loosens the settings', async () => {
    const repo = project().commit({
      [SETTINGS]: 'contract: e.proto\ncontract_forms: { job.ip: address }',
      'e.proto': contractOf('OTHER'),
      'rules/a.yml': rule({ field: 'job.n', equals: 1 }, { 'job.n': 1 }, { class: 'job' }),
    });
    expect(await repo.fields()).toMatch(/job.ip +text +form: address/);
    repo.write({ [SETTINGS]: 'contract: e.proto' });
    expect(codes(await repo.gate({ base: 'main' }))).toEqual(['change/settings-loosened']);
  });
});

test('the editor schema grows with the contract and not with its paths, and marks no real path', () => {
  const schemaOf = (count) => {
    const members = Array.from({ length: count }, (_, at) => `bool b${at} = ${at + 4};`).join('');
    const repo = project({
      'e.proto': proto3(
        `message Event { optional bool ok = 99; Event e1 = 1; Event e2 = 2; Event e3 = 3; ${members} }`,
      ),
    });
    repo.cli(['schema', '--contract', 'e.proto', '--output', 'schema.json']);
    return repo.read('schema.json');
  };
  const [of3280, of26240] = [schemaOf(0), schemaOf(7)];
  expect(of26240.length).toBeLessThan(of3280.length * 1.1);

  const { definitions } = JSON.parse(of26240);
  const isField = new Ajv({ strict: false }).compile({ definitions, $ref: '#/definitions/field' });
  const deep = 'e3.'.repeat(7);
  expect(['e1.ok', `${deep}ok`, 'e1.ko', `${deep}ko`].map((path) => isField(path))).toEqual([true, true, false, false]);
  expect(`${deep}ok`).toMatch(new RegExp(Object.keys(definitions.event.patternProperties)[0]));
});
