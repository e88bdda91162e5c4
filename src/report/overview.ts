import { counted, visible } from '../text/words.js';
import { mutantTotals, placeOf } from './describe.js';
import { evidenceListings } from './evidence-listings.js';
import type { Finding } from './finding.js';
import type { Listing } from './listing.js';
import { replayListings } from './replay-text.js';
import type { Report, RulesReport } from './report.js';
import { namedUntested, shownFindings, untestedFindings } from './untested.js';

/** What a report says to a person, in no format yet. */
export interface Overview {
  /** The findings, less those that a listing already shows. */
  readonly findings: readonly Finding[];
  readonly listings: readonly Listing[];
  /** A sentence on the ruleset id, with the ids in backticks. */
  readonly ruleset?: string;
}

const RULE = { title: 'Rule', name: true } as const;
const FILE = { title: 'File', name: true } as const;
const UNTIMED = 'Rules whose threshold, window or order is not in the score without `timelines: true`';

export function overviewOf(report: Report): Overview {
  const { rules, evidence } = report;
  const places = untestedFindings(report);
  const listings = [
    ...(rules ? [untestedListing(report, places), ...ruleListings(rules)] : []),
    ...(report.replay ? replayListings(report.replay) : []),
    ...(evidence ? evidenceListings(evidence) : []),
  ];
  return {
    findings: shownFindings(report).filter(
      (finding) => finding.level !== 'notice' || places.get(finding.rule) !== finding,
    ),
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

function untestedListing(report: Report, places: ReadonlyMap<string | undefined, Finding>): Listing {
  const rows = namedUntested(report).map((rule) => [
    places.get(rule)?.ruleTitle || rule,
    placeOf({ ...places.get(rule), column: undefined }),
  ]);
  return { title: 'Untested rules', columns: [RULE, FILE], rows, total: report.rules?.untested.length };
}

function ruleListings(rules: RulesReport): Listing[] {
  const { lacking, excluded, comparison, mutation } = rules;
  const untimed = new Set(mutation?.untimed);
  const names = (title: string, column: Listing['columns'][number], items: readonly string[] = []): Listing => ({
    title,
    columns: [column],
    rows: items.map((item) => [item]),
  });
  return [
    {
      title: 'Rules changed since the base',
      columns: [RULE, { title: 'Change' }, { title: 'What' }],
      rows: comparison?.rules.map(({ rule, change, what }) => [rule, change, what.join('; ')]) ?? [],
    },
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
        mutation?.rules.map((counts) => [counts.rule, mutantTotals(counts, Number(untimed.has(counts.rule)))]) ?? [],
    },
    { ...names(UNTIMED, RULE, mutation?.untimed), minor: true },
    { ...names('Rules with no `match` case', RULE, lacking.match), minor: true },
    { ...names('Rules with no `no_match` case', RULE, lacking.no_match), minor: true },
    { ...names('Count and sequence rules with no timeline case', RULE, lacking.timeline), minor: true },
    names('Files left out by `exclude`', FILE, excluded),
  ];
}

export function leftOut(count: number, noun: string): string {
  return `… and ${counted(count, `more ${noun}`)}, left out here. The JSON report has everything.`;
}
