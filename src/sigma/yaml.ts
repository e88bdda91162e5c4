// YAML 1.1, as PyYAML reads it.
import { inBackticks } from '../text/words.js';
import type { Dialect } from '../yaml/dialect.js';
import type { Faults } from '../yaml/faults.js';
import { RULE_FILE_LIMITS } from '../yaml/limits.js';
import { CORE_TAGS, itemsOf, type Mapping, type Node, type Scalar, type ScalarType } from '../yaml/node.js';
import { scalarText11, withLines11 } from '../yaml/version-1-1.js';

const BOOLEAN = /^(?:true|True|TRUE|yes|Yes|YES|on|On|ON|false|False|FALSE|no|No|NO|off|Off|OFF)$/;
const INTEGER = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const FLOAT =
  /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
const TIMESTAMP =
  /^\d{4}-(?:\d\d-\d\d|\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?)$/;
const LONGEST_NUMBER = 4300;
const TAGGED = new Map<string, ScalarType>(
  Object.entries({
    str: 'text',
    int: 'integer',
    float: 'float',
    bool: 'boolean',
    null: 'null',
    timestamp: 'timestamp',
    merge: 'merge',
  } as const).map(([name, type]) => [CORE_TAGS + name, type]),
);

export const PYYAML: Dialect = {
  typeOf: (text, plain, tag) => (tag && tag !== '!' ? (TAGGED.get(tag) ?? 'other') : plain ? plainType(text) : 'text'),
  textOf: (token, faults) => scalarText11(token, faults),
  prepare: (text, faults) => withLines11(text, faults, 'pySigma'),
  merge,
  limits: RULE_FILE_LIMITS,
  refusals: {
    tab: 'pySigma takes no tab here. Indent with spaces.',
    tabAsIndent: 'YAML takes no tab here. Indent with spaces.',
    earlyEnd: 'A `...` cannot stand before the first document. Delete it.',
    flowText: (text) =>
      `${inBackticks(text)} needs quotes: inside brackets, bare text cannot start with \`:\` or hold a \`?\`.`,
    anchorName: (written) =>
      `${inBackticks(written)} is no anchor name, which has only letters, digits, \`_\` and \`-\`. If it is meant as text, put it in quotes.`,
    repeatedAnchor: (written) => `The anchor ${inBackticks(written)} is defined twice. Rename one.`,
    unknownAlias: (written, hint) =>
      `${inBackticks(written)} names no anchor above it.${hint || ' If it is meant as text, put it in quotes.'}`,
  },
};

function plainType(text: string): ScalarType {
  if (text.length <= 5) {
    if (/^(?:|~|null|Null|NULL)$/.test(text)) return 'null';
    if (BOOLEAN.test(text)) return 'boolean';
    if (text === '<<') return 'merge';
    if (text === '=') return 'other';
  }
  if (text.charCodeAt(0) > 0x39) return 'text';
  return INTEGER.test(text) ? 'integer' : FLOAT.test(text) ? 'float' : TIMESTAMP.test(text) ? 'timestamp' : 'text';
}

export function integerOf(text: string): bigint | undefined {
  if (text.length > LONGEST_NUMBER || !INTEGER.test(text)) return undefined;
  const digits = text.replace(/^[-+]|_/g, '').replace(/^0(?=\d)/, '0o');
  if (/^0[bx]$/.test(digits)) return undefined;
  const size = digits.split(':').reduce((sum, part) => sum * 60n + BigInt(part), 0n);
  return text.startsWith('-') ? -size : size;
}

/** Nothing for a null, a date, or a number that is not finite. */
export function literalOf({ type, text }: Scalar): string | boolean | number | bigint | undefined {
  if (type === 'text') return text;
  if (type === 'boolean') return BOOLEAN.test(text) ? /^(?:true|yes|on)$/i.test(text) : undefined;
  if (type === 'integer') return integerOf(text);
  if (type !== 'float') return undefined;
  const size = text
    .replace(/^[-+]|_/g, '')
    .split(':')
    .reduce((sum, part) => sum * 60 + Number(part), 0);
  return Number.isFinite(size) ? (text.startsWith('-') ? -size : size) : undefined;
}

/** The day that a date or time starts with, as `YYYY-MM-DD`; nothing when there is no such day. */
export function dayOf(text: string): string | undefined {
  const [, year, month = '', day = ''] = /^(\d{4})[-/](\d\d?)[-/](\d\d?)/.exec(text) ?? [];
  const written = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(written).getUTCDate() === Number(day) ? written : undefined;
}

/** Refuses what PyYAML cannot build a value from, wherever it stands. */
function checkValue(node: Node, faults: Faults): void {
  if (
    node.tag &&
    node.tag !== '!' &&
    !TAGGED.has(node.tag) &&
    !/^tag:yaml\.org,2002:(?:map|seq|set|omap|pairs|binary)$/.test(node.tag)
  ) {
    faults.syntax(node.at, `pySigma knows no tag ${inBackticks(node.tag)}. If it is meant as text, put it in quotes.`);
  } else if (node.kind === 'scalar' && node.type !== 'text') {
    const { type, text, tag } = node;
    if (type === 'merge' || (type === 'other' && !tag))
      faults.syntax(node.at, `${inBackticks(text)} needs quotes as a value.`);
    else if (type === 'timestamp' && !dayOf(text)) faults.syntax(node.at, `${inBackticks(text)} is no real day.`);
  }
}

/** A mapping's own keys win over merged ones, and then those of the earlier mapping. */
function merge({ entries }: Mapping, faults: Faults): void {
  let merges = false;
  for (const { keyType, value } of entries) {
    merges ||= keyType === 'merge';
    checkValue(value, faults);
    for (const item of itemsOf(value)) checkValue(item, faults);
  }
  if (!merges) return;
  const written = entries.splice(0);
  for (const entry of written) if (entry.keyType !== 'merge') entries.push(entry);
  const taken = new Set(entries.map(({ key }) => key));
  for (const { value, valueAt } of written.filter(({ keyType }) => keyType === 'merge').reverse()) {
    for (const source of value.kind === 'list' ? value.items : [value]) {
      if (source.kind !== 'mapping') return faults.syntax(valueAt, '`<<` takes a mapping, or a list of mappings.');
      for (const entry of source.entries.filter(({ key }) => !taken.has(key))) {
        taken.add(entry.key);
        entries.push(entry);
      }
    }
  }
}
