// Which untested rules a person is shown. A catalogue may have thousands, and the JSON report names them all.
import type { Finding } from './finding.js';
import type { Report } from './report.js';

/** Up to this many are all named. */
const MOST_NAMED = 100;
/** Of more, the touched and the failing ones are named, and others until there are this many. */
const FEWEST_NAMED = 10;

/** The finding that says where an untested rule is, by the rule's id. */
export function untestedFindings({ findings, rules }: Report): ReadonlyMap<string | undefined, Finding> {
  const untested = new Set<string | undefined>(rules?.untested);
  const found = findings.filter((finding) => finding.code.startsWith('untested/') && untested.has(finding.rule));
  return new Map(found.map((finding) => [finding.rule, finding]));
}

/** The ids of the untested rules to name, those that the change touches first, then those that fail the gate. */
export function namedUntested(report: Report): string[] {
  const all = report.rules?.untested ?? [];
  const changed = new Set(report.rules?.comparison?.rules.map(({ rule }) => rule));
  const places = untestedFindings(report);
  const urgent = new Set([
    ...all.filter((rule) => changed.has(rule)),
    ...all.filter((rule) => places.get(rule)?.level === 'error'),
  ]);
  const count = all.length <= MOST_NAMED ? all.length : Math.min(MOST_NAMED, Math.max(FEWEST_NAMED, urgent.size));
  return [...new Set([...urgent, ...all])].slice(0, count);
}
