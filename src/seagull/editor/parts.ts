// The schema may pass what the engine refuses, but must never mark what it loads. So it allows the null and empty
// values that the engine reads as missing, and its lengths count characters where the engine counts bytes.
import { besides, matching, type Schema } from '../../rules/schema-parts.js';

/** The engine reads `1_000`, `0b101` and `-0x1` as numbers, where YAML 1.2 sees text. */
const ENGINE_NUMBER = {
  type: 'string',
  pattern: '^([-+]?[0-9.][0-9a-fA-FxXoO.+-]*_[0-9a-fA-FxXoO._+-]*|[-+]?0[bBoOxX][-+]?[0-9a-fA-F]+)$',
};

export function numeric(description: string | undefined, minimum?: number, maximum?: number, type = 'integer'): Schema {
  return besides({ description, type, minimum, maximum }, ENGINE_NUMBER);
}

export function duration(description: string): Schema {
  const pattern = '^[-+]?(0|(([0-9]+(\\.[0-9]*)?|\\.[0-9]+)(ns|us|\u00b5s|\u03bcs|ms|s|m|h))+)$';
  const form = 'a number and a unit, as in 90s or 1h30m; there is no unit d';
  return besides({ ...matching(description, pattern, form), examples: ['30s', '1m', '5m', '1h'] }, { enum: [null, 0] });
}
