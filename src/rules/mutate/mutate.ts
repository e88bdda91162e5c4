// One rule's mutants: which of them its cases catch, and the cases that would catch the rest.
import type { MutantCounts } from '../../report/report.js';
import type { Contract } from '../contract/contract.js';
import { liveForm } from '../contract/live.js';
import type { Engine } from '../judge/judge.js';
import { MOST_CASES } from '../read/case.js';
import type { Rule } from '../rule.js';
import { conditionMutants } from './conditions.js';
import { EventFinder, type Sought } from './events.js';
import { type ConditionMutant, type Gap, goalsOf, type Mutant, type Probe } from './mutant.js';
import { TimelineFinder } from './timelines.js';
import { Trial } from './trial.js';
import { windowMutants } from './windows.js';

/** A step is about one condition asked of one event. */
export const MOST_RULE_STEPS = 10_000_000;

export interface Setup {
  readonly contract: Contract;
  readonly timelines: boolean;
  readonly engine: Engine;
}

export interface Mutation extends MutantCounts {
  readonly gaps: readonly Gap[];
  /** Above `MOST_RULE_STEPS` when the work was cut short. */
  readonly steps: number;
}

/** The rule's own cases must pass. A mutant that no live event could tell from the rule is in no count. */
export function mutate(rule: Rule, { contract, timelines, engine }: Setup): Mutation {
  const budget = { left: MOST_RULE_STEPS };
  const trial = new Trial(rule, engine, budget);
  const counts = { caught: 0, survived: 0, undecided: 0 };
  const uncaught: Mutant[] = [];
  for (const mutant of [...conditionMutants(rule), ...(timelines ? windowMutants(rule) : [])]) {
    if (budget.left < 0) counts.undecided += 1;
    else if (trial.catches(mutant)) counts.caught += 1;
    else uncaught.push(mutant);
  }

  const events = new EventFinder(trial, contract);
  const played = timelines && rule.window ? new TimelineFinder(trial, rule.window, events, contract) : undefined;
  const gaps: Gap[] = [];
  const prove = (mutant: Mutant): Sought<Probe> => {
    const found = mutant.site ? eventProof(trial, events, mutant, gaps.at(-1)) : 'none';
    // A change to one stage that another stage hides from a single event still shows in a timeline.
    return found === 'none' && played && (!mutant.site || rule.kind === 'sequence') ? played.find(mutant) : found;
  };
  for (const mutant of uncaught) {
    const known = budget.left < 0 ? undefined : gapThatCatches(trial, gaps, [mutant]);
    const probe = known?.probe ?? (budget.left < 0 ? 'unsure' : prove(mutant));
    if (probe === 'unsure') counts.undecided += 1;
    if (typeof probe === 'string') continue;
    counts.survived += 1;
    if (known) known.mutants.push(mutant);
    else gaps.push({ probe, origin: mutant, mutants: [mutant] });
    if (!known && mutant.change === 'silence' && probe.kind === 'event') events.starts.unshift(probe.event);
  }
  return { ...counts, gaps: merged(trial, gaps), steps: MOST_RULE_STEPS - budget.left };
}

/** Looks at no more gaps than a rule can have cases. */
function gapThatCatches(trial: Trial, gaps: readonly Gap[], mutants: readonly Mutant[], from = 0): Gap | undefined {
  for (let index = from; index < gaps.length && index < MOST_CASES; index += 1) {
    const gap = gaps[index] as Gap;
    let caught = 0;
    while (caught < mutants.length && trial.tellsApart(gap.probe, mutants[caught] as Mutant)) caught += 1;
    if (caught === mutants.length) return gap;
  }
  return undefined;
}

/** Leaves out each case whose work a later one does. The plain match of a rule that has none always stays. */
function merged(trial: Trial, gaps: readonly Gap[]): Gap[] {
  return gaps.filter(({ origin, mutants }, index) => {
    const spare = origin.change !== 'silence' && trial.budget.left >= 0;
    const later = spare ? gapThatCatches(trial, gaps, mutants, index + 1) : undefined;
    for (const mutant of later ? mutants : []) later?.mutants.push(mutant);
    return !later;
  });
}

function eventProof(trial: Trial, events: EventFinder, mutant: ConditionMutant, previous?: Gap): Sought<Probe> {
  const { site, differs } = mutant;
  // Down a long list, the case for one value nearly always serves for the next.
  const inList = mutant.change === 'drop-value' && previous?.origin.site === site;
  if (inList && previous.probe.kind === 'event' && differs.kind === 'predicate') {
    const [value = ''] = differs.values;
    if (liveForm(differs.field, value) !== value) return 'none';
    const probe = trial.eventProbe({ ...previous.probe.event, [differs.field.path]: value });
    if (trial.tellsApart(probe, mutant)) return probe;
  }

  const goals = goalsOf(mutant);
  for (const [stage, { term }] of trial.rule.stages.entries())
    if (stage !== site.stage) goals.push({ term, wanted: false });
  const event = events.nearest(goals);
  if (typeof event === 'string') return event;
  const probe = trial.eventProbe(event);
  return trial.tellsApart(probe, mutant) ? probe : 'unsure';
}
