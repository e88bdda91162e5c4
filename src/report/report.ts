import { type Finding, publicFinding } from './finding.js';
import type { ReplayReport } from './replay.js';

export type Verdict = 'pass' | 'fail';

export interface Report {
  readonly version: 1;
  /** `fail` exactly when a finding has level `error`. */
  readonly verdict: Verdict;
  /** Errors first, then warnings, then notices. */
  readonly findings: readonly Finding[];
  /** Set when only what matches this text was checked, so that the report is partial. */
  readonly filter?: string;
  /** Absent when rules were not asked for. */
  readonly rules?: RulesReport;
  /** Absent when evidence was not asked for. */
  readonly evidence?: EvidenceReport;
  /** Absent when no recording was replayed. */
  readonly replay?: ReplayReport;
}

export interface RulesReport {
  readonly language?: 'seagull' | 'sigma';
  /** Null when a file was refused or could not be read. */
  readonly ruleset: string | null;
  readonly fileCount: number;
  /** The rules that loaded. */
  readonly ruleCount: number;
  readonly cases: readonly CaseResult[];
  /** Ids of the rules that have no case. */
  readonly untested: readonly string[];
  /** Ids of the rules that have cases, but none of this sort. `timeline` is empty unless timelines are on. */
  readonly lacking: Readonly<Record<'match' | 'no_match' | 'timeline', readonly string[]>>;
  /** The files that `exclude` left out. */
  readonly excluded: readonly string[];
  /** Absent when the run has no base. */
  readonly comparison?: Comparison;
  /** Absent when no rule was mutated. */
  readonly mutation?: MutationReport;
  /** What people know rules by, if not by their ids. Outside rulegate a report has none. */
  readonly titles?: ReadonlyMap<string, string>;
}

/** Why a case failed. The last two are for timeline cases. */
export type Why = 'matched' | 'not_matched' | 'severity' | 'evidence' | 'fires_on' | 'detections';

export interface CaseResult {
  readonly file: string;
  readonly line: number;
  readonly rule: string;
  readonly case: string;
  readonly pass: boolean;
  readonly why: Why | null;
}

export interface Comparison {
  /** The base's commit. */
  readonly base: string;
  /** The base's ruleset id; null when the base does not load. */
  readonly ruleset: string | null;
  readonly rules: readonly RuleChange[];
  /** For each rule of both versions whose cases differ. */
  readonly cases: readonly CaseChanges[];
  /** The fields that the contract has renamed, of those that a changed rule can read. */
  readonly renamedFields: readonly { readonly from: string; readonly to: string }[];
  /** Files, of the base or of the head, whose rules could not all be compared. */
  readonly skipped: readonly string[];
  /** The `# rulegate-ignore` comments that the base does not have. Absent when there is none. */
  readonly ignores?: readonly NewIgnore[];
}

export interface NewIgnore {
  readonly file: string;
  readonly line: number;
  readonly code: string;
  readonly reason: string;
}

export interface RuleChange {
  readonly rule: string;
  readonly file: string;
  readonly change: 'added' | 'removed' | 'changed';
  /** In words, such as `threshold 20 → 30`. */
  readonly what: readonly string[];
  /** The id that it had at the base, if that was another. */
  readonly formerly?: string;
  /** For a rule whose conditions or window are written differently. With `proved`, an empty list means that there is no such event. */
  readonly behaviour?: Readonly<Record<'gained' | 'lost', readonly BehaviourExample[]>> & { readonly proved: boolean };
}

/** An event as `decide` takes it, or a timeline as `play` does. */
export type BehaviourExample =
  | Readonly<Record<string, unknown>>
  | readonly { readonly at: string; readonly event: Readonly<Record<string, unknown>> }[];

/** The names of the cases that a change adds to a rule, edits and deletes. */
export interface CaseChanges extends Readonly<Record<'added' | 'edited' | 'deleted', readonly string[]>> {
  readonly rule: string;
  readonly file: string;
}

export interface MutantCounts {
  /** Mutants that fail a case. */
  readonly caught: number;
  /** Mutants that pass every case, and provably differ from the rule. */
  readonly survived: number;
  /** Mutants for which the bounded search gave up. */
  readonly undecided: number;
  /** Values of long Sigma lists that no case pins, and for which none is asked. They are in no other count. */
  readonly unpinned?: number;
  /** Values with a `suspect/…` warning around which no case was drafted. Their mutants count as survivors. */
  readonly flagged?: number;
}

export interface MutationReport extends MutantCounts {
  readonly rules: readonly (MutantCounts & { readonly rule: string; readonly file: string })[];
  /** Ids of the count and sequence rules whose windows were left alone, as timelines are off. */
  readonly untimed?: readonly string[];
}

export interface EvidenceReport {
  /**
   * What was checked. `format` is a built-in format, `unknown` for a version of none of them, or else the path of the
   * team's own schema. `run` is the id of the run that a record belongs to, where it has one.
   */
  readonly files: readonly { readonly file: string; readonly format: string; readonly run?: string }[];
  /** `changed`: only the records that differ from the base, and those tied to them. */
  readonly scope: 'all' | 'changed';
  /** How many JSON files were passed over as not being evidence. */
  readonly skipped: number;
  /** The runs that were checked, newest first. */
  readonly runs: readonly RunOutcome[];
  /** By scenario, among all runs. Empty when only part of the evidence was asked for. */
  readonly newestPasses: Readonly<Record<string, RunOutcome | null>>;
  /** Absent when the run has no base. */
  readonly changes?: readonly EvidenceChange[];
}

/** What a run's metadata says. It does not show that the run took place. */
export interface RunOutcome {
  /** Absent if the id looks like a secret. */
  readonly run?: string;
  readonly file: string;
  readonly scenario: string;
  readonly status: string;
  /** `collected_at`, in UTC. */
  readonly date: string;
  readonly release: { readonly revision: string; readonly digest: string };
  /** No error was found in the metadata or its scorecards. */
  readonly valid: boolean;
}

export interface EvidenceChange {
  readonly file: string;
  readonly change: 'added' | 'changed' | 'removed';
  /** Its path at the base, if it moved. */
  readonly from?: string;
  readonly run?: string;
  /** Absent for a file that is no record. */
  readonly format?: string;
}

/** For a run whose contract does not load. */
export const NOTHING_LOADED: RulesReport = {
  ruleset: null,
  fileCount: 0,
  ruleCount: 0,
  cases: [],
  untested: [],
  lacking: { match: [], no_match: [], timeline: [] },
  excluded: [],
};

const RANK = { error: 0, warning: 1, notice: 2 } as const;

/** The one place where a verdict is reached. */
export function reportOf(
  findings: readonly Finding[],
  parts: Pick<Report, 'filter' | 'rules' | 'evidence' | 'replay'> = {},
): Report {
  const ranked = findings.toSorted((a, b) => RANK[a.level] - RANK[b.level]);
  return { version: 1, verdict: ranked[0]?.level === 'error' ? 'fail' : 'pass', findings: ranked, ...parts };
}

/** The report as JSON and the library give it. */
export function publicReport(report: Report): Report {
  const rules = report.rules && { ...report.rules };
  delete rules?.titles;
  return { ...report, findings: report.findings.map(publicFinding), ...(rules && { rules }) };
}
