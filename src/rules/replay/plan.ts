// Splits rules into what can be asked of each event alone, on any thread, and the windows that join the answers.
import type { Event, Field, Held } from '../field.js';
import type { Logic, Stage, Window } from '../rule.js';
import { fieldsOf, group, predicate, type Term } from '../term.js';
import type { ReplayedRule } from './job.js';

/** One condition of one version of a rule. */
export interface Question {
  /** The position of the rule in the job. */
  readonly rule: number;
  readonly side: 'rule' | 'old';
  /** The events that it is asked of count as those that reached the rule. */
  readonly counts: boolean;
  /** The rule whose log source says which events it is asked of. */
  readonly source: Logic;
  readonly term: Term;
  /** What a window needs of an event that matches. Absent in a plain rule. */
  readonly keeps?: readonly Field[];
}

/** What is left of an event for a window: under the number of each question that it matched, the values kept. */
export type Answers = Record<number, readonly Held[]>;

export interface Plan {
  readonly questions: readonly Question[];
  /** For each rule of the job, its versions that have a window, rewritten to be played on `Answers`. */
  readonly windows: readonly Partial<Record<Question['side'], Logic>>[];
}

type Ask = (source: Logic, term: Term, keeps?: readonly Field[]) => number;

/** With `showsValues`, a correlation also keeps what its rules read, since its events are gone when it fires. */
export function planOf(rules: readonly ReplayedRule[], showsValues = false): Plan {
  const questions: Question[] = [];
  const windows = rules.map((versions, rule) => {
    const played: Partial<Record<Question['side'], Logic>> = {};
    for (const side of ['rule', 'old'] as const) {
      const logic = versions[side];
      if (!logic) continue;
      const counts = side === 'rule' || !versions.rule;
      const ask: Ask = (source, term, keeps) => questions.push({ rule, side, counts, source, term, keeps }) - 1;
      const askAndKeep: Ask = (source, term, keeps = []) =>
        ask(source, term, [...keeps, ...[...fieldsOf([term]).values()].filter(({ everywhere }) => !everywhere)]);
      if (logic.window?.correlation)
        played[side] = correlationOnAnswers(logic, showsValues ? askAndKeep : ask, new Map());
      else if (logic.window) played[side] = windowOnAnswers(logic, logic.window, ask);
      else for (const { term } of logic.stages) ask(logic, term);
    }
    return played;
  });
  return { questions, windows };
}

const ANY_EVENT = (): boolean => true;

function matched(question: number): Term {
  return predicate({ path: String(question), read: (answers) => answers[question] as Held }, 'present');
}

function kept({ path }: Field, questions: readonly number[], position: number): Field {
  const read = (answers: Event): Held => {
    for (const question of questions) {
      const values = (answers as Answers)[question];
      if (values) return values[position];
    }
    return undefined;
  };
  return { path, read };
}

function windowOnAnswers(logic: Logic, window: Window, ask: Ask): Logic {
  const { groupBy, tenant, identity } = window;
  const keeps = [...groupBy, tenant, identity?.id, identity?.sender].filter((field) => field !== undefined);
  const questions = logic.stages.map(({ term }) => ask(logic, term, keeps));
  const keptOf = (field: Field): Field => kept(field, questions, keeps.indexOf(field));
  return {
    kind: logic.kind,
    accepts: ANY_EVENT,
    stages: logic.stages.map((stage, index) => ({ ...stage, term: matched(questions[index] as number) })),
    window: {
      ...window,
      groupBy: groupBy.map(keptOf),
      tenant: tenant && keptOf(tenant),
      identity: identity && { id: keptOf(identity.id), sender: identity.sender && keptOf(identity.sender) },
    },
  };
}

/** `done` holds the correlations below that are rewritten already, since several may refer to one. */
function correlationOnAnswers(logic: Logic, ask: Ask, done: Map<Logic, Logic>): Logic {
  const known = done.get(logic);
  if (known) return known;
  const { kind, window } = logic;
  const fields = [...(window?.groupBy ?? []), ...(window?.correlation?.fields ?? [])];
  const stages = logic.stages.map((stage): Stage => {
    const { term, refersTo = logic, aliases } = stage;
    if (refersTo !== logic && refersTo.window) {
      const below = correlationOnAnswers(refersTo, ask, done);
      const terms = below.stages.flatMap((inner) => (inner.term.kind === 'any' ? inner.term.terms : inner.term));
      return { ...stage, term: group('any', ...new Set(terms)), refersTo: below };
    }
    const question = ask(
      refersTo,
      term,
      fields.map((field) => aliases?.get(field.path) ?? field),
    );
    const keptFields = fields.map((field, position) => [field.path, kept(field, [question], position)] as const);
    return { ...stage, term: matched(question), refersTo: undefined, aliases: new Map(keptFields) };
  });
  const rewritten = { kind, accepts: ANY_EVENT, stages, window };
  done.set(logic, rewritten);
  return rewritten;
}
