// Values that YAML reads otherwise than they were meant, for a missing or stray mark.
import { inBackticks, listed, upTo } from '../../../text/words.js';
import { anchorsOf, holdsPath, matchAt, type Slip, type Source, spelt, type WrittenValue } from './slip.js';

const MOST_ITEMS = 3;
const REST_OF_LINE = /[^\r\n]*/y;
const WHITE_SPACE = /\s*/y;
/** A comment that is meant has a space after its `#`, or stands apart. */
const CUT = / #(?!rulegate-ignore|TODO|FIXME)(?:[^\s#](?:(?! #).){0,200}|$)/my;
const COMMA_LIST = /^[a-z\d_.-]+(?:,|(?:, [a-z\d_.-]+)+,?)$/;
const TWO_NAMES = /^[a-z][a-z\d_.-]* [a-z][a-z\d_.-]*$/;
const TWO_FILES = /^[\\/][\w.-]+\.[a-z\d]{2,4} [\\/][\w.-]+\.[a-z\d]{2,4}$/i;
/** In a shorter list, a name with a space is no exception. */
const FEWEST_NAMES = 5;

export function joinedValues({ value, source }: WrittenValue): Slip | undefined {
  const code = 'suspect/joined-values';
  if (source.style !== 'plain') return undefined;
  const lines = source.text.startsWith(value, source.at) ? [value] : linesOf(value, source);
  const meant = lines.map((line) => line.replace(/^-\s*/, '').replace(/^(['"])(.*)\1$/, '$2'));
  if (/^-(['"]).*\1$/.test(lines[0] ?? '') || (lines.length > 1 && lines.slice(1).every((line) => /^-\S/.test(line)))) {
    if (lines.length > 1 && followsKey(source)) return undefined;
    const message = `A dash with no space after it starts no list item, so the value is ${spelt(value)}. Put a space after each dash, for ${items(meant)}.`;
    return { code, message };
  }
  // Text that starts beside its key and goes on below is only wrapped.
  if (lines.length < 2 || (followsKey(source) && !lines[1]?.startsWith('- '))) return undefined;
  const cure = lines[1]?.startsWith('- ')
    ? 'Line up the dashes'
    : inBrackets(source)
      ? 'Put a comma between the items'
      : 'Start each item with a dash and a space';
  const message = `This runs over ${lines.length} lines, and reads as one value, ${spelt(value)}. ${cure}, for ${items(meant)}. If it is one value, put it in quotes.`;
  return { code, message };
}

/** On one line, only a list of whole names shows that two were meant. */
export function joinedNames({ term, value, source }: WrittenValue): Slip | undefined {
  const { start, end } = anchorsOf(term);
  if (source.style !== 'plain' || followsKey(source)) return undefined;
  const code = 'suspect/joined-values';
  const reads = `${spelt(value)} is one value`;
  if (holdsPath(term) && TWO_FILES.test(value))
    return { code, message: `${reads}, with two names of files. Write ${items(value.split(' '))} as two items.` };
  if (!start || !end) return undefined;
  if (COMMA_LIST.test(value)) {
    const meant = items(value.split(/, ?/).filter(Boolean));
    return {
      code,
      message: `After a dash, a comma separates nothing, so ${reads}. Write ${meant}, with a dash for each item.`,
    };
  }
  if (term.values.length < FEWEST_NAMES || !TWO_NAMES.test(value) || !inBrackets(source)) return undefined;
  if (term.values.some((other) => other !== value && String(other).includes(' '))) return undefined;
  const message = `${reads}, and the only one in its list with a space. Put a comma between ${items(value.split(' '))}. If it is one value, put it in quotes.`;
  return { code, message };
}

function items(values: readonly string[]): string {
  return listed(upTo(values.slice(0, MOST_ITEMS + 1).map(spelt), MOST_ITEMS, () => 'the rest'));
}

/** The pieces of a plain value that stand on lines of their own. */
function linesOf(value: string, { text, at }: Source): string[] {
  const lines: string[] = [];
  for (let [rest, offset] = [value, at]; rest !== '';) {
    const written = matchAt(REST_OF_LINE, text, offset);
    const line = written.trimEnd();
    if (line === '' || text.startsWith(rest, offset)) return [...lines, rest];
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
    offset += written.length + matchAt(WHITE_SPACE, text, offset + written.length).length;
  }
  return lines;
}

function followsKey({ text, at }: Source): boolean {
  return /:[ \t]+$/.test(text.slice(Math.max(0, at - 80), at));
}

function inBrackets({ text, at }: Source): boolean {
  return /[[,]\s*$/.test(text.slice(Math.max(0, at - 200), at).replace(/\s#.*/g, ''));
}

export function cutValue({ value, source: { style, text, at } }: WrittenValue): Slip | undefined {
  const rest = style === 'plain' && text.startsWith(value, at) && matchAt(CUT, text, at + value.length);
  if (!rest) return undefined;
  const message = `${inBackticks(rest.trim())} is a comment, so the value is only ${spelt(value)}. Write ${spelt(value + rest)}, or put a space after the \`#\` of a comment.`;
  return { code: 'suspect/cut-value', message };
}

export function strayQuote({ value, source: { style } }: WrittenValue): Slip | undefined {
  if (style !== 'plain' || !/^[^'"]+['"]$/.test(value)) return undefined;
  const message = `This value has no opening quote, so the closing one is part of it. Write ${spelt(value.slice(0, -1).replace(/^[`´‘’“”]/, ''))}.`;
  return { code: 'suspect/quote', message };
}

/** YAML takes a leading zero for octal. */
export function octalNumber(value: number, { text, at }: Source): Slip | undefined {
  const written = matchAt(/[-+]?0\d+(?![\w.])/y, text, at);
  if (written === '' || Number(written) === value) return undefined;
  const message = `With its leading zero, \`${written}\` is octal, and reads as ${value}. Write \`${Number(written)}\`, or \`${value}\` if that is meant.`;
  return { code: 'suspect/number', message };
}
