// Which mutants a person could type in Sigma, and what each would be called.
import type { Wording } from '../../rules/language.js';
import type { ConditionMutant, Mutant, TermSite, WindowMutant } from '../../rules/mutate/mutant.js';
import type { Rule } from '../../rules/rule.js';
import { fieldsOf, type Term } from '../../rules/term.js';
import { shortDuration } from '../../text/duration.js';
import { inBackticks } from '../../text/words.js';
import type { SigmaRule } from '../rule.js';

/** The terms around a site, the nearest first. */
function outerTerms({ parent }: TermSite): Term[] {
  return parent ? [parent.term, ...outerTerms(parent)] : [];
}

/** In a rule with filters, the top term joins its own condition, which comes first, to theirs. */
function isOutsideRule({ filters }: SigmaRule, site: TermSite): boolean {
  let top = site;
  while (top.parent?.parent) top = top.parent;
  return filters.length > 0 && (!top.parent || top.index > 0);
}

function isInSelection(site: TermSite): boolean {
  return outerTerms(site).some(({ kind }) => kind === 'named');
}

/** A filter's conditions are no part of the rule's file, and only the `condition` has a `not`. */
export function isTypeable(rule: SigmaRule, { change, site }: ConditionMutant): boolean {
  const { term } = site;
  if (change === 'silence') return true;
  if (isOutsideRule(rule, site)) return false;
  if (change === 'add-not') return !isInSelection(site) && keyOf(site.parent?.term) === undefined;
  if (change === 'swap') return !(term.kind === 'any' && term.key !== undefined && isInSelection(site));
  return change !== 'tighten' || !fieldsOf([term]).has('');
}

function keyOf(term: Term | undefined): string | undefined {
  return term && 'key' in term ? term.key : undefined;
}

/** The end of the sentence "No case fails if …". */
export function sigmaMutant(rule: Rule, mutant: Mutant, wording: Wording): string {
  return mutant.site ? conditionChange(mutant, wording) : correlationChange(rule, mutant);
}

function conditionChange({ change, site, replacement, value }: ConditionMutant, wording: Wording): string {
  const { term, parent } = site;
  const key = keyOf(term) ?? '';
  if (change === 'silence') return 'this rule never matches';
  if (value !== undefined && term.kind === 'predicate')
    return `${wording.value(term.field, value)} is deleted from this list`;
  if (change === 'tighten')
    return `${inBackticks(/\|(contains|startswith|endswith)\b/.exec(key)?.[1] ?? key)} is forgotten`;
  if (change === 'add-not') return `\`not\` is put before ${nameOf(term)}`;
  if (change === 'drop-not')
    return isInSelection(site) ? 'this item is turned into its opposite' : 'this `not` is deleted';
  if (change === 'bound' && term.kind === 'predicate' && replacement.kind === 'predicate') {
    return `the bound moves from ${term.values[0]} to ${replacement.values[0]}`;
  }
  if (change === 'swap') {
    const all = term.kind === 'all';
    if (isInSelection(site)) {
      if (keyOf(term) !== undefined) return '`all` is forgotten';
      return all ? 'any one of these fields is enough, as in a list' : 'the items of this list become one mapping';
    }
    if (key !== '') return `${inBackticks(key)} becomes ${inBackticks(key.replace(/^\w+/, all ? '1' : 'all'))}`;
    return all ? 'this `and` becomes `or`' : 'this `or` becomes `and`';
  }
  if (!parent) return 'this rule matches every event';
  if (!isInSelection(site)) return `${nameOf(term)} is deleted`;
  return `this ${keyOf(parent.term) === undefined ? 'item' : 'value'} is deleted`;
}

function nameOf(term: Term): string {
  if (term.kind === 'named') return `the selection ${inBackticks(term.name)}`;
  const inner = term.kind === 'not' ? term.term : term;
  const text = inner.kind === 'named' ? inner.name : keyOf(inner);
  return text === undefined ? 'this part of the condition' : inBackticks(inner === term ? text : `not ${text}`);
}

function correlationChange({ window, stages }: Rule, { change, index, logic }: WindowMutant): string {
  const stage = (at: number): string => inBackticks(stages[at]?.name ?? '');
  if (change === 'drop-group') return `${inBackticks(window?.groupBy[index]?.path ?? '')} is deleted from \`group-by\``;
  if (change === 'drop-stage')
    return `${stage(index)} is deleted from \`${window?.correlation?.seen ? 'condition' : 'rules'}\``;
  if (change === 'swap-stages') return `${stage(index)} and ${stage(index + 1)} change places`;
  if (change === 'window') {
    return `\`timespan\` changes from ${shortDuration(window?.within ?? 0n)} to ${shortDuration(logic.window?.within ?? 0n)}`;
  }
  const [was, is] = [window, logic.window].map((each) => each?.correlation?.bounds[index]);
  return `\`${was?.comparison}\` moves from ${was?.value} to ${is?.value}`;
}
