// Operands that no live event can meet. Only what is certain is reported.
import type { Field, Live } from '../../rules/field.js';
import { liveForm, lowered, trimmedEnd, trimmedStart } from '../../rules/live.js';
import type { OperatorName } from '../../rules/term.js';
import { byteLength } from '../../text/bytes.js';
import { formatNumber } from '../../text/words.js';
import { deadAddress } from './dead-address.js';
import type { Dead, Question } from './dead-value.js';

export function deadLiteral(field: Field, question: Question): Dead | undefined {
  const { operator, value } = question;
  const exact = operator === 'equals' || operator === 'one_of';
  if (field.fixed !== undefined && value !== field.fixed) {
    return { why: `is always ${field.fixed} in a rule of this class`, meant: [{ operator, value: field.fixed }] };
  }
  if (exact && value === field.zero) return { why: `reads as absent when it is ${value}`, meant: 'absent' };
  if (typeof value === 'number') return deadNumber(field, operator, value);
  if (typeof value !== 'string' || field.kind !== 'text' || !field.live) return undefined;
  if (field.live.form === 'address') return deadAddress(operator, value) ?? deadLength(field.live, value, exact);
  if (exact && liveForm(field, value) === value) return undefined;
  return deadSpelling(field.live, operator, value) ?? deadLength(field.live, value, exact);
}

function deadNumber(
  { live, min = -Infinity, max = Infinity, fractional, zero }: Field,
  operator: OperatorName,
  value: number,
): Dead | undefined {
  const highest = live?.max ?? max;
  const lowest = min === zero && !fractional ? 1 : min;
  const tooHigh =
    operator === 'above' ? value >= highest : operator !== 'below' && operator !== 'at_most' && value > highest;
  if (tooHigh) return { why: `is never above ${highest}` };
  const tooLow = operator === 'below' ? value <= lowest : operator === 'at_most' && value < lowest;
  if (!tooLow) return undefined;
  return lowest === min
    ? { why: `is never below ${min}` }
    : { why: 'is never below 1, since 0 reads as absent', meant: 'absent' };
}

function deadSpelling({ form }: Live, operator: OperatorName, written: string): Dead | undefined {
  if (!form) return undefined;
  const atStart = operator !== 'contains' && operator !== 'ends_with';
  const atEnd = operator !== 'contains' && operator !== 'starts_with';
  const steps: string[] = [];
  let value = written;
  const step = (what: string, next: string): void => {
    if (next !== value && !steps.includes(what)) steps.push(what);
    value = next;
  };
  if (atStart) step('is trimmed', trimmedStart(value));
  if (atEnd) step('is trimmed', trimmedEnd(value));
  if (form !== 'trimmed') step('is lower-cased', lowered(value));
  if (form === 'hostname' && atEnd) step('loses its final dot', value.replace(/\.$/, ''));
  if (steps.length === 0) return undefined;
  return { why: `${steps.join(' and ')} before any rule sees it`, meant: value ? [{ operator, value }] : undefined };
}

function deadLength({ shortest = 0, longest = Infinity }: Live, value: string, exact: boolean): Dead | undefined {
  const length = byteLength(value);
  if (length > longest)
    return { why: `holds at most ${formatNumber(longest)} bytes, and this text has ${formatNumber(length)}` };
  return exact && length < shortest ? { why: `holds at least ${shortest} bytes` } : undefined;
}
