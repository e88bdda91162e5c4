/** `other` is a scalar whose tag makes it neither text nor a literal. */
export type ScalarType = 'null' | 'boolean' | 'integer' | 'float' | 'text' | 'timestamp' | 'merge' | 'other';

export interface Scalar {
  readonly kind: 'scalar';
  readonly at: number;
  readonly text: string;
  readonly type: ScalarType;
}

export interface List {
  readonly kind: 'list';
  readonly at: number;
  readonly items: Node[];
}

export interface Entry {
  readonly key: string;
  readonly at: number;
  readonly value: Node;
}

export interface Mapping {
  readonly kind: 'mapping';
  readonly at: number;
  /** In written order, a repeated key included. */
  readonly entries: Entry[];
}

/** YAML as the engine sees it. `at` is an offset into the file. Aliases are followed, so there may be cycles. */
export type Node = Scalar | List | Mapping;

export function isNull(node: Node): boolean {
  return node.kind === 'scalar' && node.type === 'null';
}

/** The first entry with this key; nothing when the node is no mapping. */
export function entryOf(node: Node | undefined, key: string): Entry | undefined {
  return node?.kind === 'mapping' ? node.entries.find((entry) => entry.key === key) : undefined;
}
