import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderPretty } from '../../src/report/pretty.js';
import { reportOf } from '../../src/report/report.js';
import { rulesPart } from './reports.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const failure = (index) => ({
  level: 'error',
  code: 'case/not_matched',
  message: 'expected a match, but the rule did not match\n  line 9  user.name equals "é"',
  file: 'rules/a.yml',
  line: index + 1,
  rule: 'a.rule',
  case: `case ${index}`,
});

test('a summary that is cut keeps totals, whole rows of every list, and the count of the rest', () => {
  const excluded = many(5000, (index) => `excluded.r${index}`);
  const text = renderMarkdown(reportOf(many(5000, failure), { rules: rulesPart({ excluded }) }), { maxBytes: 65_535 });
  const [failures, listed] = [/^#### /gm, /^\| `excluded\.r\d+` \|$/gm].map((row) => text.match(row).length);

  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_535);
  expect(Buffer.byteLength(text)).toBeGreaterThan(65_000);
  expect(text.slice(0, 200)).toContain('5,000 errors');
  expect(text.match(/^```/gm)).toHaveLength(2 * failures);
  expect(listed).toBeGreaterThan(100);
  expect(text).toContain(`${(5000 - failures).toLocaleString('en')} more findings`);
  expect(text).toContain(`${(5000 - listed).toLocaleString('en')} more rows`);
});

test('one huge finding does not hide those after it', () => {
  const huge = { ...failure(0), suggestion: 'x'.repeat(100_000) };
  const text = renderMarkdown(reportOf([huge, failure(1)]), { maxBytes: 65_535 });
  expect(text).toContain('a.rule › case 1');
  expect(text).toContain('1 more finding,');
});

const compared = (ruleset, rules = []) => ({
  rules: rulesPart({ comparison: { base: 'c'.repeat(40), ruleset, rules, cases: [], renamedFields: [], skipped: [] } }),
});
const mutants = { caught: 199, survived: 1, undecided: 2 };
const record = (run, format) => ({ file: 'f.json', format, run });

test.each([
  ['an unchanged ruleset', compared('a'.repeat(32)), [/the ruleset is unchanged/]],
  ['a base that does not load', compared(null), [/does not load/]],
  [
    'both ids and the changes',
    compared('b'.repeat(32), [{ rule: 'a.b', file: 'a.yml', change: 'changed', what: ['threshold 20 → 30'] }]),
    [/a{32}.*it was .?b{32}/, /a\.b.*changed[^]*threshold 20 → 30/],
  ],
  ['excluded files', { rules: rulesPart({ excluded: ['rules/sigma.yml'] }) }, [/`exclude`[^]*rules\/sigma\.yml/]],
  [
    'rules that lack a sort of case',
    { rules: rulesPart({ lacking: { match: ['r.one'], no_match: ['r.two'], timeline: ['r.three'] } }) },
    [/no `match` case[^]*r\.one[^]*no `no_match` case[^]*r\.two[^]*no timeline case[^]*r\.three/],
  ],
  [
    'mutants, never rounded up to all',
    { rules: rulesPart({ mutation: { ...mutants, rules: [{ ...mutants, rule: 'a.b', file: 'a.yml' }] } }) },
    [/a\.b.*199 of 200 mutants caught \(99%\), 2 undecided/],
  ],
  [
    'evidence by run and format',
    {
      evidence: {
        files: [record('r1', 'card'), record('r1', 'card'), record('r2', 'meta')],
        scope: 'all',
        skipped: 4,
        runs: [],
        newestPasses: {},
      },
    },
    [/r1.*2 card/, /r2.*1 meta/, /4 other JSON files skipped/],
  ],
  [
    'evidence that did not change',
    { evidence: { files: [], scope: 'changed', skipped: 0, runs: [], newestPasses: {} } },
    [/nothing changed/i],
  ],
])('the summary and the terminal show %s', (_, parts, patterns) => {
  for (const render of [renderMarkdown, renderPretty]) {
    for (const pattern of patterns) expect(render(reportOf([], parts))).toMatch(pattern);
  }
});

test('a caret stays under its character when a log command before it is broken up', () => {
  const excerpt = { text: 'name: a##[b] X', caret: 13 };
  const lines = renderPretty(reportOf([{ ...failure(6), message: 'm', excerpt }])).split('\n');
  expect(lines[3].indexOf('^')).toBe(lines[2].indexOf('X'));
});
