import type { Regex, RegexNode } from '../../rules/operands/regex.js';
import { backtrackingMatcher, unsupportedIn } from './backtracking.js';
import { LAST_POINT, rangesOf } from './characters.js';
import { linearMatcher } from './linear.js';
import { parsePattern } from './parse.js';
import { PatternRefusal } from './scanner.js';
import { isOpaque, type PatternNode } from './syntax.js';

const LONGEST_PATTERN = 20_000;
/** Each stands for hundreds of ranges of code points. */
const MOST_WORD_CLASSES = 500;

/** Reads a regular expression in Python's syntax. A text is the cause of its refusal, with the cure. */
export function compileRegex(source: string, flags: { i: boolean; m: boolean; s: boolean }): Regex | string {
  const letters = (['i', 'm', 's'] as const).filter((flag) => flags[flag]).join('');
  const pattern = read(source, letters);
  if (typeof pattern === 'string') return pattern;
  let tree: RegexNode | undefined;
  let linear: Regex['test'] | undefined;
  let backtracking: Regex['test'] | undefined;
  return {
    key: `/${source}/${letters}`,
    get tree(): RegexNode {
      return (tree ??= treeOf(pattern));
    },
    test: (text) => (linear ??= linearMatcher(pattern))(text) ?? (backtracking ??= backtrackingMatcher(pattern))(text),
  };
}

function read(source: string, flags: string): PatternNode | string {
  if (source.length > LONGEST_PATTERN)
    return `the regular expression is longer than ${LONGEST_PATTERN} characters: split it into a list of values`;
  if ((source.match(/\\[^]/g) ?? []).filter((escape) => /[wb]/i.test(escape)).length > MOST_WORD_CLASSES)
    return `the regular expression has \`\\w\` or \`\\b\` more than ${MOST_WORD_CLASSES} times: use counts, or a list of values`;
  try {
    const pattern = parsePattern(source, flags);
    return unsupportedIn(pattern) ?? pattern;
  } catch (error) {
    if (error instanceof PatternRefusal) return error.message;
    throw error;
  }
}

function treeOf(node: PatternNode): RegexNode {
  switch (node.kind) {
    case 'set':
      return { kind: 'set', ranges: rangesOf(node, LAST_POINT).flat() };
    case 'sequence':
    case 'choice':
      return { kind: node.kind, items: node.items.map(treeOf) };
    case 'repeat':
      return { kind: 'repeat', item: treeOf(node.item), min: node.min, max: node.max };
    case 'group':
      return treeOf(node.item);
    case 'look':
    case 'atomic':
    case 'reference':
      return { kind: 'opaque' };
    default:
      return { kind: isOpaque(node) ? 'opaque' : node.kind };
  }
}
