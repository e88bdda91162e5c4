// One rule's mutants: which of them its cases catch, and the cases that would catch the rest.
import type { MutantCounts } from '../../report/report.js';
import type { Contract } from '../../seagull/contract/contract.js';
import { liveForm } from '../live.js';
import type { EngineLimits } from '../cases/run.js';
import type { Rule } from '../rule.js';
import { conditionMutants } from './conditions.js';
import { EventFinder, type Sought } from './events.js';
import { MissingCases } from './missing-cases.js';
import { type ConditionMutant, type MissingCase, goalsOf, type Mutant, type Witness } from './mutant.js';
import { TimelineFinder } from './timelines.js';
import { MutantRunner } from './runner.js';
import { windowMutants } from './windows.js';

/** A step is about one condition asked of one event. */
export const MOST_RULE_STEPS = 20_000_000;
export const MOST_MUTANTS = 100_000;
const STEPS_PER_MUTANT = 20;

export interface Setup {
  readonly contract: Contract;
  readonly timelines: boolean;
  readonly engine: EngineLimits;
}

export interface Mutation extends MutantCounts {
  readonly gaps: readonly MissingCase[];
  readonly steps: number;
  /** A limit was reached, so some of the undecided were never tried. */
  readonly cutShort: boolean;
}

/** The rule's own cases must pass. A mutant that no live event could tell from the rule is in no count. */
export function mutate(rule: Rule, { contract, timelines, engine }: Setup): Mutation {
  const trial = new MutantRunner(rule, engine, MOST_RULE_STEPS);
  const { budget } = trial;
  const events = new EventFinder(trial, contract);
  const played = timelines && rule.window ? new TimelineFinder(trial, rule.window, events, contract) : undefined;
  const gaps = new MissingCases(trial);

  const fateOf = (mutant: Mutant): keyof MutantCounts | 'same' => {
    if (budget.left < 0) return 'undecided';
    if (trial.catches(mutant)) return 'caught';
    if (gaps.absorb(mutant)) return 'survived';
    let probe = mutant.site ? eventProof(trial, events, mutant, gaps.last) : 'none';
    // A change to one stage that another stage hides from a single event still shows in a timeline.
    if (probe === 'none' && played && (!mutant.site || rule.kind === 'sequence')) probe = played.find(mutant);
    if (probe === 'none' && mutant.site && mutant.further)
      return fateOf({ ...mutant, ...mutant.further, further: undefined });
    if (typeof probe === 'string') return probe === 'none' ? 'same' : 'undecided';
    gaps.open(mutant, probe);
    if (mutant.change === 'silence' && probe.kind === 'event') events.starts.unshift(probe.event);
    return 'survived';
  };

  const { mutants, total } = conditionMutants(rule, MOST_MUTANTS);
  const counts = { caught: 0, survived: 0, undecided: total - mutants.length, same: 0 };
  for (const mutant of mutants) counts[fateOf(mutant)] += 1;
  for (const mutant of timelines ? windowMutants(rule) : []) counts[fateOf(mutant)] += 1;
  const { caught, survived, undecided } = counts;
  const cutShort = undecided > 0 && (budget.left < 0 || total > mutants.length);
  return { caught, survived, undecided, cutShort, gaps: gaps.fewest(), steps: trial.spent + STEPS_PER_MUTANT * total };
}

function eventProof(
  trial: MutantRunner,
  events: EventFinder,
  mutant: ConditionMutant,
  previous?: MissingCase,
): Sought<Witness> {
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
