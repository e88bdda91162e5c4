// Names that say what a new case pins.
import { byteLength } from '../../text/bytes.js';
import { clipped, counted, listed, visible } from '../../text/words.js';
import { CLASS_FIELD, type ContractField, type Value } from '../../seagull/contract/contract.js';
import { holds, valueIn } from '../decide.js';
import { shortDuration } from '../../text/duration.js';
import type { OperatorName } from '../operators.js';
import { LONGEST_CASE_NAME } from '../../seagull/read/case.js';
import { type Burst, type Event, type Predicate, type Rule, visit } from '../rule.js';
import type { NewCase } from '../../seagull/write/case-text.js';
import { type ConditionMutant, type MissingCase, type Witness, subjectOf, type WindowMutant } from './mutant.js';

const MOST_FIELDS_NAMED = 3;
/** Leaves room for the number that tells two names apart. */
const LONGEST_STEM = LONGEST_CASE_NAME - 8;

/** When the condition holds, and when it does not. */
const REASONS: Readonly<Record<OperatorName, readonly [string, string]>> = {
  equals: ['', 'is not'],
  one_of: ['is in the list', 'is not in the list'],
  contains: ['contains', 'does not contain'],
  starts_with: ['starts with', 'does not start with'],
  ends_with: ['ends with', 'does not end with'],
  above: ['is above', 'is not above'],
  at_least: ['is at least', 'is below'],
  below: ['is below', 'is not below'],
  at_most: ['is at most', 'is above'],
  present: ['', ''],
};

/** Gives each gap a name that neither an earlier gap nor a case of the rule has. */
export function newCases(rule: Rule, gaps: readonly MissingCase[]): NewCase[] {
  const taken = new Set(rule.cases.map(({ name }) => name));
  return gaps.map(({ origin, probe }) => {
    let stem = origin.site ? conditionName(rule, origin, probe) : windowName(rule, origin, probe);
    while (byteLength(stem) > LONGEST_STEM) stem = clipped(stem, stem.length - 1);
    let name = stem;
    for (let number = 2; taken.has(name); number += 1) name = `${stem} (${number})`;
    taken.add(name);
    return { name, probe };
  });
}

/** `source ip` for `authentication.network.source.ip`. */
function spoken({ path, class: owner }: ContractField): string {
  const names = path.split('.');
  const inner = names.length > 1 && (owner !== undefined || names[0] === 'origin') ? names.slice(1) : names;
  return inner.slice(-2).join(' ').replaceAll('_', ' ').replace('host hostname', 'hostname');
}

function said(value: Value): string {
  return visible(clipped(String(value), 48));
}

function holding(field: ContractField, value: Value | undefined): string {
  return value === undefined ? `no ${spoken(field)}` : `${spoken(field)} ${said(value)}`;
}

function conditionName(rule: Rule, mutant: ConditionMutant, probe: Witness): string {
  const { site, change } = mutant;
  const event = probe.kind === 'event' ? probe.event : (probe.bursts[site.stage]?.event ?? {});
  const stage = rule.stages[site.stage];
  const subject = subjectOf(mutant);
  const matched = stage !== undefined && holds(stage.term, event, rule.class);
  const excluded = !matched && site.negated !== (subject !== site.term);
  const verdict = excluded && rule.kind !== 'sequence' ? 'is excluded' : verdictOf(rule, stage?.name ?? '', matched);

  if (subject.kind === 'predicate' && change !== 'silence') {
    const value = valueIn(event, subject.field, rule.class);
    const about = holding(subject.field, value);
    return value === undefined
      ? `an event with ${about} ${verdict}`
      : `${about} ${verdict}${reason(subject, event, rule)}`;
  }
  const fields = new Set<ContractField>();
  visit(
    subject,
    (term) => void (term.kind === 'predicate' && term.field.path !== CLASS_FIELD && fields.add(term.field)),
  );
  if (change === 'silence' && fields.size > MOST_FIELDS_NAMED) return `a typical event ${verdict}`;
  const held = [...fields]
    .slice(0, MOST_FIELDS_NAMED)
    .map((field) => holding(field, valueIn(event, field, rule.class)));
  return `an event ${held.length > 0 ? `with ${listed(held)} ` : ''}${verdict}`;
}

function verdictOf({ kind }: Rule, stage: string, matched: boolean): string {
  if (kind === 'sequence') return `${matched ? 'fills' : 'does not fill'} the stage '${visible(stage)}'`;
  if (kind === 'count') return matched ? 'is counted' : 'is not counted';
  return matched ? 'matches' : 'does not match';
}

function reason(term: Predicate, event: Event, rule: Rule): string {
  const verb = REASONS[term.operator][holds(term, event, rule.class) ? 0 : 1];
  if (verb === '') return '';
  return term.operator === 'one_of' ? `, as it ${verb}` : `, as it ${verb} ${said(term.values[0] ?? '')}`;
}

function windowName(rule: Rule, { change, index }: WindowMutant, probe: Witness): string {
  const bursts: readonly Burst[] = probe.kind === 'timeline' ? probe.bursts : [];
  const fires = probe.kind === 'timeline' && probe.firesOn.length > 0;
  const total = bursts.reduce((sum, { repeat }) => sum + repeat, 0);
  const events = rule.kind === 'count' ? counted(total, 'event') : 'stages';
  const stage = (at: number): string => `the stage '${visible(rule.stages[at]?.name ?? '')}'`;
  const field = rule.window?.groupBy[index];

  if (change === 'window') {
    const span = shortDuration(bursts.at(-1)?.time ?? 0n);
    return `${events} spread over ${span} ${fires ? 'still fire' : 'do not fire'}`;
  }
  if (change === 'threshold') return `${events} ${total === 1 ? 'is' : 'are'} ${fires ? 'enough' : 'too few'} to fire`;
  if (change === 'drop-group' && field) return `events that differ in ${spoken(field)} are kept apart`;
  return change === 'swap-stages'
    ? `${stage(index)} must come before ${stage(index + 1)}`
    : `${stage(index)} is needed`;
}
