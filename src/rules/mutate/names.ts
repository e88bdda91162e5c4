// Names that say what a new case pins.
import { byteLength } from '../../text/bytes.js';
import { shortDuration } from '../../text/duration.js';
import { clipped, counted, listed, visible } from '../../text/words.js';
import { answerOf } from '../decide.js';
import { type Event, type Field, type Held, isValue } from '../field.js';
import type { Language, Wording } from '../language.js';
import { OPERATORS } from '../operators.js';
import type { Burst, Rule, Stage } from '../rule.js';
import { fieldsOf, type Predicate, type Term } from '../term.js';
import {
  type ConditionMutant,
  type MissingCase,
  type NewCase,
  subjectOf,
  type WindowMutant,
  type Witness,
} from './mutant.js';

const MOST_FIELDS_NAMED = 3;
/** Room for the number that tells two names apart. */
const SUFFIX = 8;

/** Makes the function that turns a wished name into one that neither an earlier wish nor a case of the rule has. */
export function uniqueNames(rule: Rule, { limits }: Language): (wished: string) => string {
  const taken = new Set(rule.cases.map(({ name }) => name));
  return (wished) => {
    let stem = wished;
    while (byteLength(stem) > limits.caseName - SUFFIX) stem = clipped(stem, stem.length - 1);
    let name = stem;
    for (let number = 2; taken.has(name); number += 1) name = `${stem} (${number})`;
    taken.add(name);
    return name;
  };
}

export function newCases(rule: Rule, missing: readonly MissingCase[], language: Language): NewCase[] {
  const [unique, { wording }] = [uniqueNames(rule, language), language];
  return missing.map(({ origin, witness }) => {
    const name = origin.site
      ? conditionName(rule, origin, witness, wording)
      : windowName(rule, origin, witness, wording);
    return { name: unique(name), witness };
  });
}

function said(value: Held): string {
  return visible(clipped(String(value), 48));
}

function holding(field: Field, event: Event, wording: Wording): string {
  const [name, value] = [wording.fieldName(field), field.read(event)];
  if (value === '') return `an empty ${name}`;
  return value === undefined ? `no ${name}` : `${name} ${said(value)}`;
}

function conditionName(rule: Rule, mutant: ConditionMutant, witness: Witness, wording: Wording): string {
  const { site, change, value } = mutant;
  const event = witness.kind === 'event' ? witness.event : (witness.bursts[site.stage]?.event ?? {});
  const term = subjectOf(mutant);
  // A long text is cut in the name, so the name says which value of the list it is about.
  const subject =
    term.kind === 'predicate' && !term.field.kind && value !== undefined ? { ...term, values: [value] } : term;
  const excludes = site.negated !== (change === 'drop' && site.term.kind === 'not');
  return eventName(
    rule,
    { subject, excludes, stage: rule.stages[site.stage], typical: change === 'silence' },
    event,
    wording,
  );
}

/** What an event is meant to show. */
interface Purpose {
  readonly subject: Term;
  /** The subject is an exclusion. */
  readonly excludes: boolean;
  /** Without it, the first that the event fills. */
  readonly stage?: Stage;
  /** It is the rule's plain match. */
  readonly typical?: boolean;
}

export function eventName(
  rule: Rule,
  { subject, excludes, typical, ...purpose }: Purpose,
  event: Event,
  wording: Wording,
): string {
  const stage = purpose.stage ?? rule.stages.find(({ term }) => answerOf(term, event));
  const matched = stage !== undefined && answerOf(stage.term, event) === true;
  const excluded = !matched && excludes;
  const verdict = excluded && rule.kind !== 'sequence' ? 'is excluded' : verdictOf(rule, stage?.name ?? '', matched);

  if (subject.kind === 'predicate' && !typical && !subject.field.everywhere) {
    const about = holding(subject.field, event, wording);
    return subject.field.read(event) === undefined
      ? `an event with ${about} ${verdict}`
      : `${about} ${verdict}${reason(subject, event)}`;
  }
  const fields = [...fieldsOf([subject]).values()].filter(
    ({ fixed, everywhere }) => fixed === undefined && !everywhere,
  );
  if (typical && fields.length > MOST_FIELDS_NAMED) return `a typical event ${verdict}`;
  const keyworded = fields.length === 0 ? Object.values(event).at(-1) : undefined;
  if (isValue(keyworded) && fieldsOf([subject]).has('')) return `an event with ${said(keyworded)} ${verdict}`;
  const held = fields.slice(0, MOST_FIELDS_NAMED).map((field) => holding(field, event, wording));
  return `an event ${held.length > 0 ? `with ${listed(held)} ` : ''}${verdict}`;
}

function verdictOf({ kind }: Rule, stage: string, matched: boolean): string {
  if (kind === 'sequence' && stage === '') return 'fills no stage';
  if (kind === 'sequence') return `${matched ? 'fills' : 'does not fill'} the stage '${visible(stage)}'`;
  if (kind === 'count') return matched ? 'is counted' : 'is not counted';
  return matched ? 'matches' : 'does not match';
}

function reason(term: Predicate, event: Event): string {
  const verb = OPERATORS[term.operator].verbs[answerOf(term, event) ? 0 : 1];
  if (verb === '' || (term.operator !== 'one_of' && term.values.length > 1)) return '';
  return term.operator === 'one_of' ? `, as it ${verb}` : `, as it ${verb} ${said(term.values[0] ?? '')}`;
}

function windowName(rule: Rule, { change, index }: WindowMutant, witness: Witness, wording: Wording): string {
  const bursts: readonly Burst[] = witness.kind === 'timeline' ? witness.bursts : [];
  const fires = witness.kind === 'timeline' && witness.firesOn.length > 0;
  const total = bursts.reduce((sum, { repeat }) => sum + repeat, 0);
  const events = rule.kind === 'sequence' ? 'stages' : counted(total, 'event');
  const stage = (at: number): string =>
    `the ${rule.kind === 'sequence' ? 'stage' : 'rule'} '${visible(rule.stages[at]?.name ?? '')}'`;
  const field = rule.window?.groupBy[index];

  if (change === 'window') {
    const span = shortDuration(bursts.at(-1)?.time ?? 0n);
    return `${events} spread over ${span} ${fires ? 'still fire' : 'do not fire'}`;
  }
  const { measure = 'events', bounds = [] } = rule.window?.correlation ?? {};
  if (
    change === 'threshold' &&
    (measure !== 'events' || !bounds.every(({ comparison }) => comparison.startsWith('gt')))
  ) {
    return `${events} just ${fires ? 'within' : 'outside'} the threshold ${fires ? 'fire' : 'do not fire'}`;
  }
  if (change === 'threshold') return `${events} ${total === 1 ? 'is' : 'are'} ${fires ? 'enough' : 'too few'} to fire`;
  if (change === 'drop-group' && field) return `events that differ in ${wording.fieldName(field)} are kept apart`;
  return change === 'swap-stages'
    ? `${stage(index)} must come before ${stage(index + 1)}`
    : `${stage(index)} ${rule.window?.correlation?.seen ? 'decides whether it fires' : fires && rule.kind === 'correlation' ? 'counts' : 'is needed'}`;
}
