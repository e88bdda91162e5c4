import { type CST, Scalar as ComposedScalar } from 'yaml';
import { pointerTo } from '../json-schema/pointer.js';
import { clipped, formatNumber, inBackticks, visible } from '../text/words.js';
import type { Dialect } from '../yaml/dialect.js';
import { Faults, type YamlFault } from '../yaml/faults.js';
import { CORE_TAGS, type Node, type Scalar, type ScalarType } from '../yaml/node.js';
import { checker, readYaml } from '../yaml/read.js';
import { scalarText } from '../yaml/scalar-text.js';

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

const QUOTE_GLOB = 'Put a glob that starts with `*` in quotes.';
const CORE_TYPES: readonly (readonly [RegExp, ScalarType])[] = [
  [/^(~|[Nn]ull|NULL|)$/, 'null'],
  [/^([Tt]rue|TRUE|[Ff]alse|FALSE)$/, 'boolean'],
  [/^([-+]?\d+|0o[0-7]+|0x[\da-fA-F]+)$/, 'integer'],
  [/^([-+]?((\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?|\.(inf|Inf|INF))|\.(nan|NaN|NAN))$/, 'float'],
];

const YAML_1_2: Dialect = {
  typeOf(text, plain, tag) {
    const typed = tag === undefined ? plain : tag !== '!' && tag !== `${CORE_TAGS}str`;
    return (typed && CORE_TYPES.find(([pattern]) => pattern.test(text))?.[1]) || 'text';
  },
  // `verify` has reported every fault in a scalar.
  textOf: (token) => scalarText(token, new Faults()),
  verify,
  limits: {
    nesting: MOST_DEPTH,
    tokens: MOST_LEXEMES,
    // `readSettingsYaml` counts values instead.
    expansion: () => Infinity,
    tooDeep: (at) => fault(at, `The file nests deeper than the limit of ${MOST_DEPTH} levels.`),
    tooLong: (at) => fault(at, `The file has more than the limit of ${formatNumber(MOST_LEXEMES)} YAML tokens.`),
  },
  refusals: {
    unknownAlias: (alias) => `YAML reads ${inBackticks(alias)} as an alias, and no anchor has that name. ${QUOTE_GLOB}`,
  },
};

function fault(at: number, message: string): YamlFault {
  return { code: 'refused/syntax', at, message };
}

function verify(tokens: readonly CST.Token[]): YamlFault[] {
  const [document, ...others] = checker('core').compose(tokens, true);
  // After its first fault the parser mostly reports what follows from it.
  const syntax = [...(document?.errors ?? []), ...(document?.warnings ?? [])].sort((a, b) => a.pos[0] - b.pos[0]);
  const faults = syntax.slice(0, 1).map(({ pos, code, message }) => {
    const hint = code === 'BAD_ALIAS' ? ` ${QUOTE_GLOB}` : '';
    return fault(pos[0] < 0 ? Infinity : pos[0], `This is not valid YAML: ${visible(clipped(message, 200))}.${hint}`);
  });
  const second = others.find(({ value }) => !(value instanceof ComposedScalar && value.value === null));
  if (second) faults.push(fault(second.range?.[0] ?? 0, 'A second YAML document starts here. Settings take one.'));
  return faults;
}

export function readSettingsYaml(text: string): SettingsYaml {
  const { documents, aliases, faults: found } = readYaml(text, YAML_1_2);
  const [keys, values, faults] = [new Map<string, number>(), new Map<string, number>(), [...found]];
  const aliasAt = new Map(aliases.map((alias) => [alias.at, alias]));
  const finished = new Map<Node, { readonly value: unknown; readonly size: number }>();
  /** How many values there would be with every alias written out. */
  let size = 0;

  function read(node: Node, at: number, pointer: string): unknown {
    values.set(pointer, at);
    const alias = aliasAt.get(at);
    if (!alias || alias.isKey) {
      const before = size++;
      const value = node.kind === 'scalar' ? scalarValue(node) : members(node, pointer);
      finished.set(node, { value, size: size - before });
      return value;
    }
    const target = finished.get(alias.target);
    if (!target) faults.push(fault(at, YAML_1_2.refusals.unknownAlias(`*${alias.name}`, '')));
    else if (size <= MOST_VALUES && (size += target.size) > MOST_VALUES)
      faults.push(fault(at, `The aliases expand to more than the limit of ${formatNumber(MOST_VALUES)} values.`));
    return target?.value;
  }

  function members(node: Exclude<Node, Scalar>, pointer: string): unknown {
    if (node.kind === 'list') return node.items.map((item, index) => read(item, item.at, pointerTo(pointer, index)));
    const byKey = new Map<string, unknown>();
    for (const { key, keyType, at, value, valueAt } of node.entries) {
      if (keyType === 'other' || text[at] === '*' || key.length > LONGEST_KEY) {
        faults.push(fault(at, `A key takes a name of up to ${formatNumber(LONGEST_KEY)} characters. ${QUOTE_GLOB}`));
        continue;
      }
      if (byKey.has(key)) faults.push(fault(at, `The key ${inBackticks(key)} is given twice.`));
      keys.set(pointerTo(pointer, key), at);
      byKey.set(key, read(value, valueAt, pointerTo(pointer, key)));
    }
    return Object.fromEntries(byKey);
  }

  const [root] = documents;
  if (!root) return { value: null, keys, values, faults };
  const value = read(root, root.at, '');
  // An alias that stands as a key is refused as a key, whether or not it names an anchor.
  return { value, keys, values, faults: [...new Map(faults.map((one) => [one.at, one])).values()] };
}

function scalarValue({ type, text }: Scalar): unknown {
  if (type === 'integer' || type === 'float') return Number(text.replace(/\.inf$/i, 'Infinity'));
  return type === 'null' ? null : type === 'boolean' ? text.toLowerCase() === 'true' : text;
}
