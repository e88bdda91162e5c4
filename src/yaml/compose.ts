import type { CST } from 'yaml';
import { didYouMean } from '../text/nearest.js';
import type { Dialect } from './dialect.js';
import type { Faults } from './faults.js';
import { type Alias, CORE_TAGS, type List, type Mapping, type Node, type Pair, type Scalar } from './node.js';
import { scalarText, type ScalarToken, simpleText } from './scalar-text.js';

type Tokens = readonly CST.SourceToken[];
type Indicator = CST.SourceToken['type'];

const NONE: Tokens = [];
/** What a node adds to `size` besides its text. */
const NODE_SIZE = 8;
const LONGEST_KEY = 1024;

/**
 * Turns documents of the `yaml` package's syntax tree into nodes, and reports what the dialect refuses. It recognises
 * the usual layouts as valid. Any other adds to `unverifiedTokens`, and the package's slower composer must check it.
 * A collection with no such token is emptied in the syntax tree, so that the composer skips it.
 */
export class Composition {
  unverifiedTokens = 0;
  /** Roughly the bytes that the documents would take with their aliases written out. */
  size = 0;
  /** The part of `size` that aliases add. */
  aliasSize = 0;
  readonly aliases: Alias[] = [];
  readonly blockScalars = new Map<number, string>();
  readonly #anchors = new Map<string, { readonly node: Node; size: number }>();

  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
    private readonly fullTag: (written: string) => string,
    private readonly faults: Faults,
  ) {}

  document({ start, value, end, offset }: CST.Document): Node {
    const marked = offsetOf(start, 'doc-start') !== undefined;
    if (marked) this.#anchors.clear();
    this.#expectOnly(start, marked ? 'doc-start' : undefined);
    this.#expectOnly(end);
    this.#expect(!marked || start.findLast((token) => token.type !== 'space')?.type === 'newline');
    return this.#node(value, start, offset, false);
  }

  #expect(usual: boolean): void {
    if (!usual) this.unverifiedTokens += 1;
  }

  #expectOnly(tokens = NONE, indicator?: Indicator): void {
    if (!only(tokens, indicator)) this.unverifiedTokens += withoutSpaces(tokens).length || 1;
  }

  /** `before` holds the node's anchor and tag, if it has them. */
  #node(token: CST.Token | null | undefined, before: Tokens, emptyAt: number, inFlow: boolean, isKey = false): Node {
    let at = token?.offset ?? emptyAt;
    let end = at;
    let anchor: string | undefined;
    let tag: string | undefined;
    for (const property of before) {
      if (!isProperty(property)) continue;
      const { type, source, offset } = property;
      if (type === 'tag') tag = this.#tag(source, offset);
      else if (this.#anchors.has((anchor = this.#anchorName(source, offset))))
        this.faults.syntax(offset, this.dialect.refusals.repeatedAnchor?.(source));
      at = Math.min(at, offset);
      end = offset + source.length;
    }
    if (token?.type === 'alias') return this.#alias(token, isKey);

    const { size, unverifiedTokens } = this;
    const node = this.#start(token, at, end, tag, inFlow);
    const anchored = anchor === undefined ? undefined : { node, size: NODE_SIZE };
    if (anchored && anchor !== undefined) this.#anchors.set(anchor, anchored);
    this.size += NODE_SIZE + (node.kind === 'scalar' ? node.text.length : 0);
    if (token && 'items' in token) {
      // A collection that is tagged as null is still checked.
      const filled = node.kind === 'scalar' ? collection(token, at, tag) : node;
      if (token.type === 'flow-collection') this.#flow(token, filled);
      else if (filled.kind === 'list') this.#blockList(token.items, filled);
      else this.#blockMap(token, filled);
      if (filled.kind === 'mapping') this.dialect.merge?.(filled, this.faults);
      node.end = filled.end;
      if (this.unverifiedTokens === unverifiedTokens) token.items = [];
    }
    if (anchored) anchored.size = this.size - size;
    return node;
  }

  /** A scalar, or a collection that is still empty, so that an alias inside it can name it. */
  #start(token: CST.Token | null | undefined, at: number, end: number, tag: string | undefined, inFlow: boolean): Node {
    switch (token?.type) {
      case 'scalar':
      case 'single-quoted-scalar':
      case 'double-quoted-scalar':
      case 'block-scalar':
        return this.#scalar(token, at, tag, inFlow);
      case 'block-map':
      case 'block-seq':
      case 'flow-collection':
        this.#expect(!inFlow || token.type === 'flow-collection');
        return tag === `${CORE_TAGS}null` ? this.#empty(at, end, tag) : collection(token, at, tag);
      default:
        this.#expect(!token);
        return this.#empty(at, end, tag);
    }
  }

  #empty(at: number, end: number, tag?: string): Scalar {
    return { kind: 'scalar', at, end, tag, text: '', type: this.dialect.typeOf('', true, tag) };
  }

  #scalar(token: ScalarToken, at: number, tag: string | undefined, inFlow: boolean): Node {
    const { dialect } = this;
    const text = simpleText(token) ?? (dialect.textOf ?? scalarText)(token, this.faults);
    const plain = token.type === 'scalar';
    const end = token.type === 'block-scalar' ? this.#blockScalarEnd(token) : endOf(token);
    if (token.type !== 'block-scalar') this.#expectOnly(token.end);
    if (plain && inFlow && /^:|.\?/s.test(text)) {
      this.faults.syntax(token.offset, dialect.refusals.flowText?.(text));
    } else if (plain && inFlow && text.startsWith('?') && dialect.refusals.questionMark) {
      return lonePair({ key: text.slice(1), keyType: 'text', at, end, value: this.#empty(at, end), valueAt: at });
    }
    return { kind: 'scalar', at, end, tag, text, type: dialect.typeOf(text, plain, tag) };
  }

  #blockScalarEnd({ source, props }: CST.BlockScalar): number {
    const [header, last] = [props[0], props.at(-1)] as [CST.SourceToken, CST.SourceToken];
    const { length } = source.trimEnd();
    const end = length === 0 ? endOf(header) : endOf(last) + length;
    this.blockScalars.set(end, header.source);
    return end;
  }

  #tag(source: string, at: number): string {
    if (source.includes('#') || /[^ \t\r\n]/.test(this.text.charAt(at + source.length)))
      this.faults.syntax(at, this.dialect.refusals.tag?.(source));
    return this.fullTag(source);
  }

  #anchorName(source: string, at: number): string {
    if (!/^.[\w-]+$/.test(source) || /[[{]/.test(this.text.charAt(at + source.length)))
      this.faults.syntax(at, this.dialect.refusals.anchorName?.(source));
    return source.slice(1);
  }

  #alias(token: CST.FlowScalar, isKey: boolean): Node {
    const { source, offset: at } = token;
    this.#expectOnly(token.end);
    const known = this.faults.list.length;
    const name = this.#anchorName(source, at);
    const anchored = this.#anchors.get(name);
    if (anchored) {
      this.size += anchored.size;
      this.aliasSize += anchored.size;
      this.aliases.push({ at, end: endOf(token), name, target: anchored.node, isKey });
      return anchored.node;
    }
    if (this.faults.list.length === known) {
      const hint = known < 100 ? didYouMean(name, this.#anchors.keys()) : '';
      this.faults.syntax(at, this.dialect.refusals.unknownAlias(source, hint));
    }
    return { kind: 'scalar', at, end: endOf(token), tag: undefined, text: source, type: 'text' };
  }

  #item(token: CST.Token | undefined, before: Tokens, inFlow: boolean): Node {
    const node = this.#node(token, before, token?.offset ?? after(before, 'seq-item-ind'), inFlow);
    return token?.type === 'alias' ? { ...node, at: token.offset, end: endOf(token) } : node;
  }

  #blockList(items: readonly CST.CollectionItem[], list: List): void {
    for (const { start, value } of items) {
      if (!value && only(start)) continue;
      this.#expectOnly(start, 'seq-item-ind');
      const item = this.#item(value, start, false);
      list.items.push(item);
      list.indicators.push(offsetOf(start, 'seq-item-ind') ?? item.at);
      list.end = item.end;
    }
  }

  #blockMap({ items, indent }: CST.BlockMap | CST.BlockSequence, mapping: Mapping): void {
    for (const item of items) {
      const { start, key, sep, value } = item;
      if (!sep && !value && only(start)) continue;
      this.#expectOnly(start);
      this.#expectOnly(sep, 'map-value-ind');
      this.#expect(key?.type === 'scalar' || key?.type === 'double-quoted-scalar');
      this.#expect(key !== null && key !== undefined && 'indent' in key && key.indent === indent);
      this.#expect(value?.type !== 'block-map' || offsetOf(sep, 'newline') !== undefined);
      const pair = this.#pair(item, false);
      mapping.entries.push(pair);
      mapping.end = pair.end;
    }
  }

  #pair({ start, key, sep = [], value }: CST.CollectionItem, inFlow: boolean): Pair {
    const { dialect, faults } = this;
    const colon = offsetOf(sep, 'map-value-ind');
    const name = this.#node(key, start, colon ?? after(start, 'explicit-key-ind'), inFlow, true);
    const at = key?.type === 'alias' ? key.offset : name.at;
    const text = name.kind === 'scalar' ? name.text : '';
    const usual = key?.type === 'scalar' && key.source === text && colon === at + text.length;
    if (!dialect.verify && colon !== undefined && offsetOf(start, 'explicit-key-ind') === undefined) {
      if (at >= colon) {
        faults.syntax(at, 'This `:` has no key before it. If it belongs to a value, put that in quotes.');
      } else if (colon - at > LONGEST_KEY || (!usual && /[\n\u0085\u2028\u2029]/.test(this.text.slice(at, colon)))) {
        faults.syntax(colon, 'A key and its `:` must stand on one line. Is a `:` or a `,` missing above?');
      }
    }
    if (!dialect.verify && value && colon === undefined) {
      faults.syntax(value.offset, 'This value has no `:` before it. Check the lines above.');
    } else if (inFlow && value?.type === 'scalar' && value.source.startsWith('?')) {
      faults.syntax(value.offset, dialect.refusals.questionMark);
    }
    const node = this.#node(value, sep, (colon ?? at) + 1, inFlow);
    return {
      key: key?.type === 'alias' && dialect.aliasKeyIsName ? key.source.slice(1) : text,
      keyType: name.kind === 'scalar' ? name.type : 'other',
      at,
      end: value?.type === 'alias' ? endOf(value) : Math.max(node.end, name.end),
      value: node,
      valueAt: value?.offset ?? node.at,
    };
  }

  #flow({ start, items, end }: CST.FlowCollection, node: List | Mapping): void {
    const isList = node.kind === 'list';
    this.#expect(end[0]?.source === (isList ? ']' : '}'));
    this.#expectOnly(end.slice(1));
    node.end = endOf(end[0] ?? start);
    for (const [index, written] of items.entries()) {
      const item = this.#withColonAsText(written);
      const separator = index > 0 ? 'comma' : undefined;
      const comma = offsetOf(item.start, 'comma');
      if (isList && comma !== undefined) node.indicators.push(comma);
      if (!item.sep && !item.value && !item.key && (only(item.start) || only(item.start, 'comma'))) {
        this.#expect(only(item.start, separator) && index === items.length - 1);
        continue;
      }
      this.#expectOnly(item.start, separator);
      if (isList && !item.sep && offsetOf(item.start, 'explicit-key-ind') === undefined) {
        node.items.push(this.#item(item.value ?? item.key ?? undefined, item.start, true));
        continue;
      }
      this.#expect(!isList);
      this.#expectOnly(item.sep, 'map-value-ind');
      if (isList) node.items.push(lonePair(this.#pair(item, true)));
      else node.entries.push(this.#pair(item, true));
    }
  }

  /** See `Refusals.tightColon`. */
  #withColonAsText(item: CST.CollectionItem): CST.CollectionItem {
    const { start, key, sep } = item;
    const { tightColon } = this.dialect.refusals;
    const colon = tightColon ? offsetOf(sep, 'map-value-ind') : undefined;
    if (colon === undefined || key?.type !== 'scalar' || /[ \t\r\n]/.test(this.text.charAt(colon + 1))) return item;
    this.unverifiedTokens += 1;
    if (!item.value || (item.value.type === 'scalar' && item.value.source === ''))
      return { start, key: { ...key, source: this.text.slice(key.offset, colon + 1) } };
    this.faults.syntax(colon, tightColon);
    return item;
  }
}

function collection(token: CST.Token, at: number, tag: string | undefined): List | Mapping {
  const flow = token.type === 'flow-collection';
  return (flow ? token.start.source === '[' : token.type === 'block-seq')
    ? { kind: 'list', at, end: at, tag, flow, items: [], indicators: [] }
    : { kind: 'mapping', at, end: at, tag, flow, entries: [] };
}

/** The mapping in `[a: b]`. */
function lonePair(pair: Pair): Mapping {
  return { kind: 'mapping', at: pair.at, end: pair.end, tag: undefined, flow: true, entries: [pair] };
}

export function isSpace({ type }: CST.Token): boolean {
  return type === 'space' || type === 'newline' || type === 'comment';
}

/** A space after an anchor or a tag stays: the package's composer demands it. */
export function withoutSpaces(tokens: Tokens): Tokens {
  return tokens.filter(({ type }, index) => type !== 'space' || isProperty(tokens[index - 1]));
}

function isProperty(token: CST.Token | undefined): boolean {
  return token?.type === 'anchor' || token?.type === 'tag';
}

/** Whether `tokens` are white space and exactly one `indicator`. */
function only(tokens: Tokens, indicator?: Indicator): boolean {
  let found = 0;
  for (const token of tokens) {
    if (token.type === indicator) found += 1;
    else if (!isSpace(token)) return false;
  }
  return found === (indicator ? 1 : 0);
}

function offsetOf(tokens: Tokens | undefined, type: Indicator): number | undefined {
  for (const token of tokens ?? NONE) if (token.type === type) return token.offset;
  return undefined;
}

function after(tokens: Tokens, indicator: Indicator): number {
  return (offsetOf(tokens, indicator) ?? tokens.at(-1)?.offset ?? 0) + 1;
}

function endOf({ offset, source }: CST.SourceToken | CST.FlowScalar): number {
  return offset + source.length;
}
