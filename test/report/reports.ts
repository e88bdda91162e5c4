import fc from 'fast-check';
import { CODES } from '../../src/report/codes/index.js';
import { reportOf } from '../../src/report/report.js';

/** Pieces that some reader of ours would act on. */
const ACTIVE = [
  ...['::', '::error::x', '##[', '##[add-mask]', '##vso[', '#', '[', ':', '\u001b[2J', '\u009b', '\u202e', '\u0000'],
  ...['\n', '\r', '\t', ' ', '\u00a0', '\u0085', '\u2028', '\ud800', '\uffff', '😀', 'é'],
  ...['`', '```', '~~~', '|', '\\', '\\|', '*', '**x**', '_x_', '~~x~~', '# x', '- x', '1. x', '> x', '---', '$x$'],
  ...['<b>', '</pre>', '<!--', ']]>', '&amp;', '&', '"', "'", '{0}', '[x](y)', '![x](y)', '[^1]'],
  ...['@octocat', '#12', 'GH-12', ':smile:', 'https://example.invalid/x', 'www.example.com', 'a@example.com'],
];

export const anyText = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...ACTIVE), weight: 3 }, fc.string({ unit: 'binary', maxLength: 4 })), {
    minLength: 1,
    maxLength: 6,
  })
  .map((pieces) => pieces.join(''));

const few = (item) => fc.array(item, { maxLength: 3 });
const maybe = (item) => fc.option(item, { nil: undefined });
const line = fc.integer({ min: 1, max: 5000 });
const ruleset = fc.constantFrom(null, 'a'.repeat(32), 'b'.repeat(32));
const counts = { caught: fc.nat(9), survived: fc.nat(9), undecided: fc.nat(9) };

const finding = fc.record(
  {
    level: fc.constantFrom('error', 'warning', 'notice'),
    code: fc.constantFrom(...Object.keys(CODES)),
    message: anyText,
    file: anyText,
    line,
    column: line,
    rule: anyText,
    case: anyText,
    pointer: anyText,
    excerpt: fc.record({ text: anyText, caret: fc.nat(5) }),
    suggestion: anyText,
  },
  { requiredKeys: ['level', 'code', 'message'] },
);

const rules = fc.record({
  ruleset,
  fileCount: fc.nat(),
  ruleCount: fc.nat(),
  cases: few(
    fc.record({ file: anyText, line, rule: anyText, case: anyText, why: fc.constantFrom(null, 'matched') }),
  ).map((cases) => cases.map((result) => ({ ...result, pass: result.why === null }))),
  untested: few(anyText),
  lacking: fc.record({ match: few(anyText), no_match: few(anyText), timeline: few(anyText) }),
  excluded: few(anyText),
  comparison: maybe(
    fc.record({
      base: fc.constant('c'.repeat(40)),
      ruleset,
      rules: few(fc.record({ rule: anyText, file: anyText, change: fc.constant('changed'), what: few(anyText) })),
      cases: few(
        fc.record({ rule: anyText, file: anyText, added: few(anyText), edited: few(anyText), deleted: few(anyText) }),
      ),
      renamedFields: few(fc.record({ from: anyText, to: anyText })),
      skipped: few(anyText),
    }),
  ),
  mutation: maybe(fc.record({ ...counts, rules: few(fc.record({ ...counts, rule: anyText, file: anyText })) })),
});

const evidence = fc.record({
  files: few(fc.record({ file: anyText, format: anyText, run: maybe(anyText) })),
  scope: fc.constantFrom('all', 'changed'),
  runs: fc.constant([]),
  newestPasses: fc.constant({}),
  skipped: fc.nat(3),
});

/** A report with any text wherever users' text can be. */
export const anyReport = fc
  .record({ findings: few(finding), filter: maybe(anyText), rules: maybe(rules), evidence: maybe(evidence) })
  .map(({ findings, ...parts }) => {
    const failed = (parts.rules?.cases ?? []).filter((result) => !result.pass);
    const errors = failed.map(({ file, line, rule, case: name }) => {
      return { level: 'error', code: 'case/matched', message: name, file, line, rule, case: name };
    });
    return reportOf([...errors, ...findings], parts);
  });

/** `RUNS=100000` makes a long search. */
export function holds(arbitrary, predicate) {
  return fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await predicate(value))),
    {
      seed: 20270102,
      numRuns: Number(process.env.RUNS ?? 200),
    },
  );
}

export function rulesPart(more = {}) {
  const lacking = { match: [], no_match: [], timeline: [] };
  return {
    ruleset: 'a'.repeat(32),
    fileCount: 1,
    ruleCount: 1,
    cases: [],
    untested: [],
    lacking,
    excluded: [],
    ...more,
  };
}
