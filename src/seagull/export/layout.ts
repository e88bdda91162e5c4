// Where a file's list items, anchors and aliases are written. The nodes that rules are read from keep only a start.
import type { CST } from 'yaml';

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** `from` is where its node is placed: at its anchor, its tag, or else its content. */
export interface Item extends Span {
  /** The `-` before it, in a block list. */
  readonly dash?: number;
  /** The `,` before it, in a flow list. */
  readonly comma?: number;
}

export interface ListLayout {
  readonly items: readonly Item[];
  /** A `,` that no item follows. */
  readonly lastComma?: number;
}

export interface Anchor {
  readonly name: string;
  /** Where its node is placed. */
  readonly at: number;
}

export interface Alias extends Span {
  readonly anchor: Anchor;
  readonly isKey: boolean;
}

type Props = readonly CST.SourceToken[];

export class Layout {
  readonly lists: ListLayout[] = [];
  /** In written order. */
  readonly aliases: Alias[] = [];
  /** Where the text of each `|` or `>` scalar ends, less its white space. */
  readonly blockScalarEnds = new Set<number>();
  readonly #anchors = new Map<string, Anchor>();

  constructor(document: CST.Document) {
    this.#node(document.value, document.start);
  }

  /** A node with no text at all ends at 0. */
  #node(token: CST.Token | null | undefined, props: Props, isKey = false): Span {
    const marks = props.filter(({ type }) => type === 'anchor' || type === 'tag');
    const from = marks[0]?.offset ?? token?.offset ?? 0;
    const name = marks.find(({ type }) => type === 'anchor')?.source.slice(1);
    if (name !== undefined) this.#anchors.set(name, { name, at: from });
    return { from, to: Math.max(endOf(marks.at(-1)), token ? this.#content(token, isKey) : 0) };
  }

  #content(token: CST.Token, isKey: boolean): number {
    if (token.type === 'block-scalar') {
      const body = token.source.trimEnd();
      const to = body === '' ? endOf(token.props[0]) : endOf(token.props.at(-1)) + body.length;
      this.blockScalarEnds.add(to);
      return to;
    }
    if (token.type === 'alias') {
      const anchor = this.#anchors.get(token.source.slice(1));
      if (anchor) this.aliases.push({ from: token.offset, to: endOf(token), anchor, isKey });
    }
    if (!('items' in token)) return endOf(token);
    const isFlow = token.type === 'flow-collection';
    const isList = isFlow ? token.start.type === 'flow-seq-start' : token.type === 'block-seq';
    const to = isList ? this.#list(token.items) : this.#mapping(token.items);
    return isFlow ? endOf(token.end[0]) : to;
  }

  #list(written: readonly CST.CollectionItem[]): number {
    const items: Item[] = [];
    let lastComma: number | undefined;
    for (const { start, key, value } of written) {
      const [dash, comma] = [offsetOf(start, 'seq-item-ind'), offsetOf(start, 'comma')];
      const { from, to } = this.#node(value ?? key, start);
      if (to > 0) items.push({ from, to, dash, comma });
      else lastComma = comma;
    }
    this.lists.push({ items, lastComma });
    return items.at(-1)?.to ?? 0;
  }

  #mapping(entries: readonly CST.CollectionItem[]): number {
    let to = 0;
    for (const { start, key, sep = [], value } of entries) {
      const colon = offsetOf(sep, 'map-value-ind') ?? -1;
      to = Math.max(to, this.#node(key, start, true).to, colon + 1, this.#node(value, sep).to);
    }
    return to;
  }
}

function offsetOf(props: Props, type: CST.SourceToken['type']): number | undefined {
  return props.find((token) => token.type === type)?.offset;
}

function endOf(token: CST.Token | undefined): number {
  return token && 'source' in token ? token.offset + token.source.length : 0;
}
