// How the engine's YAML reader, go-yaml, types a scalar. It is neither YAML 1.1 nor 1.2.
import { CORE_TAGS, type Scalar, type ScalarType } from '../../yaml/node.js';

const WORDS = new Map<string, ScalarType>([
  ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, 'null'] as const),
  ...['true', 'True', 'TRUE', 'false', 'False', 'FALSE'].map((word) => [word, 'boolean'] as const),
  ...['.nan', '.NaN', '.NAN'].map((word) => [word, 'float'] as const),
  ...['.inf', '.Inf', '.INF'].flatMap((word) => ['', '+', '-'].map((sign) => [sign + word, 'float'] as const)),
  ['<<', 'merge'],
]);
const LONGEST_WORD = 5;

/** Nearly every number that people write, and exact as a double. */
const SMALL_DECIMAL = /^[1-9]\d{0,14}$/;
const BARE_FRACTION = /^\.\d+(_\d+)*([eE][-+]?\d+(_\d+)*)?$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const INTEGER = /^([-+]?)(?:(0x0*[\da-f]{1,16}|0o0*[0-7]{1,22}|0b0*[01]{1,64}|[1-9]\d{0,19}|0)|0+([0-7]{1,22}))$/i;
const SIGN_AFTER_BASE = /^(0b|0o)([-+])(\d+)$/;
const TIMESTAMP =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(?:[01]?\d|2[0-3]):[0-5]?\d:[0-5]?\d(?:[.,]\d+)?(Z|[-+](?:[01]\d|2[0-4]):(?:[0-5]\d|60))?)?$/;

export function plainType(text: string, timestamps = true): ScalarType {
  const word = text.length <= LONGEST_WORD ? WORDS.get(text) : undefined;
  if (word) return word;
  const first = text.charAt(0);
  if (first === '.') return BARE_FRACTION.test(text) && Number.isFinite(floatOf(text)) ? 'float' : 'text';
  if (!(first >= '0' && first <= '9') && first !== '+' && first !== '-') return 'text';
  if (SMALL_DECIMAL.test(text)) return 'integer';
  if (timestamps && isTimestamp(text)) return 'timestamp';
  if (integerOf(text) !== undefined) return 'integer';
  return FLOAT.test(text.replaceAll('_', '')) && Number.isFinite(floatOf(text)) ? 'float' : 'text';
}

export function taggedType(tag: string, text: string): ScalarType {
  const name = tag.startsWith(CORE_TAGS) ? tag.slice(CORE_TAGS.length) : undefined;
  if (name === 'str') return 'text';
  if (name === 'null') return 'null';
  const type = plainType(text, false);
  if (name === 'float' && type === 'integer') return (integerOf(text) ?? 0n) < 2n ** 63n ? 'float' : 'other';
  const wanted = name === 'int' ? 'integer' : name === 'bool' ? 'boolean' : name === 'float' && name;
  return type === wanted ? type : 'other';
}

export function integerOf(written: string): bigint | undefined {
  const text = written.replaceAll('_', '');
  const late = SIGN_AFTER_BASE.exec(text);
  const [, sign, digits, octal] = INTEGER.exec(late ? `${late[2]}${late[1]}${late[3]}` : text) ?? [];
  if (sign === undefined) return undefined;
  const size = BigInt(digits ?? `0o${octal}`);
  if (sign === '-') return size <= 2n ** 63n ? -size : undefined;
  return size < (sign === '+' ? 2n ** 63n : 2n ** 64n) ? size : undefined;
}

/** A scalar as the operand of a condition or the value of a field; nothing when its type can be neither. */
export function literalOf({ type, text }: Scalar): string | number | boolean | undefined {
  if (type === 'text') return text;
  if (type === 'boolean') return text.toLowerCase() === 'true';
  if (type === 'integer' && SMALL_DECIMAL.test(text)) return Number(text);
  // Adding zero turns −0 into 0.
  return type === 'integer' || type === 'float' ? Number(integerOf(text) ?? floatOf(text)) + 0 : undefined;
}

function floatOf(text: string): number {
  return Number(text.replaceAll('_', '').replace(/\.inf$/i, 'Infinity'));
}

function isTimestamp(text: string): boolean {
  const [, year, month, day, separator, zone] = TIMESTAMP.exec(text) ?? [];
  if (year === undefined || /t/i.test(separator ?? '') !== (zone !== undefined)) return false;
  const date = new Date(0);
  date.setUTCFullYear(Number(year), Number(month) - 1, Number(day));
  return date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
}
