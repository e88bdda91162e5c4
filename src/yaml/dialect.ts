import type { CST } from 'yaml';
import type { Faults, YamlFault } from './faults.js';
import type { Mapping, ScalarType } from './node.js';
import type { ScalarToken } from './scalar-text.js';

/** How one program reads YAML. What it leaves out is read as YAML 1.2 says. */
export interface Dialect {
  /** `tag` is written out in full. */
  typeOf(text: string, plain: boolean, tag: string | undefined): ScalarType;
  textOf?(token: ScalarToken, faults: Faults): string;
  /** Gives the text to parse, which must be of the same length. */
  prepare?(text: string, faults: Faults): string;
  /** Resolves the keys of type `merge` in a finished mapping. */
  merge?(mapping: Mapping, faults: Faults): void;
  /** Replaces the reader's own check of the syntax. It is given every token, so comments count towards the limit. */
  verify?(tokens: readonly CST.Token[]): YamlFault[];
  /** `*a: 1` has the key `a`, whatever the anchor holds. */
  readonly aliasKeyIsName?: boolean;
  readonly limits: YamlLimits;
  readonly refusals: Refusals;
}

export interface YamlLimits {
  readonly nesting: number;
  /** Values and punctuation. A `-` or `,` counts twice, for the item that it opens. */
  readonly tokens: number;
  /** How many bytes aliases may expand a file of this length to. */
  expansion(length: number): number;
  tooDeep(at: number): YamlFault;
  tooLong(at: number): YamlFault;
}

/** The message for each thing that a dialect refuses. What has no message is accepted. */
export interface Refusals {
  /** Reading also stops there, and text after a `...` is ignored. */
  readonly secondDocument?: string;
  /** A `...` before the first document. */
  readonly earlyEnd?: string;
  /** One that is not the first character. */
  readonly byteOrderMark?: string;
  /** A tab where a key could start. */
  readonly tab?: string;
  /** A tab that YAML 1.2 refuses too, in the words of this dialect. */
  readonly tabAsIndent?: string;
  /** `{a:[b]}`. Bare text in brackets then ends at a `:` only before white space, so `[fe80::]` is one value. */
  readonly tightColon?: string;
  /** `{a: ?b}`. A `?` then starts a key even with no space after it, as in YAML 1.1. */
  readonly questionMark?: string;
  /** Bare text in brackets that starts with `:` or holds a `?`. */
  flowText?(text: string): string;
  /** Any directive but one `%YAML 1.1`, and one `%TAG` for each handle. */
  directive?(written: string): string;
  /** A tag that holds a `#`, or has no white space after it. */
  tag?(written: string): string;
  /** An anchor or alias with more than letters, digits, `_` and `-` in its name. */
  anchorName?(written: string): string;
  repeatedAnchor?(written: string): string;
  /** `hint` suggests a similar anchor, or is empty. */
  unknownAlias(written: string, hint: string): string;
}
