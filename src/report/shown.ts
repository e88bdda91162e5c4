// Which findings a person is shown one by one. A catalogue may have thousands of notices, and the JSON report has them all.
import type { Finding } from './finding.js';
import type { Report } from './report.js';
import { namedUntested, untestedFindings } from './untested.js';

/** Up to this many are all shown. */
const MOST_SUSPECT_NOTICES = 10;

/** The notices on rules that the change leaves alone, if they are so many that they only get a row each. */
export function listedNotices({ findings, rules }: Report): Finding[] {
  const changed = new Set<string | undefined>(rules?.comparison?.rules.map(({ rule }) => rule));
  const notices = findings.filter(
    ({ level, code, rule }) => level === 'notice' && code.startsWith('suspect/') && !changed.has(rule),
  );
  return notices.length > MOST_SUSPECT_NOTICES ? notices : [];
}

/** The findings to print and annotate: all but listed notices, and those that only say of an unnamed rule that it is untested. */
export function shownFindings(report: Report): Finding[] {
  const named = new Set<string | undefined>(namedUntested(report));
  const places = untestedFindings(report);
  const listed = new Set(listedNotices(report));
  return report.findings.filter(
    (finding) => !listed.has(finding) && (named.has(finding.rule) || places.get(finding.rule) !== finding),
  );
}
