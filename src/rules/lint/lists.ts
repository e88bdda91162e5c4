// Values that add nothing to their list, or that leave the rest of it nothing to add.
import type { Finding } from '../../report/finding.js';
import { groupBy } from '../../text/collections.js';
import { cite } from '../../text/detail.js';
import { counted } from '../../text/words.js';
import type { Value } from '../field.js';
import { ANY_ONE, ANY_RUN } from '../operands/pattern.js';
import { levelFor, pointingAt } from '../rule.js';
import { isGroup, type Predicate, type Term, type Written } from '../term.js';
import { hasWildcard, includes, openEndsOf, roughText, type Shape } from './shapes.js';
import { MOST_FINDINGS, type Subject } from './subject.js';

/** Each value is held against each other, so a longer list is checked only for repeats. */
const LONGEST_COMPARED = 200;
const MOST_LINES = 5;
const ONLY_WILDCARDS = /^[*?]*$/m;

interface Item {
  readonly term: Predicate;
  readonly index: number;
  readonly shape?: Shape;
}

/** A list is the values of one predicate, or those of a group's predicates on one field. */
export function listFaults(subject: Subject): Finding[] {
  const found: Finding[] = [];
  const seen = new Set<Term>();
  const check = (terms: readonly Predicate[], anyOf: boolean): void => {
    const items: Item[] = [];
    for (const term of terms) {
      const shapes = subject.clashes.shapesOf(term);
      for (let index = 0; index < term.values.length; index += 1) items.push({ term, index, shape: shapes?.[index] });
    }
    const catchAll = items.find(takesAnything);
    const open = catchAll && catchAllFinding(subject, catchAll, anyOf && items.length > 1);
    if (open) found.push(open);
    if (items.length < 2) return;
    const distinct = withoutRepeats(subject, items, found);
    const notice = anyOf && !catchAll && distinct.length <= LONGEST_COMPARED && coveredNotice(subject, distinct);
    if (notice) found.push(notice);
  };
  const walk = (term: Term): void => {
    if (term.kind === 'predicate') return mayHaveFault([term], true) ? check([term], true) : undefined;
    if (term.kind === 'named' && seen.size === seen.add(term).size) return;
    if (!isGroup(term)) return walk(term.term);
    const members: Predicate[] = [];
    for (const inner of term.terms) {
      // The fields of a Sigma selection each have a key of their own, and so are no list.
      if (inner.kind === 'predicate' && (term.kind === 'any' || (inner.values.length === 1 && inner.key === term.key)))
        members.push(inner);
      else walk(inner);
    }
    const lists = members.length < 2 || members.every(isOfOneList) ? [members] : groupBy(members, listKey).values();
    for (const list of lists) if (mayHaveFault(list, term.kind === 'any')) check(list, term.kind === 'any');
  };
  walk(subject.term);
  return found;
}

/** False for most lists, and quick. */
function mayHaveFault(terms: readonly Predicate[], anyOf: boolean): boolean {
  const first = terms[0];
  if (!first) return false;
  if (terms.length === 1 && first.values.length < 2) return ONLY_WILDCARDS.test(String(first.values[0]));
  const text = terms.length === 1 ? roughText(first) : terms.map(roughText).join('\n');
  const lines = text.split('\n');
  if (ONLY_WILDCARDS.test(text) || new Set(lines).size < lines.length) return true;
  if (!anyOf || lines.length > LONGEST_COMPARED) return false;
  if (hasWildcard(text)) return standsTwice(text, lines.map(longestPiece), '', '');
  const ends = terms.length === 1 ? openEndsOf(first) : { openStart: true, openEnd: true };
  if (!ends?.openStart && !ends?.openEnd) return false;
  return standsTwice(`\n${text}\n`, lines, ends.openStart ? '' : '\n', ends.openEnd ? '' : '\n');
}

function longestPiece(line: string): string {
  return line.split(/\\?[*?]/).reduce((longest, piece) => (piece.length > longest.length ? piece : longest));
}

function standsTwice(text: string, lines: readonly string[], before: string, after: string): boolean {
  return lines.some((line) => {
    const piece = before + line + after;
    return text.includes(piece, text.indexOf(piece) + 1);
  });
}

const listKey = ({ field, key }: Predicate): string => key ?? field.path;
const isOfOneList = (term: Predicate, _: number, all: readonly Predicate[]): boolean =>
  term.key !== undefined && term.key === all[0]?.key;
const valueOf = ({ term, index }: Item): Value => term.values[index] ?? '';
const placeOf = ({ term, index }: Item): Written => ({ ...term, at: term.valuesAt[index] ?? term.at });
const shown = ({ wording }: Subject, item: Item): string => wording.value(item.term.field, valueOf(item));

function takesAnything({ shape }: Item): boolean {
  if (!shape || !(shape.openStart || shape.openEnd)) return false;
  return shape.pattern?.every((part) => part === ANY_RUN || part === ANY_ONE) ?? shape.text === '';
}

function catchAllFinding(subject: Subject, item: Item, besideOthers: boolean): Finding | undefined {
  const value = String(valueOf(item));
  const least = item.shape?.text.length ?? 0;
  // By itself, a star is the usual way to ask whether a field is there, and a row of `?` asks for a length.
  if (!besideOthers && (value.includes('*') || least > 1)) return undefined;
  const certain = besideOthers && least <= 1;
  const texts = least > 1 ? `any text of ${least} characters or more` : 'any text';
  const effect = certain ? ', so the other values of this list do not count' : '';
  const cure =
    value === ''
      ? 'Delete it. To ask for an empty field, compare the whole value.'
      : `For the character itself, write \`\\${value.includes('?') ? '?' : '*'}\`.`;
  return {
    level: certain ? levelFor(subject.rule) : 'warning',
    code: certain ? 'quiet/always-true' : 'suspect/matches-anything',
    message: `Here ${shown(subject, item)} matches ${texts}${effect}. ${cure}`,
    ...pointingAt(subject.rule, placeOf(item)),
  };
}

/** Adds a finding for each repeat to `found`. */
function withoutRepeats(subject: Subject, items: readonly Item[], found: Finding[]): Item[] {
  const firsts = new Map<Value, Item>();
  const usual = items[0] && mannerOf(items[0]);
  const distinct: Item[] = [];
  for (const item of items) {
    const { shape } = item;
    // Most lists ask the same of every value, and then the value is key enough.
    const value = shape?.text ?? valueOf(item);
    const manner = mannerOf(item);
    const key = manner === usual ? value : `\udc10${manner} ${value}`;
    const first = firsts.get(key);
    if (!first) {
      firsts.set(key, item);
      distinct.push(item);
    } else if (found.length < MOST_FINDINGS) {
      const spelling = valueOf(first) === valueOf(item) ? '' : `, since ${shown(subject, first)} matches the same`;
      found.push({
        level: 'warning',
        code: 'suspect/duplicate-value',
        message: `${shown(subject, item)} is listed twice${spelling}. Delete it, or write the value that was meant.`,
        detail: [[cite(placeOf(first)), '  has it too']],
        ...pointingAt(subject.rule, placeOf(item)),
      });
    }
  }
  return distinct;
}

/** How a value is compared. */
function mannerOf({ term, shape }: Item): string {
  if (!shape) return term.operator === 'one_of' ? 'equals' : term.operator;
  return shape.openStart ? (shape.openEnd ? 'inside' : 'end') : shape.openEnd ? 'start' : 'whole';
}

function coveredNotice(subject: Subject, items: readonly Item[]): Finding | undefined {
  const open = items.filter(({ shape }) => shape && (shape.openStart || shape.openEnd || shape.pattern));
  const pairs: [narrow: Item, wide: Item][] = [];
  for (const item of open.length > 0 ? items : []) {
    for (const other of open) {
      if (other === item || !item.shape || !includes(other.shape as Shape, item.shape)) continue;
      pairs.push([item, other]);
      break;
    }
  }
  const [narrow, wide] = pairs[0] ?? [];
  if (!narrow || !wide) return undefined;
  const more = pairs.length > 1 ? ` The same goes for ${counted(pairs.length - 1, 'more value')} of this list.` : '';
  return {
    level: 'notice',
    code: 'suspect/covered-value',
    message: `${shown(subject, narrow)} adds nothing: ${shown(subject, wide)} matches all that it does.${more}`,
    detail: pairs
      .slice(1, MOST_LINES + 1)
      .map(([one, other]) => [cite(placeOf(one)), `  ${shown(subject, one)} is covered by ${shown(subject, other)}`]),
    ...pointingAt(subject.rule, placeOf(narrow)),
  };
}
