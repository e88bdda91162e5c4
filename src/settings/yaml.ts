import { Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, type ParsedNode, Parser } from 'yaml';
import { pointerTo } from '../json-schema/pointer.js';
import { clipped, formatNumber, inBackticks, visible } from '../text/words.js';

export interface YamlFault {
  readonly offset: number;
  readonly message: string;
}

/** A value, with the offsets of its keys and values by JSON Pointer. What an alias stands for lies at the alias. */
export interface SettingsYaml {
  readonly value: unknown;
  readonly keys: ReadonlyMap<string, number>;
  readonly values: ReadonlyMap<string, number>;
  readonly faults: readonly YamlFault[];
}

const MOST_DEPTH = 32;
const MOST_VALUES = 50_000;
const MOST_LEXEMES = 200_000;
const LONGEST_KEY = 1024;

const OPTIONS = { schema: 'core', resolveKnownTags: false, merge: false, uniqueKeys: false } as const;
const QUOTE_GLOB = 'Put a glob that starts with `*` in quotes.';

export function readSettingsYaml(text: string): SettingsYaml {
  const reader = new Reader();
  const tokens = tokensOf(text);
  if (!Array.isArray(tokens)) return { ...reader, value: undefined, faults: [tokens] };

  const [document, ...others] = new Composer(OPTIONS).compose(tokens, true, text.length);
  // After its first fault the parser mostly reports what follows from it.
  const syntax = [...(document?.errors ?? []), ...(document?.warnings ?? [])].sort((a, b) => a.pos[0] - b.pos[0]);
  const faults = syntax.slice(0, 1).map(({ pos: [offset], code, message }) => {
    const hint = code === 'BAD_ALIAS' ? ` ${QUOTE_GLOB}` : '';
    return { offset, message: `This is not valid YAML: ${visible(clipped(message, 200))}.${hint}` };
  });
  const second = others.find(({ contents }) => contents !== null && !(isScalar(contents) && contents.value === null));
  if (second)
    faults.push({ offset: second.range[0], message: 'A second YAML document starts here. Settings take one.' });
  const value = faults.length > 0 ? undefined : reader.read(document?.contents ?? null, '');
  return { ...reader, value, faults: faults.concat(reader.faults) };
}

/** Stops at once where the text nests too deep or runs too long, before the parser has spent memory on it. */
function tokensOf(text: string): CST.Token[] | YamlFault {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    const { offset, stack } = parser;
    if (stack.length > MOST_DEPTH)
      return { offset, message: `The file nests deeper than the limit of ${MOST_DEPTH} levels.` };
    if ((lexemes += 1) > MOST_LEXEMES)
      return { offset, message: `The file has more than the limit of ${formatNumber(MOST_LEXEMES)} YAML tokens.` };
  }
  return [...tokens, ...parser.end()];
}

class Reader {
  readonly keys = new Map<string, number>();
  readonly values = new Map<string, number>();
  readonly faults: YamlFault[] = [];
  readonly #anchors = new Map<string, { readonly value: unknown; readonly size: number }>();
  /** How many values there would be with every alias written out. */
  #size = 0;

  read(node: ParsedNode | null, pointer: string): unknown {
    if (node === null) return null;
    const [offset] = node.range;
    this.values.set(pointer, offset);
    if (isAlias(node)) return this.#alias(node.source, offset);
    const before = this.#size++;
    const value = this.#plain(node, pointer);
    if (node.anchor) this.#anchors.set(node.anchor, { value, size: this.#size - before });
    return value;
  }

  #plain(node: ParsedNode, pointer: string): unknown {
    if (isSeq<ParsedNode>(node)) return node.items.map((item, index) => this.read(item, pointerTo(pointer, index)));
    if (!isMap<ParsedNode, ParsedNode | null>(node)) return isScalar(node) ? node.value : null;
    const members = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      const [offset] = key.range;
      const name = isScalar(key) ? key.source : undefined;
      if (name === undefined || name.length > LONGEST_KEY) {
        this.faults.push({
          offset,
          message: `A key takes a name of up to ${formatNumber(LONGEST_KEY)} characters. ${QUOTE_GLOB}`,
        });
        continue;
      }
      if (members.has(name)) this.faults.push({ offset, message: `The key ${inBackticks(name)} is given twice.` });
      this.keys.set(pointerTo(pointer, name), offset);
      members.set(name, this.read(value, pointerTo(pointer, name)));
    }
    return Object.fromEntries(members);
  }

  #alias(name: string, offset: number): unknown {
    const anchor = this.#anchors.get(name);
    if (!anchor) {
      this.faults.push({
        offset,
        message: `YAML reads ${inBackticks(`*${name}`)} as an alias, and no anchor has that name. ${QUOTE_GLOB}`,
      });
      return null;
    }
    if (this.#size <= MOST_VALUES && (this.#size += anchor.size) > MOST_VALUES) {
      this.faults.push({
        offset,
        message: `The aliases expand to more than the limit of ${formatNumber(MOST_VALUES)} values.`,
      });
    }
    return anchor.value;
  }
}
