import { check } from '../../src/library/index.js';
import { fileOf, IP, USER } from './rules.js';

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

/** A file whose one rule has the cases in `tests`, which is YAML that starts in the first column. */
export const withTests = (tests, logic = COUNT) => `${fileOf(logic)}    tests:\n${tests.replace(/^(?=.)/gm, '      ')}`;

export const checked = (text, engine = {}) =>
  check({ 'a.yml': text }, { timelines: true, engine: { sole_reader: true, ...engine } });
