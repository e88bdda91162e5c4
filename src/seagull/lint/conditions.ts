// Conditions that load, and may well pass their cases, but that no live event can meet.
import type { Finding } from '../../report/finding.js';

import type { Value } from '../../rules/field.js';
import { levelFor, pointingAt, type Rule } from '../../rules/rule.js';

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

  /** `under` is the `not` that holds the term and nothing else. */
  const check = (term: Term, negated: boolean, among?: Alternatives, under?: Term): void => {
    if (term.kind === 'predicate') checkPredicate(rule, term, { negated, under }, found, among);
    else if (!isGroup(term)) check(term.term, !negated, term.term.kind === 'not' ? undefined : among, term);
    else if (term.kind === 'any' || (among && term.terms.length === 1)) {
      const items = among ?? new Alternatives(term.terms);
      for (const inner of term.terms) check(inner, negated, inner.kind === 'not' ? undefined : items);
    } else {
      const exclusions = new Alternatives(term.terms.flatMap((inner) => (inner.kind === 'not' ? [inner.term] : [])));
      for (const inner of term.terms) check(inner, negated, inner.kind === 'not' ? exclusions : undefined);
    }
  };

  for (const { term } of rule.stages) check(term, false);
  return [...found.harmful, ...found.harmless];
}

interface Position {
  readonly negated: boolean;
  readonly under?: Term;
}

function checkPredicate(
  rule: Rule,
  term: Predicate,
  { negated, under }: Position,
  found: DeadFindings,
  among?: Alternatives,
): void {
  const { field, operator, values, valuesAt } = term;

  const room = { harmful: MOST_IN_A_LIST, harmless: MOST_IN_A_LIST };
  for (const [index, value] of values.entries()) {
    const dead = deadLiteral(field, { operator, value });
    if (!dead) continue;

    const harmless = (among ??= new Alternatives([term])).cover(field, dead);
    const sort = harmless ? 'harmless' : 'harmful';
    if ((room[sort] -= 1) < 0 || found[sort].length >= MOST_IN_A_RULE) continue;

    // The advice for a missing field has a `not` of its own, so the two cancel, and the outer one is what to replace.
    const cancels = under !== undefined && dead.meant === 'absent' && values.length === 1 && !harmless;
    found[sort].push({
      level: harmless ? 'warning' : levelFor(rule),
      code: harmless ? 'quiet/dead-alternative' : 'quiet/dead-condition',
      message: messageFor(term, value, dead, { negated, harmless, cancels }),
      ...pointingAt(rule, { ...term, at: cancels ? under.at : (valuesAt[index] ?? term.at) }),
      suggestion: harmless || values.length > 1 ? undefined : suggestionFor(term, dead, cancels),
    });
  }
}

function messageFor(
  term: Predicate,
  value: Value,
  { why, meant }: Dead,
  { negated, harmless, cancels }: Readonly<Record<'negated' | 'harmless' | 'cancels', boolean>>,
): string {
  const { field, operator } = term;
  const asked =
    operator === 'one_of' ? shownValue(field, value) : `\`${shownPredicate(term).slice(field.path.length + 1)}\``;
  const cause = `No live event can meet ${asked}: \`${field.path}\` ${why}.`;
  if (harmless) return `${cause} The right form stands beside it, so delete it.`;
  const effect = negated ? ' So this exclusion never applies.' : '';
  if (meant === 'absent' && field.live?.required)
    return `${cause}${effect} No live event lacks it. Correct this, or delete it.`;
  if (cancels)
    return `${cause}${effect} To ask that the field is there, write \`present: true\` in place of the whole \`not\`.`;
  if (meant === 'absent' && negated)
    return `${cause}${effect} To exclude a missing field, write \`present: true\` under a further \`not\`, in place of this condition.`;
  if (meant === 'absent') return `${cause}${effect} To ask for a missing field, put \`present: true\` under \`not\`.`;
  if (!meant) return `${cause}${effect} Correct it, or delete it.`;
  const forms = meant.map((question) => {
    const shown = shownValue(field, question.value);
    return question.operator === operator ? shown : `\`${question.operator}: ${shown}\``;
  });
  return `${cause}${effect} Write ${forms.length > 3 ? `${forms[0]} up to ${forms.at(-1)}, under \`any\`` : listed(forms, 'or')}.`;
}

/** The whole condition, written anew. */
function suggestionFor({ field }: Predicate, { meant }: Dead, cancels: boolean): string | undefined {
  if (cancels && !field.live?.required) return `field: ${field.path}\npresent: true\n`;
  if (meant === 'absent') return field.live?.required ? undefined : `not:\n  field: ${field.path}\n  present: true\n`;
  const conditions = meant?.map(({ operator, value }) => {
    const text = canonicalValue(field, value);
    return [`field: ${field.path}`, `${operator}: ${operator === 'one_of' ? `[${text}]` : text}`];
  });
  if (!conditions?.[1]) return conditions?.[0] && `${conditions[0].join('\n')}\n`;
  return `any:\n${conditions.map((lines) => `  - ${lines.join('\n    ')}\n`).join('')}`;
}
