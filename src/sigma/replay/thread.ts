// Sigma on a thread that has not read the rules.
import type { Regex } from '../../rules/operands/regex.js';
import type { RebuiltLanguage } from '../../rules/replay/portable.js';
import type { ShapeOptions } from '../../rules/replay/shapes/shape.js';
import { fieldAt, KEYWORDS } from '../field.js';
import { compileRegex } from '../regex/regex.js';
import type { SigmaRule } from '../rule.js';
import { sigmaEvents } from './shapes.js';

export function rebuiltSigma(options: ShapeOptions): RebuiltLanguage {
  return {
    reader: sigmaEvents(options),
    field: (path) => (path === KEYWORDS.path ? KEYWORDS : fieldAt(path)),
    regex(key) {
      const end = key.lastIndexOf('/');
      const has = (flag: string): boolean => key.includes(flag, end);
      return compileRegex(key.slice(1, end), { i: has('i'), m: has('m'), s: has('s') }) as Regex;
    },
    source: (logsource) => ({ logsource, stages: [] }) as unknown as SigmaRule,
  };
}
