// The spelling of a condition that the ruleset id covers.
import type { Field, Value } from '../../rules/field.js';
import type { Logic } from '../../rules/rule.js';
import { isGroup, type Predicate, type Term } from '../../rules/term.js';

/** What Unicode 15.0, which the engine is built with, had not yet assigned and later versions print. */
const NEWER =
  '88F-897 C5C CDC 1ACF-1AEB 1B4E-1B4F 1B7F 1C89-1C8A 20C1 2427-2429 2B96 2FFC-2FFF 31E4-31EF A7CB-A7CF A7D2 A7D4 ' +
  'A7DA-A7F1 FBC3-FBD2 FD90-FD91 FDC8-FDCE 105C0-105F3 10940-10959 10D40-10D8F 10EC2-10EFC 11380-113E2 116D0-116E3 ' +
  '11B60-11BF9 11DB0-11DE9 11F5A 13460-143FA 16100-16139 16D40-16D79 16EA0-16ED3 16FF2-16FF6 187F8-187FF 18CFF ' +
  '18D09-18DF2 1CC00-1CEF0 1E5D0-1E6FF 1F6D8 1F777-1F77A 1F8B2-1F8D8 1FA54-1FA57 1FA89-1FA8F 1FABE 1FAC6-1FACD ' +
  '1FADC-1FADF 1FAE9-1FAEF 1FBCB-1FBEF 1FBFA 2B73A-2B73F 2CEA2-2CEAD 2EBF0-2EE5D 323B0-33479';

let escaped: RegExp | undefined;

/** Text as Go's `%q` writes it, which is also valid YAML. */
export function goQuoted(text: string): string {
  if (!/[^ !#-[\]-~]/.test(text)) return `"${text}"`;
  escaped ??= new RegExp(`[^\\p{L}\\p{M}\\p{N}\\p{P}\\p{S} ]|["\\\\${NEWER.replace(/(\w+) ?/g, '\\u{$1}')}]`, 'gu');
  return `"${text.replace(escaped, escape)}"`;
}

function escape(character: string): string {
  if (character === '"' || character === '\\') return `\\${character}`;
  const point = character.codePointAt(0) ?? 0;
  if (point >= 7 && point <= 13) return `\\${'abtnvfr'[point - 7]}`;
  const [mark, width] = point < 0x80 ? ['x', 2] : point <= 0xffff ? ['u', 4] : ['U', 8];
  return `\\${mark}${point.toString(16).padStart(width, '0')}`;
}

export function canonicalValue(field: Field, value: Value): string {
  if (field.kind === 'text') return goQuoted(String(value));
  const text = String(value);
  if (typeof value !== 'number' || !text.includes('e')) return text;
  return value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 });
}

export function canonicalPredicate({ field, operator, values }: Predicate): string {
  if (operator === 'present') return `${field.path} present`;
  const operands = values.map((value) => canonicalValue(field, value)).join(', ');
  return `${field.path} ${operator} ${operator === 'one_of' ? `[${operands}]` : operands}`;
}

export function canonicalTerm(term: Term): string {
  if (term.kind === 'predicate') return canonicalPredicate(term);
  if (!isGroup(term)) return `not ${canonicalTerm(term.term)}`;
  return `(${term.terms.map(canonicalTerm).join(term.kind === 'all' ? ' and ' : ' or ')})`;
}

export function canonicalExpression({ kind, stages }: Logic): string {
  if (kind !== 'sequence') return stages.map(({ term }) => canonicalTerm(term)).join('');
  return `[${stages.map(({ name, term }) => `${name}: ${canonicalTerm(term)}`).join(' then ')}]`;
}
