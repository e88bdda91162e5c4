// Timelines that tell a mutant from a rule that counts or orders.
import { type Contract, type ContractField, ID_FIELD, TENANT_FIELD } from '../../seagull/contract/contract.js';
import { valueIn } from '../decide.js';
import { SECOND } from '../../text/duration.js';
import type { Burst, Event, Logic, Window } from '../rule.js';
import type { Goal } from '../solve/search.js';
import type { EventFinder, Sought } from './events.js';
import { goalsOf, group, type Mutant, not, predicate, type Witness, type WindowMutant } from './mutant.js';
import type { MutantRunner } from './runner.js';

const PACES = [SECOND, SECOND / 1000n];

/** What one event of a timeline must meet, from the most to the least that could be wished. */
type Role = readonly (readonly Goal[])[];

export class TimelineFinder {
  readonly #rule: Logic;
  /** The fields that put events in one window. */
  readonly #tied: readonly ContractField[];

  constructor(
    private readonly trial: MutantRunner,
    private readonly window: Window,
    private readonly events: EventFinder,
    contract: Contract,
  ) {
    this.#rule = trial.rule;
    const tenant = contract.fields.get(TENANT_FIELD);
    this.#tied = tenant ? [...window.groupBy, tenant] : window.groupBy;
  }

  find(mutant: Mutant): Sought<Witness> {
    const roles = this.#rule.stages.map((_, stage) => this.#role(stage));
    if (mutant.site) {
      const goals = goalsOf(mutant);
      if (this.events.nearest(goals) === 'none') return 'none';
      roles[mutant.site.stage] = [goals];
    }
    // Which event picks the group's values decides whether the others can share them.
    for (let first = 0; first < roles.length; first += 1) {
      const cast = this.#cast(roles, first);
      if (cast === 'none' && !mutant.site && mutant.change !== 'drop-stage') return cast;
      if (typeof cast === 'string') continue;
      for (const bursts of mutant.site ? [this.#spread(cast)] : this.#candidates(mutant, cast)) {
        const probe = this.trial.timelineProbe(bursts);
        if (this.trial.tellsApart(probe, mutant)) return probe;
      }
      if (!mutant.site && this.#isSame(mutant, cast)) return 'none';
    }
    return 'unsure';
  }

  /** An event that fills no other stage makes the clearest timeline, and the most telling. */
  #role(stage: number): Role {
    const { stages } = this.#rule;
    const only = (wanted: (index: number) => boolean): Goal[] =>
      stages.flatMap(({ term }, index) => (index === stage || wanted(index) ? { term, wanted: index === stage } : []));
    const others = [() => true, (index: number) => index === stage + 1, (index: number) => index === stage - 1];
    return [...(stages.length > 1 ? others : []), () => false].map(only);
  }

  /** An event for each role, all in one window. `none` only when the first role cannot be played at all. */
  #cast(roles: readonly Role[], first: number): Sought<Event[]> {
    const named = this.window.groupBy.map((field) => ({ term: predicate(field, 'present'), wanted: true }));
    const role = roles[first] ?? [];
    const starts = this.events.starts.map((event) => ({ ...event, [ID_FIELD]: undefined }));
    const lead = this.#play([...role.map((goals) => [...goals, ...named]), ...role], [], starts);
    if (typeof lead === 'string') return lead;
    const ties = this.#ties(lead);
    const cast = roles.map((other) => (other === role ? lead : this.#play(other, ties, [lead])));
    return cast.every((event) => typeof event !== 'string') ? cast : 'unsure';
  }

  #play(role: Role, more: readonly Goal[], starts: readonly Event[]): Sought<Event> {
    let found: Sought<Event> = 'none';
    for (const goals of role) {
      found = this.events.nearest([...goals, ...more], starts);
      if (typeof found !== 'string') break;
    }
    return found;
  }

  /** The goals of sharing a window with `event`, or of differing from it only in the field `apart`. */
  #ties(event: Event, apart?: ContractField): Goal[] {
    // No live event lacks a required field, so that cannot be asked for. It stays out unless a condition needs it.
    const askable = this.#tied.filter((field) => !field.live?.required || event[field.path] !== undefined);
    return askable.map((field) => ({ ...this.#like(event, field), wanted: field !== apart }));
  }

  /** The goal of holding in `field` what `event` holds. */
  #like(event: Event, field: ContractField): Goal {
    const value = valueIn(event, field, this.#rule.class);
    const term = value === undefined ? not(predicate(field, 'present')) : predicate(field, 'equals', value);
    return { term, wanted: true };
  }

  *#candidates({ change, index, logic }: WindowMutant, cast: readonly Event[]): Generator<Burst[]> {
    const { within, atLeast, groupBy } = this.window;
    if (change === 'window') {
      const changed = logic.window?.within ?? within;
      yield this.#spread(cast, changed > within ? changed : within);
    } else if (change === 'threshold') {
      yield this.#spread(cast, undefined, Math.min(atLeast, logic.window?.atLeast ?? atLeast));
    } else if (change === 'drop-group') {
      for (const [stage, event] of [...cast.entries()].reverse()) {
        const ties = this.#ties(event, groupBy[index]);
        const stranger = this.#play(this.#role(stage), ties, [event]);
        if (typeof stranger !== 'string')
          yield this.#spread(cast.length > 1 ? cast.with(stage, stranger) : [event, stranger]);
      }
    } else if (change === 'swap-stages') {
      yield this.#spread(cast.toSpliced(index, 2, ...cast.slice(index, index + 2).reverse()));
    } else {
      yield this.#spread(cast.toSpliced(index, 1));
    }
  }

  /** Whether it is certain that no timeline could tell. */
  #isSame({ change, index }: WindowMutant, [event = {}]: readonly Event[]): boolean {
    const terms = this.#rule.stages.map(({ term }) => term);
    const field = this.window.groupBy[index];
    const impossible = (...goals: Goal[]): boolean => this.events.nearest(goals) === 'none';
    if (change === 'drop-group' && field) {
      return impossible({ term: group('any', ...terms), wanted: true }, { ...this.#like(event, field), wanted: false });
    }
    const pair = terms.slice(index, index + 2);
    const onlyOne = group('all', group('any', ...pair), not(group('all', ...pair)));
    return change === 'swap-stages' && impossible({ term: onlyOne, wanted: true });
  }

  /**
   * The events at an easy pace, with the last one at `end` if that is given. A count repeats its first event until
   * there are `total`.
   */
  #spread(cast: readonly Event[], end?: bigint, total = this.window.atLeast): Burst[] {
    const counts = this.#rule.kind === 'count';
    const gaps = BigInt((counts ? total : cast.length) - 1);
    const pace = PACES.find((unit) => unit * gaps <= this.window.within) ?? 0n;
    const burst = (event: Event, time: bigint, repeat = 1): Burst => ({ event, time, repeat, every: pace });
    const [first = {}, last = first] = cast;
    if (!counts)
      return cast.map((event, index) => burst(event, (index === cast.length - 1 && end) || BigInt(index) * pace));
    if (last === first && end === undefined) return [burst(first, 0n, total)];
    return [burst(first, 0n, total - 1), burst(last, end ?? gaps * pace)];
  }
}
