// The contradictions and tautologies that the engine refuses: exactly these, though there are others.
import type { Field, Value } from '../../rules/field.js';
import { meets } from '../../rules/solve/demands.js';
import { type Group, isGroup, type Predicate, type Term, visit } from '../../rules/term.js';
import { pushTo } from '../../text/collections.js';
import { clipped, listed, visible } from '../../text/words.js';
import { canonicalPredicate } from '../identity/canonical.js';

interface SignedPredicate {
  readonly predicate: Predicate;
  readonly positive: boolean;
}

/** Each check gives the questions that cannot all hold. All of them are about one field. */
type ClashFinder = (questions: readonly SignedPredicate[]) => readonly SignedPredicate[] | undefined;

export function findContradictions(term: Term): { readonly group: Group; readonly message: string }[] {
  const found: { group: Group; message: string }[] = [];
  // A group inside one of its own kind would repeat its parent's clashes. It may still have one of its own, since an
  // `equals` in the parent changes which check applies.
  const reported = new Set<Predicate>();
  visit(term, (group) => {
    if (!isGroup(group)) return;
    for (const questions of questionsOf(group, new Map()).values()) {
      if (questions.length < 2 || questions.some(({ predicate }) => reported.has(predicate))) continue;
      const clash = group.kind === 'any' ? opposites(questions) : firstClash(questions);
      if (!clash) continue;
      found.push({ group, message: messageFor(group, clash) });
      for (const { predicate } of questions) reported.add(predicate);
    }
  });
  return found;
}

function questionsOf(group: Group, byField: Map<Field, SignedPredicate[]>): Map<Field, SignedPredicate[]> {
  for (const term of group.terms) {
    const predicate = term.kind === 'not' ? term.term : term;
    if (predicate.kind === 'predicate') pushTo(byField, predicate.field, { predicate, positive: predicate === term });
    else if (term.kind === group.kind) questionsOf(term, byField);
  }
  return byField;
}

function messageFor({ kind }: Group, clash: readonly SignedPredicate[]): string {
  const texts = clash.slice(0, 4).map(({ predicate, positive }) => {
    return `\`${positive ? '' : 'not '}${visible(clipped(canonicalPredicate(predicate), 160))}\``;
  });
  return kind === 'any'
    ? `This \`any\` is true of every event, since one of ${listed(texts)} always holds. Delete one.`
    : `No event can meet this \`all\`: ${listed(texts)} rule each other out. Did you mean \`any\`?`;
}

function asked(questions: readonly SignedPredicate[], ...operators: Predicate['operator'][]): SignedPredicate[] {
  return questions.filter(({ predicate, positive }) => positive && operators.includes(predicate.operator));
}

const opposites: ClashFinder = (questions) => {
  if (questions.every(({ positive }) => positive)) return undefined;
  const texts = new Map<string, SignedPredicate>();
  for (const question of questions) {
    const text = canonicalPredicate(question.predicate);
    const other = texts.get(text) ?? question;
    if (other.positive !== question.positive) return [other, question];
    texts.set(text, other);
  }
  return undefined;
};

/** Judged on real numbers, so `above 5` and `below 6` pass. */
const emptyRange: ClashFinder = (questions) => {
  const bound = ({ predicate }: SignedPredicate): number => Number(predicate.values[0]);
  const strict = ({ predicate }: SignedPredicate): number => Number(!predicate.operator.startsWith('at_'));
  const [lower] = asked(questions, 'above', 'at_least').sort((a, b) => bound(b) - bound(a) || strict(b) - strict(a));
  const [upper] = asked(questions, 'below', 'at_most').sort((a, b) => bound(a) - bound(b) || strict(b) - strict(a));
  if (!lower || !upper) return undefined;
  const empty = bound(lower) === bound(upper) ? strict(lower) + strict(upper) > 0 : bound(lower) > bound(upper);
  return empty ? [lower, upper] : undefined;
};

function answers({ predicate, positive }: SignedPredicate, value: Value): boolean {
  return meets(value, { term: predicate, wanted: positive });
}

const pinnedOut: ClashFinder = (questions) => {
  const pins = asked(questions, 'equals', 'one_of');
  if (!pins[0]) return undefined;
  const common = pins[0].predicate.values.filter((value) => pins.every((pin) => answers(pin, value)));
  if (common.length === 0) return pins;
  const bounds = asked(questions, 'above', 'at_least', 'below', 'at_most');
  if (!common.some((value) => bounds.every((bound) => answers(bound, value)))) return [...pins, ...bounds];
  const others = questions.filter(({ predicate }) => predicate.operator !== 'present');
  const excluding = others.find((question) => !common.some((value) => answers(question, value)));
  return excluding && [excluding, ...pins];
};

const rivalAffixes: ClashFinder = (questions) => {
  if (asked(questions, 'equals', 'one_of').length > 0) return undefined;
  const text = ({ predicate }: SignedPredicate): string => String(predicate.values[0]);
  for (const operator of ['starts_with', 'ends_with'] as const) {
    const [longest, ...rest] = asked(questions, operator).sort((a, b) => text(b).length - text(a).length);
    const rival = longest && rest.find((question) => !answers(question, text(longest)));
    if (rival) return [longest, rival];
  }
  return undefined;
};

const firstClash: ClashFinder = (questions) =>
  opposites(questions) ?? emptyRange(questions) ?? pinnedOut(questions) ?? rivalAffixes(questions);
