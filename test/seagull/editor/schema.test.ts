import fs from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parseDocument } from 'yaml';
import { BUILT_IN_CONTRACT } from '../../../src/seagull/contract/built-in.js';
import { editorSchema } from '../../../src/seagull/editor/schema.js';
import { project, ROOT } from '../../support/project.js';
import { loginFile, match, OUTCOME, PORT, USER } from '../../support/rules.js';
import { languageServer } from './language-server.js';

const committed = JSON.parse(fs.readFileSync(`${ROOT}/schemas/rules.schema.json`, 'utf8'));
const validate = new Ajv({ strict: false }).compile(committed);
const accepted = fs
  .readFileSync(`${ROOT}/test/conformance/rules.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter((entry) => entry.expect.accepted)
  .flatMap(({ name, files }) =>
    Object.entries(files)
      .filter(([file]) => /\.ya?ml$/.test(file))
      .map(([, text]) => ({ name, text })),
  );

test('the committed schema is current; `rulegate schema --output schemas/rules.schema.json` renews it', () => {
  expect(committed).toEqual(editorSchema(BUILT_IN_CONTRACT));
  expect(JSON.parse(project().cli(['schema']).stdout)).toEqual(committed);
});

test('it marks no file of the corpus that the engine loads and YAML 1.2 reads alike', () => {
  const readable = accepted
    .map(({ name, text }) => ({ name, document: parseDocument(text, { schema: 'core' }) }))
    .filter(({ document }) => document.errors.length === 0);
  const marked = readable.filter(({ document }) => !validate(document.toJS({ maxAliasCount: -1 })));
  expect(readable.length).toBeGreaterThan(250);
  expect(marked.map(({ name }) => name)).toEqual([
    // `[fe80::]` is a mapping in YAML 1.2.
    'yaml-syntax/colon-last-in-flow-1',
    // `1e999` is a number there.
    'scalar/stays-text-2',
  ]);
});

test.each([
  ['an unknown key', { severty: 'low' }],
  ['an unknown field', { match: { field: 'user.name', equals: 'root' } }],
  ['an operator that does not suit the field', { match: { field: USER, above: 3 } }],
  ['two operators', { match: { field: USER, equals: 'root', contains: 'r' } }],
  ['an unknown choice', { match: { field: OUTCOME, equals: 'failed' } }],
  ['a quoted number', { match: { field: PORT, equals: '22' } }],
  ['a zero value in a case', { tests: [match('zero', { [OUTCOME]: 'unspecified' })] }],
  ['a window in days', { count: { at_least: 2, within: '1d' } }],
])('it marks %s', (_, changes) => {
  expect(validate(parseDocument(loginFile()).toJS())).toBe(true);
  expect(validate(parseDocument(loginFile(changes)).toJS())).toBe(false);
});

test('yaml-language-server completes, explains and marks the file that init writes', async () => {
  const folder = project();
  folder.cli(['init']);
  const first = folder.read('rules/first.yml');
  const { completions, diagnostics, hover } = await languageServer(folder);
  const sorted = async (from, to) => (await completions(first.replace(from, to))).sort();

  expect(await diagnostics(first)).toEqual([]);
  expect(await diagnostics(first.replace('equals: success', 'equals: sucess'))).toMatchObject([
    { message: expect.stringContaining('"success"'), range: { start: { line: 14 } } },
  ]);
  expect(await sorted('field: authentication.outcome', 'field: ‸')).toEqual(
    [...BUILT_IN_CONTRACT.fields.keys()].sort(),
  );
  expect(await sorted(/all:[^]*?tests:/, '‸\n    tests:')).toEqual(['all', 'any', 'field', 'not']);
  expect(await sorted('equals: success', '‸')).toEqual(['equals', 'one_of', 'present']);
  expect(await sorted('equals: root', '‸')).toEqual([
    'contains',
    'ends_with',
    'equals',
    'one_of',
    'present',
    'starts_with',
  ]);
  expect(await sorted('equals: success', 'equals: ‸')).toEqual(['failure', 'success', 'unspecified']);
  expect(await sorted('outcome: success', 'outcome: ‸')).toEqual(['failure', 'success']);
  expect(await sorted('authentication.user.name: root', '‸')).toContain('authentication.network.source.ip');
  expect(await sorted('    tests:', '    count:\n      ‸\n    tests:')).toEqual(['at_least', 'group_by', 'within']);
  expect(await sorted('expect: match', 'expect: match\n        severity: ‸')).toEqual([
    'critical',
    'high',
    'low',
    'medium',
  ]);
  expect(await hover(first.replace('revision:', 'rev‸ision:'))).toContain('Raise it');
  expect(await hover(first.replace('equals: root', 'equ‸als: root'))).toContain('exactly this value');
});

test.each([
  ['timelines', 'sudo.yml', true],
  ['timelines', 'vpn.yml', true],
  ['custom-contract', 'back-office.yml', false],
])('the schema under the settings of examples/%s fits %s', (example, file, builtIn) => {
  const folder = project();
  fs.cpSync(`${ROOT}/examples/${example}`, folder.path(`examples/${example}`), { recursive: true });
  const schema = JSON.parse(folder.cli(['schema', '--config', `examples/${example}/rulegate.yml`]).stdout);
  const rules = parseDocument(folder.read(`examples/${example}/rules/${file}`)).toJS();
  expect([new Ajv({ strict: false }).validate(schema, rules), validate(rules)]).toEqual([true, builtIn]);
});
