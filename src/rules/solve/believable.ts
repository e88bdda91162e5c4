// Texts that a reviewer would believe, built around the pieces that patterns ask for.
import { isIP } from 'node:net';
import type { Event, Field } from '../field.js';
import { ANY_DASH, ANY_ONE, ANY_RUN, DASHES, foldCase, type Pattern } from '../operands/pattern.js';
import { addressesAround } from './addresses.js';
import type { Demand, Pieces } from './demands.js';
import { ADDRESSES, sampleTexts } from './samples.js';

/** What looks natural before, between and after the pieces, and in place of a wildcard inside one. */
interface Filling {
  readonly head: (first: string) => string;
  readonly joint: (before: string, after: string) => string;
  readonly tail: (last: string) => string;
}

const BARE: Filling = { head: () => '', joint: () => '', tail: () => '' };
const PLAIN = ['x', '0', ' ', '_'].map((text): Filling => ({ head: () => text, joint: () => text, tail: () => text }));

const COMMAND = /command|cmdline|script|payload|message|^$|^data$|args|query$|statement/i;
const PATH = /image|path|file_?name|directory|exe$|process_?name|application|^name$/i;
const MADE_UP = /^example(\.exe)?( |$)/;
const REGISTRY = /^(TargetObject|ObjectName)$/;
const HOST = /host_?name|domain|QueryName|^query$|[-_.]host$|dns/i;
const URL_FIELD = /ur[il]|referer/i;

/** `demands` only tell whether the field's paths are those of Windows. `near` is a real value to extend. */
export function* believableTexts(
  field: Field,
  patterns: readonly Pattern[],
  demands: readonly Demand[],
  near?: string,
): Generator<string> {
  const closed = patterns.map((pattern) => pattern.filter((part) => part !== ANY_RUN));
  if (closed.every(({ length }) => length === 0)) {
    yield* sampleTexts(field, isUnix(field, demands));
    yield* ['example', 'other', 'x', '0', ''];
    return;
  }
  const natural = fillingFor(field, isUnix(field, demands));
  const fillings = [natural, { ...natural, head: BARE.head }, { ...natural, tail: BARE.tail }, BARE, ...PLAIN];
  for (const dash of patterns.some((pattern) => pattern.includes(ANY_DASH)) ? DASHES : '-') {
    const { start, middle, end, whole } = piecesIn(patterns, dash);
    const lacking = middle.filter((piece) => !foldCase(near ?? '').includes(foldCase(piece)));
    if (near && COMMAND.test(field.path)) yield joined([near, ...lacking], natural);
    if (sampleTexts(field) === ADDRESSES && !whole) yield* firstOf(addressesAround({ start, middle, end }), 200, isIP);
    for (const filling of fillings) {
      if (whole) yield joined(whole, filling);
      const pieces = [start, ...middle, end].filter(Boolean);
      const text = joined(pieces, filling);
      yield (start ? '' : filling.head(pieces[0] ?? '')) + text + (end ? '' : filling.tail(pieces.at(-1) ?? ''));
    }
  }
}

function* firstOf(texts: Iterable<string>, most: number, keep: (text: string) => unknown): Generator<string> {
  let count = 0;
  for (const text of texts) {
    if ((count += 1) > most) return;
    if (keep(text)) yield text;
  }
}

function isUnix({ unix }: Field, demands: readonly Demand[]): boolean {
  return unix ?? demands.some(({ term: { values } }) => /^\/\w[^\\]*$/.test(String(values[0])));
}

function joined(pieces: readonly string[], { joint }: Filling): string {
  return pieces.reduce((text, piece) => text + joint(text, piece) + piece);
}

/** `whole` has the pieces of a pattern that is closed at both ends, for when the others lie within it. */
function piecesIn(patterns: readonly Pattern[], dash: string): Pieces & { readonly whole?: readonly string[] } {
  let [start, end] = ['', ''];
  let whole: string[] | undefined;
  const middle: string[] = [];
  for (const pattern of patterns) {
    const pieces = [''];
    for (const part of pattern) {
      if (part === ANY_RUN) pieces.push('');
      else pieces[pieces.length - 1] += part === ANY_ONE ? '1' : part === ANY_DASH ? dash : part;
    }
    const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
    if (first && last) whole = pieces;
    if (first.length > start.length) start = first;
    if (last.length > end.length) end = last;
    middle.push(...pieces.slice(1, -1));
  }
  const inside = (piece: string, other: string): boolean => foldCase(other).includes(foldCase(piece));
  const needed = middle.filter((piece, index) => {
    return (
      !inside(piece, start) &&
      !inside(piece, end) &&
      !middle.some((other, at) => inside(piece, other) && (other.length > piece.length || at < index))
    );
  });
  return { start, middle: needed, end, whole };
}

function fillingFor({ path }: Field, unix: boolean): Filling {
  const opens = (text: string): boolean => /[\\/]$/.test(text);
  if (URL_FIELD.test(path)) {
    return {
      head: (first) =>
        first.startsWith('.') ? '/index' : /^[?&]/.test(first) ? '/index.php' : /^(\/|http)/.test(first) ? '' : '/',
      joint: (before, after) =>
        /[/?&=]$/.test(before) || /^[/?&=.]/.test(after) ? '' : after.includes('=') ? '&' : '/',
      tail: (last) => (last.endsWith('=') ? '1' : ''),
    };
  }
  if (HOST.test(path)) {
    return {
      head: (first) => (first.startsWith('.') ? 'www' : ''),
      joint: () => '.',
      tail: (last) => (last.endsWith('.') ? 'example.com' : ''),
    };
  }
  if (COMMAND.test(path) || !(PATH.test(path) || REGISTRY.test(path))) {
    const program = unix || !/command|cmdline/i.test(path) ? 'example' : 'example.exe';
    return {
      head: (first) =>
        first.startsWith(':\\')
          ? 'C'
          : first.startsWith('\\')
            ? 'C:'
            : first.startsWith('.')
              ? 'example'
              : first.startsWith(' ')
                ? program
                : /^-+[a-z]/i.test(first)
                  ? `${program} `
                  : '',
      joint: (before, after) =>
        after.startsWith('.') ? ' example' : before.endsWith(' ') || after.startsWith(' ') ? '' : ' ',
      tail: (last) => (/[ \\/=:]$/.test(last) ? 'example' : ''),
    };
  }
  const registry = REGISTRY.test(path);
  const [slash, leaf] = registry ? ['\\', 'Example'] : unix ? ['/', 'example'] : ['\\', 'example.exe'];
  return {
    head: (first) => {
      if (first.startsWith(':\\') || /^([a-z]:\\|HK)/i.test(first)) return first.startsWith(':') ? 'C' : '';
      const isName = !/[\\/]./.test(first.slice(1));
      const folder = registry
        ? /^.?(software|system)\\/i.test(first)
          ? 'HKLM'
          : 'HKLM\\SOFTWARE'
        : unix
          ? isName
            ? '/usr/bin'
            : ''
          : isName
            ? 'C:\\Tools'
            : /^.AppData/i.test(first)
              ? 'C:\\Users\\alice'
              : 'C:';
      return folder + (/^[\\/]/.test(first) ? '' : slash) + (first.startsWith('.') ? 'example' : '');
    },
    joint: (before, after) => {
      if (/^[\\/]/.test(after)) return opens(before) ? 'example' : '';
      return (opens(before) ? '' : slash) + (after.startsWith('.') ? 'example' : '');
    },
    tail: (last) => (opens(last) ? leaf : ''),
  };
}

/** Values that would agree better with the event's `Image`: a command line starts with its program, and so on. */
export function* agreeingValues(event: Event): Generator<[path: string, value: string]> {
  for (const prefix of ['', 'Parent']) {
    const [image, command] = [event[`${prefix}Image`], event[`${prefix}CommandLine`]];
    const program = typeof image === 'string' ? /[^\\/]+$/.exec(image)?.[0] : undefined;
    if (!program || MADE_UP.test(program)) continue;
    if (MADE_UP.test(String(event[`${prefix}OriginalFileName`]))) yield [`${prefix}OriginalFileName`, program];
    if (typeof command !== 'string' || foldCase(command).includes(foldCase(program.replace(/\.exe$/i, '')))) continue;
    yield [`${prefix}CommandLine`, `${program} ${command.replace(MADE_UP, '')}`.trimEnd()];
  }
}
