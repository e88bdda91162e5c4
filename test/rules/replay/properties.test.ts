// The index and the threads only save time. Rules and events are drawn from a few characters, so that they often meet.
import { expect, test } from 'vitest';
import { answerOf } from '../../../src/rules/decide.js';
import { seeded, times } from '../../bench/generate/random.js';
import {
  eagerThreads,
  linesOf,
  recording,
  replayed,
  rulesIn,
  SEAGULL,
  SIGMA,
  sigmaRules,
  started,
} from '../../support/replay-engine.js';
import { fileOf, PORT, PROTOCOL, USER } from '../../support/rules.js';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 2);
const CHARACTERS = [...'aaabbAB1 -/\u2013\\kK\u212asS\u017fiI\u0130\u0131\u0307\u03a3\u03c2é😀\x02'];
const WORDS = ['kis-kis\u0130a', 'K\u0130S/\u212aIsia', 'abab-kisk', 'Ki\u017f-kisi\u0307a', 'bababab'];
const FIELDS = ['A', 'B', 'C.D'];
const REGEX_PARTS = [
  'a',
  'b',
  'ab',
  'k',
  's',
  'i',
  '\u0130',
  '[ab]',
  '[-/]',
  '.',
  'a+',
  'b*',
  'a?',
  '(a|bk)',
  '(ab|\\d+)',
  '\\b',
  '(?=a)',
  '(?!b)',
  '(ab){2}',
  '😀',
];
const time = (second) => new Date(second * 1000 + 1e12).toISOString();

function sigmaWorld(seed) {
  const { below, between, pick } = seeded(seed);
  const text = (most, more = []) => times(between(1, most), () => pick([...CHARACTERS, ...more])).join('');
  const literal = () => text(3, ['*', '?']).replaceAll('\\', 'b').replaceAll('\x02', 'b');
  const some = (make) => times(between(1, 3), make);
  const field = () => pick(FIELDS);
  const ends = () => pick(['', '|contains', '|startswith', '|endswith']);
  const item = () =>
    pick([
      () => ({ [field() + ends()]: some(literal) }),
      () => ({ [`${field()}|contains${pick(['|all', '|cased', '|windash'])}`]: [literal(), pick([literal(), '-a'])] }),
      () => ({
        [`${field()}|re${pick(['', '|i'])}`]:
          pick(['', '^']) + some(() => pick(REGEX_PARTS)).join('') + pick(['', '$', '|ba']),
      }),
      () => ({ [field()]: pick([null, '', 1, true, '*']) }),
      () =>
        pick([
          { 'A|exists': false },
          { 'B|gt': 0 },
          { 'A|fieldref': 'B' },
          { 'B|neq': 'a' },
          { 'A|expand': '%names%' },
        ]),
      // A short keyword turns skipping off for all.
      () => some(() => (seed % 2 ? pick(WORDS) : literal())),
    ])();
  const conditions = [
    'x',
    'x and y',
    'x or y',
    'x and not y',
    'not (x or not y)',
    'not (not x and not y) and z',
    'x and (y or z)',
    'not x',
  ];
  const plain = times(60, (index) => ({
    name: `n${index}`,
    detection: { x: item(), y: item(), z: item(), condition: pick(conditions) },
  }));
  const counts = times(4, (index) => ({
    correlation: {
      type: 'event_count',
      rules: [`n${index}`],
      'group-by': ['G'],
      timespan: '20s',
      condition: { gte: 2 },
    },
  }));
  const value = () =>
    pick([
      () => text(2),
      () => text(9),
      () => text(4) + pick(WORDS) + text(2).slice(1),
      () => [text(3), [text(3)]],
      () => pick([undefined, null, '', 1, true, {}]),
    ])();
  const events = times(300, () =>
    started({ A: value(), B: value(), C: { D: value() }, G: below(3), UtcTime: time(below(900)) }),
  );
  return { language: SIGMA, rules: sigmaRules(...plain, ...counts), events };
}

function seagullWorld(seed) {
  const { below, between, pick } = seeded(seed);
  const text = (most) => times(between(1, most), () => pick([...'aabAk-/é\u0130'])).join('');
  const predicate = () =>
    pick([
      () => ({ field: pick([USER, PROTOCOL]), [pick(['equals', 'contains', 'starts_with', 'ends_with'])]: text(2) }),
      () => ({ field: USER, one_of: ['b', `a${text(1)}`] }),
      () => ({ field: PORT, [pick(['equals', 'above'])]: between(1, 3) }),
    ])();
  const term = () =>
    pick([
      predicate,
      () => ({ any: [predicate(), predicate()] }),
      () => ({ all: [{ field: PROTOCOL, contains: text(1) }, { not: { field: USER, ends_with: text(1) } }] }),
    ])();
  const count = { at_least: 2, within: '20s', group_by: [PORT] };
  const rules = times(40, (index) => ({ match: term(), ...(index > 35 && { count }) }));
  const events = times(300, (index) => ({
    event_class: 'authentication',
    auth_user_name: text(3),
    auth_service_protocol: text(3),
    auth_source_port: below(4),
    event_time: time(index + below(9)),
  }));
  return { language: SEAGULL, rules: rulesIn(SEAGULL, fileOf(...rules)), events };
}

const WORLDS = [
  ['Sigma', sigmaWorld],
  ['Seagull', seagullWorld],
];

test.each(WORLDS)('the index gives what the plain evaluator gives, in %s', async (_, world) => {
  for (let seed = SEED; seed < SEED + RUNS; seed += 1) {
    const { language, rules: every, events } = world(seed);
    const rules = every.filter(({ kind }) => kind === 'plain');
    const reader = await language.eventReader({});
    const answers = JSON.parse(JSON.stringify(events)).map((record) => {
      const { event } = reader.read(record, '');
      return rules.map(({ stages: [{ term }] }) => answerOf(term, event));
    });
    const expected = answers.flatMap((row, index) =>
      row.flatMap((answer, rule) => (answer ? [[rule, 'gained', index + 1]] : [])),
    );
    const found = await replayed(rules, recording(linesOf(events)), { language });
    expect(expected.length).toBeGreaterThan(events.length);
    expect(found.all.join('\n'), `seed ${seed}`).toBe(expected.join('\n'));
    expect(found.rules.map(({ undecided }) => undecided.count)).toEqual(
      rules.map((_, rule) => answers.filter((row) => row[rule] === undefined).length),
    );
  }
});

test.each(WORLDS)('threads give what one thread gives, in %s', async (_, world) => {
  const { language, rules, events } = world(SEED);
  const pairs = rules.map((rule, index) => ({ rule, old: rules[index + 1] }));
  const padded = events.map((event) => ({ ...event, padding: 'x'.repeat(9000) }));
  const recordings = [recording(`${linesOf(padded)}{}\nnonsense`), recording(JSON.stringify(padded), 9999, 'b.json')];
  const { threads, use, warmUp } = eagerThreads(language);
  const plain = ({ all, recordings, rules }) =>
    JSON.stringify([
      all,
      recordings.slice(-2),
      rules.map(({ undecided, ...rest }) => [{ ...rest, of: 0 }, undecided.places, undecided.term?.at]),
    ]);
  const threaded = await replayed(pairs, [warmUp, ...recordings], { language, threads });
  expect(use.batches).toBeGreaterThan(3);
  expect(plain(threaded)).toBe(plain(await replayed(pairs, recordings, { language })));
});
