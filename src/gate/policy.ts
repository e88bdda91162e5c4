import type { Contract } from '../seagull/contract/contract.js';
import { parseDuration } from '../text/duration.js';
import type { Policy } from './assess.js';
import type { Settings } from '../settings/settings.js';

/** How rules are read and judged under these settings. It asks no rule for cases: that is for the caller to add. */
export function policyFor({ timelines, engine }: Settings, contract: Contract, filter?: string): Policy {
  return {
    contract,
    timelines,
    engine: {
      window: parseDuration(engine.window) ?? 0n,
      observations: engine.observations,
      soleReader: engine.sole_reader,
    },
    mustHaveCases: () => false,
    filter,
  };
}
