// Matching with V8, under a deadline, for what RE2 cannot express.
import { withDeadline } from '../../text/deadline.js';
import { categorySource, LAST_POINT, rangesOf } from './characters.js';
import { partsOf, type PatternNode, somePart } from './syntax.js';

/** Each time that a pattern runs out of time it gets the next of these, and after the last it is not run again. */
const DEADLINES_MS = [1000, 200, 100, 100, 100];
const ANCHORS = {
  start: '^',
  end: '$',
  'last-line-end': '(?=\\n?$)',
  'line-start': '(?<![^\\n])',
  'line-end': '(?![^\\n])',
};

/** V8 can ignore case in a back-reference only by ignoring it everywhere. */
function needsIgnoreCase(pattern: PatternNode): boolean {
  return somePart(pattern, (part) => part.kind === 'reference' && part.ignoreCase);
}

/** Why V8 would not answer as Python does, with the cure. */
export function unsupportedIn(pattern: PatternNode): string | undefined {
  if (needsIgnoreCase(pattern) && somePart(pattern, (part) => 'ignoreCase' in part && !part.ignoreCase))
    return 'a back-reference that ignores case is supported only if the whole regular expression does: use the modifier `i`';
  const optional = new Set(optionalGroups(pattern, false));
  return somePart(pattern, (part) => part.kind === 'reference' && part.width[0] === 0 && optional.has(part.number))
    ? 'a back-reference to a group that can be both empty and left out is not supported: make the group match something'
    : undefined;
}

/** The matcher gives nothing if it runs out of time. */
export function backtrackingMatcher(pattern: PatternNode): (text: string) => boolean | undefined {
  let program: RegExp | undefined;
  const tooSlow = new Set<string>();
  return (text) => {
    const deadline = DEADLINES_MS[tooSlow.size];
    if (deadline === undefined || tooSlow.has(text)) return undefined;
    // Left to search by itself, V8 also tries between the two halves of a surrogate pair.
    const compiled = (program ??= new RegExp(`^[^]*?${sourceOf(pattern)}`, needsIgnoreCase(pattern) ? 'iu' : 'u'));
    const done = withDeadline(deadline, () => attempt(compiled, text));
    if (!done) tooSlow.add(text);
    return done?.value;
  };
}

/** Gives nothing if V8 runs out of stack, in compiling or in matching. */
function attempt(program: RegExp, text: string): boolean | undefined {
  try {
    return program.test(text);
  } catch (error) {
    if (error instanceof RangeError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function sourceOf(pattern: PatternNode): string {
  const optional = new Set(optionalGroups(pattern, false));
  let atomics = 0;
  const write = (node: PatternNode, behind: boolean): string => {
    switch (node.kind) {
      case 'set': {
        const ranges = rangesOf(node, LAST_POINT);
        return `[${ranges.map(([from, to]) => `\\u{${from.toString(16)}}-\\u{${to.toString(16)}}`).join('')}]`;
      }
      case 'sequence':
        return node.items.map((item) => write(item, behind)).join('');
      case 'choice':
        return `(?:${node.items.map((item) => write(item, behind)).join('|')})`;
      case 'repeat':
        return `(?:${write(node.item, behind)}){${node.min},${node.max === Infinity ? '' : node.max}}${node.lazy ? '?' : ''}`;
      case 'group':
        return `(?<g${node.number}>${write(node.item, behind)})`;
      case 'look':
        return `(?${node.behind ? '<' : ''}${node.negated ? '!' : '='}${write(node.item, node.behind)})`;
      case 'atomic': {
        // A look-behind has one length, so there is nothing to give back in it.
        if (behind) return write(node.item, behind);
        const name = `a${(atomics += 1)}`;
        return `(?=(?<${name}>${write(node.item, behind)}))\\k<${name}>`;
      }
      case 'reference': {
        // A reference to a group that took no part fails in Python. In V8 it is empty, and so matches even at the end.
        const reference = `\\k<g${node.number}>`;
        return optional.has(node.number) ? `${reference}(?![^]*$${reference})` : reference;
      }
      case 'word-edge':
      case 'no-word-edge': {
        const word = categorySource('w', node.ascii);
        const [afterWord, afterOther] = node.kind === 'word-edge' ? ['!', '='] : ['=', '!'];
        return `(?:(?<=${word})(?${afterWord}${word})|(?<!${word})(?${afterOther}${word}))`;
      }
      default:
        return ANCHORS[node.kind];
    }
  };
  return write(pattern, false);
}

/** The groups that a match can pass by. */
function optionalGroups(node: PatternNode, optional: boolean): number[] {
  const skips =
    node.kind === 'choice' || (node.kind === 'repeat' && node.min === 0) || (node.kind === 'look' && node.negated);
  const inner = partsOf(node).flatMap((part) => optionalGroups(part, optional || skips));
  return node.kind === 'group' && optional ? [node.number, ...inner] : inner;
}
