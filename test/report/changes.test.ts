import { expect, test } from 'vitest';
import { renderJson } from '../../src/report/json.js';
import { renderJunit } from '../../src/report/junit.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderPretty } from '../../src/report/pretty.js';
import { reportOf } from '../../src/report/report.js';
import { rulesPart } from './reports.js';

const comparison = (more) => ({
  base: 'c',
  ruleset: 'b',
  rules: [],
  cases: [],
  renamedFields: [],
  skipped: [],
  ...more,
});
const changed = (rule, more) => ({ rule, file: 'a.yml', change: 'changed', what: ['x → y'], ...more });
const finding = (rule, more) => ({ level: 'warning', code: 'mutant/bound', message: 'Same words.', rule, ...more });
const both = (findings, more) =>
  [renderMarkdown, renderPretty].map((render) => render(reportOf(findings, { rules: rulesPart(more) })));

test.each([
  [[{ a: 1 }], [], true, /: narrower\s[^]*No longer fires[^]*\{"a":1\}/],
  [[], [{ a: 2 }], true, /: wider\s[^]*Now fires[^]*\{"a":2\}/],
  [[], [{ a: 2 }], false, /wider, and perhaps narrower/],
  [[], [], true, /matches the same events/],
  [[], [], false, /effect not known/],
  [[['0s', '1s', '2s'].map((at) => ({ at, event: { a: 1 } }))], [], true, /3 events from 0s to 2s/],
])('a changed rule comes before the findings, with its answer (%#)', (lost, gained, proved, answer) => {
  const rules = [changed('r', { behaviour: { lost, gained, proved } })];
  for (const text of both([finding('r')], { comparison: comparison({ rules }) }))
    expect(text.slice(0, text.indexOf('Same words'))).toMatch(answer);
});

test('a deleted case is named, though nothing else changes', () => {
  const cases = [{ rule: 'r', file: 'a.yml', added: [], edited: [], deleted: ['svc login'] }];
  for (const text of both([], { comparison: comparison({ cases }) })) expect(text).toContain('deleted: svc login');
});

test('a renamed field is one line', () => {
  const rules = ['p', 'q'].map((id) => changed(id, { what: ['the contract renames a to b', 'revision 1 → 2'] }));
  for (const text of both([], { comparison: comparison({ rules, renamedFields: [{ from: 'a', to: 'b' }] }) }))
    expect(text.match(/\S.*renames.*/g)).toEqual([
      'The contract renames `a` to `b`. That is the only change to 2 rules.',
    ]);
});

test('identical findings are shown once, with every rule', () => {
  for (const text of both([finding('one'), finding('two')], {})) {
    expect(text.match(/Same words/g)).toHaveLength(1);
    expect(text).toMatch(/one[^]*The same for:[^]*two/);
  }
});

test('of an untouched rule, warnings shrink to a line and errors do not', () => {
  const findings = [finding('old'), finding('old', { level: 'error', message: 'Broken.' })];
  for (const text of both(findings, { comparison: comparison() })) {
    expect(text).not.toContain('Same words');
    expect(text).toMatch(/Broken[^]*1 finding.*mutant\/bound/);
  }
});

test('people see titles, and the JSON has ids', () => {
  const parts = {
    titles: new Map([['id-1', 'A title']]),
    cases: [{ file: 'a.yml', line: 1, rule: 'id-1', case: 'c', pass: true, why: null }],
    lacking: { match: ['id-1'], no_match: [], timeline: [] },
    comparison: comparison({ rules: [changed('id-1')] }),
  };
  const report = reportOf([], { rules: rulesPart(parts) });
  for (const render of [renderMarkdown, renderPretty, renderJunit]) {
    expect(render(report)).toContain('A title');
    expect(render(report)).not.toContain('id-1');
  }
  expect(renderJson(report)).not.toContain('title');
});
