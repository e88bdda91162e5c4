// The fields that the checks read. A value has one of these types only once it has passed its schema.

export type RecordFormat =
  'run-metadata' | 'chaos-scorecard' | 'baseline-scorecard' | 'baseline-run' | 'load-summary' | 'screenshot-manifest';

/** Scenario → namespace. */
export type Namespaces = ReadonlyMap<string, string>;

export interface RunMetadata {
  readonly run_id: string;
  readonly scenario: string;
  readonly namespace: string;
  readonly status: string;
  readonly collected_at: string;
  readonly repository_revision: string;
  readonly release_image_digest: string;
  readonly evidence: { readonly files: readonly string[]; readonly redactions: readonly string[] };
  readonly [identity: string]: unknown;
}

export interface Bound {
  readonly operator: string;
  readonly threshold: number;
  readonly unit: string;
  readonly query_kind: string;
}

export interface ScorecardCheck extends Bound {
  readonly id: string;
  readonly expression: string;
  readonly verdict: 'pass' | 'fail';
  readonly observed: number | null;
  readonly sample_count: number;
  readonly evidence_error: string | null;
}

export interface Scorecard<Window = unknown> {
  readonly verdict: 'pass' | 'fail';
  readonly generated_at: string;
  readonly release: Readonly<Record<'revision' | 'image_digest' | 'run_id', string | null>>;
  readonly window: Window | null;
  readonly checks: readonly ScorecardCheck[];
}

export interface ChaosScorecard extends Scorecard<
  Readonly<Record<'inject_at' | 'start' | 'end', string> & Record<'duration_seconds' | 'settle_seconds', number>>
> {
  readonly experiment: string;
}

export type BaselineScorecard = Scorecard<{
  readonly started_at: string;
  readonly ended_at: string;
  readonly duration_seconds: number;
}>;

export interface BaselineRun {
  readonly source: { readonly job: string };
  readonly requested_at: string;
  readonly observation: { readonly started_at: string; readonly ended_at: string };
  readonly summary_file: string;
  readonly cleanup: { readonly completed_at: string };
}

export interface Capture {
  readonly id: string;
  readonly file: string;
  readonly sha256: string;
  readonly captured_at_utc: string;
  readonly sensitive_content_review: string;
  readonly caption_review: string;
}

export interface Manifest {
  readonly reviewed_at_utc?: string;
  readonly canonical_count: number;
  readonly companion_count: number;
  readonly captures: readonly Capture[];
}

export type CardFacts = Pick<ChaosScorecard, 'experiment' | 'verdict' | 'generated_at' | 'release'> & {
  /** Each check's query, or none if no query names a namespace. */
  readonly queries: readonly string[];
};

export interface LoadSummary {
  readonly traffic_mode: string;
  readonly metrics: Readonly<Record<string, Metric>>;
}

interface Metric {
  readonly values: Readonly<Record<string, number>>;
  readonly thresholds: Readonly<Record<string, { readonly ok: boolean }>>;
}

/** What is kept of a well-shaped record, for the checks that span files. */
export interface Facts {
  readonly metadata?: RunMetadata;
  readonly card?: CardFacts;
  readonly summaryFile?: string;
  readonly trafficMode?: string;
  readonly captures?: readonly Capture[];
}
