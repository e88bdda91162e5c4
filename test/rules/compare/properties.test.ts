// Random pairs of rules, each compared by the search and by trying every event of a small world.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { decide, load } from '../../../src/library/index.js';
import { behaviourOf } from '../../support/core.js';
import { draftFile, FILE, IP, PORT, TRANSPORT, USER } from '../../support/rules.js';

const RUNS = { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 60) };

const everyEvent = (domain) =>
  Object.entries(domain).reduce(
    (events, [path, values]) => events.flatMap((event) => [event, ...values.map((one) => ({ ...event, [path]: one }))]),
    [{}],
  );
const oneOf = (...values) => fc.constantFrom(...values);
const some = (...values) => fc.oneof(oneOf(...values), fc.subarray(values, { minLength: 1, maxLength: 2 }));

function termsOf(leaves, depth = 2) {
  if (depth === 0) return leaves;
  const inner = termsOf(leaves, depth - 1);
  const items = fc.array(inner, { minLength: 2, maxLength: 3 });
  return fc.oneof(leaves, fc.record({ not: inner }), fc.record({ all: items }), fc.record({ any: items }));
}

/** Two terms in the same surroundings, as an edit leaves them. */
function pairsOf(leaves) {
  const surroundings = oneOf(
    (part) => part,
    (part, rest) => ({ all: [rest, part] }),
    (part, rest) => ({ any: [part, rest] }),
    (part, rest) => ({ all: [rest, { not: part }] }),
  );
  const part = fc.oneof(leaves, termsOf(leaves));
  return fc
    .tuple(part, part, termsOf(leaves, 1), surroundings)
    .map(([was, is, rest, around]) => JSON.parse(JSON.stringify([around(was, rest), around(is, rest)])));
}

function holdsUp(language, pairs, events) {
  let [proofs, examples, answers] = [0, 0, 0];
  const property = fc.property(pairs, (texts) => {
    const [old, now] = texts.map((text) => load({ [FILE]: text }, { language }).rules[0]);
    fc.pre(Boolean(old && now));
    const { gained, lost, proved } = behaviourOf(language, ...texts);
    for (const [found, fires, quiet] of [
      [lost, old, now],
      [gained, now, old],
    ]) {
      const differs = (event) => decide(fires, event).matched && !decide(quiet, event).matched;
      expect(found.filter((event) => !differs(event))).toEqual([]);
      examples += found.length;
      if (!proved || found.length > 0) continue;
      expect(events.find(differs)).toBeUndefined();
      proofs += 1;
    }
    answers += Number(proved || gained.length + lost.length > 0);
  });
  fc.assert(property, RUNS);
  expect(Math.min(proofs, examples)).toBeGreaterThan(RUNS.numRuns / 10);
  expect(answers).toBeGreaterThan(RUNS.numRuns * 0.85);
}

test('a change to a Seagull rule gets no false example and no false proof', () => {
  const on = (field, operators, values) =>
    fc.tuple(oneOf(...operators), oneOf(...values)).map(([operator, value]) => ({ field, [operator]: value }));
  const leaves = fc.oneof(
    on(USER, ['equals', 'starts_with', 'ends_with', 'contains'], ['a', 'b', 'ab']),
    on(
      USER,
      ['one_of'],
      [
        ['a', 'b'],
        ['ab', 'a', 'ba'],
      ],
    ),
    on(PORT, ['equals', 'above', 'at_least', 'below', 'at_most'], [1, 2, 3]),
    on(PORT, ['one_of'], [[1, 3]]),
    on(TRANSPORT, ['equals'], ['tcp', 'udp']),
    on(IP, ['starts_with', 'contains'], ['10.', '10.1.']),
    oneOf(USER, PORT, TRANSPORT).map((field) => ({ field, present: true })),
  );
  const events = everyEvent({
    [USER]: ['a', 'b', 'ab', 'ba', 'ax', 'xa', 'bx', 'xb', 'abx', 'xab', 'xabx', 'axb', 'bxa', 'xax', 'xbx', 'x'],
    [PORT]: [1, 2, 3, 4],
    [TRANSPORT]: ['tcp', 'udp'],
    [IP]: ['10.0.0.1', '10.1.0.1', '110.0.0.1', '8.10.1.1', '8.8.8.8'],
  });
  const pairs = pairsOf(leaves).map((terms) => terms.map((match) => draftFile({ match })));
  holdsUp('seagull', pairs, events);
});

function sigmaFile(term) {
  const detection = {};
  const condition = ({ not, all, any, selection }) => {
    if (not) return `not (${condition(not)})`;
    if (!selection) return `(${(all ?? any).map(condition).join(all ? ' and ' : ' or ')})`;
    const name = `s${Object.keys(detection).length}`;
    detection[name] = selection;
    return name;
  };
  detection.condition = condition(term);
  return stringify({ title: 'Random', logsource: { product: 'windows' }, detection }, { version: '1.1' });
}

const item = (keys, values) =>
  fc.tuple(oneOf(...keys), values).map(([key, value]) => ({ selection: { [key]: value } }));
const textsUpTo = (length, letters) =>
  length === 0
    ? ['']
    : ['', ...textsUpTo(length - 1, letters).flatMap((text) => [...letters].map((one) => one + text))];
const places = (field, more = '') => ['', '|contains', '|startswith', '|endswith'].map((place) => field + more + place);
const presence = (field) => fc.oneof(item([field], oneOf(null, '')), item([`${field}|exists`], fc.boolean()));
const base64 = (text, encoding) => Buffer.from(text, encoding).toString('base64');

/** Each world puts the operators that can meet on one field, so that they do meet. */
const WORLDS = {
  'wildcards and regular expressions': {
    leaves: [
      item(
        [...places('A'), 'A|contains|all', 'A|neq'],
        some('a', 'b', 'ab', 'a*b', 'a?', '?b', '?', '*', 'a?*b', '??'),
      ),
      item(places('A', '|cased'), some('a', 'A', 'Ab', 'a?')),
      item(
        ['A|re', 'A|re|i', 'A|re|m', 'A|re|s'],
        some(
          'a',
          '.*a',
          '(a)b?',
          '^a',
          'b$',
          '^a.b$',
          '^(a|b)+$',
          'a{2}',
          '\\ba',
          '[^a]',
          'a(?!b)',
          '(.)\\1',
          'x*',
          '^$',
        ),
      ),
      presence('A'),
    ],
    domain: { A: [null, ...textsUpTo(3, 'abAx\n'), ...textsUpTo(4, 'abx')] },
  },
  'dashes and encodings': {
    leaves: [
      item([...places('A', '|windash'), ...places('A')], some('-a', '/a', 'a -b', '?a', '-')),
      item(
        ['base64', 'base64offset', 'wide|base64', 'utf16le|base64offset', 'utf16be|base64', 'utf16|base64'].flatMap(
          (name) => [`A|${name}`, `A|${name}|contains`],
        ),
        some('abc', 'abcd'),
      ),
    ],
    domain: {
      A: [
        ...textsUpTo(4, 'ab-/\u2013 '),
        ...['abc', 'abcd', 'xabc', 'xxabcd', '\ufeffabc'].flatMap((text) => [base64(text), base64(text, 'utf16le')]),
      ],
    },
  },
  'numbers, truth values and networks': {
    leaves: [
      item(['A', 'A|gt', 'A|gte', 'A|lt', 'A|lte', 'A|neq'], some(1, 2, 10, 1.5)),
      item(places('A'), some('1', '10.', '0', 'true', '::')),
      item(['A'], fc.boolean()),
      item(
        ['A|cidr'],
        some('10.0.0.0/8', '10.1.0.0/16', '10.0.0.0/9', '10.128.0.0/9', '0.0.0.0/0', '::1/128', 'fe80::/10'),
      ),
      presence('A'),
    ],
    domain: {
      A: [
        ...[
          null,
          true,
          false,
          'TRUE',
          'x',
          '',
          -1,
          0,
          1,
          1.2,
          1.5,
          1.7,
          2,
          3,
          10,
          10.5,
          11,
          20,
          '01',
          '1.0',
          '+2',
          '1e1',
        ],
        ...['10.', '10.0.0.1', '10.1.0.0', '10.200.0.2', '110.2.2.2', '8.8.8.8', '::1', '0:0:0:0:0:0:0:1', 'FE80::2'],
        ...['::ffff:10.0.0.1', '::2'],
      ],
    },
  },
  'parts of a time': {
    leaves: [
      item(
        ['minute', 'hour', 'day', 'week', 'month'].flatMap((part) => [`A|${part}`, `A|${part}|gt`, `A|${part}|lte`]),
        oneOf(1, 2, 12),
      ),
      item(['A|year', 'A|year|gte'], oneOf(2025, 2026)),
      item(['A|contains', 'A|startswith'], oneOf('2026', '-01')),
    ],
    domain: {
      A: ['2025', '2026'].flatMap((year) =>
        ['01-01', '01-12', '02-02', '03-20', '12-31'].flatMap((day) =>
          ['00:00', '01:02', '02:12', '12:01', '23:59'].map((time) => `${year}-${day}T${time}:00Z`),
        ),
      ),
    },
  },
  'keywords and field references': {
    leaves: [
      fc.subarray(['a', 'b', 'a*b', '1'], { minLength: 1, maxLength: 2 }).map((selection) => ({ selection })),
      item(['|all'], oneOf(['a', 'b'], ['ab', '1'])),
      item([...places('A'), ...places('B')], some('a', 'b', 'ab', 'true', '1')),
      item([...places('A', '|fieldref'), 'A|fieldref|neq'], oneOf('B')),
      presence('B'),
    ],
    domain: {
      A: [null, true, 1, ...textsUpTo(2, 'abx')],
      B: [null, true, 1, ...textsUpTo(2, 'abx')],
      C: ['a', 'b', 'ab', 'ba', 'axb', 1],
    },
  },
};

test.each(Object.entries(WORLDS))('nor does a change to a Sigma rule of %s', (_, { leaves, domain }) => {
  const pairs = pairsOf(fc.oneof(...leaves)).map((terms) => terms.map(sigmaFile));
  holdsUp('sigma', pairs, everyEvent(domain));
});
