import { expect, test } from 'vitest';
import { BUILT_IN_CONTRACT } from '../../../src/seagull/contract/built-in.js';
import { FieldGuesser } from '../../../src/seagull/contract/likely-field.js';
import { SourceText } from '../../../src/text/source-text.js';

const PATHS = [...BUILT_IN_CONTRACT.fields.keys()];

function guess(written, paths, fileText = '') {
  const fields = new Map(paths.map((path) => [path, { path, kind: 'text' }]));
  return new FieldGuesser({ ...BUILT_IN_CONTRACT, fields }, new SourceText('a.yml', fileText)).guess(
    written,
    undefined,
  );
}

test.each([
  ['authentication.user.nmae', 'authentication.user.name'],
  ['authentication.username', 'authentication.user.name'],
  ['user.name', 'authentication.user.name'],
  ['hostname', 'origin.host.hostname'],
  ['authentication.source.ip', 'authentication.network.source.ip'],
  ['authentication.outcomeReason', 'authentication.outcome_reason'],
])('%s is taken for %s, even in a file that uses every field', (written, meant) => {
  expect(guess(written, PATHS, PATHS.join(' '))).toEqual([meant]);
});

test.each([
  ['authentication.user.name', 'actor.user.name'],
  ['authentication.user.name', 'authentication.account.name'],
  ['authentication.user.name', 'authentication.user.login'],
  ['authentication.network.source.ip', 'network.source.ip'],
  ['authentication.network.source.ip', 'authentication.network.source.address'],
  ['authentication.network.source.ip', 'authentication.source_ip'],
  ['authentication.outcome', 'authentication.result.outcome'],
  ['authentication.method', 'authentication.mechanism'],
  ['origin.host.hostname', 'host.name'],
])('after %s became %s, that is among the offers', (old, moved) => {
  const paths = PATHS.map((path) => (path === old ? moved : path));
  expect(guess(old, paths, PATHS.join(' '))).toContain(moved);
});

test('a moved field is found in a large contract', () => {
  const filler = Array.from({ length: 5000 }, (_, at) => `m${at}.f${at}`);
  expect(guess('login.user.name', [...filler, 'actor.user.name'])).toEqual(['actor.user.name']);
});

test('nothing is offered for a path that is like no other', () => {
  expect(guess('process.command_line', PATHS)).toEqual([]);
});
