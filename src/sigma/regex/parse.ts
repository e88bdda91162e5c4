// Reads a regular expression as Python's `re` does, since that decides what pySigma loads.
import type { Category, Range } from './characters.js';
import { PatternScanner } from './scanner.js';
import { type PatternNode, type Width, widthOf } from './syntax.js';

const DEEPEST_NESTING = 100;
/** PCRE's limit too. */
const LARGEST_COUNT = 65_535;
const REPEAT = /[*+?]|\{(?!\})(\d*)(,?)(\d*)\}/y;
const GROUP_NAME = /^[\p{XID_Start}_]\p{XID_Continue}*$/u;

/** `flags` holds the letters of those that are on. Throws a `PatternRefusal`. */
export function parsePattern(source: string, flags: string): PatternNode {
  return new PatternParser(source, flags).parse();
}

class PatternParser {
  readonly #scanner: PatternScanner;
  #flags: string;
  #depth = 0;
  /** The capturing groups by number, less one. One that is still open has no width yet. */
  readonly #widths: (Width | undefined)[] = [];
  readonly #names = new Map<string, number>();
  /** Inside a look-behind, the number of groups that stand before it. */
  #groupsBeforeLookBehind: number | undefined;

  constructor(source: string, flags: string) {
    this.#scanner = new PatternScanner(source);
    this.#flags = flags;
  }

  parse(): PatternNode {
    const scanner = this.#scanner;
    for (;;) {
      this.#skipComments();
      const start = scanner.position;
      const letters = scanner.take(/\(\?([aiLmsux]+)\)/y)?.[1];
      if (!letters) break;
      this.#flags += letters;
      this.#checkFlags(start, this.#flags, '');
    }
    const pattern = this.#choice();
    if (scanner.skip(')')) scanner.refuse(scanner.position - 1, 'closes no group: write `\\)` for the character');
    return pattern;
  }

  #choice(): PatternNode {
    const first = this.#sequence();
    const items = [first];
    while (this.#scanner.skip('|')) items.push(this.#sequence());
    return items.length === 1 ? first : { kind: 'choice', items };
  }

  #sequence(): PatternNode {
    const scanner = this.#scanner;
    const items: PatternNode[] = [];
    for (this.#skipComments(); !['', '|', ')'].includes(scanner.next); this.#skipComments()) {
      const start = scanner.position;
      if (scanner.take(REPEAT))
        scanner.refuse(start, 'has nothing to repeat: write `.*` for any text, or a backslash before the character');
      const anchor = this.#anchor();
      items.push(anchor ?? this.#repeated(this.#atom()));
    }
    return { kind: 'sequence', items };
  }

  #skipComments(): void {
    const comment = this.#flags.includes('x')
      ? /[ \t-\r]+|#(?:\\[^]|[^\\\n])*|\(\?#(?:\\[^]|[^\\)])*\)/y
      : /\(\?#(?:\\[^]|[^\\)])*\)/y;
    while (this.#scanner.take(comment));
  }

  #anchor(): PatternNode | undefined {
    const [lines, ascii] = [this.#flags.includes('m'), this.#flags.includes('a')];
    if (this.#scanner.skip('^')) return { kind: lines ? 'line-start' : 'start' };
    if (this.#scanner.skip('$')) return { kind: lines ? 'line-end' : 'last-line-end' };
    if (this.#scanner.skip('\\A')) return { kind: 'start' };
    if (this.#scanner.skip('\\Z')) return { kind: 'end' };
    if (this.#scanner.skip('\\b')) return { kind: 'word-edge', ascii };
    return this.#scanner.skip('\\B') ? { kind: 'no-word-edge', ascii } : undefined;
  }

  #repeated(item: PatternNode): PatternNode {
    const scanner = this.#scanner;
    this.#skipComments();
    const start = scanner.position;
    const [written, low, comma, high] = scanner.take(REPEAT) ?? [];
    if (!written) return item;
    const min = written === '+' ? 1 : Number(low ?? 0);
    const max = written === '?' ? 1 : comma === '' ? min : high ? Number(high) : Infinity;
    if (Math.max(min, Number(high ?? 0)) > LARGEST_COUNT)
      scanner.refuse(start, `counts above ${LARGEST_COUNT}: lower the count, or leave the upper one out`);
    if (min > max) scanner.refuse(start, 'counts downwards: put the lower count first');
    const lazy = scanner.skip('?');
    const repeat: PatternNode = { kind: 'repeat', item, min, max, lazy };
    return !lazy && scanner.skip('+') ? { kind: 'atomic', item: repeat } : repeat;
  }

  #atom(): PatternNode {
    const scanner = this.#scanner;
    const start = scanner.position;
    if (scanner.skip('(')) return this.#group(start);
    if (scanner.skip('.')) return this.#set(this.#flags.includes('s') ? [] : [[10, 10]], true);
    if (scanner.skip('[')) {
      const negated = scanner.skip('^');
      return this.#set(scanner.classMembers(), negated);
    }
    // Three octal digits are a character, and not a group's number.
    const number = scanner.take(/\\(?![0-7]{3})([1-9]\d?)/y)?.[1];
    return number ? this.#reference(start, Number(number)) : this.#set([scanner.character()], false);
  }

  #set(members: readonly (Range | Category)[], negated: boolean): PatternNode {
    return { kind: 'set', members, negated, ignoreCase: this.#flags.includes('i'), ascii: this.#flags.includes('a') };
  }

  #reference(start: number, number: number): PatternNode {
    const width = this.#widths[number - 1];
    if (!width || number > (this.#groupsBeforeLookBehind ?? Infinity))
      this.#scanner.refuse(start, 'refers to no earlier group: add the group, or write `\\\\` for a backslash');
    return { kind: 'reference', number, width, ignoreCase: this.#flags.includes('i') };
  }

  #group(start: number): PatternNode {
    const scanner: PatternScanner = this.#scanner;
    if (!scanner.skip('?')) return this.#capture(start);
    if (scanner.skip('>')) return { kind: 'atomic', item: this.#body(start) };
    const look = scanner.take(/<?[=!]/y)?.[0];
    if (look) return this.#look(start, look.startsWith('<'), look.endsWith('!'));
    const referred = scanner.take(/P=([^)]*)\)/y)?.[1];
    if (referred !== undefined) return this.#reference(start, this.#names.get(referred) ?? 0);
    const name = scanner.take(/P<([^>]*)>/y)?.[1];
    if (name !== undefined) {
      if (!GROUP_NAME.test(name) || this.#names.has(name))
        scanner.refuse(start, 'needs a name that no other group has, of letters, digits and `_`');
      this.#names.set(name, this.#widths.length + 1);
      return this.#capture(start);
    }
    const [scoped, on = '', off = ''] = scanner.take(/([aiLmsux]*)(?:-([imsx]+))?:/y) ?? [];
    if (scoped) return this.#withFlags(start, on, off);
    if (scanner.take(/[aiLmsux]+\)/y))
      scanner.refuse(start, 'sets a flag after the start: move it to the very start, or write `(?i:…)` around a part');
    if (scanner.skip('<')) scanner.refuse(start, "is not Python's syntax: write `(?P<name>…)` for a named group");
    if (scanner.skip('(')) scanner.refuse(start, 'starts a conditional, which is not supported: write both with `|`');
    scanner.take(/[^]/uy);
    scanner.refuse(start, "starts no group in Python's syntax: write `(?:…)` for a group, or `\\(` for the character");
  }

  #capture(start: number): PatternNode {
    const number = this.#widths.push(undefined);
    const item = this.#body(start);
    this.#widths[number - 1] = widthOf(item);
    return { kind: 'group', item, number };
  }

  #look(start: number, behind: boolean, negated: boolean): PatternNode {
    const outer = this.#groupsBeforeLookBehind;
    if (behind) this.#groupsBeforeLookBehind ??= this.#widths.length;
    const item = this.#body(start);
    this.#groupsBeforeLookBehind = outer;
    const [min, max] = widthOf(item);
    if (behind && min !== max)
      this.#scanner.refuse(start, 'looks behind at text of varying length: write one look-behind for each length');
    return { kind: 'look', item, behind, negated };
  }

  #withFlags(start: number, on: string, off: string): PatternNode {
    this.#checkFlags(start, on, off);
    const outer = this.#flags;
    const dropped = on.includes('u') ? `${off}a` : off;
    this.#flags = [...new Set(outer + on)].filter((flag) => !dropped.includes(flag)).join('');
    const item = this.#body(start);
    this.#flags = outer;
    return item;
  }

  #checkFlags(start: number, on: string, off: string): void {
    if (on.includes('L')) this.#scanner.refuse(start, 'sets the flag `L`, which is only for bytes: remove it');
    if ((on.includes('a') && on.includes('u')) || [...off].some((flag) => on.includes(flag)))
      this.#scanner.refuse(start, 'has flags that contradict each other: remove one');
  }

  #body(start: number): PatternNode {
    if ((this.#depth += 1) > DEEPEST_NESTING)
      this.#scanner.refuse(start, `is nested more than ${DEEPEST_NESTING} groups deep: split the expression`);
    const item = this.#choice();
    if (!this.#scanner.skip(')'))
      this.#scanner.refuse(start, 'is never closed: add `)`, or write `\\(` for the character');
    this.#depth -= 1;
    return item;
  }
}
