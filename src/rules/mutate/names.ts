// Names that say what a new case pins.
import { byteLength } from '../../text/bytes.js';
import { shortDuration } from '../../text/duration.js';
import { clipped, counted, listed, visible } from '../../text/words.js';
import { holds } from '../decide.js';
import type { Event, Field, Held } from '../field.js';
import type { Language, Wording } from '../language.js';
import { OPERATORS } from '../operators.js';
import type { Burst, Rule } from '../rule.js';
import { type Predicate, visit } from '../term.js';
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

/** Gives each case a name that neither an earlier one nor a case of the rule has. */
export function newCases(rule: Rule, missing: readonly MissingCase[], { wording, limits }: Language): NewCase[] {
  const taken = new Set(rule.cases.map(({ name }) => name));
  return missing.map(({ origin, witness }) => {
    let stem = origin.site ? conditionName(rule, origin, witness, wording) : windowName(rule, origin, witness, wording);
    while (byteLength(stem) > limits.caseName - SUFFIX) stem = clipped(stem, stem.length - 1);
    let name = stem;
    for (let number = 2; taken.has(name); number += 1) name = `${stem} (${number})`;
    taken.add(name);
    return { name, witness };
  });
}

function said(value: Held): string {
  return visible(clipped(String(value), 48));
}

function holding(field: Field, event: Event, wording: Wording): string {
  const [name, value] = [wording.fieldName(field), field.read(event)];
  return value === undefined ? `no ${name}` : `${name} ${said(value)}`;
}

function conditionName(rule: Rule, mutant: ConditionMutant, witness: Witness, wording: Wording): string {
  const { site, change } = mutant;
  const event = witness.kind === 'event' ? witness.event : (witness.bursts[site.stage]?.event ?? {});
  const stage = rule.stages[site.stage];
  const subject = subjectOf(mutant);
  const matched = stage !== undefined && holds(stage.term, event);
  const excluded = !matched && site.negated !== (subject !== site.term);
  const verdict = excluded && rule.kind !== 'sequence' ? 'is excluded' : verdictOf(rule, stage?.name ?? '', matched);

  if (subject.kind === 'predicate' && change !== 'silence') {
    const about = holding(subject.field, event, wording);
    return subject.field.read(event) === undefined
      ? `an event with ${about} ${verdict}`
      : `${about} ${verdict}${reason(subject, event)}`;
  }
  const fields = new Set<Field>();
  visit(
    subject,
    (term) => void (term.kind === 'predicate' && term.field.fixed === undefined && fields.add(term.field)),
  );
  if (change === 'silence' && fields.size > MOST_FIELDS_NAMED) return `a typical event ${verdict}`;
  const held = [...fields].slice(0, MOST_FIELDS_NAMED).map((field) => holding(field, event, wording));
  return `an event ${held.length > 0 ? `with ${listed(held)} ` : ''}${verdict}`;
}

function verdictOf({ kind }: Rule, stage: string, matched: boolean): string {
  if (kind === 'sequence') return `${matched ? 'fills' : 'does not fill'} the stage '${visible(stage)}'`;
  if (kind === 'count') return matched ? 'is counted' : 'is not counted';
  return matched ? 'matches' : 'does not match';
}

function reason(term: Predicate, event: Event): string {
  const verb = OPERATORS[term.operator].verbs[holds(term, event) ? 0 : 1];
  if (verb === '') return '';
  return term.operator === 'one_of' ? `, as it ${verb}` : `, as it ${verb} ${said(term.values[0] ?? '')}`;
}

function windowName(rule: Rule, { change, index }: WindowMutant, witness: Witness, wording: Wording): string {
  const bursts: readonly Burst[] = witness.kind === 'timeline' ? witness.bursts : [];
  const fires = witness.kind === 'timeline' && witness.firesOn.length > 0;
  const total = bursts.reduce((sum, { repeat }) => sum + repeat, 0);
  const events = rule.kind === 'count' ? counted(total, 'event') : 'stages';
  const stage = (at: number): string => `the stage '${visible(rule.stages[at]?.name ?? '')}'`;
  const field = rule.window?.groupBy[index];

  if (change === 'window') {
    const span = shortDuration(bursts.at(-1)?.time ?? 0n);
    return `${events} spread over ${span} ${fires ? 'still fire' : 'do not fire'}`;
  }
  if (change === 'threshold') return `${events} ${total === 1 ? 'is' : 'are'} ${fires ? 'enough' : 'too few'} to fire`;
  if (change === 'drop-group' && field) return `events that differ in ${wording.fieldName(field)} are kept apart`;
  return change === 'swap-stages'
    ? `${stage(index)} must come before ${stage(index + 1)}`
    : `${stage(index)} is needed`;
}
