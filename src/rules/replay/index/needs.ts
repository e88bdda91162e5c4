// The literals that an event must hold for a condition to be true of it.
import type { Field } from '../../field.js';
import { ANY_DASH, ANY_RUN, type Pattern, type PatternPart } from '../../operands/pattern.js';
import type { RegexNode } from '../../operands/regex.js';
import { examplesOf } from '../../operators.js';
import type { Predicate, Term } from '../../term.js';
import { DASH, END, simplified, START } from './alphabet.js';

/** Met when the field holds any of the literals. Text is `simplified`, and a number is met by its decimal spellings too. */
export interface LiteralNeed {
  readonly kind: 'literals';
  readonly field: Field;
  readonly literals: readonly (string | number)[];
}

export type Need = LiteralNeed | { readonly kind: 'all' | 'any'; readonly needs: readonly Need[] };

/** Every event meets it. */
export const NOTHING: Need = { kind: 'all', needs: [] };
const LONGEST_LITERAL = 48;
/** How many texts a part of a regular expression is spelled out to. */
const MOST_SPELLINGS = 16;

function joined(kind: 'all' | 'any', all: readonly Need[]): Need {
  const needs = all.filter((need) => need !== NOTHING);
  if (kind === 'any' ? needs.length < all.length : needs.length === 0) return NOTHING;
  return needs.length === 1 ? (needs[0] as Need) : { kind, needs };
}

function anyLiteral(field: Field, literals: readonly string[]): Need {
  if (literals.includes('')) return NOTHING;
  return { kind: 'literals', field, literals: literals.map((literal) => literal.slice(-LONGEST_LITERAL)) };
}

/** An event that does not meet the need is no match. One that does may be. */
export function needOf(term: Term, negated = false): Need {
  if (term.kind === 'predicate') return negated ? NOTHING : predicateNeed(term);
  if (term.kind === 'named' || term.kind === 'not') return needOf(term.term, negated !== (term.kind === 'not'));
  return joined(
    (term.kind === 'all') === negated ? 'any' : 'all',
    term.terms.map((inner) => needOf(inner, negated)),
  );
}

function predicateNeed(term: Predicate): Need {
  const { only, start, end, middle, patterns, regexes, numbers, tries } = examplesOf(term);
  if (numbers && term.operator === 'number_is' && !term.operands?.timePart)
    return { kind: 'literals', field: term.field, literals: numbers };
  if (regexes)
    return joined(
      'any',
      regexes.map(({ tree }) => regexNeed(term.field, tree)),
    );
  const covering: readonly Pattern[] | undefined =
    only?.map((value) => [String(value)]) ??
    (start !== undefined
      ? [[start, ANY_RUN]]
      : end !== undefined
        ? [[ANY_RUN, end]]
        : middle !== undefined
          ? [[ANY_RUN, middle, ANY_RUN]]
          : patterns);
  return covering && !tries ? anyLiteral(term.field, covering.map(longestPiece)) : NOTHING;
}

function longestPiece(pattern: Pattern): string {
  let [longest, piece] = ['', START];
  for (const part of pattern.flatMap(splitAtDots)) {
    if (typeof part === 'string') piece += simplified(part);
    else if (part === ANY_DASH) piece += DASH;
    else {
      if (piece.length > longest.length && piece !== START) longest = piece;
      piece = '';
    }
  }
  return piece !== '' && piece.length >= longest.length ? piece + END : longest;
}

/** In lower case `İ` is two characters, an `i` and a combining dot. A text may have either form. */
function splitAtDots(part: PatternPart): Pattern | PatternPart {
  if (typeof part !== 'string' || !/[\u0307\u0130]/.test(part)) return part;
  return part
    .replaceAll('\u0130', 'i\u0307')
    .split('\u0307')
    .flatMap((piece, index) => (index === 0 ? [piece] : [ANY_RUN, piece]));
}

function regexNeed(field: Field, node: RegexNode): Need {
  const whole = spellings(node);
  if (whole) return anyLiteral(field, whole);
  if (node.kind === 'choice')
    return joined(
      'any',
      node.items.map((item) => regexNeed(field, item)),
    );
  if (node.kind === 'repeat') return node.min > 0 ? regexNeed(field, node.item) : NOTHING;
  if (node.kind !== 'sequence') return NOTHING;
  const needs: Need[] = [];
  let run = [''];
  for (const item of node.items) {
    const own = spellings(item);
    const longer = own && product(run, own);
    if (!longer) needs.push(anyLiteral(field, run));
    if (!own) needs.push(regexNeed(field, item));
    run = longer ?? own ?? [''];
  }
  return joined('all', [...needs, anyLiteral(field, run)]);
}

/** Every text that the node matches, if they are few. */
function spellings(node: RegexNode): string[] | undefined {
  switch (node.kind) {
    case 'set': {
      const found = new Set<string>();
      for (let index = 0, count = 0; index < node.ranges.length; index += 2) {
        for (let point = node.ranges[index] as number; point <= (node.ranges[index + 1] as number); point += 1) {
          if ((count += 1) > MOST_SPELLINGS / 2) return undefined;
          found.add(simplified(String.fromCodePoint(point)));
        }
      }
      return [...found];
    }
    case 'sequence':
      return node.items.reduce<string[] | undefined>((texts, item) => texts && product(texts, spellings(item)), ['']);
    case 'choice': {
      const texts = node.items.flatMap((item) => spellings(item) ?? [undefined]);
      return texts.length <= MOST_SPELLINGS && texts.every((text) => text !== undefined) ? texts : undefined;
    }
    case 'repeat':
    case 'opaque':
      return undefined;
    default:
      return [''];
  }
}

function product(starts: readonly string[], ends: readonly string[] | undefined): string[] | undefined {
  if (!ends || starts.length * ends.length > MOST_SPELLINGS) return undefined;
  return starts.flatMap((start) => ends.map((end) => start + end));
}
