// The edits between two versions of a rule's logic: to its conditions, its stages and its window.
import { shortDuration } from '../../text/duration.js';
import { visible } from '../../text/words.js';
import type { Field } from '../field.js';
import type { Correlation, Logic, Stage, Window } from '../rule.js';
import type { TermIds } from '../solve/term-ids.js';
import { windowsIn } from '../solve/timelines.js';
import { group, isGroup, type Term, type Written } from '../term.js';
import { demandText } from '../windows/measure-text.js';
import type { ConditionDiff, ConditionEdit, Version } from './edits.js';

/** Which way an edit goes: events that the rule no longer fires on, or ones that it newly does. */
export type Direction = 'lost' | 'gained';
export const DIRECTIONS = ['lost', 'gained'] as const;

export interface WindowEdit {
  readonly change: 'threshold' | 'window' | 'grouping' | 'stages';
  readonly place: Written;
  /** Such as `threshold 20 → 30`. */
  readonly text: string;
  /** The only way that it can go, in a rule where more events never mean fewer detections. */
  readonly only?: Direction;
}

export type RuleEdit = ConditionEdit | WindowEdit;
export type Made = (edit: RuleEdit) => boolean;

export class LogicDiff {
  /** Gives the logic with just some of the edits made. */
  readonly version: (made: Made) => Logic;
  readonly windowEdits: WindowEdit[] = [];
  /** Each condition that has edits, with those that were first met in it. */
  readonly conditions: { readonly version: Version; readonly edits: readonly ConditionEdit[] }[] = [];
  readonly #chained = new Map<Logic, (made: Made) => Logic>();

  constructor(
    old: Logic,
    rule: Logic,
    readonly diff: ConditionDiff,
    private readonly ids: TermIds,
  ) {
    this.version = this.#between(old, rule);
  }

  /** `name` is that of a correlation which the rule rests on. */
  #between(old: Logic, rule: Logic, name?: string): (made: Made) => Logic {
    const [was, is] = [old.window, rule.window];
    const note = (change: WindowEdit['change'], place: Written, only?: Direction): WindowEdit => {
      const [before, after] = [old, rule].map((logic) => aspectText(change, logic));
      const whose = name === undefined ? '' : `${visible(name)}: `;
      this.windowEdits.push({
        change,
        place,
        only,
        text: `${whose}${change === 'stages' && rule.kind !== 'sequence' ? 'fires on' : change} ${before} → ${after}`,
      });
      return this.windowEdits.at(-1) as WindowEdit;
    };
    const earlier = this.#earlierStages(old, rule);
    const kept = earlier.every((stage, index) => stage && (!hasOrder(rule) || stage === old.stages[index]));
    if (old.kind !== rule.kind || old.stages.length !== rule.stages.length || !kept || chainsDiffer(earlier, rule)) {
      // The conditions of the stages that remain are still compared, but only the whole change can be made or left out.
      const edit = note('stages', is?.written.atLeast ?? (rule.stages[0] as Stage));
      rule.stages.forEach((stage, index) => this.#stage(earlier[index], stage));
      return (made) => (made(edit) ? rule : old);
    }
    const stages = rule.stages.map((stage, index) => this.#stage(earlier[index], stage));
    if (!was || !is) return (made) => ({ ...rule, stages: stages.map((stage) => stage(made)) });

    const [wasBy, isBy] = [groupingOf(old, earlier as Stage[]), groupingOf(rule, rule.stages)];
    const finer = wasBy.every((key) => isBy.includes(key));
    const coarser = isBy.every((key) => wasBy.includes(key));
    const threshold =
      demandOf(was) !== demandOf(is) && note('threshold', is.written.atLeast, thresholdDirection(was, is));
    const within =
      was.within !== is.within && note('window', is.written.within, is.within < was.within ? 'lost' : 'gained');
    const grouping =
      !(finer && coarser) && note('grouping', is.written.groupBy, finer ? 'lost' : coarser ? 'gained' : undefined);
    return (made) => {
      const side = (edit: WindowEdit | false): Window => (!edit || made(edit) ? is : was);
      const { atLeast, correlation } = side(threshold);
      const window = { ...is, atLeast, correlation, within: side(within).within, groupBy: side(grouping).groupBy };
      const aliasesOf = (index: number): Stage['aliases'] =>
        (side(grouping) === is ? rule.stages : earlier)[index]?.aliases;
      return { ...rule, window, stages: stages.map((stage, index) => ({ ...stage(made), aliases: aliasesOf(index) })) };
    };
  }

  /** For each stage, the old one of its name, or else the one in its place if that has lost its name. */
  #earlierStages({ stages: olds }: Logic, { stages }: Logic): (Stage | undefined)[] {
    const free = new Set(olds.filter((old) => !stages.some(({ name }) => name === old.name)));
    return stages.map(({ name, term }, index) => {
      const same =
        olds.find((old) => old.name === name) ?? [...free].find((old) => this.ids.of(old.term) === this.ids.of(term));
      const earlier =
        same ?? (olds.length === stages.length && free.has(olds[index] as Stage) ? olds[index] : undefined);
      free.delete(earlier as Stage);
      return earlier;
    });
  }

  #stage(old: Stage | undefined, stage: Stage): (made: Made) => Stage {
    const [below, above] = [old?.refersTo, stage.refersTo];
    if (below?.window && above?.window) {
      const version = this.#chained.get(above) ?? this.#between(below, above, stage.name);
      this.#chained.set(above, version);
      return (made) => {
        const refersTo = version(made);
        return { ...stage, refersTo, term: group('any', ...refersTo.stages.map(({ term }) => term)) };
      };
    }
    if (!old) return () => stage;
    const known = this.diff.edits.length;
    const version = this.diff.between(old.term, stage.term);
    if (this.ids.of(old.term) !== this.ids.of(stage.term))
      this.conditions.push({ version, edits: this.diff.edits.slice(known) });
    return (made) => ({ ...stage, term: version(made) });
  }
}

function aspectText(aspect: WindowEdit['change'], { kind, window, stages }: Logic): string {
  if (!window) return 'every event';
  const { atLeast, within, groupBy, correlation } = window;
  const names = (items: readonly string[]): string => `[${items.map(visible).join(', ')}]`;
  if (aspect === 'window') return shortDuration(within);
  if (aspect === 'threshold') return correlation ? demandText(correlation) : String(atLeast);
  if (aspect === 'stages')
    return kind === 'count'
      ? `${atLeast} events within ${shortDuration(within)}`
      : names(stages.map(({ name }) => name));
  const fieldsFor = ({ path }: Field): Set<string> =>
    new Set(stages.map(({ aliases }) => aliases?.get(path)?.path ?? path));
  return names(groupBy.map((field) => [...fieldsFor(field)].join(' or ')));
}

function hasOrder({ kind, window }: Logic): boolean {
  return kind === 'sequence' || window?.correlation?.measure === 'ordered' || window?.correlation?.seen !== undefined;
}

function chainsDiffer(earlier: readonly (Stage | undefined)[], { stages }: Logic): boolean {
  return stages.some(({ refersTo }, index) => !refersTo?.window !== !earlier[index]?.refersTo?.window);
}

function groupingOf({ window }: Logic, stages: readonly Stage[]): string[] {
  return (window?.groupBy ?? []).map((field) =>
    JSON.stringify(stages.map(({ aliases }) => (aliases?.get(field.path) ?? field).path)),
  );
}

function demandOf({ atLeast, correlation }: Window): string {
  if (!correlation) return String(atLeast);
  const { measure, fields, percentile = 50, bounds, seen } = correlation;
  return JSON.stringify([
    measure,
    fields.map(({ path }) => path).sort(),
    percentile,
    leastOf(correlation) ?? bounds,
    seen && spelling(seen),
  ]);
}

/** The least count that fires, for a correlation that counts and that any greater count fires too. */
function leastOf({ measure, bounds: [bound, ...others], seen }: Correlation): number | undefined {
  if (!bound || others.length > 0 || seen || !['events', 'values', 'rules', 'ordered'].includes(measure))
    return undefined;
  return bound.comparison === 'gte'
    ? Math.ceil(bound.value)
    : bound.comparison === 'gt'
      ? Math.floor(bound.value) + 1
      : undefined;
}

function thresholdDirection(was: Window, is: Window): Direction | undefined {
  const [before, after] = [was, is].map(({ atLeast, correlation }) => (correlation ? leastOf(correlation) : atLeast));
  const measured = ({ correlation }: Window): string =>
    JSON.stringify([correlation?.measure, correlation?.fields.map(({ path }) => path)]);
  if (before === undefined || after === undefined || measured(was) !== measured(is)) return undefined;
  return after > before ? 'lost' : 'gained';
}

/** Whether an event that fires the rule still does when more events come before it. A sequence fires only once on them. */
export function isMonotonic({ kind, window, stages }: Logic): boolean {
  const counts = window?.correlation ? leastOf(window.correlation) !== undefined : kind !== 'sequence';
  return counts && stages.every(({ refersTo }) => !refersTo?.window);
}

/** Differs for two rules whose conditions or windows are written differently in any way but layout. */
export function logicSpelling(logic: Logic): string {
  const windows = windowsIn(logic).map((window) =>
    [
      window.within,
      demandOf(window),
      JSON.stringify(window.correlation?.bounds),
      window.groupBy.map(({ path }) => path),
    ].join(),
  );
  return [
    logic.kind,
    ...windows,
    ...groupingOf(logic, logic.stages),
    ...logic.stages.map(({ term }) => spelling(term)),
  ].join('\n');
}

function spelling(term: Term): string {
  if (term.kind === 'predicate') return JSON.stringify([term.key ?? term.field.path, term.operator, term.values]);
  if (isGroup(term)) return `${term.key ?? term.kind}(${term.terms.map(spelling).join()})`;
  return `${term.kind === 'named' ? JSON.stringify(term.name) : 'not'}(${spelling(term.term)})`;
}
