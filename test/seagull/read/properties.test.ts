import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, parseAllDocuments, stringify } from 'yaml';
import * as library from '../../../src/library/index.js';
import { encodingOf } from '../../../src/text/bytes.js';
import { corpus } from '../../conformance/corpus.js';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 300) };
const check = (content) => library.check({ 'a.yml': content }, { timelines: true });
const answers = ({ rules }) => [rules.ruleset, rules.cases.map(({ rule, why }) => [rule, why])];

const textsOf = (entries) => entries.flatMap(({ files }) => Object.values(files)).filter((text) => text.length < 5000);
const sound = textsOf(corpus.filter(({ name, expect }) => name.startsWith('expression/') && expect.accepted));

const style = fc.record({
  indent: fc.integer({ min: 2, max: 6 }),
  indentSeq: fc.boolean(),
  collectionStyle: fc.constantFrom('any', 'flow'),
  defaultStringType: fc.constantFrom('QUOTE_SINGLE', 'QUOTE_DOUBLE'),
  defaultKeyType: fc.constantFrom('PLAIN', 'QUOTE_DOUBLE'),
  lineWidth: fc.constantFrom(0, 120),
  sortMapEntries: fc.boolean(),
});

test('restyling changes neither the ruleset id nor a result', () => {
  const property = fc.property(
    fc.constantFrom(...sound),
    style,
    fc.constantFrom('\n', '\r\n', '\r'),
    (text, options, end) => {
      const restyled = `# restyled\n---\n${stringify(parse(text), options)}`.replaceAll('\n', end);
      expect(answers(check(restyled))).toEqual(answers(check(text)));
    },
  );
  fc.assert(property, RUNS);
});

test('editing cases never changes the ruleset id', () => {
  const property = fc.property(
    fc.constantFrom(...sound),
    fc.nat(6),
    fc.string({ maxLength: 40 }),
    (text, kept, name) => {
      const file = parse(text);
      for (const rule of file.rules) {
        const added = { name: `new ${name}`, expect: 'no_match', event: { 'origin.host.os': 'plan9' } };
        rule.tests = [added, ...(rule.tests ?? []).slice(0, kept)];
      }
      expect(check(stringify(file, { defaultStringType: 'QUOTE_DOUBLE' })).rules.ruleset).toBe(
        check(text).rules.ruleset,
      );
    },
  );
  fc.assert(property, RUNS);
});

const PIECES = [
  ...' \n\t\r:-?,[]{}#"\'\\&*!|>%@0.é😀\u0085\u2028\ufeff',
  ': ',
  '- ',
  '\n  ',
  '&a ',
  '*a',
  '---\n',
  '...\n',
  '!!null ',
];
const edit = fc.tuple(fc.nat(5000), fc.nat(3), fc.constantFrom('', ...PIECES));
const damaged = fc
  .tuple(fc.constantFrom(...textsOf(corpus)), fc.array(edit, { minLength: 1, maxLength: 3 }))
  .map(([text, edits]) =>
    edits.reduce(
      (now, [at, cut, piece]) => now.slice(0, at % (now.length + 1)) + piece + now.slice((at % (now.length + 1)) + cut),
      text,
    ),
  );

test('no bytes make the reader throw, and every place lies inside the file', () => {
  const property = fc.property(
    fc.oneof(
      damaged.map((text) => Buffer.from(text)),
      fc.uint8Array(),
    ),
    (bytes) => {
      const lines = new TextDecoder(encodingOf(bytes)).decode(bytes).split(/\r\n|\r|\n/);
      for (const { line = 1, column = 1 } of check(bytes).findings) {
        expect(line).toBeGreaterThanOrEqual(1);
        expect(line).toBeLessThanOrEqual(lines.length);
        expect(column).toBeGreaterThanOrEqual(1);
        expect(column).toBeLessThanOrEqual([...lines[line - 1]].length + 1);
      }
    },
  );
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 5 });
});

test("what the yaml package's composer rejects is refused, but for the engine's known leniency", () => {
  const property = fc.property(damaged, (text) => {
    fc.pre(!/[\r\u0085\u2028]|\\'/.test(text));
    const errors = parseAllDocuments(text, { uniqueKeys: false, schema: 'failsafe' }).flatMap(
      (document) => document.errors,
    );
    if (errors.some(({ message }) => !message.startsWith('Comments must be separated'))) {
      expect(check(text).rules.ruleset).toBeNull();
    }
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 5 });
});

test('comments, blank lines, trailing spaces and anchors change nothing', () => {
  const additions = [
    (line) => `${line}  `,
    (line) => `${line} # note`,
    (line) => `${line}\n`,
    (line) => `${line}\n   \n#${'-'.repeat(1100)}`,
    (line) => `${line}\n${' '.repeat(30)}# indented`,
    (line) => line.replace(/^([ -]*[\w.]+:)(?= |$)/, '$1 &anchor'),
    (line) => line.replace(/^([ -]*)(\w+:) /, '$1&key $2 '),
  ];
  const changes = fc.uniqueArray(fc.tuple(fc.nat(60), fc.constantFrom(...additions)), { selector: ([line]) => line });
  const property = fc.property(fc.constantFrom(...sound), changes, (text, edits) => {
    const lines = stringify(parse(text), {
      defaultStringType: 'QUOTE_DOUBLE',
      defaultKeyType: 'PLAIN',
      lineWidth: 0,
      doubleQuotedAsJSON: true,
    }).split('\n');
    const edited = lines.map((line, index) => edits.find(([at]) => at === index)?.[1](line) ?? line);
    expect(answers(check(edited.join('\n')))).toEqual(answers(check(text)));
  });
  fc.assert(property, RUNS);
});
