import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../../src/library/index.js';
import { commandsIn } from '../../support/commands.js';
import { codes, project, ROOT } from '../../support/project.js';
import { fileOf, IP, textAt, USER } from '../../support/rules.js';
import { checked, COUNT, sequenceOf, withTests } from '../../support/timelines.js';

const caseOf = (keys, logic) => withTests(`- name: c\n  shared: { ${USER}: F }\n${keys.replace(/^/gm, '  ')}\n`, logic);
const THREE = 'events: [{ repeat: 3, every: 1s }]';

describe('without the setting', () => {
  test.each(['events', 'shared', 'fires_on', 'detections'])('`%s` is refused once, even when empty', (key) => {
    const text = withTests(`- name: c\n  expect: match\n  event: { ${USER}: F }\n  ${key}:\n`);
    const { findings, rules } = check({ 'a.yml': text });
    expect(findings).toMatchObject([{ code: 'refused/timeline', rule: 'r0', part: `tests[0].${key}` }]);
    expect(findings[0].message).toMatch(/timelines: true.*rulegate export/);
    expect([textAt(text, findings[0]), rules.ruleset]).toEqual([`${key}:`, null]);
  });

  test('no rule is listed as lacking a timeline', () => {
    expect(check({ 'a.yml': fileOf(COUNT) }).rules.lacking.timeline).toEqual([]);
  });
});

test('count and sequence rules with no timeline are listed', async () => {
  const single = [{ name: 'c', expect: 'match', event: { [USER]: 'F' } }];
  const text = fileOf(
    { id: 'plain', match: COUNT.match, tests: single },
    { id: 'counts', ...COUNT, tests: single },
    { id: 'orders', ...sequenceOf('FS') },
    { id: 'played', ...COUNT, tests: [{ name: 'c', expect: 'no_match', events: [{}] }] },
  );
  const report = await project({ '.github/rulegate.yml': 'timelines: true', 'rules/a.yml': text }).gate();
  expect(report.rules.lacking.timeline).toEqual(['counts', 'orders']);
});

test.each([
  ['- { at: 1s, after: 1s }', /cannot go with `at`/],
  [`- { ${IP}: 10.0.0.1 }`, /needs `at`/],
  ['- { at: -1s }', /zero or more/],
  ['- { after: 5 }', /Did you mean `5s`/],
  ['- { at: 1s, repeat: 2 }', /`every` is missing/],
  ['- { at: 1s, every: 1s }', /`repeat` is missing/],
  ['- { at: 1s, repeat: 0, every: 1s }', /1 or more/],
  ['- { at: 1s, repeat: 2.5, every: 1s }', /whole number/],
  ['- { at: 1s, repeat: 8192, every: 1s }', /8,192 events/],
  ['- { at: 1s, repeat: 9000000000000000000, every: 1s }', /8,192 events/],
  ['- { afer: 1s }', /Did you mean `after`/],
  ['- { at: 1s, event: {} }', /beside `at`/],
  ['- { at: 1s, authentication.usr.name: null }', /Did you mean `authentication.user.name`/],
  ['- { at: 1s, authentication.outcome: failed }', /never `failed`/],
  [`- { at: 1s, ${USER}: "" }`, /missing field/],
  ['- { at: 1s, event_class: null }', /cannot set/],
  ['- 1s', /A step must be a mapping/],
])('the step `%s` is refused on its line', (step, message) => {
  const text = caseOf(`expect: match\nevents:\n  - { at: 0s }\n  ${step}`);
  const { findings } = checked(text);
  expect(findings.map((finding) => [finding.code.split('/')[0], textAt(text, finding)])).toEqual([['refused', step]]);
  expect(findings[0].message).toMatch(message);
});

test.each([
  [`fires_on: [4]\nexpect: match\n${THREE}`, /only 3 events/],
  [`fires_on: [0]\nexpect: match\n${THREE}`, /numbered from 1/],
  [`fires_on: [3, 3]\nexpect: match\n${THREE}`, /twice/],
  [`fires_on: 3\nexpect: match\n${THREE}`, /Write `\[3\]`/],
  [`fires_on: []\nexpect: match\n${THREE}`, /no_match/],
  [`detections: 0\nexpect: match\n${THREE}`, /no_match/],
  [`fires_on: [3]\nexpect: no_match\n${THREE}`, /describes a match/],
  [`detections: 1\nexpect: no_match\n${THREE}`, /describes a match/],
  ['events: []\nexpect: match', /at least one step/],
  ['events: [{ after: 1s }]\nexpect: match', /first step/],
])('%j is refused on its first line', (keys, message) => {
  const text = caseOf(keys);
  const { findings } = checked(text);
  expect(findings.map((finding) => textAt(text, finding))).toEqual([keys.split('\n')[0]]);
  expect(findings[0].message).toMatch(message);
});

test('a case has one event or a timeline', () => {
  const both = checked(caseOf(`expect: match\nevent: { ${USER}: F }\n${THREE}`));
  expect(both.findings).toMatchObject([{ message: expect.stringContaining('not both') }]);
  const stray = checked(caseOf(`expect: match\nevent: { ${USER}: F }`));
  expect(stray.findings).toMatchObject([{ part: 'tests[0].shared' }]);
});

test.each([
  [`expect: match\n${THREE}`, null],
  [`expect: no_match\n${THREE}`, 'matched'],
  [`expect: match\nevents: [{ repeat: 2, every: 1s }, { after: 1s, ${USER}: null }]`, 'not_matched'],
  ['expect: match\nevents: [{ repeat: 2, every: 30s }, { after: 30s }]', null],
  ['expect: match\nevents: [{ repeat: 2, every: 30s }, { after: 30s1ns }]', 'not_matched'],
  ['expect: match\nevents: [{ repeat: 3, every: 1s, event_id: same-event }]', 'not_matched'],
  ['expect: match\nfires_on: [4, 3]\nevents: [{ repeat: 4, every: 0s }]', null],
  [`expect: match\nfires_on: [2, 3]\n${THREE}`, 'fires_on'],
  [`expect: match\ndetections: 2\n${THREE}`, 'detections'],
  [`expect: match\nseverity: low\n${THREE}`, 'severity'],
  [`expect: match\nevidence: [${USER}, ${IP}]\n${THREE}`, 'evidence'],
  [
    `expect: match\nseverity: high\nevidence: [${USER}]\ndetections: 8190\nevents: [{ repeat: 8192, every: 1ms }]`,
    null,
  ],
])('%j gives %s', (keys, why) => {
  const report = checked(caseOf(keys));
  expect(report.rules.cases).toMatchObject([{ why }]);
  expect(codes(report)).toEqual(why ? [`case/${why}`] : []);
});

test('a rule with no window fires on each match, redelivered or not', () => {
  const keys = `expect: match\nfires_on: [1, 2]\nevents: [{ repeat: 2, every: 0s, event_id: same-event }, { at: 1s, ${USER}: X }]`;
  expect(checked(caseOf(keys, { match: COUNT.match })).verdict).toBe('pass');
});

describe('a failed timeline', () => {
  const shown = (keys, logic, engine) => checked(caseOf(keys, logic), engine).findings[0].message.split('\n');

  test('shows each fate, and marks the first departure', () => {
    const steps = [
      '{ at: 2m, event_id: first-event }',
      '{ at: 2m, event_id: first-event }',
      '{ at: 0s }',
      `{ at: 2m, ${IP}: 10.0.0.2 }`,
      '{ at: 3m1s, repeat: 40, every: 1s }',
    ];
    expect(shown(`expect: match\nfires_on: [6]\nevents: [${steps}]`)).toEqual([
      'expected a detection on event 6, but the rule fired on events 7–44',
      `line 15  the rule needs 3 events within 1m, for each ${IP}`,
      '  event  time        group     fate',
      '  1      2m          (none)    stored as 1 of 3',
      '  2      2m          (none)    duplicate of event 1',
      '  3      0s          (none)    too late: over 1m older than event 1',
      '  4      2m          10.0.0.2  stored as 1 of 3',
      '  5      3m1s        (none)    stored as 1 of 3; 1 older event expired',
      '> 6      3m2s        (none)    stored as 2 of 3  ← expected to fire',
      '  7–44   3m3s–3m40s  (none)    fired, with 3–40 of 3',
    ]);
  });

  test('says why an event did not match, and how far a chain got', () => {
    const lines = shown(`expect: match\nevents: [{}, { after: 1s, ${USER}: X }]`, sequenceOf('FS')).join('\n');
    expect(lines).toContain('stored as "F"; 1 of 2 stages filled');
    expect(lines).toMatch(/event 2 did not match:\n[^]*contains "S" +does not hold: the event has "X"/);
  });

  test('names a capacity below the threshold', () => {
    expect(shown(`expect: match\n${THREE}`, COUNT, { observations: 2 }).join('\n')).toMatch(
      /holds only 2[^]*full at 2/,
    );
  });

  test('stays short, and keeps the departure, when no two neighbours are alike', () => {
    const steps = Array.from(
      { length: 900 },
      (_, at) => `{ at: 0s, ${IP}: 10.0.${at >= 500 && at < 503 ? '9.9' : `${at >> 8}.${at & 255}`} }`,
    );
    const lines = shown(`expect: no_match\nevents: [${steps}]`);
    expect(lines.length).toBeLessThan(30);
    expect(lines.filter((line) => /^>|more events/.test(line))).toEqual([
      expect.stringContaining('more events'),
      expect.stringMatching(/^> 503 .*10\.0\.9\.9 +fired/),
      expect.stringContaining('more events'),
    ]);
  });
});

describe("a file's timelines together", () => {
  const rules = (count, logic, events) => {
    const tests = Array.from({ length: 61 }, (_, at) => ({ name: `c${at}`, expect: 'no_match', events }));
    const many = Array.from({ length: count }, (_, at) => ({ id: `r${at}`, status: 'draft', ...logic, tests }));
    return checked(fileOf(...many));
  };

  test('may have a million events', () => {
    const events = [{ repeat: 8192, every: '1s' }];
    expect(codes(rules(2, COUNT, events))).toEqual([]);
    expect(codes(rules(4, COUNT, events))).toEqual(['limit/timelines']);
  });

  test('may have a hundred thousand steps', () => {
    const withSteps = (length) => {
      const tests = Array.from({ length: 50 }, (_, at) => `- { name: c${at}, expect: no_match, events: *steps }\n`);
      return checked(
        withTests(
          tests.join('').replace('*steps', `&steps [&s { at: 0s }${', *s'.repeat(length - 1)}]`) + '#'.repeat(50_000),
        ),
      );
    };
    expect(codes(withSteps(2000))).toEqual([]);
    expect(codes(withSteps(2001))).toEqual(['limit/timelines']);
  });

  test('may not try a huge rule on a huge number of steps', () => {
    const match = { any: Array.from({ length: 2000 }, (_, at) => ({ field: USER, equals: `u${at}` })) };
    const steps = (length) => Array.from({ length }, () => ({ at: '0s' }));
    expect(codes(rules(1, { match }, steps(400)))).toEqual([]);
    expect(codes(rules(1, { match }, steps(420)))).toEqual(['limit/timelines']);
  });
});

test('no value under a timeline key makes the check throw', () => {
  const value = fc.oneof(
    fc.constantFrom('0s', '1m', '-1s', '2562047h', 'F', 1, 3, 8192, null, [1], []),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const step = fc.dictionary(
    fc.constantFrom('at', 'after', 'repeat', 'every', USER, 'event_id', '__proto__', '<<'),
    value,
    { maxKeys: 3 },
  );
  const keys = fc.record(
    { events: fc.oneof(fc.array(step, { maxLength: 3 }), value), shared: step, fires_on: value, detections: value },
    { requiredKeys: ['events'] },
  );
  const property = fc.property(keys, (written) => {
    const text = withTests(`- ${JSON.stringify({ name: 'c', expect: 'match', ...written })}\n`);
    for (const { line } of checked(text).findings) expect(line).toBeLessThan(text.split('\n').length);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test.each(['timelines', 'custom-contract'])('examples/%s passes with no finding', async (name) => {
  const report = await commandsIn(ROOT).gate({ config: `examples/${name}/rulegate.yml` });
  expect(report).toMatchObject({
    findings: [],
    rules: { ruleCount: 2, lacking: { match: [], no_match: [], timeline: [] } },
  });
});
