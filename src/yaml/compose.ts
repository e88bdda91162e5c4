import type { CST } from 'yaml';
import { didYouMean } from '../text/nearest.js';
import { inBackticks } from '../text/words.js';
import type { Faults } from './faults.js';
import type { Entry, Node, Scalar } from './node.js';
import { scalarText, type ScalarToken } from './scalar-text.js';
import { plainType, taggedType, CORE_TAGS } from './scalar-type.js';

type Tokens = readonly CST.SourceToken[];

/** What a node adds to `size` besides its text. */
const NODE_SIZE = 8;
const LONGEST_KEY = 1024;

/**
 * Turns a document of the `yaml` package's syntax tree into nodes, as the engine reads it. It reports what only the
 * engine refuses. Any layout that it cannot vouch for adds to `oddities`, and the package's composer must then judge it.
 * Collections with no oddity in them are emptied in the syntax tree, which spares that composer and frees memory.
 */
export class Composition {
  oddities = 0;
  /** Roughly the bytes that the document would take with its aliases written out. */
  size = 0;
  readonly #anchors = new Map<string, { readonly node: Node; size: number }>();

  constructor(
    private readonly text: string,
    private readonly tagOf: (written: string) => string,
    private readonly faults: Faults,
  ) {}

  document({ start, value, end, offset }: CST.Document): Node {
    const marked = start.some((token) => token.type === 'doc-start');
    this.#expectOnly(start, marked ? 'doc-start' : undefined);
    this.#expectOnly(end);
    this.#expect(!marked || start.at(-1)?.type === 'newline');
    return this.#node(value, start, offset, false);
  }

  #expect(usual: boolean): void {
    if (!usual) this.oddities += 1;
  }

  #expectOnly(tokens: Tokens | undefined, indicator?: CST.SourceToken['type']): void {
    if (!this.#only(tokens, indicator)) this.oddities += tokens?.length || 1;
  }

  /** Whether `tokens` are white space and exactly one `indicator`. */
  #only(tokens: Tokens | undefined, indicator?: CST.SourceToken['type']): boolean {
    let found = 0;
    for (const { type } of tokens ?? []) {
      if (type === indicator) found += 1;
      else if (type !== 'space' && type !== 'newline') return false;
    }
    return found === (indicator ? 1 : 0);
  }

  /** `before` holds the node's anchor and tag, if it has them. */
  #node(token: CST.Token | null | undefined, before: Tokens, emptyAt: number, inFlow: boolean): Node {
    let at = token?.offset ?? emptyAt;
    let anchor: string | undefined;
    let tag: string | undefined;
    for (const { type, source, offset } of before) {
      if (type === 'anchor') anchor = this.#anchorName(source, offset);
      else if (type === 'tag') tag = this.#tag(source, offset);
      else continue;
      at = Math.min(at, offset);
    }
    if (token?.type === 'alias') return this.#alias(token);

    const { size, oddities } = this;
    const node = this.#shell(token, at, tag, inFlow);
    const anchored = anchor === undefined ? undefined : { node, size: NODE_SIZE };
    if (anchored && anchor !== undefined) this.#anchors.set(anchor, anchored);
    this.size += NODE_SIZE + (node.kind === 'scalar' ? node.text.length : 0);
    if (token?.type === 'block-map') this.#blockMap(token, node.kind === 'mapping' ? node.entries : []);
    else if (token?.type === 'block-seq') this.#blockList(token, node.kind === 'list' ? node.items : []);
    else if (token?.type === 'flow-collection') this.#flow(token, node);
    if (anchored) anchored.size = this.size - size;
    if (this.oddities === oddities && token && 'items' in token) token.items = [];
    return node;
  }

  /** A scalar, or a collection that is still empty, so that an alias inside it can name it. */
  #shell(token: CST.Token | null | undefined, at: number, tag: string | undefined, inFlow: boolean): Node {
    switch (token?.type) {
      case 'scalar':
      case 'single-quoted-scalar':
      case 'double-quoted-scalar':
      case 'block-scalar':
        return this.#scalar(token, at, tag, inFlow);
      case 'block-map':
      case 'block-seq':
      case 'flow-collection': {
        this.#expect(!inFlow || token.type === 'flow-collection');
        if (tag === `${CORE_TAGS}null`) return empty(at);
        const isList = token.type === 'flow-collection' ? token.start.source === '[' : token.type === 'block-seq';
        return isList ? { kind: 'list', at, items: [] } : { kind: 'mapping', at, entries: [] };
      }
      default:
        this.#expect(!token);
        return tag === undefined ? empty(at) : { kind: 'scalar', at, text: '', type: taggedType(tag, '') };
    }
  }

  #scalar(token: ScalarToken, at: number, tag: string | undefined, inFlow: boolean): Node {
    const text = scalarText(token, this.faults);
    const plain = token.type === 'scalar';
    if (token.type !== 'block-scalar') this.#expectOnly(token.end);
    if (plain && inFlow && /^:|.\?/s.test(text)) {
      const why = text.startsWith(':') ? 'starts with `:`' : 'holds a `?`';
      const message = `${inBackticks(text)} needs quotes: inside brackets, the engine takes no bare text that ${why}.`;
      this.faults.syntax(token.offset, message);
    } else if (plain && inFlow && text.startsWith('?')) {
      return { kind: 'mapping', at, entries: [{ key: text.slice(1), at, value: empty(at) }] };
    }
    return { kind: 'scalar', at, text, type: tag ? taggedType(tag, text) : plain ? plainType(text) : 'text' };
  }

  #tag(source: string, at: number): string | undefined {
    if (source.includes('#') || /[^ \t\r\n]/.test(this.text.charAt(at + source.length))) {
      const message = `${inBackticks(source)} starts a tag that the engine cannot read. If it is meant as text, put it in quotes.`;
      this.faults.syntax(at, message);
    }
    return source === '!' ? undefined : this.tagOf(source);
  }

  #anchorName(source: string, at: number): string {
    if (/^.[\w-]+$/.test(source) && !/[[{]/.test(this.text.charAt(at + source.length))) return source.slice(1);
    const message = `${inBackticks(source)} is no anchor name: the engine allows only letters, digits, \`_\` and \`-\`.`;
    this.faults.syntax(at, `${message} If it is meant as text, put it in quotes.`);
    return source.slice(1);
  }

  #alias({ source, offset, end }: CST.FlowScalar): Node {
    this.#expectOnly(end);
    const known = this.faults.list.length;
    const anchored = this.#anchors.get(this.#anchorName(source, offset));
    if (anchored) {
      this.size += anchored.size;
      return anchored.node;
    }
    if (this.faults.list.length === known) {
      const hint = known < 100 ? didYouMean(source.slice(1), this.#anchors.keys()) : '';
      const message = `${inBackticks(source)} names no anchor above it.${hint || ' If it is meant as text, put it in quotes.'}`;
      this.faults.syntax(offset, message);
    }
    return { kind: 'scalar', at: offset, text: source, type: 'text' };
  }

  /** A list item keeps its own place, even when it is an alias. */
  #item(token: CST.Token | undefined, before: Tokens, inFlow: boolean): Node {
    const node = this.#node(token, before, after(before, 'seq-item-ind'), inFlow);
    return token?.type === 'alias' ? { ...node, at: token.offset } : node;
  }

  #blockList(list: CST.BlockSequence, items: Node[]): void {
    for (const { start, value } of list.items) {
      if (!value && this.#only(start)) continue;
      this.#expectOnly(start, 'seq-item-ind');
      items.push(this.#item(value, start, false));
    }
  }

  #blockMap(map: CST.BlockMap, entries: Entry[]): void {
    for (const item of map.items) {
      const { start, key, sep, value } = item;
      if (!sep && !value && this.#only(start)) continue;
      this.#expectOnly(start);
      this.#expectOnly(sep, 'map-value-ind');
      this.#expect(key?.type === 'scalar' || key?.type === 'double-quoted-scalar');
      this.#expect(key !== null && key !== undefined && 'indent' in key && key.indent === map.indent);
      this.#expect(value?.type !== 'block-map' || (sep ?? []).some((token) => token.type === 'newline'));
      entries.push(this.#entry(item, false));
    }
  }

  #entry({ start, key, sep = [], value }: CST.CollectionItem, inFlow: boolean): Entry {
    const colon = sep.find((token) => token.type === 'map-value-ind')?.offset;
    const name = this.#node(key, start, colon ?? after(start, 'explicit-key-ind'), inFlow);
    const at = key?.type === 'alias' ? key.offset : name.at;
    if (colon !== undefined && !start.some((token) => token.type === 'explicit-key-ind')) {
      const written = this.text.slice(at, colon);
      if (written === '') {
        this.faults.syntax(at, 'This `:` has no key before it. If it belongs to a value, put that in quotes.');
      } else if (written.length > LONGEST_KEY || /[\n\u0085\u2028\u2029]/.test(written)) {
        this.faults.syntax(colon, 'A key and its `:` must stand on one line. Is a `:` or a `,` missing above?');
      }
    }
    if (value && colon === undefined) {
      this.faults.syntax(value.offset, 'This value has no `:` before it. Check the lines above.');
    } else if (inFlow && value?.type === 'scalar' && value.source.startsWith('?')) {
      this.faults.syntax(value.offset, 'Inside brackets, text that starts with `?` needs quotes.');
    }
    return {
      key: key?.type === 'alias' ? key.source.slice(1) : name.kind === 'scalar' ? name.text : '',
      at,
      value: this.#node(value, sep, (colon ?? at) + 1, inFlow),
    };
  }

  #flow({ start, items, end }: CST.FlowCollection, node: Node): void {
    const isList = start.source === '[';
    this.#expect(end[0]?.source === (isList ? ']' : '}'));
    this.#expectOnly(end.slice(1));
    for (const [index, written] of items.entries()) {
      const item = this.#withColonAsText(written);
      const first = this.#only(item.start, index > 0 ? 'comma' : undefined);
      if (
        !item.sep &&
        !item.value &&
        !item.key &&
        (first || this.#only(item.start) || this.#only(item.start, 'comma'))
      ) {
        this.#expect(first && index === items.length - 1);
        continue;
      }
      this.#expectOnly(item.start, index > 0 ? 'comma' : undefined);
      if (isList && !item.sep && !item.start.some((token) => token.type === 'explicit-key-ind')) {
        const value = this.#item(item.value ?? item.key ?? undefined, item.start, true);
        if (node.kind === 'list') node.items.push(value);
        continue;
      }
      this.#expect(!isList);
      this.#expectOnly(item.sep, 'map-value-ind');
      const entry = this.#entry(item, true);
      if (node.kind === 'mapping') node.entries.push(entry);
      else if (node.kind === 'list') node.items.push({ kind: 'mapping', at: entry.at, entries: [entry] });
    }
  }

  /** Inside brackets the engine ends bare text at a `:` only when white space follows, so `[fe80::]` is one value. */
  #withColonAsText(item: CST.CollectionItem): CST.CollectionItem {
    const { start, key, sep } = item;
    const colon = sep?.find((token) => token.type === 'map-value-ind')?.offset;
    if (colon === undefined || key?.type !== 'scalar' || /[ \t\r\n]/.test(this.text.charAt(colon + 1))) return item;
    this.oddities += 1;
    if (!item.value || (item.value.type === 'scalar' && item.value.source === ''))
      return { start, key: { ...key, source: this.text.slice(key.offset, colon + 1) } };
    this.faults.syntax(colon, 'The engine needs a space after this `:`.');
    return item;
  }
}

function empty(at: number): Scalar {
  return { kind: 'scalar', at, text: '', type: 'null' };
}

function after(tokens: Tokens, indicator: CST.SourceToken['type']): number {
  return ((tokens.find((token) => token.type === indicator) ?? tokens.at(-1))?.offset ?? 0) + 1;
}
