import { type Category, LAST_POINT, type Range } from './characters.js';

/** Its message is the cause and the cure, as a sentence. */
export class PatternRefusal extends Error {}

const CONTROLS: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
const HEX_DIGITS: Readonly<Record<string, number>> = { x: 2, u: 4, U: 8 };

/** A position in a pattern, and the reading of what stands for one character: a literal, an escape or a class. */
export class PatternScanner {
  position = 0;
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  /** Empty at the end. */
  get next(): string {
    return this.#source.charAt(this.position);
  }

  /** Steps over the text, if it comes next. */
  skip(text: string): boolean {
    const found = this.#source.startsWith(text, this.position);
    if (found) this.position += text.length;
    return found;
  }

  /** Steps over a match of the sticky pattern, if one comes next. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.#source) ?? undefined;
    this.position += match?.[0].length ?? 0;
    return match;
  }

  /** Refuses what was read since `start`. */
  refuse(start: number, fault: string): never {
    const written = [...this.#source.slice(start, this.position)].slice(0, 30).join('');
    const column = [...this.#source.slice(0, start)].length + 1;
    throw new PatternRefusal(`\`${written}\` at character ${column} of the regular expression ${fault}`);
  }

  /** Call it after the `[`. */
  classMembers(): (Range | Category)[] {
    const open = this.position - (this.#source[this.position - 1] === '[' ? 1 : 2);
    const members: (Range | Category)[] = [];
    while (members.length === 0 || !this.skip(']')) {
      if (!this.next) this.refuse(open, 'is never closed: add `]`, or write `\\[` for the character');
      const start = this.position;
      const first = this.character();
      if (!this.take(/-(?=[^\]])/y)) {
        members.push(first);
        continue;
      }
      const last = this.character();
      if (typeof first === 'string' || typeof last === 'string' || first[0] > last[0])
        this.refuse(start, 'is no range: go from a lower character to a higher one, or write `\\-` for a dash');
      members.push([first[0], last[0]]);
    }
    return members;
  }

  /** A literal, or an escape as a class reads it. */
  character(): Range | Category {
    const start = this.position;
    const point = this.skip('\\') ? this.#escape(start) : this.#point();
    return typeof point === 'string' ? point : [point, point];
  }

  #point(): number {
    const point = this.#source.codePointAt(this.position) ?? 0;
    this.position += point > 0xffff ? 2 : 1;
    return point;
  }

  #escape(start: number): number | Category {
    if (!this.next) this.refuse(start, 'escapes nothing: write `\\\\` for a backslash');
    const octal = this.take(/[0-7]{1,3}/y)?.[0];
    if (octal) {
      const point = parseInt(octal, 8);
      return point <= 0xff ? point : this.refuse(start, 'is above `\\377`: write `\\\\` for a backslash');
    }
    const letter = this.take(/[a-zA-Z89]/y)?.[0];
    if (!letter) return this.#point();
    if ('dswDSW'.includes(letter)) return letter as Category;
    const digits = HEX_DIGITS[letter];
    if (digits) {
      const point = parseInt(this.take(new RegExp(`[0-9a-fA-F]{${digits}}`, 'y'))?.[0] ?? '', 16);
      if (point <= LAST_POINT) return point;
      this.refuse(start, `needs a code point in ${digits} hex digits: add them, or write \`\\\\\` for a backslash`);
    }
    if (letter === 'N' && this.next === '{')
      this.refuse(start, 'names a character, which is not supported: write the character, or `\\u` and its code');
    const cure = letter === 'z' ? 'write `\\Z` for the end of the text, or' : 'write';
    return CONTROLS[letter] ?? this.refuse(start, `is no escape in Python's syntax: ${cure} \`\\\\\` for a backslash`);
  }
}
