// Edits in the rule's own syntax.
import { formatNumber, inBackticks, listed, upTo, visible } from '../../text/words.js';
import type { Wording } from '../language.js';
import { type Group, isGroup, type Negation, type Predicate, type Term } from '../term.js';
import { type ConditionEdit, listOf } from './edits.js';

/** Only past this many are values left out. */
const MOST_VALUES = 20;
const MOST_CONDITIONS = 12;

export function editText(edit: ConditionEdit, wording: Wording): string {
  return `${edit.selection === undefined ? '' : `${visible(edit.selection)}: `}${changeText(edit, wording)}`;
}

function changeText({ change, before, after }: ConditionEdit, wording: Wording): string {
  const [was = '', is = ''] = [before, after].map((term) => term && termText(term, wording));
  if (change === 'added') return `added ${is}`;
  if (change === 'removed') return `removed ${was}`;
  if (change === 'negated') return after?.kind === 'not' ? `\`not\` added: ${is}` : `\`not\` deleted: ${is}`;
  if (change === 'joined') {
    const [old, joint] = ([before, after] as Group[]).map((term) => inBackticks(wording.joint(term)));
    const items = (after as Group).terms.map((term) =>
      term.kind === 'named' ? visible(term.name) : termText(term, wording),
    );
    return `${old} → ${joint} over ${listed(upTo(items, MOST_CONDITIONS, more))}`;
  }
  const [olds, news] = [before && listOf(before), after && listOf(after)];
  return (olds && news && listChange(olds, news, wording)) ?? `${was} → ${is}`;
}

/** Nothing when the two have too little in common to be shown as one list. */
function listChange(olds: readonly Predicate[], news: readonly Predicate[], wording: Wording): string | undefined {
  const [old, first] = [olds[0], news[0]] as [Predicate, Predicate];
  const [was, is] = [valuesText(olds, wording), valuesText(news, wording)];
  const [known, kept] = [new Set(was), new Set(is)];
  const [lost, gained] = [was.filter((value) => !kept.has(value)), is.filter((value) => !known.has(value))];
  const sameLabel = labelOf(old) === labelOf(first);
  if (was.length === 1 && is.length === 1) return sameLabel ? `${listText(olds, wording)} → ${is[0]}` : undefined;
  if (!sameLabel && lost.length === was.length) return undefined;
  const label = sameLabel ? labelOf(first) : `${labelOf(old)} → ${labelOf(first)}`;
  if (lost.length === 1 && gained.length === 1) return `${label}${sameLabel ? ':' : ', and'} ${lost[0]} → ${gained[0]}`;
  const some = (verb: string, values: readonly string[]): string[] =>
    values.length > 0 ? [`${verb} ${listed(upTo(values, MOST_VALUES, more))}`] : [];
  const changes = [...some('loses', lost), ...some('gains', gained)];
  return changes.length > 0 ? `${label} ${changes.join('; ')}` : `${label} ${bracketed(is)}`;
}

/** A whole term on one line. */
export function termText(term: Term, wording: Wording, nested = false): string {
  const list = listOf(term);
  if (list) return listText(list, wording);
  if (term.kind === 'named') return `${visible(term.name)} (${termText(term.term, wording)})`;
  if (!isGroup(term)) return `not ${termText((term as Negation).term, wording, true)}`;
  const items = term.terms
    .slice(0, MOST_CONDITIONS)
    .map((inner) => termText(inner, wording, nested || term.terms.length > 1));
  if (term.terms.length > items.length) items.push(more(term.terms.length - items.length));
  const text = items.join(term.kind === 'all' ? ' and ' : ' or ');
  return nested && items.length > 1 ? `(${text})` : text;
}

function listText(list: readonly Predicate[], wording: Wording): string {
  const first = list[0] as Predicate;
  if (list.length === 1 && first.values.length <= 1) return wording.predicate(first);
  return `${labelOf(first)}${first.key === undefined ? '' : ':'} ${bracketed(valuesText(list, wording))}`;
}

function labelOf({ key, field, operator }: Predicate): string {
  return key === undefined ? `${field.path} ${operator}` : visible(key) || 'keywords';
}

function valuesText(list: readonly Predicate[], wording: Wording): string[] {
  return list.flatMap(({ field, operator, values }) =>
    operator === 'is_null' ? 'null' : values.map((value) => wording.value(field, value)),
  );
}

function bracketed(values: readonly string[]): string {
  return `[${upTo(values, MOST_VALUES, more).join(', ')}]`;
}

function more(omitted: number): string {
  return `${formatNumber(omitted)} more`;
}
