// What a change does to a rule: the events that it gains and loses, and which of its edits no case shows.
//
// Each edit is judged by itself, on the events that the change loses (or gains) and that it would not without that
// edit. Where two edits cover for each other there are none, and the events that the edit loses alone count instead.
import { caseFailure } from '../cases/run.js';
import { answerOf, decide } from '../decide.js';
import type { Event } from '../field.js';
import type { Language } from '../language.js';
import type { Witness } from '../mutate/mutant.js';
import type { Burst, Logic, Rule } from '../rule.js';
import type { Budget } from '../solve/demands.js';
import { type Example, ExampleFinder } from '../solve/examples.js';
import type { Goal } from '../solve/search.js';
import type { TermIds } from '../solve/term-ids.js';
import { TimelineDrafter } from '../solve/timelines.js';
import { group } from '../term.js';
import { burstsOf } from '../windows/player.js';
import type { Version } from './edits.js';
import { type Direction, DIRECTIONS, isMonotonic, type LogicDiff, type Made, type RuleEdit } from './versions.js';

/** An edit that makes a difference which no case pins. */
export interface UnshownEdit {
  readonly edits: readonly RuleEdit[];
  readonly direction: Direction;
  /** Absent when the search could neither find a difference nor rule one out. */
  readonly witness?: Witness;
}

export interface Behaviour extends Readonly<Record<Direction, readonly Witness[]>> {
  /** A direction with no witness has none at all. */
  readonly proved: boolean;
  /** The directions in which the two differ only on values that production never carries. */
  readonly unreal: readonly Direction[];
  readonly unshown: readonly UnshownEdit[];
}

/** Which versions of a rule must fire, and which must not. */
type Expectation = readonly { readonly made: Made; readonly fires: boolean }[];
type Sighting = Witness | Exclude<Example, Event>;

/** Further edits are judged together. */
const MOST_EDITS = 48;
const [BASE, HEAD]: readonly [Made, Made] = [() => false, () => true];

export class BehaviourJudge {
  readonly #examples: ExampleFinder;
  readonly #drafter: TimelineDrafter;
  readonly #versions: Map<Made, Logic>;

  constructor(
    private readonly old: Rule,
    private readonly rule: Rule,
    private readonly diff: LogicDiff,
    ids: TermIds,
    language: Language,
    budget: Budget,
  ) {
    this.#examples = new ExampleFinder([rule, old], language, ids, budget);
    this.#drafter = new TimelineDrafter(this.#examples, budget);
    this.#versions = new Map([
      [BASE, old],
      [HEAD, rule],
    ]);
  }

  judge(): Behaviour {
    const found: Record<Direction, Witness[]> = { lost: [], gained: [] };
    const [unshown, unreal, open]: [UnshownEdit[], Direction[], Direction[]] = [[], [], []];
    const monotonic = isMonotonic(this.old) && isMonotonic(this.rule);
    for (const direction of DIRECTIONS) {
      const whole: Expectation = [
        { made: BASE, fires: direction === 'lost' },
        { made: HEAD, fires: direction === 'gained' },
      ];
      const windowEdits = this.diff.windowEdits.filter(({ only = direction }) => only === direction || !monotonic);
      const parts = [
        ...this.diff.conditions.map(({ version, edits }) => ({ version, edits: edits as readonly RuleEdit[] })),
        ...(windowEdits.length > 0 ? [{ version: undefined, edits: windowEdits }] : []),
      ];
      for (const { version, edits } of parts) {
        const overall = this.#find(whole, version, found[direction]);
        if (overall === 'unreal') unreal.push(direction);
        if (overall === 'none' || overall === 'unreal') continue;
        const judged = this.#byEdit(whole, direction, edits, version, found[direction]);
        if (typeof overall !== 'string' && judged.witnesses === 0) {
          found[direction].push(overall);
          if (!this.#isShown(whole, BASE)) unshown.push({ edits, direction, witness: overall });
        } else if (judged.witnesses === 0) {
          open.push(direction);
          if (!this.#isShown(whole, BASE)) unshown.push({ edits, direction });
        }
        if (judged.witnesses > 0) unshown.push(...judged.unshown);
      }
    }
    const witnessed = (direction: Direction): boolean => found[direction].length > 0;
    const settled = (direction: Direction): boolean =>
      witnessed(direction) ||
      (!open.includes(direction) &&
        !unreal.includes(direction) &&
        (monotonic || (open.length === 0 && !DIRECTIONS.some(witnessed))));
    // Timelines are only tried, never ruled out, so one that shows a window's change leaves no doubt worth a warning.
    const doubted = ({ witness }: UnshownEdit): boolean =>
      witness !== undefined || !this.rule.window || !DIRECTIONS.some(witnessed);
    const [lost, gained] = DIRECTIONS.map((direction) => [...new Set(found[direction])]) as [Witness[], Witness[]];
    return {
      lost,
      gained,
      proved: DIRECTIONS.every(settled),
      unreal: [...new Set(unreal)],
      unshown: unshown.filter(doubted),
    };
  }

  #byEdit(
    whole: Expectation,
    direction: Direction,
    edits: readonly RuleEdit[],
    version: Version | undefined,
    found: Witness[],
  ): { witnesses: number; unshown: UnshownEdit[] } {
    const unshown: UnshownEdit[] = [];
    let witnesses = 0;
    const several = this.diff.diff.edits.length + this.diff.windowEdits.length > 1;
    const sets = edits
      .slice(0, MOST_EDITS)
      .map((edit) => [edit])
      .concat(edits.length > MOST_EDITS ? [edits.slice(MOST_EDITS)] : []);
    for (const set of several ? sets : []) {
      const without: Made = (edit) => !set.includes(edit);
      const alone: Made = (edit) => set.includes(edit);
      const needed = [...whole, { made: without, fires: direction === 'lost' }];
      const enough = [...whole, { made: alone, fires: direction === 'gained' }];
      const first = this.#find(needed, version, found);
      const [witness, expectation, undone] =
        typeof first === 'string' ? [this.#find(enough, version, found), enough, BASE] : [first, needed, without];
      if (typeof witness !== 'string') {
        found.push(witness);
        witnesses += 1;
        if (!this.#isShown(expectation, undone)) unshown.push({ edits: set, direction, witness });
      } else if (first === 'unsure' && !this.#isShown(needed, without)) unshown.push({ edits: set, direction });
    }
    return { witnesses, unshown };
  }

  #logic(made: Made): Logic {
    if (!this.#versions.has(made)) this.#versions.set(made, this.diff.version(made));
    return this.#versions.get(made) as Logic;
  }

  /** `version` is the condition in which to look for the difference; with none, it lies in the window. */
  #find(expectation: Expectation, version: Version | undefined, known: readonly Witness[]): Sighting {
    const reused = known.find((witness) =>
      this.#meets(expectation, witness.kind === 'event' ? witness.event : witness.bursts, true),
    );
    if (reused) return reused;
    const goals = version && expectation.map(({ made, fires }) => ({ term: version(made), wanted: fires }));
    const event = goals && this.#examples.find(goals);
    if (typeof event === 'string') return event;
    const asEvent = (found: Example | undefined): Witness | undefined =>
      typeof found === 'object' && this.rule.kind !== 'correlation' && this.#meets(expectation, found, true)
        ? { kind: 'event', event: found, matched: decide(this.rule, found).matched }
        : undefined;
    // In a sequence, a single event shows the edit only if it fills no other stage.
    const matching = ({ made, fires }: Expectation[number]): Goal => ({
      term: group('any', ...this.#logic(made).stages.map(({ term }) => term)),
      wanted: fires,
    });
    const single =
      asEvent(event) ??
      (goals && this.rule.kind === 'sequence'
        ? asEvent(this.#examples.find([...goals, ...expectation.map(matching)]))
        : undefined);
    if (single) return single;

    const logics = expectation.map(({ made }) => this.#logic(made));
    for (const logic of logics.filter((_, index) => expectation[index]?.fires).reverse()) {
      for (const bursts of this.#drafter.timelines(logic, logics, event)) {
        if (this.#meets(expectation, bursts, true))
          return { kind: 'timeline', bursts, firesOn: this.#drafter.firings(this.rule, bursts) ?? [] };
      }
    }
    return 'unsure';
  }

  /** Of a timeline it asks whether each version fires at all or, unless `wholly`, whether it does at some one event. */
  #meets(expectation: Expectation, input: Event | readonly Burst[], wholly: boolean): boolean {
    if (!Array.isArray(input)) {
      return expectation.every(({ made, fires }) => {
        const { accepts, stages } = this.#logic(made);
        return (
          (accepts(input as Event) && answerOf(group('any', ...stages.map(({ term }) => term)), input as Event)) ===
          fires
        );
      });
    }
    const firings = expectation.map(({ made }) => this.#drafter.firings(this.#logic(made), input));
    if (firings.includes(undefined)) return false;
    const sets = firings.map((numbers) => new Set(numbers));
    if (wholly) return expectation.every(({ fires }, index) => fires === Boolean(sets[index]?.size));
    return firings
      .flat()
      .some((number = 0) => expectation.every(({ fires }, index) => fires === sets[index]?.has(number)));
  }

  /** Whether a case of the new rule holds such an event, and would fail if the edit were `undone`, or fails now. */
  #isShown(expectation: Expectation, undone: Made): boolean {
    return this.rule.cases.some((test) => {
      if (!this.#meets(expectation, test.kind === 'event' ? test.event : burstsOf(test), false)) return false;
      return [undone, HEAD].some((made) =>
        caseFailure(this.#logic(made), { ...test, severity: undefined, evidence: [] }),
      );
    });
  }
}
