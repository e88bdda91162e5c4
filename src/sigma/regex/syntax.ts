import type { CharacterSet } from './characters.js';

export type Anchor = 'start' | 'end' | 'last-line-end' | 'line-start' | 'line-end';

/** A regular expression as Python reads it, with each flag applied to the parts that it governs. */
export type PatternNode =
  | ({ readonly kind: 'set' } & CharacterSet)
  | { readonly kind: 'sequence' | 'choice'; readonly items: readonly PatternNode[] }
  | {
      readonly kind: 'repeat';
      readonly item: PatternNode;
      readonly min: number;
      readonly max: number;
      readonly lazy: boolean;
    }
  | { readonly kind: Anchor }
  | { readonly kind: 'word-edge' | 'no-word-edge'; readonly ascii: boolean }
  | { readonly kind: 'group'; readonly item: PatternNode; readonly number: number }
  | { readonly kind: 'atomic'; readonly item: PatternNode }
  | { readonly kind: 'look'; readonly item: PatternNode; readonly behind: boolean; readonly negated: boolean }
  | { readonly kind: 'reference'; readonly number: number; readonly width: Width; readonly ignoreCase: boolean };

/** The fewest and the most code points that a part can match. */
export type Width = readonly [min: number, max: number];

export function partsOf(node: PatternNode): readonly PatternNode[] {
  return 'items' in node ? node.items : 'item' in node ? [node.item] : [];
}

export function somePart(node: PatternNode, holds: (part: PatternNode) => boolean): boolean {
  return holds(node) || partsOf(node).some((part) => somePart(part, holds));
}

/** Whether no finite automaton expresses this part. An edge of ASCII words is one, as `RegexNode` knows only Unicode's. */
export function isOpaque(node: PatternNode): boolean {
  if (node.kind === 'word-edge' || node.kind === 'no-word-edge') return node.ascii;
  return node.kind === 'look' || node.kind === 'reference' || node.kind === 'atomic';
}

export function widthOf(node: PatternNode): Width {
  switch (node.kind) {
    case 'set':
      return [1, 1];
    case 'sequence':
      return node.items.map(widthOf).reduce((a, b) => [a[0] + b[0], a[1] + b[1]], [0, 0]);
    case 'choice':
      return node.items.map(widthOf).reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])]);
    case 'repeat': {
      const [min, max] = widthOf(node.item);
      return [min * node.min, max && node.max && max * node.max];
    }
    case 'group':
    case 'atomic':
      return widthOf(node.item);
    case 'reference':
      return node.width;
    default:
      return [0, 0];
  }
}
