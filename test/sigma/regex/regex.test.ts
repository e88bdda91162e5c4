import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Regex, RegexNode } from '../../../src/rules/operands/regex.js';
import { inRanges } from '../../../src/rules/solve/automaton.js';
import { compileRegex } from '../../../src/sigma/regex/regex.js';

const compile = (source: string, flags = '') =>
  compileRegex(source, { i: flags.includes('i'), m: flags.includes('m'), s: flags.includes('s') });

function regex(source: string, flags = ''): Regex {
  const compiled = compile(source, flags);
  if (typeof compiled === 'string') throw new Error(compiled);
  return compiled;
}

describe('matching as Python does', () => {
  it.each([
    ['b+c', '', 'abbcd', 'aBc'],
    ['(?i)kiss', '', '\u212aİſS', 'kiß'],
    ['σ', 'i', 'ς', 's'],
    ['a(?i:b)c', '', 'aBc', 'aBC'],
    ['a.b', '', 'a\rb', 'a\nb'],
    ['^a.b', 's', 'a\nb', '\na-b'],
    ['^.$', '', '😀', 'ab'],
    ['a$', '', 'a\n', 'a\n\n'],
    ['a$\\s', '', 'a\n', 'a\nb'],
    ['a\\Z', '', 'a', 'a\n'],
    ['^b$', 'm', 'a\nb\nc', 'a\rb'],
    ['\\d\\s\\w', '', '٣\u00a0é', '3 -'],
    ['(?a)\\w', '', 'e', 'é'],
    ['\\bcmd\\b', '', 'é cmd', 'écmd'],
    ['^a{,2}]{x}\\"', '', 'aa]{x}"', 'aaa]{x}"'],
    ['[]a][[:digit:]]', '', ']d]', 'a1'],
    ['(?x) a \\ b  # a comment', '', 'a b', 'ab'],
    ['\\101\\x42\\u0043', '', 'ABC', 'abc'],
    ['(?<!a)b(?=c)', '', 'bc', 'abc'],
    ['(?P<quote>["\'])?x(?P=quote)', '', '"x"', 'x'],
    ['(a)\\1', 'i', 'aA', 'ab'],
    ['a++[ab]', '', 'aab', 'aaa'],
    ['^.{1500,2100}$', '', 'x'.repeat(1500), 'x'.repeat(2101)],
    ['^(x{40}){40}$', '', 'x'.repeat(1600), 'x'.repeat(1599)],
  ])('%s with flags "%s"', (source, flags, match, miss) => {
    expect([match, miss].map(regex(source, flags).test)).toEqual([true, false]);
  });

  it('answers where backtracking would never end', () => {
    expect(regex('^(a+)+$').test(`${'a'.repeat(5000)}!\n`)).toBe(false);
  });

  it('gives nothing for a text on which a look-ahead runs out of time, and still answers for others', () => {
    const { test } = regex('^(?=(a+)+$)');
    const endless = `${'a'.repeat(60)}!`;
    expect([endless, endless, 'aa'].map(test)).toEqual([undefined, undefined, true]);
  });
});

it.each([
  ['C:\\Program', '`\\P` at character 3 of the regular expression is no escape'],
  ['a\\z', 'write `\\Z`'],
  ['\\u{41}', '4 hex digits'],
  ['a\\', 'escapes nothing'],
  ['*.exe', 'nothing to repeat'],
  ['a**', 'nothing to repeat'],
  ['^*', 'nothing to repeat'],
  ['a{3,1}', 'counts downwards'],
  ['a{65536}', 'counts above 65535'],
  ['[^]', 'never closed'],
  ['(a', 'never closed'],
  ['a)', 'closes no group'],
  ['[\\w-a]', 'is no range'],
  ['[z-a]', 'is no range'],
  ['a(?i)', 'move it to the very start'],
  ['(?<n>a)', '(?P<name>…)'],
  ['(?<=a+)b', 'varying length'],
  ['(a\\1)', 'no earlier group'],
  ['(a)?(?(1)b)', 'not supported'],
  ['(a*)?\\1', 'not supported'],
  ['(a)(?i:\\1)', 'use the modifier `i`'],
  ['('.repeat(5000), 'more than 100 groups deep'],
  ['\\w'.repeat(501), 'more than 500 times'],
  ['a'.repeat(20_001), 'longer than 20000'],
])('refuses pattern %#', (source, cause) => {
  expect(compile(source)).toContain(cause);
});

describe('the tree', () => {
  /** Where a match of the node can end, if it starts at one of these places. */
  function ends(node: RegexNode, text: string[], starts: number[]): number[] {
    const word = (at: number) => /[\p{L}\p{N}_]/u.test(text[at] ?? '');
    if (node.kind === 'set')
      return starts.filter((at) => inRanges(node.ranges, text[at]?.codePointAt(0) ?? -1)).map((at) => at + 1);
    if (node.kind === 'repeat') {
      const found = new Set<number>();
      for (let count = 0, at = starts; count <= Math.min(node.max, node.min + text.length); count += 1) {
        if (count >= node.min) at.forEach((end) => found.add(end));
        at = ends(node.item, text, at);
      }
      return [...found];
    }
    if ('items' in node)
      return node.kind === 'choice'
        ? node.items.flatMap((item) => ends(item, text, starts))
        : node.items.reduce((at, item) => ends(item, text, at), starts);
    const holds = {
      start: (at: number) => at === 0,
      end: (at: number) => at === text.length,
      'last-line-end': (at: number) => ['', '\n'].includes(text.slice(at).join('')),
      'line-start': (at: number) => (text[at - 1] ?? '\n') === '\n',
      'line-end': (at: number) => (text[at] ?? '\n') === '\n',
      'word-edge': (at: number) => word(at - 1) !== word(at),
      'no-word-edge': (at: number) => word(at - 1) === word(at),
      opaque: () => expect.unreachable(),
    };
    return starts.filter(holds[node.kind]);
  }

  it('says what `test` does', () => {
    const leaves = String.raw`a b k é σ . \n \d \w \W \s [^a] [α-ω] [^\s\S] ^ $ \A \Z \b \B`.split(' ');
    const { pattern } = fc.letrec<{ pattern: string }>((tie) => ({
      pattern: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...leaves),
        fc.tuple(tie('pattern'), fc.constantFrom('', '', '|'), tie('pattern')).map((parts) => parts.join('')),
        fc
          .tuple(tie('pattern'), fc.constantFrom('', '*', '+?', '?', '{2}'))
          .map(([item, count]) => `(${item})${count}`),
      ),
    }));
    const text = fc.array(fc.constantFrom(...'aab\n\n 1AK\u212aÉς٣😀'), { maxLength: 4 });
    const flags = fc.subarray([...'ims']).map((letters) => letters.join(''));
    fc.assert(
      fc.property(pattern, flags, fc.array(text, { minLength: 6 }), (source, letters, texts) => {
        const { tree, test } = regex(source, letters);
        for (const characters of texts) {
          const everywhere = [...characters.keys(), characters.length];
          expect(test(characters.join(''))).toBe(ends(tree, characters, everywhere).length > 0);
        }
      }),
      { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 300) },
    );
  });

  it.each(['(?=a)', '(?>a)', '(?a)\\b'])('is opaque for %s', (source) => {
    expect(regex(source).tree).toEqual({ kind: 'sequence', items: [{ kind: 'opaque' }] });
  });
});
