import type { Burst, Logic, TimelineCase } from '../rule.js';
import { type Played, Player } from './player.js';

/** The steps of a case, each with the fields that it shares. */
export function burstsOf({ shared, steps }: Pick<TimelineCase, 'shared' | 'steps'>): Burst[] {
  return steps.map(({ event, eventAt, time, repeat, every }) => {
    return { event: eventAt.length === 0 ? shared.event : { ...shared.event, ...event }, time, repeat, every };
  });
}

/** Plays a whole timeline, from empty windows. */
export function play(rule: Logic, bursts: readonly Burst[]): Played[] {
  const player = new Player(rule);
  const timeline: Played[] = [];
  for (const { event, time: start, repeat, every } of bursts) {
    for (let count = 0, time = start; count < repeat; count += 1, time += every)
      timeline.push(player.push(event, time));
  }
  return timeline;
}
