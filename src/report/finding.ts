import type { Excerpt } from '../text/source-text.js';
import type { Code } from './codes/index.js';

export type { Code };
export type Level = 'error' | 'warning' | 'notice';

export interface Finding {
  readonly level: Level;
  readonly code: Code;
  /**
   * The first line makes the point; any further lines are a preformatted explanation. Those cite a line of `file`
   * only by starting, after their indentation, with `line N`. Users' text in here never holds a raw line break.
   */
  readonly message: string;
  /** Relative to the repository root, with `/`. */
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly rule?: string;
  readonly case?: string;
  /** The place in a rule, such as `match.all[1]`. */
  readonly part?: string;
  /** The place in a JSON record, as a JSON Pointer. */
  readonly pointer?: string;
  readonly excerpt?: Excerpt;
  /** YAML to paste. */
  readonly suggestion?: string;
}
