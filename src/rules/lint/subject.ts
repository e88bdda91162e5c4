// What the checks on logic work on, and how they name its conditions.
import { cite, type DetailLine } from '../../text/detail.js';
import { clipped, upTo } from '../../text/words.js';
import type { Field, Held } from '../field.js';
import type { Wording } from '../language.js';
import type { Rule } from '../rule.js';
import type { Goal } from '../solve/search.js';
import { isGroup, type Term } from '../term.js';
import type { Clashes } from './clashes.js';

/** One condition of a rule, as its language presents it. */
export interface Subject {
  readonly rule: Pick<Rule, 'id' | 'active'>;
  readonly term: Term;
  /** What the term is the condition of. */
  readonly noun: 'rule' | 'stage' | 'filter';
  readonly wording: Wording;
  /** No event has a list in this field. */
  readonly holdsOneValue: (field: Field) => boolean;
  readonly clashes: Clashes;
}

/** Of one check in one condition. */
export const MOST_FINDINGS = 20;
const MOST_LINES = 8;
const MOST_ITEMS = 3;
const LONGEST_NAME = 160;

/** On one line, with the start of a long or deep term. Of a long list it shows the values nearest to `held`. */
export function shownTerm(term: Term, wording: Wording, held?: Held, depth = 0): string {
  if (term.kind === 'predicate') return wording.predicate(term, held);
  if (term.kind === 'named') return term.name;
  if (!isGroup(term)) return `not ${shownTerm(term.term, wording, held, depth)}`;
  if (term.key?.includes(' of ')) return term.key;
  if (depth > 1) return '(…)';
  const items = term.terms.slice(0, MOST_ITEMS + 1).map((inner) => shownTerm(inner, wording, held, depth + 1));
  return `(${upTo(items, MOST_ITEMS, () => '…').join(term.kind === 'all' ? ' and ' : ' or ')})`;
}

function shownGoal({ term, wanted }: Goal, wording: Wording, held?: Held): string {
  return `${wanted ? '' : 'not '}${shownTerm(term, wording, held)}`;
}

export function namedGoals(goals: readonly Goal[], wording: Wording, held?: Held): string[] {
  const names = goals
    .slice(0, MOST_ITEMS + 1)
    .map((goal) => `\`${clipped(shownGoal(goal, wording, held), LONGEST_NAME)}\``);
  return upTo(names, MOST_ITEMS, () => 'more');
}

/** Where each of the goals is written. */
export function goalLines(goals: readonly Goal[], wording: Wording, held?: Held): DetailLine[] {
  return goals.slice(0, MOST_LINES).map((goal) => [cite(goal.term), `  ${shownGoal(goal, wording, held)}`]);
}
