import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../../src/library/index.js';
import { contractIn, factsOf } from '../../support/core.js';
import { codes, project } from '../../support/project.js';
import { fileOf, textAt } from '../../support/rules.js';

const SETTINGS = { '.github/rulegate.yml': 'contract: proto/acme/event.proto\ntimelines: true\nmutation: off\n' };
const MAIN = 'proto/acme/event.proto';

const proto = (members, rest = '') => `syntax = "proto3";
package acme;
enum EventClass { EVENT_CLASS_UNSPECIFIED = 0; EVENT_CLASS_LOGIN = 1; EVENT_CLASS_DNS_QUERY = 7; }
message Event {
${members}
}
${rest}
`;

const rule = (match, event, parts = {}) =>
  fileOf({ class: 'login', match, tests: [{ name: 'c', expect: 'match', event }], ...parts });
const loaded = (files) => contractIn(project({ ...SETTINGS, ...files }).dir);
const fieldsOf = async (text, more) => factsOf(await loaded({ [MAIN]: text, ...more }));

describe('the vocabulary', () => {
  test('has a kind and a range for each scalar, and leaves out what rules cannot read', async () => {
    const types = [
      'string',
      'bool',
      'double',
      'sint32',
      'fixed32',
      'int64',
      'uint64',
      'bytes',
      'repeated string',
      'map<string, string>',
    ];
    const known = ['Timestamp', 'StringValue', 'SourceContext', 'FieldOptions'].map(
      (name) => `google.protobuf.${name}`,
    );
    const members = [...types, ...known].map((type, at) => `${type} f${at} = ${at + 1};`).join('\n');
    const imports = ['timestamp', 'wrappers', 'source_context', 'descriptor'].map(
      (name) => `import "google/protobuf/${name}.proto";`,
    );
    expect(Object.values(await fieldsOf(proto(members, imports.join('\n'))))).toEqual([
      { path: 'f0', kind: 'text' },
      { path: 'f1', kind: 'truth' },
      { path: 'f2', kind: 'number', fractional: true },
      { path: 'f3', kind: 'number', min: -(2 ** 31), max: 2 ** 31 - 1 },
      { path: 'f4', kind: 'number', min: 0, max: 2 ** 32 - 1 },
      { path: 'f5', kind: 'number', min: -(2 ** 53), max: 2 ** 53 },
      { path: 'f6', kind: 'number', min: 0, max: 2 ** 53 },
    ]);
  });

  test('names choices without their prefix, and resolves types as protoc does', async () => {
    const rest = `message Other { enum HTTPMethod { WRONG = 0; } }
      enum HTTPMethod { HTTP_METHOD_NONE = 0; HTTP_METHOD_GET = 1; POST = 2; }`;
    const members = 'message Inner { enum HTTPMethod { ALSO_WRONG = 0; } }\n// The verb.\nHTTPMethod httpVerb = 1;';
    expect(await fieldsOf(proto(members, rest))).toEqual({
      httpVerb: { path: 'httpVerb', kind: 'choice', choices: ['none', 'get', 'post'], description: 'The verb.' },
    });
  });

  test('gives a class only to the members of the oneof that holds the classes', async () => {
    const members = `oneof body { Body login = 1; Body dns_query = 2; Body spare = 3; }
      oneof target { string host = 4; }
      optional string note = 5;`;
    const contract = await loaded({ [MAIN]: proto(members, 'message Body { oneof x { string login = 1; } }') });
    expect([...contract.classes]).toEqual([
      ['login', 1],
      ['dns_query', 7],
    ]);
    expect([...contract.fields.values()].map((field) => `${field.path} ${field.class ?? '*'}`)).toEqual([
      'login.login login',
      'dns_query.login dns_query',
      'spare.login spare',
      'host *',
      'note *',
    ]);
  });

  test('follows a message that holds itself to eight levels', async () => {
    const fields = await fieldsOf(proto('Process p = 1;', 'message Process { string name = 1; Process p = 2; }'));
    expect(Object.keys(fields).map((path) => path.split('.').length)).toEqual([2, 3, 4, 5, 6, 7, 8]);
  });

  test('follows imports from any folder above, in a diamond and through a link', async () => {
    const more = {
      'proto/acme/near.proto': 'syntax = "proto3"; import public "common/host.proto"; import "linked.proto";',
      'proto/common/host.proto': 'syntax = "proto3"; package common; message Host { string name = 1; }',
      'proto/linked.proto': { link: 'common/host.proto' },
    };
    const imports = 'import "near.proto"; import "common/host.proto"; import weak "absent.proto";';
    expect(Object.keys(await fieldsOf(proto('common.Host host = 1;', imports), more))).toEqual(['host.name']);
  });

  test('starts at the message that the setting names', async () => {
    const settings = { '.github/rulegate.yml': `contract: ${MAIN}\ncontract_message: acme.Record` };
    expect(Object.keys(await fieldsOf(proto('', 'message Record { bool ok = 1; }'), settings))).toEqual(['ok']);
  });

  const clean = proto('\t// Café\n\tstring user = 1;  ');
  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['Latin-1 in a comment', Buffer.from(clean, 'latin1')],
  ])('is the same with %s', async (_, saved) => {
    expect(await fieldsOf(saved)).toEqual({
      user: { path: 'user', kind: 'text', description: expect.stringContaining('Caf') },
    });
  });

  test('is one object for as long as the files are unchanged', async () => {
    const [first, same, other] = [
      await loaded({ [MAIN]: clean }),
      await loaded({ [MAIN]: clean }),
      await loaded({ [MAIN]: proto('') }),
    ];
    expect([first === same, first === other]).toEqual([true, false]);
  });

  test('is listed by class, as text and as JSON', async () => {
    const repo = project({
      ...SETTINGS,
      [MAIN]: proto('bool ok = 1; oneof b { EventClass login = 2; bool spare = 3; }'),
    });
    const text = await repo.fields();
    expect(text).toMatch(
      /Every class\n +ok +truth.*\n\nClass login\n +login +choice +unspecified, login, dns_query; optional\n/,
    );
    expect(JSON.parse(await repo.fields({ json: true })).fields.map(({ path }) => path)).toEqual(['ok', 'login']);
    expect(JSON.parse(project().cli(['fields', '--format', 'json']).stdout).fields).toHaveLength(29);
  });
});

describe('a fault in the contract', () => {
  test.each([
    ['string a = 1;\nstring b 2;', '', 'string b 2;', /`=` is missing before `2`/],
    ['string a = 1;\nbool a = 2;', '', 'bool a = 2;', /name `a` is used twice in `Event`/],
    ['string a = 1;\nbool b = 1;', '', 'bool b = 1;', /number `1` is used twice/],
    ['reserved 2;\nbool b = 2;', '', 'bool b = 2;', /reserved/],
    ['bool a = 1;\noneof o {\nstrng b = 2;\n}', '', 'strng b = 2;', /Did you mean `string`/],
    ['google.protobuf.Timestamp t = 1;', '', 'google.protobuf.Timestamp t = 1;', /`import`/],
    ['', '// "gone.proto"\nimport "gone.proto";', 'import "gone.proto";', /`gone.proto` is not in/],
    ['', 'import "google/protobuf/time.proto";', 'import "google/protobuf/time.proto";', /is not in/],
    ['', 'import "../../../../secret.proto";', 'import "../../../../secret.proto";', /within the repository/],
    ['', 'import "../../.git/config";', 'import "../../.git/config";', /leads into `.git`/],
    ['', 'message Event {}', 'message Event {}', /used twice/],
    ['', 'message Open {', 'message Open {', /ends too soon/],
  ])('%j %j is named on its line', async (members, rest, line, message) => {
    const text = proto(members, rest);
    const report = await project({ ...SETTINGS, [MAIN]: text, 'rules/a.yml': rule({}, {}) }).gate();
    expect(report.findings).toMatchObject([{ level: 'error', file: MAIN, message: expect.stringMatching(message) }]);
    expect([textAt(text, report.findings[0]), report.rules.ruleset]).toEqual([line, null]);
  });

  test.each([
    [{}, /does not exist/],
    [{ [MAIN]: '' }, /no message `Event`/],
    [{ [MAIN]: 'syntax = "proto3"; message Event { string event_class = 1; }' }, /no enum lists the classes/],
    [{ [MAIN]: 'message Event { string a = 1; }' }, /syntax = "proto3"/],
    [{ [MAIN]: proto('', 'import "b.proto";'), 'proto/b.proto': proto('') }, /also defined/],
    [{ [MAIN]: proto('', 'import "b.proto";'), 'proto/b.proto': { link: '../../b.proto' } }, /leads outside/],
    [{ [MAIN]: ' '.repeat(2 ** 21 + 1) }, /limit of 2 MiB/],
  ])('is explained (%#)', async (files, message) => {
    expect((await loaded(files))[0].message).toMatch(message);
  });

  test('includes more paths than the limit', async () => {
    const branching = (count) =>
      proto(`bool ok = 99; ${Array.from({ length: count }, (_, at) => `Event e${at} = ${at + 1};`).join('')}`);
    expect((await loaded({ [MAIN]: branching(3) })).fields.size).toBe(3280);
    expect(await loaded({ [MAIN]: branching(30) })).toMatchObject([{ code: 'limit/contract', line: 5 }]);
  });

  test('includes a name longer than the limit', () => {
    const named = (length) => [
      proto(`bool ${'f'.repeat(length)} = 1;`),
      proto('', `message ${'M'.repeat(length - 'acme.'.length)} {}`),
    ];
    const found = (length) => named(length).flatMap((contract) => codes(check({}, { contract })));
    expect([found(500), found(501)]).toEqual([
      ['setup/no-rules', 'setup/no-rules'],
      ['limit/contract', 'limit/contract'],
    ]);
  });

  test('includes more files than the limit', () => {
    const chain = (length) =>
      Object.fromEntries(
        Array.from({ length }, (_, at) => [
          `${at}.proto`,
          (at === 0 ? proto('') : '') + `import "${(at + 1) % length}.proto";`,
        ]),
      );
    expect(codes(check({}, { contract: chain(1000) }))).toEqual(['setup/no-rules']);
    expect(codes(check({}, { contract: chain(1001) }))).toEqual(['limit/contract']);
  });

  test('never makes the reader throw, and always lies inside the file', () => {
    const words = proto(
      'oneof b { Body login = 1; } map<string, Body> m = 2;',
      'import "google/protobuf/any.proto"; message Body { optional bool ok = 1 [(x).y = "z"]; }',
    ).split(/(?<=\W)/);
    const noise = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(...words, '__proto__ ', 'constructor ', 'extend ', 'group ', '/*', '//', ''),
    );
    const property = fc.property(fc.array(fc.tuple(fc.nat(words.length), noise), { maxLength: 3 }), (edits) => {
      const contract = edits.reduce((all, [at, word]) => all.toSpliced(at, 1, word), words).join('');
      for (const { line = 1 } of check({}, { contract }).findings)
        expect(line).toBeLessThanOrEqual(contract.split(/\r\n?|\n/).length);
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});

describe('rules on a contract of their own', () => {
  const contract = proto(
    'oneof body { Login login = 1; Login dns_query = 2; } string constructor = 3; string __proto__ = 4;',
    'message Login { bool mfa = 1; float risk = 2; string method = 3; }',
  );
  const found = (...args) => codes(check({ 'a.yml': rule(...args) }, { contract, timelines: true }));

  test('decide truth and fractions', () => {
    expect(found({ field: 'login.mfa', equals: true }, { 'login.mfa': true })).toEqual([]);
    expect(found({ field: 'login.mfa', one_of: [true] }, { 'login.mfa': false })).toEqual([
      'refused/operator',
      'refused/invalid-value',
    ]);
    expect(found({ field: 'login.risk', above: 0.5 }, { 'login.risk': 0.75 })).toEqual([]);
    expect(found({ field: 'login.risk', above: 0.5 }, { 'login.risk': 0.5 })).toEqual(['case/not_matched']);
  });

  test("cannot read another class's fields, and hash their class's number", () => {
    const match = { field: 'constructor', present: true };
    expect(found({ field: 'dns_query.mfa', equals: true }, { constructor: 'x' })).toEqual(['refused/unknown-field']);
    const id = (text) =>
      check({ 'a.yml': rule(match, { constructor: 'x' }, { class: 'dns_query' }) }, { contract: text }).rules.ruleset;
    expect(id(contract)).not.toBe(id(contract.replace('= 7', '= 8')));
  });

  test("find nothing on an object's prototype", () => {
    expect(found({ field: 'constructor', present: true }, { 'login.mfa': true })).toEqual(['case/not_matched']);
    expect(found({ field: 'constructor', equals: 'x' }, { constructor: 'x' })).toEqual([]);
    expect(found({ field: '__proto__', present: true }, { 'login.mfa': true })).toEqual(['refused/unknown-field']);
  });

  test('are held to nothing that is known only of the built-in contract', () => {
    const shared = { 'login.method': ` SSH ${'x'.repeat(300)}` };
    const tests = [{ name: 'c', expect: 'match', shared, events: [{ repeat: 2, every: '1s' }] }];
    expect(
      found({ field: 'login.method', contains: 'SSH' }, {}, { count: { at_least: 2, within: '1m' }, tests }),
    ).toEqual([]);
  });

  test('are refused on each line that names a field that has moved', async () => {
    const text = rule({ field: 'login.user', equals: 'root' }, { 'login.user': 'root' });
    const repo = project({ ...SETTINGS, 'rules/a.yml': text }).commit({
      [MAIN]: proto('Login login = 1;', 'message Login { string user = 1; }'),
    });
    expect(codes(await repo.gate({ base: 'main' }))).toEqual([]);
    repo.write({ [MAIN]: proto('Actor actor = 1;', 'message Actor { string user = 1; string host = 2; }') });
    const refusals = (await repo.gate({ base: 'main' })).findings.filter(({ level }) => level === 'error');
    expect(refusals.map((finding) => [textAt(text, finding), finding.message.split('. ')[1]])).toEqual([
      ['field: login.user', 'Did you mean `actor.user`?'],
      ['login.user: root', 'Did you mean `actor.user`?'],
    ]);
  });
});
