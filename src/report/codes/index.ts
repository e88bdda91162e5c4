import { CHANGE_CODES } from './change.js';
import { EVIDENCE_CODES } from './evidence.js';
import { IGNORE_CODES } from './ignore.js';
import { LOGIC_CODES } from './logic.js';
import { MUTANT_CODES } from './mutant.js';
import { QUIET_CODES } from './quiet.js';
import { REPLAY_CODES } from './replay.js';
import { RULE_CODES } from './rules.js';
import { SETUP_CODES } from './setup.js';
import { VALUE_CODES } from './values.js';

/** Every code that a finding can carry, with its cause and cure. */
export const CODES = {
  ...RULE_CODES,
  ...QUIET_CODES,
  ...LOGIC_CODES,
  ...VALUE_CODES,
  ...CHANGE_CODES,
  ...MUTANT_CODES,
  ...REPLAY_CODES,
  ...IGNORE_CODES,
  ...EVIDENCE_CODES,
  ...SETUP_CODES,
} satisfies Record<string, { readonly cause: string; readonly cure: string }>;

export type Code = keyof typeof CODES;
