// Gaps as findings: the most useful first, with the values of a long list folded into one.
import type { Code, Finding } from '../../report/finding.js';
import { formatNumber, listed, inBackticks } from '../../text/words.js';
import { shortDuration } from '../../text/duration.js';
import { shownPredicate, shownValue } from '../cases/explain.js';
import { MOST_CASES } from '../../seagull/read/case.js';
import type { Rule, Term } from '../rule.js';
import { caseLines } from '../../seagull/write/case-text.js';
import { type ConditionMutant, type MissingCase, type Mutant, subjectOf, type WindowMutant } from './mutant.js';
import { newCases } from './names.js';

/** A list with more unpinned values than this gets one finding for them all. */
const MOST_UNFOLDED = 3;
const MOST_OTHERS = 3;

/** From the change that matters most to the one that matters least. */
const CODES: Readonly<Record<Mutant['change'], Code>> = {
  silence: 'mutant/never-matches',
  drop: 'mutant/condition-deleted',
  'drop-value': 'mutant/value-deleted',
  threshold: 'mutant/threshold',
  window: 'mutant/window',
  'drop-group': 'mutant/group',
  'drop-stage': 'mutant/stage',
  'swap-stages': 'mutant/stage',
  'drop-not': 'mutant/negation',
  swap: 'mutant/all-any',
  bound: 'mutant/bound',
  tighten: 'mutant/operator',
  loosen: 'mutant/operator',
  'add-not': 'mutant/negation',
};
const RANKS = Object.keys(CODES);

/** What one finding reports. `gaps` holds more than one only for a folded list. */
interface Topic {
  readonly lead: Mutant;
  readonly gaps: [MissingCase, ...MissingCase[]];
}

function rankOf({ change }: Mutant): number {
  return RANKS.indexOf(change);
}

/** Of the survivors at the condition that the case was made for, the one that matters most. */
function leadOf({ origin, mutants }: MissingCase): Mutant {
  const subject = origin.site && subjectOf(origin);
  let lead = origin;
  for (const mutant of mutants) {
    if (rankOf(mutant) < rankOf(lead) && (mutant.site && subjectOf(mutant)) === subject) lead = mutant;
  }
  return lead;
}

function topicsOf(gaps: readonly MissingCase[]): Topic[] {
  const topics: Topic[] = [];
  const lists = new Map<unknown, [MissingCase, ...MissingCase[]]>();
  for (const gap of gaps) {
    if (gap.origin.change !== 'drop-value') topics.push({ lead: leadOf(gap), gaps: [gap] });
    else if (!lists.get(gap.origin.site)?.push(gap)) lists.set(gap.origin.site, [gap]);
  }
  for (const list of lists.values()) {
    if (list.length > MOST_UNFOLDED) topics.push({ lead: list[0].origin, gaps: list });
    else for (const gap of list) topics.push({ lead: leadOf(gap), gaps: [gap] });
  }
  return topics.sort((a, b) => rankOf(a.lead) - rankOf(b.lead));
}

/** Every gap, in the order of the findings. The rest of each folded list comes last. */
export function byUse(gaps: readonly MissingCase[]): MissingCase[] {
  const topics = topicsOf(gaps);
  return [...topics.map((topic) => topic.gaps[0]), ...topics.flatMap((topic) => topic.gaps.slice(1))];
}

/** Warnings for the `most` that matter most. The last of them says how many were left out. */
export function gapFindings(rule: Rule, gaps: readonly MissingCase[], most: number): Finding[] {
  const all = topicsOf(gaps);
  const topics = all.slice(0, most);
  const cases = newCases(
    rule,
    topics.map((topic) => topic.gaps[0]),
  );
  return cases.map((test, index): Finding => {
    const topic = topics[index] as Topic;
    const { at, part } = placeOf(rule, topic.lead);
    const lines = [pointOf(rule, topic), ...othersOf(rule, topic)];
    if (rule.cases.length >= MOST_CASES)
      lines.push(`The rule has the ${MOST_CASES} cases that the engine allows, so one must make room.`);
    if (index === most - 1 && all.length > most) {
      lines.push(`\`rulegate mutate\` finds ${formatNumber(all.length - most)} more in this rule.`);
    }
    const { file, line, column } = rule.file.place(at);
    const [message, suggestion] = [lines.join('\n'), `${caseLines(test).join('\n')}\n`];
    return {
      level: 'warning',
      code: CODES[topic.lead.change],
      message,
      file,
      line,
      column,
      rule: rule.id,
      part,
      suggestion,
    };
  });
}

function pointOf(rule: Rule, { lead, gaps }: Topic): string {
  if (lead.change === 'silence') return `No case fails if ${changeOf(rule, lead)}: none expects it to match.`;
  const term = lead.site && subjectOf(lead);
  if (gaps.length === 1 || term?.kind !== 'predicate') {
    return `No case fails if ${changeOf(rule, lead)}${term?.kind === 'predicate' ? `: ${inBackticks(shownPredicate(term))}` : ''}.`;
  }
  const values = gaps.slice(0, MOST_UNFOLDED).map(({ origin }) => (origin.site ? droppedValue(origin) : ''));
  const which = listed([...values, `${formatNumber(gaps.length - values.length)} more`]);
  const share = `${formatNumber(gaps.length)} of the ${formatNumber(term.values.length)} values`;
  return `No case fails if any of ${share} for ${inBackticks(term.field.path)} is deleted: ${which}. Each needs a case like this one.`;
}

/** A `not` that nobody would miss adds nothing to a finding about something else. */
function othersOf(rule: Rule, { lead, gaps: [{ mutants }] }: Topic): string[] {
  if (mutants.length === 1) return [];
  const others = mutants
    .filter((mutant) => mutant !== lead && mutant.change !== 'add-not')
    .sort((a, b) => rankOf(a) - rankOf(b));
  const lines = others.slice(0, MOST_OTHERS).map((mutant) => {
    return `line ${rule.file.line(placeOf(rule, mutant).at)}  nor if ${changeOf(rule, mutant)}`;
  });
  return others.length > MOST_OTHERS
    ? [...lines, `… and ${formatNumber(others.length - MOST_OTHERS)} more that this case would catch`]
    : lines;
}

function placeOf(rule: Rule, mutant: Mutant): Pick<Term, 'at' | 'part'> {
  if (mutant.site) return subjectOf(mutant);
  const { change, index } = mutant;
  const { at } = rule.window ?? {};
  if (change === 'threshold') return { at: at?.atLeast ?? 0, part: 'count.at_least' };
  if (change === 'window') return { at: at?.within ?? 0, part: `${rule.kind}.within` };
  if (change === 'drop-group') return { at: at?.groupBy ?? 0, part: `${rule.kind}.group_by[${index}]` };
  return { at: rule.stages[index]?.at ?? 0, part: `sequence.stages[${index}]` };
}

function changeOf(rule: Rule, mutant: Mutant): string {
  return mutant.site ? conditionChange(rule, mutant) : windowChange(rule, mutant);
}

function droppedValue({ differs }: ConditionMutant): string {
  return differs.kind === 'predicate' ? shownValue(differs.field, differs.values[0] ?? '') : '';
}

function conditionChange(rule: Rule, mutant: ConditionMutant): string {
  const { change, site, replacement } = mutant;
  const { term, negated, parent } = site;
  if (change === 'silence') return `this ${rule.kind === 'sequence' ? 'stage' : 'rule'} never matches`;
  if (change === 'drop-value') return `${droppedValue(mutant)} is deleted from this list`;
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
