import { visible } from '../text/words.js';
import { bodyOf, placeOf, titleOf } from './describe.js';
import type { Finding } from './finding.js';
import { defused, escapeForLog } from './escape.js';
import type { Report } from './report.js';
import { type TestCase, testsOf, WHOLE_RUN } from './test-cases.js';

interface Suite {
  readonly tests: TestCase[];
  /** Warnings and notices, for which JUnit has no verdict. */
  readonly remarks: Finding[];
}

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Cases are not timed, but some readers print `NaNms` where `time` is missing. */
const TIME = 0;
const PLAIN = /^[\w ,./-]*$/;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** JUnit XML, with a suite for each file. */
export function renderJunit(report: Report): string {
  const tests = testsOf(report);
  const suites = new Map<string, Suite>();
  const suiteOf = (file = WHOLE_RUN): Suite => {
    let suite = suites.get(file);
    if (!suite) suites.set(file, (suite = { tests: [], remarks: [] }));
    return suite;
  };
  for (const test of tests) suiteOf(test.file).tests.push(test);
  for (const finding of report.findings) if (finding.level !== 'error') suiteOf(finding.file).remarks.push(finding);

  const partial = report.filter === undefined ? undefined : `partial: only what matches ${report.filter}`;
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: partial ? `rulegate (${partial})` : 'rulegate', ...countsOf(tests) })}>`,
    ...[...suites].map(([name, suite]) => suiteElement(name, suite, partial)),
    '</testsuites>',
  ];
  return `${lines.join('\n')}\n`;
}

function countsOf(tests: readonly TestCase[]): Attributes {
  const failures = tests.filter((test) => test.errors.length > 0).length;
  const skipped = tests.filter((test) => test.errors.length === 0 && test.skipped).length;
  return { tests: tests.length, failures, errors: 0, skipped, time: TIME };
}

function suiteElement(name: string, { tests, remarks }: Suite, partial: string | undefined): string {
  return [
    `  <testsuite${attributes({ name, ...countsOf(tests) })}>`,
    ...(partial ? [`    <properties><property${attributes({ name: 'filter', value: partial })}/></properties>`] : []),
    ...tests.map(testElement),
    ...(remarks.length > 0 ? [`    <system-out>${textOf(remarks)}</system-out>`] : []),
    '  </testsuite>',
  ].join('\n');
}

function testElement({ classname, name, file, line, errors, skipped, output }: TestCase): string {
  const start = `    <testcase${attributes({ classname, name, file, line, time: TIME })}`;
  const [first] = errors;
  if (first) {
    const about = attributes({ message: first.message.split('\n', 1)[0], type: first.code });
    return `${start}>\n      <failure${about}>${textOf(errors)}</failure>\n    </testcase>`;
  }
  if (output)
    return `${start}>\n      <system-out>${escaped(escapeForLog(output), /[&<>]/g)}</system-out>\n    </testcase>`;
  return skipped ? `${start}>\n      <skipped${attributes({ message: skipped })}/>\n    </testcase>` : `${start}/>`;
}

function textOf(findings: readonly Finding[]): string {
  const block = (finding: Finding): string => {
    const heading = [finding.level, placeOf(finding), titleOf(finding)].filter(Boolean).join('  ');
    return `${defused(heading)}\n${bodyOf(finding)}`;
  };
  return escaped(findings.map(block).join('\n\n'), /[&<>]/g);
}

function attributes(values: Attributes): string {
  let text = '';
  for (const name in values) {
    const value = values[name];
    if (value === undefined) continue;
    text += ` ${name}="${typeof value === 'number' || PLAIN.test(value) ? value : defused(escaped(visible(value), /[&<>"]/g), reference)}"`;
  }
  return text;
}

function escaped(text: string, special: RegExp): string {
  return text.replace(special, (character) => ENTITIES[character] ?? character);
}

function reference(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
