// Matching with RE2, in time that is linear in the text.
import { RE2JS, RE2JSSyntaxException } from 're2js';
import { LAST_ASCII, LAST_POINT, type Range, rangesOf } from './characters.js';
import { isOpaque, partsOf, type PatternNode, somePart } from './syntax.js';

/** Each character of the text may cost a step for each part that writing out the counts adds. */
const MOST_COPIES = 5000;
/** RE2's own limit. */
const LARGEST_COUNT = 1000;
const ANCHORS = {
  start: '\\A',
  end: '\\z',
  'line-start': '(?m:^)',
  'line-end': '(?m:$)',
  'word-edge': '\\b',
  'no-word-edge': '\\B',
};

/** The matcher gives nothing where RE2 cannot express the pattern, or not for that text. */
export function linearMatcher(pattern: PatternNode): (text: string) => boolean | undefined {
  if (somePart(pattern, isOpaque) || sizeOf(pattern, true) - sizeOf(pattern, false) > MOST_COPIES)
    return () => undefined;
  const hasWordEdge = somePart(pattern, ({ kind }) => kind === 'word-edge' || kind === 'no-word-edge');
  const programs = new Map<number, ReturnType<typeof compile>>();
  return (text) => {
    const last = /[^\0-\x7f]/.test(text) ? LAST_POINT : LAST_ASCII;
    // RE2's word edges know only ASCII words.
    if (hasWordEdge && last === LAST_POINT && /(?!\w)[\p{L}\p{N}]/u.test(text)) return undefined;
    if (!programs.has(last)) programs.set(last, compile(pattern, last));
    const compiled = programs.get(last);
    return compiled?.hasInnerEnd && text.endsWith('\n') ? undefined : compiled?.program.test(text);
  };
}

function sizeOf(node: PatternNode, writtenOut: boolean): number {
  const once = partsOf(node).reduce((sum, part) => sum + sizeOf(part, writtenOut), 1);
  return writtenOut && node.kind === 'repeat' ? once * Math.max(1, node.max === Infinity ? node.min : node.max) : once;
}

/**
 * A program for texts with no code point above `last`. Python's `$` also holds before a final line feed. Where nothing
 * follows it, RE2 may as well read that line feed. An inner `$` is right only for texts that do not end in one.
 */
function compile(pattern: PatternNode, last: number): { program: RE2JS; hasInnerEnd: boolean } | undefined {
  let hasInnerEnd = false;
  const write = (node: PatternNode, final: boolean): string => {
    switch (node.kind) {
      case 'set':
        return classSource(rangesOf(node, last));
      case 'sequence':
        return node.items.map((item, index) => write(item, final && index === node.items.length - 1)).join('');
      case 'choice':
        return `(?:${node.items.map((item) => write(item, final)).join('|')})`;
      case 'group':
        return write(node.item, final);
      case 'repeat':
        return counted(`(?:${write(node.item, final && node.max <= 1)})`, node.min, node.max);
      case 'last-line-end':
        hasInnerEnd ||= !final;
        return final ? '\\n?\\z' : '\\z';
      case 'look':
      case 'atomic':
      case 'reference':
        throw new Error(`RE2 cannot express a part of the kind ${node.kind}`);
      default:
        return ANCHORS[node.kind];
    }
  };
  try {
    return { program: RE2JS.compile(write(pattern, true)), hasInnerEnd };
  } catch (error) {
    // Counts within counts can pass RE2's limit.
    if (error instanceof RE2JSSyntaxException) return undefined;
    throw error;
  }
}

function counted(item: string, min: number, max: number): string {
  if ((max === Infinity ? min : max) <= LARGEST_COUNT) return `${item}{${min},${max === Infinity ? '' : max}}`;
  const first = Math.min(min, LARGEST_COUNT);
  return counted(item, first, LARGEST_COUNT) + counted(item, min - first, max - LARGEST_COUNT);
}

function classSource(ranges: readonly Range[]): string {
  const members = ranges.map(([from, to]) => `\\x{${from.toString(16)}}-\\x{${to.toString(16)}}`);
  return members.length > 0 ? `[${members.join('')}]` : '[^\\x00-\\x{10ffff}]';
}
