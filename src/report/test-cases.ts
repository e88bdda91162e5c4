import { groupBy } from '../text/collections.js';
import { headlineOf, placeOf, ruleName } from './describe.js';
import type { Finding } from './finding.js';
import { untestedFindings } from './untested.js';
import { creditedName, replayedText } from './replay-text.js';
import type { Report } from './report.js';

export const WHOLE_RUN = 'rulegate';

/** A report's case, untested rule, replayed rule, evidence record or other error, as a test reporter sees it. */
export interface TestCase {
  readonly classname: string;
  readonly name: string;
  readonly file?: string;
  readonly line?: number;
  /** The errors that belong to it. With any, it has failed. */
  readonly errors: Finding[];
  readonly skipped?: string;
  /** What it found, where passing is not all there is to say. */
  readonly output?: string;
}

/** Every error fails exactly one of these, so that they are red when the gate is. */
export function testsOf(report: Report): TestCase[] {
  const { rules, evidence, replay, findings } = report;
  const errors = findings.filter((finding) => finding.level === 'error');
  const claimed = new Set<Finding>();
  /** Hands out the errors of one family by a key, each only once. */
  const family = (prefix: string, keyOf: (finding: Finding) => string | undefined) => {
    const inFamily = errors.filter(({ code }) => code.startsWith(prefix));
    const groups = groupBy(inFamily, keyOf);
    return (key: string): Finding[] => {
      const group = groups.get(key) ?? [];
      groups.delete(key);
      for (const error of group) claimed.add(error);
      return group;
    };
  };
  const caseKey = (about: Pick<Finding, 'file' | 'rule' | 'case'>): string =>
    `${about.file}\0${about.rule}\0${about.case}`;
  const ofCase = family('case/', caseKey);
  const ofUntested = family('untested/', (finding) => finding.rule);
  const ofRecord = family('evidence/', (finding) => finding.file);
  const ofReplay = family('replay/', ({ file, rule }) => `${file}\0${rule}`);
  const untested = untestedFindings(report);
  const records = evidence?.files ?? [];

  const tests: TestCase[] = [
    ...(rules?.cases ?? []).map((result) => {
      const { rule, file, line } = result;
      return {
        classname: ruleName(rules, rule),
        name: result.case,
        file,
        line,
        errors: result.pass ? [] : ofCase(caseKey(result)),
      };
    }),
    ...(rules?.untested ?? []).map((rule) => {
      const { file, line } = untested.get(rule) ?? {};
      const skipped = 'The rule is untested.';
      return { classname: ruleName(rules, rule), name: 'has no cases', file, line, errors: ofUntested(rule), skipped };
    }),
    ...(replay?.rules ?? []).map((replayed) => {
      const { rule, file, reached } = replayed;
      const said = `${creditedName(replayed)}: ${replayedText(replayed)}`;
      return {
        classname: rule,
        name: 'on the recordings',
        file,
        errors: ofReplay(`${file}\0${rule}`),
        ...(reached > 0 ? { output: said } : { skipped: said }),
      };
    }),
    ...records.map(({ file, format }) => ({ classname: format, name: file, file, errors: ofRecord(file) })),
    ...testsOfErrors(errors.filter((error) => !claimed.has(error))),
  ];
  // Jenkins fails a build whose report holds no test case.
  return tests.length > 0 ? tests : [{ classname: WHOLE_RUN, name: 'gate', errors: [], skipped: headlineOf(report) }];
}

/** GitLab shows only one of the test cases that share a name, so each gets its own. */
function testsOfErrors(errors: readonly Finding[]): TestCase[] {
  const seen = new Map<string, number>();
  return errors.map((error) => {
    const name = error.file ? `${error.code} at ${placeOf(error)}` : error.code;
    const nth = (seen.get(name) ?? 0) + 1;
    seen.set(name, nth);
    const { rule, file, line } = error;
    return {
      classname: error.ruleTitle || rule || WHOLE_RUN,
      name: nth > 1 ? `${name} (${nth})` : name,
      file,
      line,
      errors: [error],
    };
  });
}
