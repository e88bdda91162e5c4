// The code points that a literal or a class stands for in Python's `re`.

export type Range = readonly [first: number, last: number];

/** `\d`, `\s` and `\w`, and in upper case their complements. */
export type Category = 'd' | 's' | 'w' | 'D' | 'S' | 'W';

/** A literal, a class or a dot, as written. */
export interface CharacterSet {
  readonly members: readonly (Range | Category)[];
  readonly negated: boolean;
  readonly ignoreCase: boolean;
  /** Under `(?a)`, categories and case know only ASCII. */
  readonly ascii: boolean;
}

export const LAST_ASCII = 0x7f;
export const LAST_POINT = 0x10ffff;
/** No later plane has a letter, a digit or a space. */
const LAST_LETTER = 0x3ffff;
const LAST_CASED = 0x1ffff;

const UNICODE_CATEGORIES = { d: '\\p{Nd}', s: '[\\p{White_Space}\\x1c-\\x1f]', w: '[\\p{L}\\p{N}_]' };
const ASCII_CATEGORIES = { d: '\\d', s: '[\\t-\\r ]', w: '\\w' };
const ASCII_CASES = Array.from({ length: 26 }, (_, letter) => [0x41 + letter, 0x61 + letter]);
/** Beyond ASCII, only the two Turkish i's, the Kelvin sign and the long s are cases of an ASCII letter. */
const LATIN_CASES = [...ASCII_CASES, [0x49, 0x69, 0x130, 0x131], [0x4b, 0x6b, 0x212a], [0x53, 0x73, 0x17f]];

const scanned = new Map<string, Range[]>();
let unicodeCases: number[][] | undefined;

/** The set's code points up to `last`, in ascending ranges. Stopping at ASCII spares the scan of Unicode. */
export function rangesOf(set: CharacterSet, last: number): Range[] {
  const written = set.members.filter((member) => typeof member !== 'string');
  const held = merged([
    ...written,
    ...(set.ignoreCase ? otherCases(written, set.ascii) : []),
    ...[...new Set(set.members)].flatMap((member) =>
      typeof member === 'string' ? categoryRanges(member, set.ascii, last) : [],
    ),
  ]);
  return (set.negated ? complement(held) : held)
    .filter(([from]) => from <= last)
    .map(([from, to]) => [from, Math.min(to, last)]);
}

/** The category in JavaScript's syntax, under the flag `u`. */
export function categorySource(name: 'd' | 's' | 'w', ascii: boolean): string {
  return (ascii ? ASCII_CATEGORIES : UNICODE_CATEGORIES)[name];
}

function categoryRanges(category: Category, ascii: boolean, last: number): Range[] {
  const name = category.toLowerCase() as 'd' | 's' | 'w';
  const ranges = scan(categorySource(name, ascii), ascii ? LAST_ASCII : Math.min(last, LAST_LETTER));
  return name === category ? ranges : complement(ranges);
}

function scan(source: string, last: number): Range[] {
  const key = `${last} ${source}`;
  const known = scanned.get(key);
  if (known) return known;
  const pattern = new RegExp(source, 'u');
  const ranges: [number, number][] = [];
  for (let point = 0; point <= last; point += 1) {
    if (!pattern.test(String.fromCodePoint(point))) continue;
    const open = ranges.at(-1);
    if (open?.[1] === point - 1) open[1] = point;
    else ranges.push([point, point]);
  }
  scanned.set(key, ranges);
  return ranges;
}

function otherCases(ranges: readonly Range[], ascii: boolean): Range[] {
  const latin = ranges.every(([, to]) => to <= LAST_ASCII);
  const groups = ascii ? ASCII_CASES : latin ? LATIN_CASES : (unicodeCases ??= caseGroups());
  return groups
    .filter((group) => group.some((point) => ranges.some(([from, to]) => from <= point && point <= to)))
    .flatMap((group) => group.map((point): Range => [point, point]));
}

/** Python takes two letters for the same if their lower cases have one upper case. */
function caseGroups(): number[][] {
  const groups = new Map<string, number[]>();
  for (const [from, to] of scan('\\p{Changes_When_Casemapped}', LAST_CASED)) {
    for (let point = from; point <= to; point += 1) {
      const key = point === 0x130 ? 'I' : String.fromCodePoint(point).toLowerCase().toUpperCase();
      groups.set(key, [...(groups.get(key) ?? []), point]);
    }
  }
  return [...groups.values()];
}

function merged(ranges: Range[]): Range[] {
  const result: [number, number][] = [];
  for (const [from, to] of ranges.sort((a, b) => a[0] - b[0])) {
    const open = result.at(-1);
    if (open && from <= open[1] + 1) open[1] = Math.max(open[1], to);
    else result.push([from, to]);
  }
  return result;
}

function complement(ranges: readonly Range[]): Range[] {
  return [...ranges, [LAST_POINT + 1] as const]
    .map(([from], index): Range => [(ranges[index - 1]?.[1] ?? -1) + 1, from - 1])
    .filter(([from, to]) => from <= to);
}
