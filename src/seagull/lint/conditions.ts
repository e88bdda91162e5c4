// Conditions that load, and may well pass their cases, but that no live event can meet.
import type { Finding } from '../../report/finding.js';
import { holds } from '../../rules/decide.js';
import type { Value } from '../../rules/field.js';
import { levelFor, pointingAt, type Rule } from '../../rules/rule.js';
import { satisfiable } from '../../rules/solve/search.js';
import { isGroup, type Predicate, type Term } from '../../rules/term.js';
import { listed } from '../../text/words.js';
import { canonicalValue } from '../identity/canonical.js';
import { shownPredicate, shownValue } from '../wording.js';
import { Alternatives } from './alternatives.js';
import { deadLiteral } from './dead-literal.js';
import type { Dead } from './dead-value.js';

const MOST_IN_A_LIST = 20;
const MOST_IN_A_RULE = 200;

/** Kept apart, so that a harmless value never takes the place of one that does harm. */
type DeadFindings = Readonly<Record<'harmful' | 'harmless', Finding[]>>;

export function deadConditions(rule: Rule): Finding[] {
  const found: DeadFindings = { harmful: [], harmless: [] };

  /** Says whether the term is known never to hold, so that only the innermost cause is reported. */
  const check = (term: Term, negated: boolean, among?: Alternatives): boolean => {
    if (term.kind === 'predicate') return checkPredicate(rule, term, negated, found, among);
    if (!isGroup(term)) {
      check(term.term, !negated, term.term.kind === 'not' ? undefined : among);
    } else if (term.kind === 'any' || (among && term.terms.length === 1)) {
      const items = among ?? new Alternatives(term.terms);
      return term.terms.map((inner) => check(inner, negated, inner.kind === 'not' ? undefined : items)).every(Boolean);
    } else {
      const exclusions = new Alternatives(term.terms.flatMap((inner) => (inner.kind === 'not' ? [inner.term] : [])));
      const dead = term.terms.map((inner) => check(inner, negated, inner.kind === 'not' ? exclusions : undefined));
      if (dead.includes(true)) return true;
    }
    const never = !mayHold(rule, term) && satisfiable(term) === false;
    if (never && found.harmful.length < MOST_IN_A_RULE) found.harmful.push(neverTrue(rule, term, negated));
    return never;
  };

  for (const { term } of rule.stages) check(term, false);
  return [...found.harmful, ...found.harmless];
}

/** Spares the search where the answer is plain. */
function mayHold(rule: Rule, term: Term): boolean {
  if (term.kind === 'not' && term.term.kind === 'predicate' && term.term.field.fixed === undefined) return true;
  return rule.cases.some((test) => test.kind === 'event' && holds(term, test.event));
}

function neverTrue(rule: Rule, term: Term, negated: boolean): Finding {
  const cause = term.kind === 'all' ? 'its conditions rule each other out' : 'what it excludes is true of every event';
  const effect = negated ? ' So this exclusion never applies.' : '';
  const cure = term.kind === 'all' ? 'Did you mean `any`, or another value?' : 'Narrow it.';
  const message = `No event can meet this \`${term.kind}\`: ${cause}.${effect} ${cure}`;
  const place = pointingAt(rule, { ...term, part: `${term.part}.${term.kind}` });
  return { level: levelFor(rule), code: 'quiet/never-true', message, ...place };
}

function checkPredicate(
  rule: Rule,
  term: Predicate,
  negated: boolean,
  found: DeadFindings,
  among?: Alternatives,
): boolean {
  const { field, operator, values, valuesAt } = term;
  let deadValues = 0;
  const room = { harmful: MOST_IN_A_LIST, harmless: MOST_IN_A_LIST };
  for (const [index, value] of values.entries()) {
    const dead = deadLiteral(field, { operator, value });
    if (!dead) continue;
    deadValues += 1;
    const harmless = (among ??= new Alternatives([term])).cover(field, dead);
    const sort = harmless ? 'harmless' : 'harmful';
    if ((room[sort] -= 1) < 0 || found[sort].length >= MOST_IN_A_RULE) continue;

    found[sort].push({
      level: harmless ? 'warning' : levelFor(rule),
      code: harmless ? 'quiet/dead-alternative' : 'quiet/dead-condition',
      message: messageFor(term, value, dead, negated, harmless),
      ...pointingAt(rule, { ...term, at: valuesAt[index] ?? term.at }),
      suggestion: harmless || values.length > 1 ? undefined : suggestionFor(term, dead),
    });
  }
  return deadValues > 0 && deadValues === values.length;
}

function messageFor(term: Predicate, value: Value, { why, meant }: Dead, negated: boolean, harmless: boolean): string {
  const { field, operator } = term;
  const asked =
    operator === 'one_of' ? shownValue(field, value) : `\`${shownPredicate(term).slice(field.path.length + 1)}\``;
  const cause = `No live event can meet ${asked}: \`${field.path}\` ${why}.`;
  if (harmless) return `${cause} The right form stands beside it, so delete it.`;
  const effect = negated ? ' So this exclusion never applies.' : '';
  if (meant === 'absent' && field.live?.required)
    return `${cause}${effect} No live event lacks it. Correct this, or delete it.`;
  if (meant === 'absent') return `${cause}${effect} To ask for a missing field, put \`present: true\` under \`not\`.`;
  if (!meant) return `${cause}${effect} Correct it, or delete it.`;
  const forms = meant.map((question) => {
    const shown = shownValue(field, question.value);
    return question.operator === operator ? shown : `\`${question.operator}: ${shown}\``;
  });
  return `${cause}${effect} Write ${forms.length > 3 ? `${forms[0]} up to ${forms.at(-1)}, under \`any\`` : listed(forms, 'or')}.`;
}

/** The whole condition, written anew. */
function suggestionFor({ field }: Predicate, { meant }: Dead): string | undefined {
  if (meant === 'absent') return field.live?.required ? undefined : `not:\n  field: ${field.path}\n  present: true\n`;
  const conditions = meant?.map(({ operator, value }) => {
    const text = canonicalValue(field, value);
    return [`field: ${field.path}`, `${operator}: ${operator === 'one_of' ? `[${text}]` : text}`];
  });
  if (!conditions?.[1]) return conditions?.[0] && `${conditions[0].join('\n')}\n`;
  return `any:\n${conditions.map((lines) => `  - ${lines.join('\n    ')}\n`).join('')}`;
}
