import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import schema from '../../schemas/settings.schema.json' with { type: 'json' };
import { defaultSettings, loadSettings, SETTINGS_FILE } from '../../src/settings/settings.js';
import { UsageError } from '../../src/settings/usage.js';
import { treeAround } from '../../src/source/typed.js';
import { project, ROOT } from '../support/project.js';

const load = (text, overrides = {}) =>
  loadSettings(treeAround(project({ [SETTINGS_FILE]: text }).dir), undefined, overrides);

async function refusal(text) {
  const error = await load(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message.replaceAll(`${SETTINGS_FILE}, `, '').split('\n');
}

describe('sound settings', () => {
  test.each([
    '',
    '# nothing yet\n',
    '---\n',
    'rules:\nexclude:\nevidence:\n---\n',
    'engine:\n  window:\nevidence:\n  paths: ~\n',
  ])('%j means the defaults', async (text) => expect(await load(text)).toEqual(defaultSettings()));

  const clean = 'mutation: off\nrules: &r\n  - "règles/a b"\nexclude: *r\n';
  test.each([
    ['CRLF and trailing spaces', clean.replaceAll('\n', '  \r\n')],
    ['CR alone', `# why\n${clean}`.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['Windows separators', clean.replace('"règles/a b"', '.\\règles\\a b\\')],
    ['a YAML 1.1 directive', `%YAML 1.1\n---\n${clean}`],
  ])('%s changes nothing', async (_, text) => {
    expect(await load(text)).toMatchObject({ mutation: 'off', rules: ['règles/a b'], exclude: ['règles/a b'] });
  });

  test('a flag beats a setting', async () => {
    expect(await load('untested: fail\ntimelines: true', { untested: 'report' })).toMatchObject({
      untested: 'report',
      timelines: true,
    });
  });
});

describe('wrong settings', () => {
  test.each(['docs', '[docs]'])('`evidence: %s` is given its right form', async (paths) => {
    expect(await refusal(`evidence: ${paths}\n`)).toEqual([expect.stringContaining('`evidence: { paths: ["docs"] }`')]);
  });

  test('every fault is named with its line, what is accepted and the nearest name', async () => {
    expect(
      await refusal('untested: fial\nexclude: a/*.yml\nengine:\n  window: 2d\n  observations: 1\nevidence:\n  path:\n'),
    ).toEqual([
      'line 1: `untested` takes `report`, `fail-changed` or `fail`, not "fial". Did you mean `fail`?',
      'line 2: `exclude` takes a list, not "a/*.yml". Write `["a/*.yml"]`.',
      'line 4: `engine.window` takes a duration from `1m` to `24h`, not "2d".',
      'line 5: `engine.observations` takes a whole number from 2 to 4096, not the number 1.',
      'line 7: `evidence` has an unknown key `path`. Did you mean `paths`? It takes `paths`, `exclude`, `max_age`, `namespaces` and `schemas`.',
    ]);
  });

  const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join('\n');
  test.each([
    ['a list at the root', '- rules', /^line 1: The file takes a mapping, not a list/],
    ['a key in the wrong section', '\npaths: [a]', /^line 2: .*belongs under `evidence`/],
    ['a key twice', 'rules: [a]\nrules: [b]', /^line 2: The key `rules` is given twice/],
    ['a second document', 'rules: [a]\n---\nrules: [b]', /^line 2: A second YAML document/],
    ['a tab', 'engine:\n\twindow: 1h', /^line 2: .*Tabs/],
    ['a bare glob', 'exclude:\n  - *.yml', /^line 2: .*in quotes/],
    ['a bare glob as a key', 'evidence:\n  schemas:\n    *.json: a', /^line 3: .*in quotes/],
    ['an empty item', 'rules:\n  - a\n  -\n', /^line 3: `rules\[1\]` takes a path or a glob, not null/],
    ['a tag', 'rules: !!pairs [a]', /^line 1: .*tag/],
    ['`__proto__`', '__proto__: { rules: [] }', /^line 1: .*unknown key `__proto__`/],
    ['an alias to itself', 'rules: &a [*a]', /^line 1: .*no anchor/],
    ['an alias bomb', `a0: &a0 x\n${bomb}`, /aliases expand to more than the limit/],
    ['deep brackets', `rules: ${'['.repeat(200_000)}`, /^line 1: .*nests deeper than the limit/],
    ['deep dashes', '- '.repeat(200_000), /^line 1: .*nests deeper than the limit/],
    ['endless items', `rules: [${'a,'.repeat(400_000)}]`, /more than the limit/],
    ['Latin-1', Buffer.from('rules: [r\xe8gles]', 'latin1'), /not UTF-8/],
  ])('%s', async (_, text, message) => expect(await refusal(text)).toEqual([expect.stringMatching(message)]));

  test('a long list is within the limits', async () => {
    expect((await load(`rules:\n${'  - a\n'.repeat(10_000)}`)).rules).toHaveLength(10_000);
  });
});

test('the docs list exactly the settings of the schema, with their defaults', () => {
  const leaves = ({ properties }, prefix) =>
    Object.entries(properties).flatMap(([key, setting]) =>
      setting.properties ? leaves(setting, `${key}.`) : [[prefix + key, setting.default]],
    );
  const docs = fs.readFileSync(path.join(ROOT, 'docs/settings.md'), 'utf8');
  const rows = [...docs.matchAll(/^\| `([\w.]+)` +\| (?:`(.*?)`|[^|]*?) +\|/gm)].map(([, key, value]) => [key, value]);
  const written = (value) => (value === undefined ? undefined : JSON.stringify(value).replaceAll('"', ''));
  expect(rows).toEqual(leaves(schema, '').map(([key, value]) => [key, written(value)]));
});
