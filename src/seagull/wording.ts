// Conditions, reasons and mutants in Seagull's own syntax.
import type { Reason } from '../rules/cases/reasons.js';
import { type Field, type Held, isValue, type Value } from '../rules/field.js';
import type { Wording } from '../rules/language.js';
import type { ConditionMutant, WindowMutant } from '../rules/mutate/mutant.js';
import type { Rule } from '../rules/rule.js';
import type { Predicate } from '../rules/term.js';
import { cite } from '../text/detail.js';
import { shortDuration } from '../text/duration.js';
import { nearest } from '../text/nearest.js';
import { formatNumber, inBackticks, quoted } from '../text/words.js';
import { caseLines } from './write/case-text.js';

const MOST_VALUES = 4;

export const WORDING: Wording = {
  value: shownValue,
  predicate: shownPredicate,
  joint: ({ kind }) => kind,
  reason: (reason) => [cite(reason.term), `  ${reasonText(reason)}`],
  fieldName,
  mutant: (rule, mutant) => (mutant.site ? conditionChange(rule, mutant) : windowChange(rule, mutant)),
  caseLines: (test) => caseLines(test),
};

export function shownValue(field: Field, value: Value): string {
  return field.kind === 'text' ? quoted(String(value), 80) : String(value);
}

export function shownPredicate({ field, operator, values }: Predicate, held?: Held): string {
  let shown = values;
  if (values.length > MOST_VALUES && isValue(held)) {
    const closest = values.includes(held)
      ? held
      : nearest(String(held), field.kind === 'text' ? (values as string[]) : []);
    if (closest !== undefined) shown = [closest, ...values.slice(0, MOST_VALUES).filter((value) => value !== closest)];
  }
  const texts = shown.slice(0, MOST_VALUES).map((value) => shownValue(field, value));
  if (values.length > MOST_VALUES) texts.push(`… ${formatNumber(values.length - MOST_VALUES)} more`);
  const operand = operator === 'one_of' ? `[${texts.join(', ')}]` : texts.join('');
  return `${field.path} ${operator} ${operand}`.trimEnd();
}

function reasonText({ term, answer, held }: Reason): string {
  if (term.kind === 'not') return `the exclusion under \`not\` ${answer ? 'did not apply' : 'applied'}:`;
  if (term.kind === 'predicate') {
    const has = isValue(held) ? `the event has ${shownValue(term.field, held)}` : 'the event has no such field';
    return `${shownPredicate(term, held)}   ${answer ? 'holds' : 'does not hold'}: ${has}`;
  }
  const some = term.kind === 'all' ? (answer ? 'every' : 'not every') : answer ? 'a' : 'no';
  return `${some} condition under \`${term.kind}\` held:`;
}

/** `source ip` for `authentication.network.source.ip`. */
function fieldName(field: Field): string {
  const names = field.path.split('.');
  const inner = names.length > 1 && ('class' in field || names[0] === 'origin') ? names.slice(1) : names;
  return inner.slice(-2).join(' ').replaceAll('_', ' ').replace('host hostname', 'hostname');
}

function conditionChange(rule: Rule, { change, site, replacement, differs }: ConditionMutant): string {
  const { term, negated, parent } = site;
  if (change === 'silence') return `this ${rule.kind === 'sequence' ? 'stage' : 'rule'} never matches`;
  if (change === 'drop-value' && differs.kind === 'predicate') {
    return `${shownValue(differs.field, differs.values[0] ?? '')} is deleted from this list`;
  }
  if (change === 'drop-not') return 'this `not` is deleted';
  if (change === 'add-not') return 'this condition is put under `not`';
  if (change === 'swap') return `this \`${term.kind}\` becomes \`${replacement.kind}\``;
  if (term.kind === 'predicate' && replacement.kind === 'predicate') {
    if (change === 'bound') return `the bound moves from ${term.values[0]} to ${replacement.values[0]}`;
    return `\`${term.operator}\` becomes \`${replacement.operator}\``;
  }
  const alternative = parent?.term.kind === 'any';
  const excludes = negated ? alternative : term.kind === 'not' && !alternative;
  return `this ${excludes ? 'exclusion' : alternative ? 'alternative' : 'condition'} is deleted`;
}

function windowChange({ window, stages }: Rule, { change, index, logic }: WindowMutant): string {
  const stage = (at: number): string => inBackticks(stages[at]?.name ?? '');
  if (change === 'threshold') return `the threshold moves from ${window?.atLeast} to ${logic.window?.atLeast}`;
  if (change === 'drop-group') return `${inBackticks(window?.groupBy[index]?.path ?? '')} is deleted from \`group_by\``;
  if (change === 'drop-stage') return `the stage ${stage(index)} is deleted`;
  if (change === 'swap-stages') return `the stages ${stage(index)} and ${stage(index + 1)} change places`;
  return `the window changes from ${shortDuration(window?.within ?? 0n)} to ${shortDuration(logic.window?.within ?? 0n)}`;
}
