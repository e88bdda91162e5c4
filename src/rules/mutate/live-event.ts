import type { Event } from '../field.js';
import type { ExampleFinder } from '../solve/examples.js';
import type { Goal } from '../solve/search.js';
import type { Sought } from './mutant.js';

/** An event that production never carries is as good as none. */
export function liveEvent(examples: ExampleFinder, goals: readonly Goal[], from?: Event): Sought<Event> {
  const found = examples.find(goals, from);
  return found === 'unreal' ? 'none' : found;
}
