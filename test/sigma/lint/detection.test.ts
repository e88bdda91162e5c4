import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { project } from '../../support/project.js';

const PROCESS = { category: 'process_creation', product: 'windows' };
const CLOUD = { product: 'aws', service: 'cloudtrail' };
const file = (detection, logsource = PROCESS, rest = {}) =>
  stringify(
    { title: 'A rule', logsource, detection: { condition: 'selection', ...detection }, ...rest },
    { version: '1.1', aliasDuplicateObjects: false },
  );
const findingsOf = (report) => report.findings.filter(({ code }) => !code.startsWith('untested/'));
const found = async (...parts) => findingsOf(await project({ 'rules/a.yml': file(...parts) }).gate());
const one = (level, code, words) => [{ level, code, message: expect.stringContaining(words) }];

const selection = { 'Image|endswith': '\\a.exe' };
const filtered = (filter, chosen = selection) => ({ selection: chosen, filter, condition: 'selection and not filter' });
const [filter_a, filter_b] = [{ User: 'a' }, { 'CommandLine|contains': 'b' }];

test.each([
  [{ selection: { Image: '\\a.exe' } }, 'quiet/dead-condition', 'never matches. Write `Image|endswith`'],
  [filtered({ 'ParentImage|startswith': '\\b.exe' }), 'quiet/dead-condition', 'exclusion never applies'],
  [{ selection: { OriginalFileName: '\\a.exe' } }, 'quiet/dead-condition', "never matches. Write 'a.exe'"],
  [{ selection: { 'Image|endswith': ['\\a.sys', ''] } }, 'quiet/always-true', "'' matches any text"],
  [{ selection: { 'CommandLine|contains': ['a', '?'] } }, 'quiet/always-true', 'write `\\?`'],
  [
    { selection: { 'Image|endswith|all': ['\\a.exe', '\\b.exe'] } },
    'quiet/never-true',
    'Did you mean `Image|endswith`',
  ],
  [{ selection: { CommandLine: 'run', 'CommandLine|re': '\\d' } }, 'quiet/never-true', '`contains`'],
  [filtered({ 'Image|contains': 'A.EXE' }), 'quiet/never-true', 'Narrow the exclusion'],
  [{ selection, condition: 'selection or not selection' }, 'quiet/always-true', 'matches every event'],
  [
    { selection, filter_a, filter_b: { User: 'b' }, condition: 'selection and not all of filter_*' },
    'quiet/never-true',
    'never applies. Did you mean `1 of filter_*`',
  ],
])('%j fails', async (detection, code, words) => {
  expect(await found(detection)).toMatchObject(one('error', code, words));
});

test.each([
  [{ selection: [selection, { OriginalFileName: '\\a.exe' }] }, 'file-name', "Write 'a.exe'"],
  [{ selection: { 'CommandLine|contains': '?' } }, 'matches-anything', 'any text'],
  [{ selection: { 'CommandLine|contains': ['Get-A', 'get-a'] } }, 'duplicate-value', "'Get-A' matches the same"],
  [{ selection: { 'CommandLine|contains|all': ['a', 'b', 'a'] } }, 'duplicate-value', 'listed twice'],
  [
    filtered({ 'Image|contains': '\\b' }, { 'Image|endswith': ['\\a.exe', '\\b.exe'] }),
    'swallowed',
    "'\\b.exe' can never",
  ],
  [filtered(['crack'], ['mimikatz', 'PWCrack']), 'swallowed', "'PWCrack' can never"],
  [{ selection, filter_a }, 'unused-selection', '`filter_a`'],
  [
    { selection, filter_a, filter: filter_b, condition: 'selection and not 1 of filter_*' },
    'unused-selection',
    'does not find it',
  ],
  [
    { selection, filter_a, filter_b, condition: 'selection and not all of filter_*' },
    'condition',
    '`not 1 of filter_*`',
  ],
  [
    { selection, a: filter_a, f: filter_b, condition: 'selection or a and not f' },
    'condition',
    '`(selection or a) and not f`',
  ],
  [
    { selection, a: filter_a, f: filter_b, condition: 'not (f) and selection or a' },
    'condition',
    '`not (f) and (selection or a)`',
  ],
  [{ selection: { 'Commandline|contains|all': ['a', 'b'] } }, 'field', 'Did you mean `CommandLine`'],
  [{ selection: { ParentImgae: 'a' } }, 'field', 'Did you mean `ParentImage`'],
  [{ selection: { TargetObject: 'a' } }, 'field', 'belongs to `registry_add`'],
  [{ selection: { 'CommandLine|utf16le|base64': 'a' } }, 'readers-differ', 'Write `wide`'],
  [{ selection: { 'CommandLine|utf16|base64': 'a' } }, 'readers-differ', 'byte-order mark'],
  [{ selection: { 'CommandLine|base64offset|contains': 'héllo' } }, 'readers-differ', 'beyond ASCII'],
  [{ selection: { 'CommandLine|base64': 'a\\*' } }, 'readers-differ', 'encodes the backslash'],
  [{ selection: { 'CommandLine|cased|windash': 'a -b' } }, 'readers-differ', 'Put `cased` last'],
  [filtered({ 'CommandLine|contains|windash': ' -n ' }), 'readers-differ', 'negates only the first'],
])('%j warns', async (detection, code, words) => {
  expect(await found(detection)).toMatchObject(one('warning', `suspect/${code}`, words));
});

test.each([
  { selection: { Image: ['*\\a.exe', 'System', '\\Device\\b.exe'], OriginalFileName: 'a.exe' } },
  { selection: { 'CommandLine|contains': '*', Description: ['', '?', 'a'] } },
  { selection: { 'CommandLine|contains': ['a', '\\?'] } },
  { selection: { 'CommandLine|contains|all': ['a', 'b'], 'CommandLine|startswith': 'c', 'CommandLine|endswith': 'd' } },
  { selection: { 'CommandLine|contains|cased': ['A', 'a'], 'User|re': ['A', 'a'] } },
  filtered({ 'Image|contains': '\\b', User: 'a' }, { 'Image|endswith': ['\\a.exe', '\\b.exe'] }),
  filtered([{ Image: null }, { Image: '' }]),
  { s: { User: ['a', 'b'] }, f: filter_a, o: filter_b, condition: '(s and not f) or (s and o)' },
  { selection, filter_a, filter_b, condition: 'selection and not 1 of filter_*' },
  { selection, a: filter_a, f: filter_b, condition: 'selection or (a and not f)' },
  { selection, a: filter_a, f: filter_b, condition: 'selection and not f or a and not f' },
  { selection: { TeamLabel: 'a', 'process.name': 'a', NewProcessName: 'a', EventID: 1 } },
  {
    selection: { 'CommandLine|wide|base64offset|contains': 'hello', 'User|base64': 'é', 'Image|windash|cased': 'a -b' },
  },
  filtered({ 'CommandLine|contains|windash': [' -n ', ' -m '] }),
])('%j is sound', async (detection) => {
  expect(await found(detection)).toEqual([]);
});

test('a value covered by a pattern is a notice', async () => {
  expect(await found({ selection: { User: ['adm*n', 'admin'] } })).toMatchObject(
    one('notice', 'suspect/covered-value', "'admin' adds nothing"),
  );
});

test('a log with more fields than are listed warns only of a near miss', async () => {
  const security = { product: 'windows', service: 'security' };
  expect(await found({ selection: { TargetUsername: 'a', Image: 'a' } }, security)).toMatchObject(
    one('warning', 'suspect/field', '`TargetUserName`'),
  );
  expect(await found({ selection: { Commandline: 'a', Image: '\\a.exe' } }, CLOUD)).toEqual([]);
});

test('where a field may hold a list, only what no list could meet fails', async () => {
  expect(await found({ selection: { 'type|all': ['a', 'b'] } }, CLOUD)).toMatchObject(
    one('warning', 'suspect/contradiction', 'Unless `type` holds a list'),
  );
  expect(await found(filtered({ 'type|startswith': 'a' }, { type: 'ab' }), CLOUD)).toMatchObject([{ level: 'error' }]);
});

test('the same logic warns only within one log source', async () => {
  const rules = { 'rules/a.yml': file({ selection }), 'rules/b.yml': file({ selection }, CLOUD, { title: 'B' }) };
  const copy = file({ other: { 'Image|endswith': '\\A.exe' }, condition: 'other' }, PROCESS, { title: 'C' });
  expect(findingsOf(await project({ ...rules, 'rules/c.yml': copy }).gate())).toMatchObject([
    { code: 'suspect/same-logic', rule: 'C' },
  ]);
});

describe('a filter', () => {
  const withFilter = async (parts) => {
    const filter = stringify({
      title: 'F',
      logsource: PROCESS,
      filter: { rules: 'any', condition: 'not f', ...parts },
    });
    return findingsOf(
      await project({ 'rules/a.yml': file({ selection: { User: ['ab', 'ac'] } }), 'rules/f.yml': filter }).gate(),
    );
  };

  test('may cover a part of a rule, but not all of it', async () => {
    expect(await withFilter({ f: { User: 'ab' } })).toEqual([]);
    expect(await withFilter({ f: { 'User|startswith': 'a' } })).toMatchObject([
      { code: 'quiet/never-true', file: 'rules/a.yml' },
    ]);
  });

  test('has its own slips reported in its own file', async () => {
    expect(await withFilter({ f: { User: ['x', 'x'] } })).toMatchObject([
      { code: 'suspect/duplicate-value', file: 'rules/f.yml' },
    ]);
  });
});

test('with a base, a fault fails only the change that touches its rule', async () => {
  const dead = (name) => file({ selection: { Image: `\\${name}.exe` } });
  const repo = project({ 'rules/a.yml': dead('a'), '.github/rulegate.yml': 'mutation: off' }).commit();
  const level = async (request) =>
    (await repo.gate(request)).findings.find(({ code }) => code === 'quiet/dead-condition').level;
  repo.write({ 'rules/b.yml': file({ selection }, PROCESS, { title: 'B' }) });
  expect([await level({ base: 'main' }), await level()]).toEqual(['warning', 'error']);
  repo.write({ 'rules/a.yml': dead('b') });
  expect(await level({ base: 'main' })).toBe('error');
});
