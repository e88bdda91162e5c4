import { stringify } from 'yaml';
import { check } from '../../src/library/index.js';

export const USER = 'authentication.user.name';
export const IP = 'authentication.network.source.ip';

export const COUNT = {
  match: { field: USER, equals: 'F' },
  count: { at_least: 3, within: '1m', group_by: [IP] },
};

export const sequenceOf = (letters, within = '1m') => ({
  sequence: {
    within,
    group_by: [IP],
    stages: [...letters].map((name) => ({ name, match: { field: USER, contains: name } })),
  },
});

export const ruleOf = (parts) => ({
  id: 'login.burst',
  revision: 1,
  name: 'A burst',
  description: 'Many logins.',
  class: 'authentication',
  severity: 'low',
  status: 'active',
  ...parts,
});

export const fileOf = (...rules) => stringify({ schema_version: 1, rules: rules.map(ruleOf) });

/** A file whose one rule has the cases in `tests`, which is YAML that starts in the first column. */
export const withTests = (tests, logic = COUNT) => `${fileOf(logic)}    tests:\n${tests.replace(/^(?=.)/gm, '      ')}`;

export const checked = (text, engine = {}) =>
  check({ 'a.yml': text }, { timelines: true, engine: { sole_reader: true, ...engine } });

/** The trimmed line of `text` that a finding points at. */
export const lineOf = (text, finding) => text.split('\n')[finding.line - 1].trim();
