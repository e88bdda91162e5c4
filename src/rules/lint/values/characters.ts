// Characters that a value holds unnoticed.
import { asRead, characterName, type Lookalike, lookalikeOf } from '../../../text/lookalikes.js';
import { listed } from '../../../text/words.js';
import { anchorsOf, hasWildcards, type Slip, spelt, type WrittenValue } from './slip.js';

const MOST_NAMED = 3;
const LONGEST_CLASS = 100;
const CODES = {
  unseen: 'suspect/invisible-character',
  space: 'suspect/invisible-character',
  dash: 'suspect/lookalike',
  letter: 'suspect/lookalike',
  quote: 'suspect/quote',
} as const;

export function edgeSpace({ term, value, source }: WrittenValue): Slip | undefined {
  const code = 'suspect/white-space';
  if (source.style === 'block' && value.endsWith('\n')) {
    const mark = source.text.charAt(source.at);
    const message = `After \`${mark}\`, the value keeps its final line break, which the event must then have too. Write \`${mark}-\`.`;
    return { code, message };
  }
  // Windows pads its command lines, and an odd space gives a user agent away, so rules on those mean their spaces.
  if (hasWildcards(term) && /(?:command_?line|user.?agent)$/i.test(term.field.path)) return undefined;
  const { start, end } = anchorsOf(term);
  const cut = start ? value.trimStart() : value;
  const meant = end ? cut.trimEnd() : cut;
  const escaped = source.style === 'double' && !/^ | $/.test(value);
  if (meant === value || meant.trim() === '' || escaped) return undefined;
  const edge = cut === value ? 'ends' : 'starts';
  const message = `${spelt(value)} ${edge} with white space, so it matches only text that ${edge} so too. Write ${spelt(meant)}.`;
  return { code, message };
}

export function oddCharacter({ term, value, source, isInRule }: WrittenValue): Slip | undefined {
  // A value with hardly any plain text is about its odd characters.
  if (!/[^ -~]/.test(value) || !/[a-z\d].*[a-z\d]/is.test(value.slice(0, 1000))) return undefined;
  const characters = [...value];
  const foreign = characters.some((one) => one > '\u036f' && !lookalikeOf(one));
  // An escape is typed on purpose.
  const line = source.style === 'double' ? source.text.slice(source.at, source.at + 10 * value.length) : undefined;
  const typed = line?.split('\n', 1)[0];
  const found = new Map<string, Lookalike>();
  const meant = characters.map((character, index) => {
    const like = lookalikeOf(character);
    if (!like || character === '\n' || typed?.includes(character) === false) return character;
    const [before = ' ', after = ' '] = [characters[index - 1], characters[index + 1]];
    if (character === '\t' || !isAccidental(like, before, after, foreign)) return character;
    if (like.kind === 'dash' && term.key?.includes('|windash')) return character;
    if (term.operator === 'regex' && isInClass(characters, index)) return character;
    found.set(character, like);
    return like.plain;
  });
  const [first] = found.values();
  if (!first) return undefined;
  const plain = meant.join('');
  // A rule that has the plain spelling too is after both.
  if (isInRule(plain)) return undefined;
  const enclosed = first.kind === 'quote' && source.style === 'plain' && /^(['"]).*\1$/.test(asRead(value));
  const names = listed([...found.keys()].slice(0, MOST_NAMED).map(characterName));
  const what =
    first.kind === 'unseen'
      ? 'cannot be seen'
      : `only looks like ${first.kind === 'space' ? 'a space' : `\`${first.plain}\``}`;
  const message = `This value holds ${names}${found.size === 1 ? `, which ${what}` : ''}. Write ${spelt(enclosed ? plain.slice(1, -1) : plain)}.`;
  return { code: CODES[first.kind], message };
}

/** `foreign`: the value has text of another script, or emoji, which have their own letters, spaces and joiners. */
function isAccidental({ kind }: Lookalike, before: string, after: string, foreign: boolean): boolean {
  if (foreign) return false;
  if (kind === 'dash') return /\S/.test(after);
  // An apostrophe within a word is ordinary typography.
  if (kind === 'quote') return !/\p{L}/u.test(before) || !/\p{L}/u.test(after);
  return kind !== 'letter' || /[a-z]/i.test(before + after);
}

/** As in `[-/–]`, which lists the spellings on purpose. */
function isInClass(characters: readonly string[], index: number): boolean {
  const before = characters.slice(Math.max(0, index - LONGEST_CLASS), index);
  return before.lastIndexOf('[') > before.lastIndexOf(']');
}
