// Groups that give one answer for every event.
import type { Finding } from '../../report/finding.js';
import { inBackticks, listed } from '../../text/words.js';
import { levelFor, pointingAt } from '../rule.js';
import type { Goal } from '../solve/search.js';
import { type Group, isGroup, type Negation, type Term } from '../term.js';
import { askedTwice } from './clashes.js';
import { partsOf } from './goals.js';
import { goalLines, MOST_FINDINGS, namedGoals, type Subject } from './subject.js';

interface Constant {
  readonly term: Group | Negation;
  readonly answer: boolean;
  readonly negated: boolean;
  /** What it would take to get the other answer. */
  readonly clash: readonly Goal[];
}

/** Only the innermost cause is reported. */
export function constantGroups(subject: Subject): Finding[] {
  const found = new Map<Term, Constant>();
  /** The term's one answer, with the groups that cause it. */
  const answerOf = (term: Term, negated: boolean): { answer: boolean; causes: Term[] } | undefined => {
    if (term.kind === 'predicate') return undefined;
    if (term.kind === 'named') return answerOf(term.term, negated);
    if (isGroup(term)) {
      const answers = term.terms.map((inner) => answerOf(inner, negated));
      const settling = answers.filter((inner) => inner?.answer === (term.kind === 'any'));
      const deciding = settling.length > 0 ? settling : answers.includes(undefined) ? [] : answers;
      if (deciding[0]) return { answer: deciding[0].answer, causes: deciding.flatMap((inner) => inner?.causes ?? []) };
      if (term.terms.length < 2) return undefined;
    } else if (term.term.kind !== 'predicate' || term.term.field.fixed === undefined) {
      const inner = answerOf(term.term, !negated);
      return inner && { ...inner, answer: !inner.answer };
    }
    const answer = term.kind === 'any';
    const clash = found.size < MOST_FINDINGS ? subject.clashes.among(partsOf(term, !answer)) : undefined;
    if (!clash || isOneDeadValue(clash)) return undefined;
    found.set(term, { term, answer, negated, clash });
    return { answer, causes: [term] };
  };
  const whole = answerOf(subject.term, false);
  return [...found.values()].map((one) => constantFinding(subject, one, whole?.causes.includes(one.term) === true));
}

/** That is no clash, and the language says why no event has the value. */
export function isOneDeadValue([first, second]: readonly Goal[]): boolean {
  return !second && first?.term.kind === 'predicate' && first.term.field.fixed === undefined;
}

/** What is to be said of a clash that a list in one of its fields would resolve; nothing if the clash is certain. */
export function doubtOf({ holdsOneValue }: Subject, clash: readonly Goal[]): string | undefined {
  const field = askedTwice(clash).find((one) => !holdsOneValue(one));
  return field && `Unless ${inBackticks(field.path)} holds a list`;
}

function constantFinding(subject: Subject, constant: Constant, decidesAll: boolean): Finding {
  const { rule, wording, noun } = subject;
  const { term, answer, negated, clash } = constant;
  const written = clash.map((goal) => ({ term: goal.term, wanted: goal.wanted !== answer }));
  const joint = term.kind === 'not' ? 'not' : wording.joint(term);
  const fires = answer !== negated;
  const doubt = doubtOf(subject, clash);
  const claim = answer
    ? `every event meets this ${inBackticks(joint)}`
    : `no event can meet this ${inBackticks(joint)}`;
  const opening = doubt ? `${doubt}, ${claim}` : `${claim.charAt(0).toUpperCase()}${claim.slice(1)}`;
  const effect = decidesAll
    ? ` So the ${noun} ${fires ? 'matches every event' : 'never matches'}.`
    : negated
      ? ` So this exclusion ${fires ? 'never applies' : 'always applies'}.`
      : '';
  const [cause, cure] = explained(subject, constant, written);
  const alwaysTrue = fires && (answer || decidesAll);
  return {
    level: doubt ? 'warning' : levelFor(rule),
    code: doubt ? 'suspect/contradiction' : alwaysTrue ? 'quiet/always-true' : 'quiet/never-true',
    message: `${opening}: ${cause}.${effect} ${cure}`,
    detail: goalLines(written, wording),
    ...pointingAt(rule, joint === term.kind ? { ...term, part: `${term.part}.${term.kind}` } : term),
  };
}

function explained({ wording }: Subject, { term, answer }: Constant, written: readonly Goal[]): [string, string] {
  const names = listed(namedGoals(written, wording));
  if (term.kind === 'not' || written.length === 1)
    return [`${names} ${answer ? 'always' : 'never'} holds here`, 'Correct it, or delete it.'];
  const [asked, excluded] = [true, false].map((side) => written.filter(({ wanted }) => wanted === side)) as [
    Goal[],
    Goal[],
  ];
  const opposite = inBackticks(
    oppositeJoint(term, wording.joint({ ...term, key: undefined, kind: answer ? 'all' : 'any' })),
  );
  if (answer)
    return [
      `one of ${names} always holds`,
      asked.length === 0 ? `Did you mean ${opposite}?` : 'Correct one, or delete it.',
    ];
  const whole = asked.filter(
    ({ term: one }) =>
      one.kind === 'predicate' && (one.operator === 'like' || (one.operator === 'equals' && one.field.kind === 'text')),
  );
  if (excluded.length === 0 && whole.length === 1 && asked.every(({ term: one }) => one.kind === 'predicate'))
    return [
      `${names} rule each other out`,
      `Did you mean ${opposite}, or \`contains\` where the whole value is compared?`,
    ];
  if (asked.length === 0 || excluded.length === 0)
    return [`${names} rule each other out`, `Did you mean ${opposite}, or another value?`];
  const exclusions = listed(
    namedGoals(
      excluded.map((goal) => ({ ...goal, wanted: true })),
      wording,
    ),
  );
  return [
    `the exclusion of ${exclusions} covers all of ${listed(namedGoals(asked, wording))}`,
    'Narrow the exclusion, or correct a value.',
  ];
}

/** `plain` is the word for a group that has no key of its own. */
function oppositeJoint({ key }: Group, plain: string): string {
  if (key === undefined) return plain;
  if (!key.includes(' of ')) return key.replace(/\|all\b/, '');
  return key.replace(/^\w+/, (amount) => (amount === 'all' ? '1' : 'all'));
}
