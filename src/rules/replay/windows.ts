// Plays the events that match rules with windows: at once, or in order of time when all have been read.
import type { Event } from '../field.js';
import type { Logic } from '../rule.js';
import { Player } from '../windows/player.js';
import type { RecordPlace } from './job.js';
import type { Answers, Plan, Question } from './plan.js';

/** What all windows together may take, by the rough sizes below. */
export const MOST_WINDOW_BYTES = 128 * 2 ** 20;
const BYTES = { waiting: 120, answers: 250, entry: 200, window: 500 };

/** Which versions of a rule fire. */
export type Fired = Readonly<Record<Question['side'], boolean>>;

interface Waiting extends RecordPlace {
  readonly time: bigint;
  readonly answers: Answers;
}

/** The windows of both versions of one rule. */
export class RuleWindows {
  readonly #players: Partial<Record<Question['side'], Player>>;
  #waiting: Waiting[] = [];
  /** Many events leave the same answers. */
  readonly #known = new Map<string, Answers>();
  #waitingBytes = 0;

  constructor({ rule, old }: Plan['windows'][number], order: 'arrival' | 'time') {
    const playerOf = (logic?: Logic): Player | undefined =>
      logic && new Player(logic, order === 'time' ? 0n : undefined);
    this.#players = { rule: playerOf(rule), old: playerOf(old) };
  }

  get bytes(): number {
    const held = (player?: Player): number =>
      player ? player.entries * BYTES.entry + player.openWindows * BYTES.window : 0;
    return this.#waitingBytes + held(this.#players.rule) + held(this.#players.old);
  }

  play(answers: Answers, time: bigint): Fired {
    const fires = (player?: Player): boolean => player?.push(answers as Event, time).fate === 'fired';
    return { rule: fires(this.#players.rule), old: fires(this.#players.old) };
  }

  /** Keeps an event for `inOrderOfTime`. */
  hold(given: Answers, time: bigint, { file, line, record }: RecordPlace): void {
    const key = JSON.stringify(given);
    let answers = this.#known.get(key);
    if (!answers) {
      this.#known.set(key, (answers = given));
      this.#waitingBytes += BYTES.answers + 2 * key.length;
    }
    this.#waiting.push({ file, line, record, time, answers });
    this.#waitingBytes += BYTES.waiting;
  }

  /** Events of the same time stay in their order of arrival. */
  inOrderOfTime(): readonly Waiting[] {
    return this.#waiting.sort((a, b) => (a.time < b.time ? -1 : Number(a.time > b.time)));
  }
}
