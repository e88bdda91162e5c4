import { counted, visible } from '../text/words.js';
import { type Changes, changesOf } from './changes.js';
import { mutantTotals, placeOf, ruleName } from './describe.js';
import { evidenceListings } from './evidence-listings.js';
import type { Finding } from './finding.js';
import { type FindingGroup, groupIdentical } from './grouping.js';
import type { Listing } from './listing.js';
import { replayListings } from './replay-text.js';
import type { Report, RulesReport } from './report.js';
import { listedNotices, shownFindings } from './shown.js';
import { namedUntested, untestedFindings } from './untested.js';
import { Untouched } from './untouched.js';

/** What a report says to a person, in no format yet. */
export interface Overview {
  readonly changes: Changes;
  /** The findings, less those that a listing or a line of `untouched` stands for. */
  readonly findings: readonly FindingGroup[];
  /** Sentences on the rules that the change leaves alone, with users' text in backticks. */
  readonly untouched: readonly string[];
  readonly listings: readonly Listing[];
  /** A sentence on the ruleset id, with the ids in backticks. */
  readonly ruleset?: string;
}

export const CHANGES_TITLE = 'Rules changed since the base';
export const UNTOUCHED_TITLE = 'In rules that this change does not touch';

const RULE = { title: 'Rule', name: true } as const;
const FILE = { title: 'File', name: true } as const;
const UNTIMED = 'Rules whose threshold, window or order is not in the score without `timelines: true`';

export function overviewOf(report: Report): Overview {
  const { rules, evidence } = report;
  const places = untestedFindings(report);
  const untouched = new Untouched(rules);
  const notices = new Set(listedNotices(report));
  const listings = [
    ...(rules ? [untestedListing(report, places, untouched), ...ruleListings(rules, untouched)] : []),
    noticeListing([...notices].filter(({ rule }) => !untouched.has(rule))),
    // With a comparison, each rule's entry has its replay.
    ...(report.replay && !rules?.comparison ? replayListings(report.replay) : []),
    ...(evidence ? evidenceListings(evidence) : []),
  ];
  const shown = shownFindings(report).filter(
    (finding) => finding.level !== 'notice' || places.get(finding.rule) !== finding,
  );
  const findings = untouched.setAsideFindings([...shown, ...notices]).filter((finding) => !notices.has(finding));
  return {
    changes: changesOf(rules, report.replay),
    findings: groupIdentical(findings),
    untouched: untouched.notes,
    listings: listings.filter((listing) => listing.rows.length > 0),
    ruleset: rules && rulesetSentence(rules),
  };
}

function rulesetSentence({ ruleset, comparison }: RulesReport): string {
  const now = ruleset === null ? 'No ruleset id, since not every file loaded' : `Ruleset \`${ruleset}\``;
  if (!comparison) return now;
  const base = `the base \`${comparison.base.slice(0, 12)}\``;
  if (comparison.ruleset === null) return `${now}; ${base} does not load, and has no id`;
  if (comparison.ruleset === ruleset) return `${now}: the ruleset is unchanged since ${base}`;
  return `${now}; it was \`${comparison.ruleset}\` at ${base}`;
}

function untestedListing(
  report: Report,
  places: ReadonlyMap<string | undefined, Finding>,
  untouched: Untouched,
): Listing {
  const title = 'Untested rules';
  const total = untouched.setAsideRules(title, report.rules?.untested).length;
  const rows = namedUntested(report)
    .filter((rule) => !untouched.has(rule))
    .map((rule) => [places.get(rule)?.ruleTitle || rule, placeOf({ ...places.get(rule), column: undefined })]);
  return { title, columns: [RULE, FILE], rows, total };
}

function noticeListing(notices: readonly Finding[]): Listing {
  const rows = notices.map((notice) => [placeOf({ ...notice, column: undefined }), notice.code]);
  return { title: 'Places with a notice', columns: [FILE, { title: 'Code', name: true }], rows, minor: true };
}

function ruleListings(rules: RulesReport, untouched: Untouched): Listing[] {
  const { lacking, excluded, comparison, mutation } = rules;
  const untimed = new Set(mutation?.untimed);
  const names = (title: string, column: Listing['columns'][number], items: readonly string[] = []): Listing => ({
    title,
    columns: [column],
    rows: items.map((item) => [item]),
  });
  const ruleNames = (title: string, ids?: readonly string[]): Listing => ({
    ...names(
      title,
      RULE,
      untouched.setAsideRules(title, ids).map((id) => ruleName(rules, id)),
    ),
    minor: true,
  });
  const mutated = new Set(
    untouched.setAsideRules(
      'Mutated rules',
      mutation?.rules.map(({ rule }) => rule),
    ),
  );
  return [
    {
      title: 'New ignores',
      columns: [FILE, { title: 'Code', name: true }, { title: 'Reason', name: true }],
      rows:
        comparison?.ignores?.map(({ file, line, code, reason }) => [placeOf({ file, line }), code, visible(reason)]) ??
        [],
    },
    names('Files that could not be compared with the base', FILE, comparison?.skipped),
    {
      title: 'Mutants by rule',
      columns: [RULE, { title: 'Result' }],
      rows:
        mutation?.rules
          .filter(({ rule }) => mutated.has(rule))
          .map((counts) => [ruleName(rules, counts.rule), mutantTotals(counts, Number(untimed.has(counts.rule)))]) ??
        [],
    },
    ruleNames(UNTIMED, mutation?.untimed),
    ruleNames('Rules with no `match` case', lacking.match),
    ruleNames('Rules with no `no_match` case', lacking.no_match),
    ruleNames('Count and sequence rules with no timeline case', lacking.timeline),
    names('Files left out by `exclude`', FILE, excluded),
  ];
}

export function leftOut(count: number, noun: string): string {
  return `… and ${counted(count, `more ${noun}`)}, left out here. The JSON report has everything.`;
}
