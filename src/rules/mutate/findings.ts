// Missing cases as findings: the most useful first, with the values of a long list folded into one.
import type { Code, Finding } from '../../report/finding.js';
import { pushTo } from '../../text/collections.js';
import { cite, type DetailLine } from '../../text/detail.js';
import { formatNumber, inBackticks, listed } from '../../text/words.js';
import type { Language, Wording } from '../language.js';
import type { Rule, Stage, Window } from '../rule.js';
import { placeAt, type Written } from '../term.js';
import { type MissingCase, type Mutant, subjectOf } from './mutant.js';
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

  'add-not': 'mutant/negation',
};
const RANKS = Object.keys(CODES);

/** What one finding reports. `cases` holds more than one only for a folded list. */
interface Topic {
  readonly lead: Mutant;
  readonly cases: [MissingCase, ...MissingCase[]];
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

function topicsOf(cases: readonly MissingCase[]): Topic[] {
  const topics: Topic[] = [];
  const lists = new Map<unknown, Topic['cases']>();
  for (const missing of cases) {
    if (missing.origin.change !== 'drop-value') topics.push({ lead: leadOf(missing), cases: [missing] });
    else pushTo(lists, missing.origin.site, missing);
  }
  for (const list of lists.values()) {
    if (list.length > MOST_UNFOLDED) topics.push({ lead: list[0].origin, cases: list });
    else for (const missing of list) topics.push({ lead: leadOf(missing), cases: [missing] });
  }
  return topics.sort((a, b) => rankOf(a.lead) - rankOf(b.lead));
}

/** Every missing case, in the order of the findings. The rest of each folded list comes last. */
export function byUse(cases: readonly MissingCase[]): MissingCase[] {
  const topics = topicsOf(cases);
  return [...topics.map((topic) => topic.cases[0]), ...topics.flatMap((topic) => topic.cases.slice(1))];
}

/** Warnings for the `most` that matter most. The last of them says how many were left out. */
export function missingCaseFindings(
  rule: Rule,
  missing: readonly MissingCase[],
  most: number,
  language: Language,
): Finding[] {
  const { wording, limits } = language;
  const all = topicsOf(missing);
  const topics = all.slice(0, most);
  const firsts = topics.map((topic) => topic.cases[0]);
  return newCases(rule, firsts, language).map((test, index): Finding => {
    const topic = topics[index] as Topic;
    const written = placeOfMutant(rule, topic.lead);
    const detail = othersOf(rule, topic, wording);
    if (rule.cases.length >= limits.cases) {
      detail.push(`The rule has the ${limits.cases} cases that the engine allows, so one must make room.`);
    }
    if (index === most - 1 && all.length > most) {
      detail.push(`\`rulegate mutate\` finds ${formatNumber(all.length - most)} more in this rule.`);
    }
    const [code, message] = [CODES[topic.lead.change], pointOf(rule, topic, wording)];
    const suggestion = `${wording.caseLines(test, rule).join('\n')}\n`;
    return {
      level: 'warning',
      code,
      message,
      detail,
      ...placeAt(written),
      rule: rule.id,
      part: written.part,
      suggestion,
    };
  });
}

function pointOf(rule: Rule, { lead, cases }: Topic, wording: Wording): string {
  if (lead.change === 'silence') return `No case fails if ${wording.mutant(rule, lead)}: none expects it to match.`;
  const term = lead.site && subjectOf(lead);
  if (cases.length === 1 || term?.kind !== 'predicate') {
    return `No case fails if ${wording.mutant(rule, lead)}${term?.kind === 'predicate' ? `: ${inBackticks(wording.predicate(term))}` : ''}.`;
  }
  const dropped = cases.slice(0, MOST_UNFOLDED).flatMap(({ origin }) => (origin.site ? (origin.value ?? []) : []));
  const values = dropped.map((value) => wording.value(term.field, value));
  const which = listed([...values, `${formatNumber(cases.length - values.length)} more`]);
  const share = `${formatNumber(cases.length)} of the ${formatNumber(term.values.length)} values`;
  return `No case fails if any of ${share} for ${inBackticks(term.field.path)} is deleted: ${which}. Each needs a case like this one.`;
}

/** The other survivors that the case would catch. An added `not` is left out: nearly any case catches that. */
function othersOf(rule: Rule, { lead, cases: [{ mutants }] }: Topic, wording: Wording): DetailLine[] {
  const others = mutants
    .filter((mutant) => mutant !== lead && mutant.change !== 'add-not')
    .sort((a, b) => rankOf(a) - rankOf(b));
  const lines = others
    .slice(0, MOST_OTHERS)
    .map((mutant) => [cite(placeOfMutant(rule, mutant)), `  nor if ${wording.mutant(rule, mutant)}`]);
  const more = others.length - MOST_OTHERS;
  return more > 0 ? [...lines, `… and ${formatNumber(more)} more that this case would catch`] : lines;
}

function placeOfMutant({ window, stages }: Rule, mutant: Mutant): Written {
  if (mutant.site) return subjectOf(mutant);
  const { change, index } = mutant;
  const { atLeast, within, groupBy } = (window as Window).written;
  if (change === 'drop-group') return { ...groupBy, part: `${groupBy.part}[${index}]` };
  return change === 'threshold' ? atLeast : change === 'window' ? within : (stages[index] as Stage);
}
