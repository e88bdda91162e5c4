// What running rules over recordings found. It holds places and counts, and no value of any event.

export interface RecordingPlace {
  /** `-` for standard input. */
  readonly file: string;
  readonly line: number;
  /** Its position in the recording, from 1. */
  readonly record: number;
}

export interface RuleReplay {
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

export interface ReplayReport {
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
