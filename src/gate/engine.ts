import { parseDuration } from '../rules/duration.js';
import type { Engine } from '../rules/judge/judge.js';
import type { Settings } from './settings.js';

export function engineOf({ engine }: Settings): Engine {
  return {
    window: parseDuration(engine.window) ?? 0n,
    observations: engine.observations,
    soleReader: engine.sole_reader,
  };
}
