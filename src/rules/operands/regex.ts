/** What a regular expression matches, with its flags already applied. */
export type RegexNode =
  /** One code point. `ranges` are ascending pairs of first and last, and hold both cases where case is ignored. */
  | { readonly kind: 'set'; readonly ranges: readonly number[] }
  | { readonly kind: 'sequence' | 'choice'; readonly items: readonly RegexNode[] }
  /** `max` may be `Infinity`. */
  | { readonly kind: 'repeat'; readonly item: RegexNode; readonly min: number; readonly max: number }
  /** `last-line-end` holds at the end, and before a line feed that ends the text. */
  | { readonly kind: 'start' | 'end' | 'last-line-end' | 'line-start' | 'line-end' | 'word-edge' | 'no-word-edge' }
  /** A look-around, a back-reference, or whatever else no finite automaton expresses. */
  | { readonly kind: 'opaque' };

/** A regular expression, whatever syntax it was written in. */
export interface Regex {
  /** The same for two that are written alike, with the same flags. */
  readonly key: string;
  readonly tree: RegexNode;
  /** Whether it matches anywhere in the text. Gives nothing if it ran out of time. */
  readonly test: (text: string) => boolean | undefined;
}
