// One rule's mutants: which of them its cases catch, and the cases that would catch the rest.
import type { MutantCounts } from '../../report/report.js';
import type { Language } from '../language.js';
import { isAround, type OpenFlag, openFlags } from '../lint/values/pins.js';
import { liveForm } from '../live.js';
import type { Rule } from '../rule.js';
import { ExampleFinder } from '../solve/examples.js';
import { TermIds } from '../solve/term-ids.js';
import { TimelineDrafter } from '../solve/timelines.js';
import { isGroup, type Term } from '../term.js';
import { conditionMutants, isOneKey } from './conditions.js';
import { liveEvent } from './live-event.js';
import { MissingCases } from './missing-cases.js';
import {
  type ConditionMutant,
  eventsIn,
  goalsOf,
  type MissingCase,
  type Mutant,
  type Sought,
  subjectOf,
  type WindowMutant,
  type Witness,
} from './mutant.js';
import { MOST_RULE_STEPS, MutantRunner, unlessUndecidable } from './runner.js';
import { TimelineFinder } from './timelines.js';
import { windowMutants } from './windows.js';

export const MOST_MUTANTS = 100_000;
const STEPS_PER_MUTANT = 20;
/** Of a long list. */
const PINNED_VALUES = 3;

export interface Mutation extends MutantCounts {
  readonly missing: readonly MissingCase[];
  readonly steps: number;
  /** A limit was reached, so some of the undecided were never tried. */
  readonly cutShort: boolean;
}

/** The rule's own cases must pass. A mutant that no live event could tell from the rule is in no count. */
export function mutate(rule: Rule, language: Language): Mutation {
  const { timelines, limits } = language;
  const runner = new MutantRunner(rule, MOST_RULE_STEPS);
  const { budget } = runner;
  const events = new ExampleFinder([rule], language, new TermIds(), budget, language.caseFields(rule).values());
  const played = timelines && rule.window ? new TimelineFinder(runner, rule.window, events) : undefined;
  const missing = new MissingCases(runner);
  const leftOut = new Set<number>();

  const fateOf = (mutant: Mutant, needsCase: boolean): Exclude<keyof MutantCounts, 'flagged'> | 'same' => {
    if (budget.left < 0) return 'undecided';
    if (runner.catches(mutant)) return 'caught';
    if (!needsCase) return 'unpinned';
    if (missing.absorb(mutant)) return 'survived';
    let witness = mutant.site ? findWitness(runner, events, mutant, missing.last) : 'none';
    if (!mutant.site && rule.kind === 'correlation') witness = findTimeline(runner, events, mutant);
    // A change to one stage that another stage hides from a single event still shows in a timeline.
    else if (witness === 'none' && played && (!mutant.site || rule.kind === 'sequence')) witness = played.find(mutant);
    if (typeof witness === 'string') return witness === 'none' ? 'same' : 'undecided';
    const flag = flagInTheWay(rule, mutant, witness);
    if (flag) {
      leftOut.add(flag.at);
      return 'survived';
    }
    missing.open(mutant, witness);
    if (mutant.change === 'silence' && witness.kind === 'event') events.prefer(witness.event);
    return 'survived';
  };

  const { mutants, total } = conditionMutants(
    rule,
    MOST_MUTANTS,
    (mutant) => language.mutants?.isTypeable(rule, mutant) ?? true,
  );
  const counts = { caught: 0, survived: 0, undecided: total - mutants.length, unpinned: 0, same: 0 };
  const tried = new Map<Term | undefined, number>();
  for (const mutant of [...mutants, ...(timelines ? windowMutants(rule, limits) : [])]) {
    const list = longListOf(mutant, language.mutants?.longList);
    const before = tried.get(list) ?? 0;
    const fate = unlessUndecidable(() => fateOf(mutant, before < PINNED_VALUES)) ?? 'undecided';
    if (list && fate !== 'same') tried.set(list, before + 1);
    counts[fate] += 1;
  }
  const { caught, survived, undecided, unpinned } = counts;
  const cutShort = undecided > 0 && (budget.left < 0 || total > mutants.length);
  return {
    caught,
    survived,
    undecided,
    unpinned,
    flagged: leftOut.size,
    cutShort,
    missing: missing.fewest(),
    steps: runner.spent + STEPS_PER_MUTANT * total,
  };
}

/** The flagged value that the case would pin, or that the mutant is about. */
function flagInTheWay(rule: Rule, mutant: Mutant, witness: Witness): OpenFlag | undefined {
  const subject = mutant.site && subjectOf(mutant);
  return openFlags(rule).find(
    (flag) =>
      (flag.term === subject && flag.term.values.length === 1) ||
      eventsIn(witness).some((event) => isAround(flag, event)),
  );
}

/** The list that the mutant deletes a value of, if that has more than `most`. */
function longListOf({ change, site }: Mutant, most = Infinity): Term | undefined {
  if (!site) return undefined;
  if (change === 'drop-value' && site.term.kind === 'predicate')
    return site.term.values.length > most ? site.term : undefined;
  const outer = change === 'drop' ? site.parent?.term : undefined;
  return outer && isGroup(outer) && isOneKey(outer) && outer.terms.length > most ? outer : undefined;
}

/** One on which the correlation barely fires and the mutant does not, or the reverse. */
function findTimeline(runner: MutantRunner, events: ExampleFinder, mutant: WindowMutant): Sought<Witness> {
  const drafter = new TimelineDrafter(events, runner.budget);
  const versions = [runner.rule, mutant.logic];
  for (const logic of versions) {
    for (const bursts of drafter.timelines(logic, versions)) {
      const witness = runner.timelineWitness(bursts);
      if (runner.tellsApart(witness, mutant)) return witness;
    }
  }
  return 'unsure';
}

function findWitness(
  runner: MutantRunner,
  events: ExampleFinder,
  mutant: ConditionMutant,
  previous?: MissingCase,
): Sought<Witness> {
  const { site, differs } = mutant;
  // Down a long list, the case for one value nearly always serves for the next.
  const inList = mutant.change === 'drop-value' && previous?.origin.site === site;
  if (inList && previous.witness.kind === 'event' && differs.kind === 'predicate') {
    const [value = ''] = differs.values;
    if (liveForm(differs.field, value) !== value) return 'none';
    const witness = runner.eventWitness({ ...previous.witness.event, [differs.field.path]: value });
    if (runner.tellsApart(witness, mutant)) return witness;
  }

  const goals = goalsOf(runner.rule, mutant);
  for (const [stage, { term }] of runner.rule.stages.entries())
    if (stage !== site.stage) goals.push({ term, wanted: false });
  const event = liveEvent(events, goals);
  if (typeof event === 'string') return event;
  const witness = runner.eventWitness(event);
  return runner.tellsApart(witness, mutant) ? witness : 'unsure';
}

/** Several times what an ordinary rule takes, so that no catalogue is refused for its number of rules alone. */
const STEPS_PER_RULE = 20_000;

/** The work that one run may do on all its rules together. It is checked between rules, so the last rule may go over it. */
export class RunBudget {
  constructor(private left: number) {}

  get spent(): boolean {
    return this.left < 0;
  }

  charge(stepsOfRule: number): void {
    this.left -= stepsOfRule - STEPS_PER_RULE;
  }
}
