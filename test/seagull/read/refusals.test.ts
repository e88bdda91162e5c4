import { expect, test } from 'vitest';
import { codes } from '../../support/project.js';
import { check, family, IP, PORT, rule, ruleFile, ruleText, USER } from '../../support/rules.js';

const MATCH = `match: {field: ${USER}, equals: root}`;
const caseWith = (event) => `${MATCH}\ntests:\n  - {name: a, expect: match, event: {${event}}}`;

test.each([
  ['match: {field: authentication.user.nmae, equals: root}', `Did you mean \`${USER}\`?`],
  ['match: {field: source.ip, present: true}', `Did you mean \`${IP}\`?`],
  ['match: {field: authentication.outcome, equals: faliure}', 'Did you mean `failure`?'],
  [`match: {field: ${USER}, startswith: r}`, 'Did you mean `starts_with`?'],
  [`match: {field: ${USER}, in: [a]}`, 'Write `one_of`.'],
  [`match: {field: ${USER}, equals: 1001}`, 'Write "1001", in quotes.'],
  [`match: {field: ${PORT}, equals: "22"}`, 'Drop the quotes.'],
  [`match: {field: ${USER}, present: false}`, 'put it under `not`'],
  [`match: {field: ${USER}, present: }`, 'takes only `true`'],
  [`match: {field: ${IP}, one_of: [::1]}`, '`::1` needs quotes'],
  [`match: {${USER}: root}`, `Write \`field: ${USER}\``],
  [`${MATCH}\ncount: {at_least: 2, within: 1d}`, '`1d` is `24h`'],
  [`${MATCH}\ncount: {at_least: 2, within: 5 min}`, 'Did you mean `5m`?'],
  [`${MATCH}\ncount: {at_least: 2, within: 60}`, 'Did you mean `60s`?'],
  [`${MATCH}\ntgas: [a]`, 'Did you mean `tags`?'],
  [`mtach: {field: ${USER}, equals: root}`, 'Did you mean `match`?'],
  [`${MATCH}\ntags: [Brute-Force]`, 'Write `brute_force`.'],
  [caseWith(`${PORT}: 0`), 'cannot tell `0`'],
  [caseWith('authentication: {outcome: failure}'), '`authentication.outcome: …`'],
  [`match: {all: [{field: ${USER}, equals: a}, {field: ${USER}, equals: b}]}`, 'Did you mean `any`?'],
])('%s says what to write, once', async (rest, advice) => {
  const refusals = family(await check(ruleText(rest)), 'refused');
  expect(refusals).toHaveLength(1);
  expect(refusals[0].message).toContain(advice);
});

test('every fault in a file is reported, with line, column and excerpt', async () => {
  const text = ruleText(`tags: ["é😀", 7]\nmatch: {field: nope, equals: a}\nextra: 1`);
  expect(family(await check(text), 'refused')).toMatchObject([
    { line: 10, column: 12, part: 'tags[0]' },
    { line: 10, column: 18, part: 'tags[1]', excerpt: { text: '    tags: ["é😀", 7]', caret: 17 } },
    { line: 11, column: 20, part: 'match.nope' },
    { line: 12, column: 5, part: 'extra' },
  ]);
});

test.each([
  [
    'a Sigma rule',
    'title: t\nid: 1\nlogsource: {product: linux}\ndetection: {condition: all}\nlevel: low\n---\ntitle: u\n',
  ],
  ['a GitHub Actions workflow', 'on: push\njobs: {}\n'],
  ['a Kubernetes manifest', 'apiVersion: v1\nkind: Role\nrules:\n  - verbs: [get]\n  - verbs: [list]\n'],
  ['a Semgrep rule file', 'rules:\n  - {id: a, languages: [go], pattern: x, severity: ERROR}\n'],
  ['some other YAML file', 'extends: default\nrules: {line-length: disable}\n'],
  ['a YAML list', '- a\n- b\n'],
])('%s gets one refusal', async (kind, text) => {
  const { findings } = await check(text, { language: 'seagull' });
  expect(findings).toMatchObject([{ code: 'refused/not-a-rule-file' }]);
  expect(findings[0].message).toMatch(new RegExp(`${kind}.*refuse the whole tree`));
});

test.each([
  ['https://example.org/a b?%zz', true],
  ['HTTP://:80', true],
  ['http://user:p%40@[fe80::1%25eth0]:8080/#x', true],
  ['http://münchen.example/%C3%BC', true],
  ['http://a:b:80/', true],
  ['ftp://example.org', false],
  ['http:///path', false],
  ['http://example.org/100%', false],
  ['http://example.org/#%', false],
  ['http://exa mple.org', false],
  ['http://example.org:http', false],
  ['http://[1.2.3.4]/', false],
  ['http://[::1%25]/', false],
  ['http://[::1%25%2f]/', false],
  ['http://a[b]/', false],
  ['http://%41.example/', false],
  ['http://ü@example.org/', false],
])('the link %s is taken: %s', async (link, taken) => {
  expect(codes(await check(ruleFile(rule({ references: [link] }))))).toEqual(taken ? [] : ['refused/invalid-value']);
});

test('ids differ exactly where the engine tells rules apart', async () => {
  const idOf = async (changes) => (await check(ruleFile(rule(changes)))).rules.ruleset;
  const counting = (within) => idOf({ count: { at_least: 2, within } });
  expect(await counting('60s')).toBe(await counting('.5m0.5m'));
  expect(await counting('1000us')).toBe(await counting('1ms'));
  expect(await counting('1m1ns')).not.toBe(await counting('1m'));
  expect(await idOf({ tags: ['a', 'b'] })).toBe(await idOf({ tags: ['b', 'a'] }));
  expect(await idOf({ count: {}, technique: { id: '' } })).toBe(await idOf({}));
});

test('a group is judged on its own questions, though its parent passes on more', async () => {
  const rivals = { all: ['a', 'b'].map((prefix) => ({ field: USER, starts_with: prefix })) };
  const refusals = async (beside) =>
    family(await check(ruleFile(rule({ match: { all: [beside, rivals] } }))), 'refused');
  expect(await refusals({ field: USER, one_of: ['a1', 'b1'] })).toMatchObject([{ part: 'match.all[1].all' }]);
  expect(await refusals({ field: USER, present: true })).toMatchObject([{ part: 'match.all' }]);
});

test.each([
  ['a misspelt class', ruleFile(rule()).replace('class:', 'clas:'), `tests[0].event.${USER}`],
  ['a merged class', ruleFile(rule()).replace(/class: .*/, '<<: {$&}'), `tests[0].event.${USER}`],
  ['keys of a rule at the margin', `${ruleFile(rule())}class: authentication\nrevision: 2\n`, 'class'],
])('%s is refused where the engine stops, too', async (_, text, part) => {
  expect(family(await check(text), 'refused').map((finding) => finding.part)).toContain(part);
});

test.each(['', '\n', '\r\n'])('a fault at the end of a file stands on its last line, before %j', async (end) => {
  expect((await check(`rules: [${end}`)).findings).toMatchObject([
    { line: 1, column: 9, excerpt: { text: 'rules: [' } },
  ]);
});

test.each([
  ['schema_version: ', 'schema_version:\u00a0', 1],
  ['severity: ', 'severity:\u00a0', 8],
  ['    class', '\u00a0   class', 7],
])('a no-break space at %j is named', async (typed, pasted, line) => {
  const { findings } = await check(ruleFile(rule()).replace(typed, pasted));
  expect(findings.filter(({ message }) => message.includes('U+00A0'))).toMatchObject([
    { code: 'refused/syntax', line },
  ]);
});
