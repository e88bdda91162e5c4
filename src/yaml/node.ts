export const CORE_TAGS = 'tag:yaml.org,2002:';

/** `other` is a scalar whose tag makes it neither text nor a literal, or a key that is no scalar. */
export type ScalarType = 'null' | 'boolean' | 'integer' | 'float' | 'text' | 'timestamp' | 'merge' | 'other';

/** Offsets into the file. A node starts at its anchor or tag, and ends before any white space or comment after it. */
export interface TextRange {
  readonly at: number;
  end: number;
}

export interface Scalar extends TextRange {
  readonly kind: 'scalar';
  readonly tag: string | undefined;
  readonly text: string;
  readonly type: ScalarType;
}

export interface List extends TextRange {
  readonly kind: 'list';
  readonly tag: string | undefined;
  /** Written in brackets. */
  readonly flow: boolean;
  /** An item that is an alias has the range of the alias. */
  readonly items: Node[];
  /** The offset of the `-` before each item or, in brackets, of the `,` after it. */
  readonly indicators: number[];
}

export interface Pair extends TextRange {
  readonly key: string;
  readonly keyType: ScalarType;
  /** For an alias, the node that it names, with that node's range. */
  readonly value: Node;
  /** Where the value's content, or the alias, is written. */
  readonly valueAt: number;
}

export interface Mapping extends TextRange {
  readonly kind: 'mapping';
  readonly tag: string | undefined;
  readonly flow: boolean;
  /** In written order, a repeated key included. */
  readonly entries: Pair[];
}

/** Aliases are followed, so there may be cycles. */
export type Node = Scalar | List | Mapping;

export interface Alias extends TextRange {
  readonly name: string;
  readonly target: Node;
  readonly isKey: boolean;
}

export function isNull(node: Node): boolean {
  return node.kind === 'scalar' && node.type === 'null';
}

/** The first entry with this key; nothing when the node is no mapping. */
export function entryOf(node: Node | undefined, key: string): Pair | undefined {
  return node?.kind === 'mapping' ? node.entries.find((entry) => entry.key === key) : undefined;
}

export function itemsOf(node: Node | undefined): readonly Node[] {
  return node?.kind === 'list' ? node.items : [];
}
