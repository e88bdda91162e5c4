// One rule's change, told to a reviewer: its edits, its effect, and a finding for each edit that no case shows.
import type { Finding } from '../../report/finding.js';
import type { BehaviourExample, RuleChange } from '../../report/report.js';
import { cite, type DetailLine } from '../../text/detail.js';
import { shortDuration } from '../../text/duration.js';
import { counted, inBackticks } from '../../text/words.js';
import type { Language, Wording } from '../language.js';
import { isAround, meets, type OpenFlag, openFlags } from '../lint/values/pins.js';
import { eventsIn, type NewCase, type Witness } from '../mutate/mutant.js';
import { eventName, uniqueNames } from '../mutate/names.js';
import type { Burst, Rule, Stage } from '../rule.js';
import type { Budget } from '../solve/demands.js';
import { TermIds } from '../solve/term-ids.js';
import { placeAt, predicatesOf, type Term } from '../term.js';
import { BehaviourJudge } from './behaviour.js';
import { editText } from './edit-text.js';
import { ConditionDiff } from './edits.js';
import { LogicDiff, logicSpelling, type RuleEdit } from './versions.js';

export interface ChangeContext {
  readonly language: Language;
  /** For all the rules of a run. Once it is spent, the answers are "not known". */
  readonly budget: Budget;
  /** What to write after `--base`. */
  readonly baseName: string;
}

export interface LogicChange {
  readonly what: readonly string[];
  readonly behaviour: NonNullable<RuleChange['behaviour']>;
  readonly findings: readonly Finding[];
  /** The cases that would show the change. */
  readonly cases: readonly NewCase[];
  /** The new version's terms that were edited, or that lost an item. */
  readonly edited: readonly Term[];
}

export const RUN_STEPS = 30_000_000;
const RULE_STEPS = 2_000_000;
/** Several times what an ordinary change takes, so that no pull request runs out for its number of rules alone. */
const FREE_STEPS = 20_000;
const MOST_EDITS_SHOWN = 10;

const WORDS = {
  lost: {
    code: 'change/narrowed',
    sure: 'This change stops the rule from firing on events that it caught, and no case says that this is meant.',
    unsure: 'It is not known whether this change stops the rule from firing on events that it caught.',
    unreal: 'it stops matching only values that production never carries',
  },
  gained: {
    code: 'change/widened',
    sure: 'This change makes the rule fire on events that it did not, and no case says that this is meant.',
    unsure: 'It is not known whether this change makes the rule fire on events that it did not.',
    unreal: 'it starts matching only values that production never carries',
  },
} as const;

/** Whether the conditions or the window are written differently, if only in their order or their names. */
export function isRewritten(old: Rule, rule: Rule): boolean {
  return old.logicText !== rule.logicText || logicSpelling(old) !== logicSpelling(rule);
}

export function logicChange(old: Rule, rule: Rule, { language, budget: whole, baseName }: ChangeContext): LogicChange {
  const { wording } = language;
  const ids = new TermIds();
  const diff = new LogicDiff(old, rule, new ConditionDiff(ids), ids);
  const allowed = Math.min(RULE_STEPS, Math.max(0, whole.left) + FREE_STEPS);
  const budget = { left: allowed };
  const { lost, gained, proved, unreal, unshown } = new BehaviourJudge(old, rule, diff, ids, language, budget).judge();
  whole.left -= Math.max(0, allowed - budget.left - FREE_STEPS);

  const textOf = (edit: RuleEdit): string => ('text' in edit ? edit.text : editText(edit, wording));
  const { edits, renamed } = diff.diff;
  const all = [...edits, ...diff.windowEdits];
  const what = [
    ...all.map(textOf),
    ...[...renamed].map(([was, is]) => `${inBackticks(was)} renamed to ${inBackticks(is)}`),
    ...(all.length + renamed.size === 0 ? ['conditions reordered or regrouped'] : []),
    ...unreal.map((direction) => WORDS[direction].unreal),
  ];

  const cases = new Map<Witness, NewCase>();
  const nameOnce = uniqueNames(rule, language);
  const goneFlags = flagsGone(old, rule);
  const doubts = unshown.filter(({ witness }) => !witness);
  const findings = unshown
    .filter((each) => each.witness || doubts.find(({ edits: [first] }) => first === each.edits[0]) === each)
    .map(({ edits: shown, direction, witness }): Finding => {
      const { code, sure, unsure } = WORDS[direction];
      const place = shown[0]?.place ?? (rule.stages[0] as Stage);
      const detail: DetailLine[] = shown
        .slice(0, MOST_EDITS_SHOWN)
        .map((edit) => [cite(edit.place), `  ${textOf(edit)}`]);
      const about = { ...placeAt(place), rule: rule.id, part: place.part || undefined };
      if (!witness) {
        detail.push(
          'The search found no such event, and could not rule one out. If you know of one, add it as a case.',
        );
        return { level: 'warning', code, message: unsure, detail, ...about };
      }
      const blocks =
        direction === 'lost' &&
        rule.active &&
        !obstacleTo(rule, witness, language) &&
        rule.cases.some((own) => own.kind === 'event' || !own.sample);
      const events = eventsIn(witness);
      const mended = direction === 'lost' && goneFlags.find((flag) => events.some((event) => meets(flag, event)));
      const flag = openFlags(rule).find((one) => events.some((event) => isAround(one, event)));
      if (mended) {
        const value = wording.value(mended.term.field, mended.value);
        detail.push(`The events that were found hold ${value}, which was suspect, so no case is drafted.`);
        return { level: 'warning', code, message: sure, detail, ...about };
      }
      if (flag) {
        detail.push([
          cite({ file: flag.term.file, at: flag.at }),
          `  no case is drafted around this value. Mend it first, or ignore its \`${flag.code}\`.`,
        ]);
        return { level: blocks ? 'error' : 'warning', code, message: sure, detail, ...about };
      }
      const test = cases.get(witness) ?? { name: nameOnce(nameOf(rule, shown[0], witness, wording)), witness };
      const obstacle = obstacleTo(rule, witness, language);
      if (!obstacle) cases.set(witness, test);
      detail.push(
        obstacle ??
          `If that is meant, add the case below: ${inBackticks(`rulegate mutate --base ${baseName} --write`)}.`,
      );
      const suggestion = `${wording.caseLines(test, rule).join('\n')}\n`;
      return { level: blocks ? 'error' : 'warning', code, message: sure, detail, ...about, suggestion };
    });
  const behaviour = { gained: gained.map(exampleOf), lost: lost.map(exampleOf), proved };
  const edited = edits.flatMap(({ after, place }) => after ?? ('kind' in place ? (place as Term) : []));
  return { what, behaviour, findings, cases: [...cases.values()], edited };
}

/** The flagged values of the old version that the new one no longer has. */
function flagsGone(old: Rule, { stages }: Rule): OpenFlag[] {
  return openFlags(old).filter(({ term, value }) =>
    stages
      .flatMap((stage) => predicatesOf(stage.term))
      .every(({ field, values }) => field.path !== term.field.path || !values.includes(value)),
  );
}

/** Why the rule cannot be given the case, if it cannot. */
function obstacleTo(rule: Rule, witness: Witness, { timelines, limits }: Language): string | undefined {
  if (witness.kind === 'timeline' && !timelines)
    return 'Only a timeline can show this, and such a case needs the setting `timelines: true`.';
  return rule.cases.length < limits.cases
    ? undefined
    : `The rule has the ${limits.cases} cases that the engine allows, so one must make room.`;
}

function nameOf(rule: Rule, edit: RuleEdit | undefined, witness: Witness, wording: Wording): string {
  if (witness.kind === 'event') {
    const condition = edit && 'excludes' in edit ? edit : undefined;
    let subject = condition?.after ?? condition?.before ?? (rule.stages[0] as Stage).term;
    let excludes = condition?.excludes ?? false;
    for (; subject.kind === 'named' || subject.kind === 'not'; subject = subject.term)
      excludes ||= subject.kind === 'not';
    return eventName(rule, { subject, excludes }, witness.event, wording);
  }
  const { bursts, firesOn } = witness;
  const total = bursts.reduce((sum, { repeat }) => sum + repeat, 0);
  const { time, repeat, every } = bursts.at(-1) as Burst;
  const verb = firesOn.length > 0 ? (total === 1 ? 'fires' : 'fire') : total === 1 ? 'does not fire' : 'do not fire';
  const how: Partial<Record<RuleEdit['change'], string>> = {
    window: ` over ${shortDuration(time + BigInt(repeat - 1) * every)}`,
    grouping: ' of different groups',
    stages: rule.stages.length > 1 ? ' in this order' : '',
    threshold: '',
  };
  return `${counted(total, 'event')}${(edit && how[edit.change]) ?? ' of this kind'} ${verb}`;
}

/** As the library's `decide` and `play` take it. */
function exampleOf(witness: Witness): BehaviourExample {
  if (witness.kind === 'event') return witness.event;
  return witness.bursts.flatMap(({ event, time, repeat, every }) =>
    Array.from({ length: repeat }, (_, index) => ({ at: shortDuration(time + BigInt(index) * every), event })),
  );
}
