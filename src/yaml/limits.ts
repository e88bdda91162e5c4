import { formatNumber } from '../text/words.js';
import type { YamlLimits } from './dialect.js';

export const MOST_NESTING = 200;
export const MOST_TOKENS = 900_000;
export const MOST_UNVERIFIED_TOKENS = 100_000;
export const MIB = 2 ** 20;

const TOO_DEEP = `The file nests more than ${MOST_NESTING} levels deep. Is a bracket left open?`;

export const RULE_FILE_LIMITS: YamlLimits = {
  nesting: MOST_NESTING,
  tokens: MOST_TOKENS,
  expansion: (length) => Math.min(2 * MIB + 64 * length, 32 * MIB),
  tooDeep: (at) => ({ code: 'limit/nesting', at, message: TOO_DEEP }),
  tooLong() {
    const message = `The file holds more than ${formatNumber(MOST_TOKENS)} YAML tokens. Split it.`;
    return { code: 'limit/file-size', at: 0, message };
  },
};
