interface Excerpt {
	readonly text: string;
	readonly caret: number;
}
interface Citation {
	readonly file: string;
	readonly line: number;
}
type DetailLine = string | readonly (string | Citation)[];
declare const CODES: {
	"setup/nothing-to-check": {
		cause: string;
		cure: string;
	};
	"setup/no-rules": {
		cause: string;
		cure: string;
	};
	"setup/nothing-selected": {
		cause: string;
		cure: string;
	};
	"setup/missing-path": {
		cause: string;
		cure: string;
	};
	"setup/outside-repository": {
		cause: string;
		cure: string;
	};
	"setup/untracked-file": {
		cause: string;
		cure: string;
	};
	"setup/ignored-file": {
		cause: string;
		cure: string;
	};
	"setup/unreadable": {
		cause: string;
		cure: string;
	};
	"setup/no-base": {
		cause: string;
		cure: string;
	};
	"setup/checkout": {
		cause: string;
		cure: string;
	};
	"setup/missing-submodule": {
		cause: string;
		cure: string;
	};
	"setup/sparse-checkout": {
		cause: string;
		cure: string;
	};
	"setup/unused-exclude": {
		cause: string;
		cure: string;
	};
	"setup/wrong-settings": {
		cause: string;
		cure: string;
	};
	"setup/wrong-event": {
		cause: string;
		cure: string;
	};
	"setup/deleted-ref": {
		cause: string;
		cure: string;
	};
	"setup/contract": {
		cause: string;
		cure: string;
	};
	"setup/export": {
		cause: string;
		cure: string;
	};
	"setup/internal-error": {
		cause: string;
		cure: string;
	};
	"limit/file-size": {
		cause: string;
		cure: string;
	};
	"limit/nesting": {
		cause: string;
		cure: string;
	};
	"limit/aliases": {
		cause: string;
		cure: string;
	};
	"limit/timelines": {
		cause: string;
		cure: string;
	};
	"limit/contract": {
		cause: string;
		cure: string;
	};
	"limit/findings": {
		cause: string;
		cure: string;
	};
	"limit/pattern": {
		cause: string;
		cure: string;
	};
	"evidence/invalid-json": {
		cause: string;
		cure: string;
	};
	"evidence/byte-order-mark": {
		cause: string;
		cure: string;
	};
	"evidence/duplicate-key": {
		cause: string;
		cure: string;
	};
	"evidence/number-overflow": {
		cause: string;
		cure: string;
	};
	"evidence/unknown-version": {
		cause: string;
		cure: string;
	};
	"evidence/missing-key": {
		cause: string;
		cure: string;
	};
	"evidence/unknown-key": {
		cause: string;
		cure: string;
	};
	"evidence/wrong-value": {
		cause: string;
		cure: string;
	};
	"evidence/namespace-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/redaction-conflict": {
		cause: string;
		cure: string;
	};
	"evidence/bad-path": {
		cause: string;
		cure: string;
	};
	"evidence/pass-without-identity": {
		cause: string;
		cure: string;
	};
	"evidence/pass-without-files": {
		cause: string;
		cure: string;
	};
	"evidence/verdict-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/check-verdict-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/pass-without-value": {
		cause: string;
		cure: string;
	};
	"evidence/error-code-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/sample-count-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/identity-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/missing-check": {
		cause: string;
		cure: string;
	};
	"evidence/duplicate-id": {
		cause: string;
		cure: string;
	};
	"evidence/window-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/time-order": {
		cause: string;
		cure: string;
	};
	"evidence/summary-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/count-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/duplicate-image": {
		cause: string;
		cure: string;
	};
	"evidence/hash-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/missing-image": {
		cause: string;
		cure: string;
	};
	"evidence/unreviewed-capture": {
		cause: string;
		cure: string;
	};
	"evidence/wrong-scorecard": {
		cause: string;
		cure: string;
	};
	"evidence/release-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/status-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/no-longer-recognised": {
		cause: string;
		cure: string;
	};
	"evidence/nearly-a-record": {
		cause: string;
		cure: string;
	};
	"evidence/rewritten": {
		cause: string;
		cure: string;
	};
	"evidence/threshold-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/stale": {
		cause: string;
		cure: string;
	};
	"evidence/run-removed": {
		cause: string;
		cure: string;
	};
	"evidence/record-removed": {
		cause: string;
		cure: string;
	};
	"evidence/pass-over-failure": {
		cause: string;
		cure: string;
	};
	"evidence/scorecard-reused": {
		cause: string;
		cure: string;
	};
	"evidence/query-namespace": {
		cause: string;
		cure: string;
	};
	"evidence/not-utc": {
		cause: string;
		cure: string;
	};
	"evidence/future-time": {
		cause: string;
		cure: string;
	};
	"evidence/broken-schema": {
		cause: string;
		cure: string;
	};
	"evidence/ignored-keyword": {
		cause: string;
		cure: string;
	};
	"evidence/skipped-file": {
		cause: string;
		cure: string;
	};
	"evidence/possible-secret": {
		cause: string;
		cure: string;
	};
	"evidence/images-not-checked": {
		cause: string;
		cure: string;
	};
	"evidence/missing-scorecard": {
		cause: string;
		cure: string;
	};
	"evidence/generated-early": {
		cause: string;
		cure: string;
	};
	"evidence/generated-late": {
		cause: string;
		cure: string;
	};
	"evidence/unusual-check": {
		cause: string;
		cure: string;
	};
	"evidence/folder-mismatch": {
		cause: string;
		cure: string;
	};
	"evidence/duplicate-run": {
		cause: string;
		cure: string;
	};
	"setup/no-evidence": {
		cause: string;
		cure: string;
	};
	"ignore/unused": {
		cause: string;
		cure: string;
	};
	"replay/benign": {
		cause: string;
		cure: string;
	};
	"replay/changed": {
		cause: string;
		cure: string;
	};
	"replay/suggested": {
		cause: string;
		cure: string;
	};
	"replay/no-events": {
		cause: string;
		cure: string;
	};
	"replay/nothing-reached": {
		cause: string;
		cure: string;
	};
	"replay/unreadable": {
		cause: string;
		cure: string;
	};
	"replay/not-reached": {
		cause: string;
		cure: string;
	};
	"replay/unknown-shape": {
		cause: string;
		cure: string;
	};
	"replay/unparsed": {
		cause: string;
		cure: string;
	};
	"replay/dropped": {
		cause: string;
		cure: string;
	};
	"replay/out-of-order": {
		cause: string;
		cure: string;
	};
	"replay/no-time": {
		cause: string;
		cure: string;
	};
	"replay/undecided": {
		cause: string;
		cure: string;
	};
	"limit/replay": {
		cause: string;
		cure: string;
	};
	"mutant/never-matches": {
		cause: string;
		cure: string;
	};
	"mutant/condition-deleted": {
		cause: string;
		cure: string;
	};
	"mutant/value-deleted": {
		cause: string;
		cure: string;
	};
	"mutant/negation": {
		cause: string;
		cure: string;
	};
	"mutant/all-any": {
		cause: string;
		cure: string;
	};
	"mutant/operator": {
		cause: string;
		cure: string;
	};
	"mutant/bound": {
		cause: string;
		cure: string;
	};
	"mutant/threshold": {
		cause: string;
		cure: string;
	};
	"mutant/window": {
		cause: string;
		cure: string;
	};
	"mutant/group": {
		cause: string;
		cure: string;
	};
	"mutant/stage": {
		cause: string;
		cure: string;
	};
	"mutant/cut-short": {
		cause: string;
		cure: string;
	};
	"limit/mutation": {
		cause: string;
		cure: string;
	};
	"mutant/low-score": {
		cause: string;
		cure: string;
	};
	"mutant/written": {
		cause: string;
		cure: string;
	};
	"mutant/not-written": {
		cause: string;
		cure: string;
	};
	"change/narrowed": {
		cause: string;
		cure: string;
	};
	"change/widened": {
		cause: string;
		cure: string;
	};
	"change/field-presence": {
		cause: string;
		cure: string;
	};
	"change/rule-renamed": {
		cause: string;
		cure: string;
	};
	"change/same-revision": {
		cause: string;
		cure: string;
	};
	"change/same-modified": {
		cause: string;
		cure: string;
	};
	"change/language": {
		cause: string;
		cure: string;
	};
	"change/revision-lowered": {
		cause: string;
		cure: string;
	};
	"change/behaviour": {
		cause: string;
		cure: string;
	};
	"change/rule-removed": {
		cause: string;
		cure: string;
	};
	"change/rule-unchecked": {
		cause: string;
		cure: string;
	};
	"change/no-active-rules": {
		cause: string;
		cure: string;
	};
	"change/no-cases-left": {
		cause: string;
		cure: string;
	};
	"change/rule-disabled": {
		cause: string;
		cure: string;
	};
	"change/cases-removed": {
		cause: string;
		cure: string;
	};
	"change/settings-loosened": {
		cause: string;
		cure: string;
	};
	"suspect/joined-values": {
		cause: string;
		cure: string;
	};
	"suspect/cut-value": {
		cause: string;
		cure: string;
	};
	"suspect/quote": {
		cause: string;
		cure: string;
	};
	"suspect/white-space": {
		cause: string;
		cure: string;
	};
	"suspect/invisible-character": {
		cause: string;
		cure: string;
	};
	"suspect/lookalike": {
		cause: string;
		cure: string;
	};
	"suspect/backslash": {
		cause: string;
		cure: string;
	};
	"suspect/wildcard": {
		cause: string;
		cure: string;
	};
	"suspect/number": {
		cause: string;
		cure: string;
	};
	"quiet/always-true": {
		cause: string;
		cure: string;
	};
	"suspect/contradiction": {
		cause: string;
		cure: string;
	};
	"suspect/swallowed": {
		cause: string;
		cure: string;
	};
	"suspect/matches-anything": {
		cause: string;
		cure: string;
	};
	"suspect/duplicate-value": {
		cause: string;
		cure: string;
	};
	"suspect/covered-value": {
		cause: string;
		cure: string;
	};
	"suspect/same-logic": {
		cause: string;
		cure: string;
	};
	"suspect/unused-selection": {
		cause: string;
		cure: string;
	};
	"suspect/condition": {
		cause: string;
		cure: string;
	};
	"suspect/field": {
		cause: string;
		cure: string;
	};
	"suspect/file-name": {
		cause: string;
		cure: string;
	};
	"quiet/dead-condition": {
		cause: string;
		cure: string;
	};
	"quiet/dead-alternative": {
		cause: string;
		cure: string;
	};
	"quiet/never-true": {
		cause: string;
		cure: string;
	};
	"quiet/case-value": {
		cause: string;
		cure: string;
	};
	"quiet/window-too-long": {
		cause: string;
		cure: string;
	};
	"quiet/threshold-too-high": {
		cause: string;
		cure: string;
	};
	"quiet/not-grouped-by-agent": {
		cause: string;
		cure: string;
	};
	"quiet/too-large-to-publish": {
		cause: string;
		cure: string;
	};
	"quiet/skipped-file": {
		cause: string;
		cure: string;
	};
	"quiet/sample-not-run": {
		cause: string;
		cure: string;
	};
	"quiet/ignored-text": {
		cause: string;
		cure: string;
	};
	"refused/unreadable": {
		cause: string;
		cure: string;
	};
	"refused/encoding": {
		cause: string;
		cure: string;
	};
	"refused/syntax": {
		cause: string;
		cure: string;
	};
	"refused/second-document": {
		cause: string;
		cure: string;
	};
	"refused/not-a-rule-file": {
		cause: string;
		cure: string;
	};
	"refused/unknown-key": {
		cause: string;
		cure: string;
	};
	"refused/duplicate-key": {
		cause: string;
		cure: string;
	};
	"refused/missing-key": {
		cause: string;
		cure: string;
	};
	"refused/wrong-type": {
		cause: string;
		cure: string;
	};
	"refused/invalid-value": {
		cause: string;
		cure: string;
	};
	"refused/unknown-field": {
		cause: string;
		cure: string;
	};
	"refused/operator": {
		cause: string;
		cure: string;
	};
	"refused/condition": {
		cause: string;
		cure: string;
	};
	"suspect/duplicate-id": {
		cause: string;
		cure: string;
	};
	"suspect/readers-differ": {
		cause: string;
		cure: string;
	};
	"suspect/idle-filter": {
		cause: string;
		cure: string;
	};
	"suspect/sample-count": {
		cause: string;
		cure: string;
	};
	"suspect/case-event": {
		cause: string;
		cure: string;
	};
	"refused/too-many": {
		cause: string;
		cure: string;
	};
	"refused/contradiction": {
		cause: string;
		cure: string;
	};
	"refused/too-heavy": {
		cause: string;
		cure: string;
	};
	"refused/duplicate-id": {
		cause: string;
		cure: string;
	};
	"refused/timeline": {
		cause: string;
		cure: string;
	};
	"case/matched": {
		cause: string;
		cure: string;
	};
	"case/not_matched": {
		cause: string;
		cure: string;
	};
	"case/severity": {
		cause: string;
		cure: string;
	};
	"case/evidence": {
		cause: string;
		cure: string;
	};
	"case/fires_on": {
		cause: string;
		cure: string;
	};
	"case/detections": {
		cause: string;
		cure: string;
	};
	"case/undecided": {
		cause: string;
		cure: string;
	};
	"untested/no-cases": {
		cause: string;
		cure: string;
	};
};
export type Code = keyof typeof CODES;
export type Level = "error" | "warning" | "notice";
export interface Finding {
	readonly level: Level;
	readonly code: Code;
	/** Makes the point. Users' text in here never holds a raw line break. */
	readonly message: string;
	/** A preformatted explanation. Outside rulegate a finding has none: these are further lines of its `message`. */
	readonly detail?: readonly DetailLine[];
	/** Relative to the repository root, with `/`. */
	readonly file?: string;
	/** Where `file` leads, if it is or lies behind a link. Outside rulegate a finding has none. */
	readonly target?: string;
	readonly line?: number;
	readonly column?: number;
	readonly rule?: string;
	/** What people know the rule by, if not by its id. Outside rulegate a finding has none. */
	readonly ruleTitle?: string;
	readonly case?: string;
	/** The place in a rule, such as `match.all[1]`. */
	readonly part?: string;
	/** The place in a JSON record, as a JSON Pointer. */
	readonly pointer?: string;
	readonly excerpt?: Excerpt;
	/** YAML to paste. */
	readonly suggestion?: string;
}
interface RecordingPlace {
	/** `-` for standard input. */
	readonly file: string;
	readonly line: number;
	/** Its position in the recording, from 1. */
	readonly record: number;
}
interface RuleReplay {
	readonly rule: string;
	readonly file: string;
	readonly title?: string;
	/** The licence of public Sigma rules asks that a match be shown with this. */
	readonly author?: string;
	/** The events of its log source. */
	readonly reached: number;
	readonly detections: number;
	/** Where the first few detections are. */
	readonly first: readonly RecordingPlace[];
	/** These four are set only with a base. */
	readonly gained?: number;
	readonly lost?: number;
	readonly firstGained?: readonly RecordingPlace[];
	readonly firstLost?: readonly RecordingPlace[];
}
interface ReplayReport {
	/** Every record that was parsed, whether or not its shape is known. */
	readonly events: number;
	readonly recordings: number;
	/** Of `events`, those of no known shape. */
	readonly unknown: number;
	/** Lines that are not JSON. */
	readonly unparsed: number;
	/** Each rule that was run. */
	readonly rules: readonly RuleReplay[];
}
export type Verdict = "pass" | "fail";
interface Report$1 {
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
	readonly language?: "seagull" | "sigma";
	/** Null when a file was refused or could not be read. */
	readonly ruleset: string | null;
	readonly fileCount: number;
	/** The rules that loaded. */
	readonly ruleCount: number;
	readonly cases: readonly CaseResult[];
	/** Ids of the rules that have no case. */
	readonly untested: readonly string[];
	/** Ids of the rules that have cases, but none of this sort. `timeline` is empty unless timelines are on. */
	readonly lacking: Readonly<Record<"match" | "no_match" | "timeline", readonly string[]>>;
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
export type Why = "matched" | "not_matched" | "severity" | "evidence" | "fires_on" | "detections";
export interface CaseResult {
	readonly file: string;
	readonly line: number;
	readonly rule: string;
	readonly case: string;
	readonly pass: boolean;
	readonly why: Why | null;
}
interface Comparison {
	/** The base's commit. */
	readonly base: string;
	/** The base's ruleset id; null when the base does not load. */
	readonly ruleset: string | null;
	readonly rules: readonly RuleChange[];
	/** For each rule of both versions whose cases differ. */
	readonly cases: readonly CaseChanges[];
	/** The fields that the contract has renamed, of those that a changed rule can read. */
	readonly renamedFields: readonly {
		readonly from: string;
		readonly to: string;
	}[];
	/** Files, of the base or of the head, whose rules could not all be compared. */
	readonly skipped: readonly string[];
	/** The `# rulegate-ignore` comments that the base does not have. Absent when there is none. */
	readonly ignores?: readonly NewIgnore[];
}
interface NewIgnore {
	readonly file: string;
	readonly line: number;
	readonly code: string;
	readonly reason: string;
}
interface RuleChange {
	readonly rule: string;
	readonly file: string;
	readonly change: "added" | "removed" | "changed";
	/** In words, such as `threshold 20 → 30`. */
	readonly what: readonly string[];
	/** The id that it had at the base, if that was another. */
	readonly formerly?: string;
	/** For a rule whose conditions or window are written differently. With `proved`, an empty list means that there is no such event. */
	readonly behaviour?: Readonly<Record<"gained" | "lost", readonly BehaviourExample[]>> & {
		readonly proved: boolean;
	};
}
type BehaviourExample = Readonly<Record<string, unknown>> | readonly {
	readonly at: string;
	readonly event: Readonly<Record<string, unknown>>;
}[];
interface CaseChanges extends Readonly<Record<"added" | "edited" | "deleted", readonly string[]>> {
	readonly rule: string;
	readonly file: string;
}
interface MutantCounts {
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
interface MutationReport extends MutantCounts {
	readonly rules: readonly (MutantCounts & {
		readonly rule: string;
		readonly file: string;
	})[];
	/** Ids of the count and sequence rules whose windows were left alone, as timelines are off. */
	readonly untimed?: readonly string[];
}
interface EvidenceReport {
	/**
	 * What was checked. `format` is a built-in format, `unknown` for a version of none of them, or else the path of the
	 * team's own schema. `run` is the id of the run that a record belongs to, where it has one.
	 */
	readonly files: readonly {
		readonly file: string;
		readonly format: string;
		readonly run?: string;
	}[];
	/** `changed`: only the records that differ from the base, and those tied to them. */
	readonly scope: "all" | "changed";
	/** How many JSON files were passed over as not being evidence. */
	readonly skipped: number;
	/** The runs that were checked, newest first. */
	readonly runs: readonly RunOutcome[];
	/** By scenario, among all runs. Empty when only part of the evidence was asked for. */
	readonly newestPasses: Readonly<Record<string, RunOutcome | null>>;
	/** Absent when the run has no base. */
	readonly changes?: readonly EvidenceChange[];
}
interface RunOutcome {
	/** Absent if the id looks like a secret. */
	readonly run?: string;
	readonly file: string;
	readonly scenario: string;
	readonly status: string;
	/** `collected_at`, in UTC. */
	readonly date: string;
	readonly release: {
		readonly revision: string;
		readonly digest: string;
	};
	/** No error was found in the metadata or its scorecards. */
	readonly valid: boolean;
}
interface EvidenceChange {
	readonly file: string;
	readonly change: "added" | "changed" | "removed";
	/** Its path at the base, if it moved. */
	readonly from?: string;
	readonly run?: string;
	/** Absent for a file that is no record. */
	readonly format?: string;
}
/** Path → content. A path has `/` between its names. */
export type Files = Readonly<Record<string, string | Uint8Array>>;
/** Each means what the setting of that name does. */
export interface Options {
	readonly language?: "seagull";
	/** The text of a `.proto` file, or several by path: the contract first, then what it imports. */
	readonly contract?: string | Readonly<Record<string, string>>;
	readonly contract_message?: string;
	readonly contract_roots?: readonly string[];
	readonly contract_forms?: Readonly<Record<string, "address" | "lower" | "hostname" | "trimmed" | "none">>;
	readonly timelines?: boolean;
	readonly untested?: "report" | "fail";
	/** Another level for a code or a family, in the report of `check`. */
	readonly levels?: Readonly<Record<string, "error" | "warning" | "notice" | "off">>;
	readonly engine?: {
		readonly window?: string;
		readonly observations?: number;
		readonly sole_reader?: boolean;
	};
}
export interface SigmaOptions extends Pick<Options, "untested" | "levels"> {
	readonly language: "sigma";
}
/** A rule that `load` gave. A copy of one cannot be decided or played. */
export interface Rule {
	readonly id: string;
	readonly revision: number;
	readonly name: string;
	readonly class: string;
	readonly kind: "plain" | "count" | "sequence";
	readonly severity: "low" | "medium" | "high" | "critical";
	/** In production only an `active` rule sees events. `decide` and `play` take any. */
	readonly status: "draft" | "active" | "disabled" | "deprecated";
	readonly file: string;
	readonly line: number;
}
/** A Sigma rule or correlation that `load` gave, with the filters that apply to it. */
export interface SigmaRule {
	/** Its `id`, else its `name`, else its title. */
	readonly id: string;
	readonly title: string;
	readonly kind: "plain" | "correlation";
	/** Its `level` in lower case, or empty. */
	readonly severity: string;
	/** In lower case, or empty. */
	readonly status: string;
	readonly file: string;
	readonly line: number;
}
/** As in the engine, it is all or nothing: with any error, `ruleset` is null and there are no rules. */
export interface Loaded<R = Rule> {
	readonly ruleset: string | null;
	readonly rules: readonly R[];
	readonly findings: readonly Finding[];
}
/** Whole field path → value. A field that is missing or null, or holds its zero value, is absent. */
type Event$1 = Readonly<Record<string, string | number | boolean | null | undefined>>;
/** Flat or nested, as JSON gives it. */
export type SigmaEvent = Readonly<Record<string, unknown>>;
export interface Decision {
	/** For a count: the event would be counted. For a sequence: it satisfies some stage. */
	readonly matched: boolean;
	/** The fields that the match rests on. */
	readonly evidence: readonly string[];
}
export interface TimedEvent<E = Event$1> {
	/** A duration since any fixed moment, such as `1m30s`, or the same in nanoseconds. */
	readonly at: string | bigint;
	readonly event: E;
}
/** What became of one event of a timeline. */
export interface Outcome {
	readonly fate: "no_match" | "duplicate" | "too_late" | "stored" | "fired";
	/** How many events its window then holds. */
	readonly held: number;
	/** The events that its detection cites, numbered from 1: one for each stage of a sequence, else itself. */
	readonly cites: readonly number[];
	readonly evidence: readonly string[];
}
/** Loads the files as one ruleset and runs their cases, as `rulegate test` does. Throws only for a wrong call. */
export declare function check(files: Files, options?: Options | SigmaOptions): Report$1;
/** Loads the files as one ruleset, and runs no case. */
export declare function load(files: Files, options: SigmaOptions): Loaded<SigmaRule>;
export declare function load(files: Files, options?: Options): Loaded;
/** Decides one event, with no window. An event that has no `event_class` is taken to be of the rule's. */
export declare function decide(rule: SigmaRule, event: SigmaEvent): Decision;
export declare function decide(rule: Rule, event: Event$1): Decision;
/** Plays events in order of arrival, from empty windows, and gives the outcome of each. */
export declare function play(rule: SigmaRule, events: readonly TimedEvent<SigmaEvent>[]): Outcome[];
export declare function play(rule: Rule, events: readonly TimedEvent[]): Outcome[];

export {
	Event$1 as Event,
	Report$1 as Report,
};

export {};
