import { accountList, CONDITIONS } from './conditions.js';
import { seeded, times } from './random.js';

const TOPICS = ['access', 'accounts', 'cloud', 'database', 'desktop', 'directory', 'mail', 'remote', 'vpn', 'web'];

function ordinary(random) {
  const [a, b, c] = random.take(CONDITIONS, 3).map((make) => make(random));
  return random.pick([
    { all: [a, b] },
    { all: [a, { not: b }] },
    { all: [a, b, { not: c }] },
    { any: [a, { all: [b, c] }] },
  ]);
}

/** Ways to build a rule's condition. No field occurs twice in one, so each leaf can be made true or false alone. */
export const LOGIC = {
  ordinary,
  list: (length) => (random) => ({ all: [accountList(random, length), random.pick(CONDITIONS)(random)] }),
  nested: (depth) => (random) =>
    random
      .take(CONDITIONS, depth + 1)
      .map((make) => make(random))
      .reduce((inner, leaf, level) => ({ [level % 2 ? 'all' : 'any']: [leaf, inner] })),
};

/** The fields of an event on which `term` comes out as `wanted`. */
function eventFor(term, wanted, random) {
  if (term.field) return { [term.field]: wanted ? term.hit : term.miss };
  if (term.not) return eventFor(term.not, !wanted, random);
  const items = term.all ?? term.any;
  const needsEvery = wanted === Boolean(term.all);
  const decisive = random.pick(items);
  const parts = items.map((item) => eventFor(item, needsEvery || item === decisive ? wanted : !wanted, random));
  return Object.assign({}, ...parts);
}

/**
 * Rules in neither language. About one in five counts, and one whose condition is an `any` may be a sequence of its
 * items. `failing` is the share of all cases that expect the wrong answer.
 */
export function rulesOf(count, { logic = ordinary, cases = 5, failing = 0 } = {}) {
  const random = seeded(20_260_314);
  const isWrong = (nth) => Math.floor((nth + 1) * failing) > Math.floor(nth * failing);
  return times(count, (index) => {
    const topic = random.pick(TOPICS);
    const term = logic(random);
    return {
      topic,
      key: `pattern_${index}`,
      revision: random.between(1, 6),
      name: `Unusual ${topic} login ${index}`,
      description: `Policy does not allow this ${topic} login.`,
      severity: random.pick(['low', 'medium', 'high', 'critical']),
      kind: term.any && random.below(2) ? 'sequence' : random.below(5) ? 'plain' : 'count',
      threshold: random.between(3, 100),
      within: random.pick(['90s', '5m', '15m', '1h']),
      term,
      cases: times(cases, (nth) => {
        const matches = nth % 2 === 0;
        return {
          name: `${matches ? 'suspect' : 'harmless'} login ${nth + 1}`,
          expectsMatch: matches !== isWrong(index * cases + nth),
          event: eventFor(term, matches, random),
        };
      }),
    };
  });
}

/** Splits rules into files, as pairs of a path without extension and the rules in it. */
export function inFiles(rules, perFile) {
  return times(Math.ceil(rules.length / perFile), (index) => {
    const held = rules.slice(index * perFile, (index + 1) * perFile);
    return [`${held[0].topic}/${held[0].key}`, held];
  });
}
