import { type DetailLine, detailText } from '../text/detail.js';
import type { Excerpt } from '../text/source-text.js';
import type { Code } from './codes/index.js';

export type { Code };
export type Level = 'error' | 'warning' | 'notice';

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

export function publicFinding({ detail, ...finding }: Finding): Finding {
  if ('ruleTitle' in finding) delete finding.ruleTitle;
  if ('target' in finding) delete finding.target;
  for (const line of detail ?? []) finding.message += `\n${detailText(line, finding.file)}`;
  return finding;
}
