import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { bodyOf, headlineOf, partsOf } from '../../src/report/describe.js';
import { renderJson } from '../../src/report/json.js';
import { renderJunit } from '../../src/report/junit.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { overviewOf } from '../../src/report/overview.js';
import { renderPretty } from '../../src/report/pretty.js';
import { renderSarif } from '../../src/report/sarif.js';
import { readJson, readJunit, readMarkdown, readSarif } from './readers.js';
import { anyReport, anyText, holds } from './reports.js';

const wordFor = (report) => (report.verdict === 'pass' ? 'Passed' : 'Failed');

function expectInert(text) {
  expect(text).not.toMatch(/^\s*::|##(vso)?\[/m);
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cs}\u2028-\u202e]/u);
}

describe('for any text', () => {
  test('no rendering holds a log command or a terminal escape', () =>
    holds(anyReport, (report) => {
      for (const render of [renderPretty, renderJson, renderJunit, renderSarif, renderMarkdown, headlineOf]) {
        expectInert(render(report));
      }
      for (const finding of report.findings) expectInert(bodyOf(finding));
    }));

  test('the terminal report ends in the verdict, and colour changes no word', () =>
    holds(anyReport, (report) => {
      const text = renderPretty(report);
      const last = text.trimEnd().split('\n').at(-1);
      expect(last.startsWith(wordFor(report) + (report.filter === undefined ? ':' : ' (partial'))).toBe(true);
      expect(/^FAIL /m.test(text)).toBe(report.verdict === 'fail');
      expect(stripVTControlCharacters(renderPretty(report, { colour: true }))).toBe(text);
    }));

  test('JSON reads back as the report, and fits its schema', () =>
    holds(anyReport, (report) => expect(readJson(renderJson(report))).toEqual(report)));

  test('JUnit is well formed, counts right, and is red exactly when the gate is', () =>
    holds(anyReport, async (report) => {
      const { root, tests } = await readJunit(renderJunit(report));
      const failed = tests.filter((one) => one.failure);
      expect(failed.length > 0).toBe(report.verdict === 'fail');
      expect(root).toMatchObject({ tests: tests.length, failures: failed.length });
      expect(root.name.includes('partial')).toBe(report.filter !== undefined);
    }));

  test('SARIF fits the OASIS schema, with a described rule and its own fingerprint for each finding', () =>
    holds(anyReport, (report) => {
      const [{ results, tool, invocations }] = readSarif(renderSarif(report)).runs;
      expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(
        report.findings.map((f) => f.code),
      );
      expect(results.some(({ level }) => level === 'error')).toBe(report.verdict === 'fail');
      expect(new Set(results.map((result) => JSON.stringify(result.partialFingerprints))).size).toBe(results.length);
      expect(JSON.stringify(invocations).includes('partial')).toBe(report.filter !== undefined);
    }));

  test('Markdown holds no markup but ours, and nothing that GitHub would link', () =>
    holds(anyReport, (report) => {
      const text = renderMarkdown(report);
      const tokens = readMarkdown(text);
      const count = (type) => tokens.filter((token) => token.type === type).length;
      expect(text.split('\n')[0]).toContain(wordFor(report));
      for (const { type, content } of tokens) {
        expect(type).toMatch(
          /^(text|code_inline|fence|(heading|paragraph|bullet_list|list_item|strong|t\w+)_(open|close))$/,
        );
        if (type === 'text') expect(content).not.toMatch(/[@#<>[\]$\\|]|:\w+:|\w\.\w|GH-\d/);
      }
      expect(count('strong_open')).toBe(report.filter === undefined ? 0 : 1);
      const { changes, findings, untouched } = overviewOf(report);
      const grouped = findings.filter((group) => group.length > 1);
      expect(count('bullet_list_open')).toBe(1 + grouped.length + Math.min(1, untouched.length));
      expect(tokens.filter((token) => token.type === 'heading_open' && token.tag === 'h4').length).toBe(
        changes.entries.length + findings.length,
      );
      expect(findings.flat()).toEqual(expect.arrayContaining(report.findings.filter(({ level }) => level === 'error')));
    }));

  test('Markdown keeps within its bytes', () =>
    holds(fc.tuple(anyReport, fc.integer({ min: 4096, max: 9000 })), ([report, maxBytes]) => {
      const long = { ...report, findings: Array(40).fill(report.findings).flat() };
      expect(Buffer.byteLength(renderMarkdown(long, { maxBytes }))).toBeLessThanOrEqual(maxBytes);
    }));

  test('a printed suggestion means what it meant', () => {
    const value = anyText.filter((text) => !/[\n\r\p{Cs}]/u.test(text));
    const style = fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE');
    return holds(fc.tuple(value, style), ([text, defaultStringType]) => {
      const written = [{ name: text, event: { 'user.name': text }, evidence: [text] }];
      const suggestion = stringify(written, {
        defaultStringType,
        defaultKeyType: 'PLAIN',
        lineWidth: 0,
        blockQuote: false,
      });
      expect(parse(partsOf({ message: '', suggestion }).suggestion.join('\n'))).toEqual(written);
    });
  });
});
