import type { ShapeFault } from '../json-schema/faults.js';
import { pointerTo } from '../json-schema/pointer.js';
import { CODES } from '../report/codes/index.js';
import { familyOf, isFixed } from '../report/levels.js';
import { isObject } from '../text/collections.js';
import { didYouMean } from '../text/nearest.js';
import { inBackticks } from '../text/words.js';

/** What the schema cannot say of `levels`: which names there are, and which of them cannot be lowered. */
export function levelFaults(written: unknown): ShapeFault[] {
  if (!isObject(written) || !isObject(written.levels)) return [];
  const names = new Set(Object.keys(CODES).flatMap((code) => [code, familyOf(code)]));
  return Object.entries(written.levels).flatMap(([name, level]): ShapeFault[] => {
    const pointer = pointerTo('/levels', name);
    if (!names.has(name)) {
      const message = `\`levels\` names ${inBackticks(name)}, which is no code or family.${didYouMean(name, names)}`;
      return [{ kind: 'unknown-key', pointer, message }];
    }
    if (!isFixed(name) || level === 'error') return [];
    const message = `\`levels\` cannot lower ${inBackticks(name)}: a run with such a finding has not proved the rules.`;
    return [{ kind: 'wrong-value', pointer, message }];
  });
}
