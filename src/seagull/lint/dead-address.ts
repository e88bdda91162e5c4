import { OCTET, standardAddress } from '../../rules/address.js';
import type { OperatorName } from '../../rules/term.js';
import type { Dead, Question } from './dead-value.js';

const GROUP = '(?:0|[1-9a-f][\\da-f]{0,3})';

/** For each operator, the pieces that an address in standard form can have. They err towards yes. */
const PIECES: Partial<Record<OperatorName, RegExp>> = {
  starts_with: new RegExp(`^(?:(?:${OCTET}\\.){1,3}${OCTET}?|(?:${GROUP}?:){0,8}${GROUP}?)$`),
  ends_with: new RegExp(`^(?:\\d{0,3}(?:\\.${OCTET}){1,3}|[\\da-f]{0,4}(?::${GROUP}?){0,8})$`),
  contains: new RegExp(`^(?:\\d{0,3}(?:\\.${OCTET}){0,3}\\.?|[\\da-f]{0,4}(?::${GROUP}?){0,8})$`),
};
const MOST_PREFIXES = 16;
const NOT_STANDARD = 'holds an address in its standard form';

export function deadAddress(operator: OperatorName, written: string): Dead | undefined {
  const canMeet = (text: string): boolean => {
    const piece = PIECES[operator];
    if (!piece) return standardAddress(text) === text;
    // A zone, after `%`, may be any text, and a word that is no hex number could lie in one.
    if (text.includes('%') || (operator !== 'starts_with' && /^(?![\da-f]+$)\w+$/i.test(text))) return true;
    return piece.test(text) && !text.includes(':::');
  };
  if (canMeet(written)) return undefined;

  const text = written.trim();
  if (/\/\d+$/.test(text))
    return { why: 'holds one address, and the language knows no ranges', meant: prefixesOf(text) };
  if (text.includes('*')) return { why: 'holds one address, and `*` is no wildcard here', meant: withoutStars(text) };
  const value = PIECES[operator] ? standardPiece(text, operator) : standardAddress(text.replace(/^\[(.*)\]$/, '$1'));
  if (value && canMeet(value)) return { why: NOT_STANDARD, meant: [{ operator, value }] };
  const isPrefix = !PIECES[operator] && /[.:]$/.test(text) && !deadAddress('starts_with', text);
  return { why: NOT_STANDARD, meant: isPrefix ? [{ operator: 'starts_with', value: text }] : undefined };
}

function standardPiece(text: string, operator: OperatorName): string {
  const unmapped = text.toLowerCase().replace(/^::ffff:(?=\d+\.)/, '');
  return unmapped.replace(operator === 'starts_with' ? /(?<=^|[.:])0+(?=\w)/g : /(?<=[.:])0+(?=\w)/g, '');
}

function withoutStars(text: string): Question[] | undefined {
  const [, value] = /^([^*]+[.:])\*(?:[.:]\*)*$/.exec(text) ?? [];
  return value && !deadAddress('starts_with', value) ? [{ operator: 'starts_with', value }] : undefined;
}

/** The conditions that together cover an IPv4 range, when they are few. */
function prefixesOf(range: string): Question[] | undefined {
  const [written = '', length] = range.split('/');
  const address = standardAddress(written);
  const bits = Number(length);
  if (!address) return undefined;
  if (address.includes(':')) return bits === 128 ? [{ operator: 'equals', value: address }] : undefined;
  const whole = Math.ceil(bits / 8);
  const count = 2 ** (whole * 8 - bits);
  if (bits < 1 || bits > 32 || count > MOST_PREFIXES) return undefined;
  const octets = address.split('.').slice(0, whole).map(Number);
  const first = (octets.pop() ?? 0) & -count;
  return Array.from({ length: count }, (_, step): Question => {
    const value = [...octets, first + step].join('.');
    return whole === 4 ? { operator: 'equals', value } : { operator: 'starts_with', value: `${value}.` };
  });
}
