import { type Node, parseTree } from 'jsonc-parser';
import { pointerTo } from '../../json-schema/pointer.js';
import { isObject } from '../../text/collections.js';

/** A number as `digits` × 10 ^ `exponent`. */
interface Decimal {
  readonly digits: bigint;
  readonly exponent: number;
}

function decimalOf(written: string): Decimal {
  const [mantissa = '', power = '0'] = written.split(/e/i);
  const [whole = '', fraction = ''] = mantissa.split('.');
  let end = fraction.length;
  while (fraction[end - 1] === '0') end -= 1;
  return { digits: BigInt(whole + fraction.slice(0, end)), exponent: Number(power) - end };
}

/** Past this size, a double does not hold every whole number. */
export function isLong(value: number): boolean {
  return Math.abs(value) > Number.MAX_SAFE_INTEGER && Number.isFinite(value);
}

function holdsLong(value: unknown): boolean {
  if (typeof value === 'number') return isLong(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsLong);
}

/** The value of a text with each long integer as a `bigint`. It is `parsed` itself when there is none. */
export function exactValue(text: string, parsed: unknown): unknown {
  const build = ({ type, value, children = [], offset, length }: Node): unknown => {
    if (type === 'array') return children.map(build);
    if (type === 'object') return Object.fromEntries(children.map((member) => member.children?.map(build) ?? []));
    if (type !== 'number' || !isLong(value)) return value;
    const { digits, exponent } = decimalOf(text.slice(offset, offset + length));
    const scale = 10n ** BigInt(Math.abs(exponent));
    if (exponent >= 0) return digits * scale;
    return digits % scale === 0n ? digits / scale : value;
  };
  const tree = holdsLong(parsed) ? parseTree(text) : undefined;
  return tree ? build(tree) : parsed;
}

/** The pointer of each long integer that reads as another number, as 9007199254740993 reads as 9007199254740992. */
export function* roundedIn(exact: unknown, pointer = ''): Generator<string> {
  if (typeof exact === 'bigint') {
    const { digits, exponent } = decimalOf(String(Number(exact)));
    if (digits * 10n ** BigInt(exponent) !== exact) yield pointer;
  } else if (typeof exact === 'object' && exact !== null) {
    for (const [key, member] of Object.entries(exact)) yield* roundedIn(member, pointerTo(pointer, key));
  }
}

/** In decimal arithmetic, so that 0.07 is a multiple of 0.01. */
export function isMultiple(value: number | bigint, step: number | bigint): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(step)) return Number(value) % Number(step) === 0;
  if (!Number.isFinite(Number(value)) || !Number.isFinite(Number(step))) return value === 0;
  const [a, b] = [decimalOf(String(value)), decimalOf(String(step))];
  const least = Math.min(a.exponent, b.exponent);
  const scaled = ({ digits, exponent }: Decimal): bigint => digits * 10n ** BigInt(exponent - least);
  return scaled(a) % scaled(b) === 0n;
}

/** A text that two values share exactly when they are equal as JSON. */
export function canonicalText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalText).join()}]`;
  if (!isObject(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalText(value[key])}`).join()}}`;
}
