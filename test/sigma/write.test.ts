import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { survivors } from '../support/mutation.js';
import { withValuesMeant } from '../support/meant.js';
import { codes, project } from '../support/project.js';

const FILE = 'rules/a.yml';
const rule = (detection, rest = '') => `title: Shell
name: shell
logsource: { product: linux, category: process_creation }
detection:
${detection.replace(/^/gm, '    ')}
${rest}`;
const CURL = `fetch:
    Image|endswith: [/curl, /wget]
    CommandLine|contains|all: [' -o ', /tmp/]
filter_root:
    User: root
condition: fetch and not 1 of filter_*`;
const messagesOf = async (files) =>
  survivors(await project(files).mutate())
    .map(({ message }) => message)
    .join('\n');

/** Also holds that the id stays, that all is then pinned, and that a second run writes nothing. */
async function written(files) {
  const repository = project(files);
  const before = await repository.gate();
  const after = await repository.mutate({ write: true, minScore: 100 });
  expect([after.verdict, after.rules.ruleset, after.rules.untested]).toEqual(['pass', before.rules.ruleset, []]);
  expect(after.rules.mutation.undecided).toBe(0);
  expect(codes(await repository.mutate({ write: true })).filter((code) => code.startsWith('mutant/'))).toEqual([]);
  return { text: repository.read(FILE), read: repository.read, mutation: after.rules.mutation };
}

describe('Sigma mutants', () => {
  it('are named as edits of the rule', async () => {
    const messages = await messagesOf({ [FILE]: rule(CURL) });
    for (const edit of ["'/wget' is deleted from this list", '`all` is forgotten', '`not 1 of filter_*` is deleted']) {
      expect(messages).toContain(edit);
    }
  });

  it("leave a filter's conditions alone, and their cases pass the filter", async () => {
    const filter = `title: F\nlogsource: { product: linux }\nfilter:\n  rules: [shell]\n  ours: { Computer: build }\n  condition: ours\n`;
    const files = { [FILE]: rule(CURL), 'rules/filter.yml': filter };
    expect(await messagesOf(files)).not.toContain('ours');
    expect(parse((await written(files)).text).tests.map(({ event }) => event.Computer)).toContain('build');
  });
});

describe('--write on Sigma', () => {
  it('appends `tests` whose events have every field that the rule reads', async () => {
    const { text } = await written({ [FILE]: rule(CURL) });
    expect(text.startsWith(rule(CURL))).toBe(true);
    for (const { event } of parse(text).tests) expect(Object.keys(event)).toEqual(['Image', 'CommandLine', 'User']);
    expect(text).not.toContain('.exe');
  });

  it.each([
    ['rsigma.exemplars:\n', ''],
    ['custom_attributes:\n  rsigma.exemplars:\n', '  '],
  ])('adds to the exemplars under %j', async (key, indent) => {
    const exemplars = `${key}${indent}  - expect: no-match\n${indent}    event: { Image: /bin/ls }\n`;
    const document = parse((await written({ [FILE]: rule(CURL, exemplars) })).text);
    expect(document.tests).toBeUndefined();
    expect((document.custom_attributes ?? document)['rsigma.exemplars'].length).toBeGreaterThan(4);
  });

  it('gives a rule of keywords an event that does not match', async () => {
    const { text } = await written({ [FILE]: rule('words: [segfault, overflow]\ncondition: words') });
    expect(parse(text).tests.map((test) => test.expect)).toContain('no_match');
  });

  it('writes values that YAML could misread', async () => {
    const values = ['yes', '010', "it's", 'a: b', '2024-01-01', 'a\tb', 'a\u2028b', 1.5e-7].map((value) =>
      JSON.stringify(value).replace('\u2028', '\\L'),
    );
    const items = values.map((value) => `\n    - ${value}`).join('');
    await written({ [FILE]: await withValuesMeant(rule(`s:\n  'on':${items}\ncondition: s`)) });
  });

  it('gives a long list a few cases, and counts the values left', async () => {
    const values = Array.from({ length: 3000 }, (_, index) => `/tool${index}x`);
    const { text, mutation } = await written({
      [FILE]: rule(`s: { Image|endswith: [${values.join(', ')}] }\ncondition: s`),
    });
    expect([parse(text).tests.length, mutation.unpinned]).toEqual([4, 2997]);
  });

  const correlation = (keys, rest = '') =>
    `title: Many\ncorrelation:\n  group-by: [Computer]\n  timespan: 1m\n${keys}\n${rest}`;
  const OTHER = rule('s: { Image|endswith: /sh }\ncondition: s').replace(/shell/gi, 'other');

  it.each([
    '  type: event_count\n  rules: [shell]\n  condition: { gte: 3 }',
    '  type: value_count\n  rules: [shell, other]\n  condition: { gt: 2, field: ProcessId }',
    '  type: temporal_ordered\n  rules: [shell, other]',
  ])('pins a correlation whose rules are in another file: %j', async (keys) => {
    const files = { [FILE]: correlation(keys), 'rules/b.yml': `${rule(CURL)}---\n${OTHER}` };
    const { text, read } = await written(files);
    expect(parse(text).tests.map(({ name }) => name)).toContain('events that differ in Computer are kept apart');
    for (const document of read('rules/b.yml').split('---\n')) expect(parse(document).tests.length).toBeGreaterThan(1);
  });

  it('pins a correlation through its exemplars', async () => {
    const exemplars =
      'rsigma.exemplars:\n  - expect: no-match\n    events:\n      - { offset: 0s, event: { Image: /bin/ls } }\n';
    const keys = '  type: event_count\n  rules: [other]\n  condition: { gte: 3 }';
    const { text } = await written({ [FILE]: correlation(keys, exemplars), 'rules/b.yml': OTHER });
    expect(text).toContain('offset: 61s');
  });
});
