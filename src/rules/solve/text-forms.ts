// The patterns and regular expressions of a predicate, in the forms that the search works with.
import { memoised } from '../../text/collections.js';
import { ANY_ONE, ANY_RUN, covers, DASHES, foldCase, type Pattern, tidied } from '../operands/pattern.js';
import type { Regex, RegexNode } from '../operands/regex.js';
import { examplesOf, OPERATORS } from '../operators.js';
import type { Predicate } from '../term.js';
import { ANY_CHARACTER, ANY_TEXT, inRanges, readableIn } from './automaton.js';

/** One of the alternatives that a predicate accepts. */
export interface TextForm {
  /** The same for two forms that are written alike. */
  readonly key: string;
  readonly cased: boolean;
  /** Tidy, and as written. A regular expression has none. */
  readonly pattern?: Pattern;
  /** The same, folded unless it is `cased`. */
  readonly compared?: Pattern;
  readonly regex?: Regex;
}

/** Half a surrogate pair for each wildcard, which no rule can write. */
const STAND_INS = ['\udc00', '\udc01', '\udc02'];
const [AT_START, AT_END] = ['\udc10', '\udc11'];
const MOST_SAMPLES = 48;
const LONGEST_SAMPLE = 10_000;

const known = new WeakMap<Predicate, ReadonlyMap<string, TextForm>>();

/** By key. Nothing for a predicate that is not about text. */
export function formsOf(term: Predicate): ReadonlyMap<string, TextForm> | undefined {
  if (known.has(term)) return known.get(term);
  const { patterns, regexes } = examplesOf(term);
  if (!OPERATORS[term.operator].exact || (!patterns && !regexes)) return undefined;
  const cased = term.operands?.cased === true;
  const forms = new Map<string, TextForm>();
  for (const pattern of patterns ?? []) {
    const compared = tidied(pattern, !cased);
    const key = `${cased ? 'cased' : 'text'} ${spelt(compared)}`;
    if (!forms.has(key)) forms.set(key, { key, cased, pattern: tidied(pattern), compared });
  }
  for (const regex of regexes ?? []) forms.set(`regex ${regex.key}`, { key: `regex ${regex.key}`, cased: true, regex });
  known.set(term, forms);
  return forms;
}

export function spelt(pattern: Pattern): string {
  return pattern.map((part) => (typeof part === 'string' ? part : STAND_INS[part])).join('');
}

export function accepts({ cased, compared = [], regex }: TextForm, text: string): boolean {
  return regex ? regex.test(text) !== false : covers(compared, cased ? text : foldCase(text));
}

/**
 * Makes the test of whether another form accepts all that this one does. It says yes only when that is certain: when
 * the other pattern covers this one with its wildcards as characters that only a wildcard can take.
 */
export function coveredTest(form: TextForm): (wide: TextForm) => boolean {
  const { pattern = [], cased, regex } = form;
  if (regex) {
    return (wide) =>
      wide.regex ? shapeOf(wide.regex) === shapeOf(regex) : wide.compared?.length === 1 && wide.compared[0] === ANY_RUN;
  }
  const [exact, folded, hasRun] = [spelt(pattern), foldCase(spelt(pattern)), pattern.includes(ANY_RUN)];
  return ({ compared, cased: wideCased }) => {
    if (!compared || (wideCased && !cased)) return false;
    const text = wideCased ? exact : folded;
    if (!hasRun || !compared.includes(ANY_ONE)) return covers(compared, text);
    // `?` must not take a run for one character, so the other pattern has to fit between two runs.
    return text
      .split(STAND_INS[ANY_RUN] as string)
      .some(
        (piece, index, { length }) =>
          (index === 0 || compared[0] === ANY_RUN) &&
          (index === length - 1 || compared.at(-1) === ANY_RUN) &&
          covers(compared, piece),
      );
  };
}

/** The same for expressions that differ only in their groups and escapes, or in optional parts at either end. */
const shapeOf = memoised((regex: Regex): string => {
  const items = itemsOf(regex.tree);
  const needed = (item: RegexNode): boolean => item.kind !== 'repeat' || item.min > 0;
  const core = items.slice(items.findIndex(needed), items.findLastIndex(needed) + 1);
  return isOpaque(regex.tree) ? regex.key : JSON.stringify(core);
});

function itemsOf(node: RegexNode): readonly RegexNode[] {
  return node.kind === 'sequence' ? node.items.flatMap(itemsOf) : [node];
}

/** The expression for the whole text; nothing if no automaton expresses it. */
export function treeOf({ pattern = [], cased, regex }: TextForm): RegexNode | undefined {
  if (regex) return isOpaque(regex.tree) ? undefined : { kind: 'sequence', items: [ANY_TEXT, regex.tree, ANY_TEXT] };
  const items = pattern.flatMap((part): RegexNode | RegexNode[] => {
    if (typeof part !== 'string') return [ANY_TEXT, ANY_CHARACTER, setOf([...DASHES])][part] as RegexNode;
    return [...part].map((character) => {
      const cases = cased ? [] : [foldCase(character), character.toUpperCase(), '\u03c2', '\u212a'];
      return setOf([
        character,
        ...cases.filter((other) => [...other].length === 1 && foldCase(other) === foldCase(character)),
      ]);
    });
  });
  return { kind: 'sequence', items };
}

function setOf(characters: readonly string[]): RegexNode {
  const points = [...new Set(characters)].map((character) => character.codePointAt(0) ?? 0).sort((a, b) => a - b);
  return { kind: 'set', ranges: points.flatMap((point) => [point, point]) };
}

function isOpaque(node: RegexNode): boolean {
  return (
    node.kind === 'opaque' || ('item' in node ? isOpaque(node.item) : 'items' in node && node.items.some(isOpaque))
  );
}

/** The form's own pattern, or some that its regular expression probably accepts. */
export function samplePatterns({ pattern, regex }: TextForm): Pattern[] {
  if (!regex) return pattern ? [pattern] : [];
  return samplesOf(regex.tree).map((sample) => {
    const text = sample.replaceAll(AT_START, '').replaceAll(AT_END, '');
    return tidied([sample.includes(AT_START) ? '' : ANY_RUN, text, sample.includes(AT_END) ? '' : ANY_RUN]);
  });
}

/** A plain text first, and then that text with one part at a time varied, so that every branch is taken. */
function samplesOf(node: RegexNode): string[] {
  const some = (texts: readonly string[]): string[] => [...new Set(texts)].slice(0, MOST_SAMPLES);
  switch (node.kind) {
    case 'set':
      return [inRanges(node.ranges, 32) && !inRanges(node.ranges, 120) ? ' ' : readableIn(node.ranges)];
    case 'choice':
      return some(node.items.flatMap(samplesOf));
    case 'sequence': {
      const parts = node.items.map(samplesOf);
      const plain = parts.map(([first = '']) => first);
      const varied = parts.flatMap((samples, index) => samples.slice(1).map((sample) => ({ index, sample })));
      return some([
        plain.join(''),
        ...varied.slice(0, MOST_SAMPLES).map(({ index, sample }) => plain.with(index, sample).join('')),
      ]);
    }
    case 'repeat': {
      const samples = samplesOf(node.item);
      const usual = Math.min(node.max, Math.max(node.min, 1));
      const times = (sample: string, count: number): string[] =>
        sample.length * count > LONGEST_SAMPLE ? [] : [sample.repeat(count)];
      const counts = [node.min, Math.min(node.max, usual + 1), ...(node.max === Infinity ? [] : [node.max])];
      return some([
        ...samples.flatMap((sample) => times(sample, usual)),
        ...counts.flatMap((count) => times(samples[0] ?? '', count)),
      ]);
    }
    default:
      return [node.kind.endsWith('start') ? AT_START : node.kind.endsWith('end') ? AT_END : ''];
  }
}
