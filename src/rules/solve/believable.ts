// Texts that a reviewer would believe, built around the pieces that patterns ask for.
import { isIP } from 'node:net';
import type { Event, Field } from '../field.js';
import { ANY_DASH, ANY_ONE, ANY_RUN, DASHES, foldCase, type Pattern } from '../operands/pattern.js';
import { addressesAround } from './addresses.js';
import type { Demand, Pieces } from './demands.js';
import { ADDRESSES, familiarTexts, folderOf, sampleTexts } from './samples.js';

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
const DOMAIN = /^\.?([a-z\d-]+\.)+(com|net|org|io|co|me|ru|nz|app|dev|ee|st|at)(\/|$)/i;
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
  const unix = isUnix(field, demands);
  const natural = fillingFor(field, unix);
  const longer = lengthened(field, natural);
  const fillings = [
    natural,
    { ...natural, head: BARE.head },
    { ...natural, tail: BARE.tail },
    ...longer,
    BARE,
    ...PLAIN,
  ];
  const extended = near && COMMAND.test(field.path) && !sampleTexts(field, unix).includes(near) ? near : undefined;
  // Where case matters to some demand, another case may be all that it takes.
  const recased = demands.some(({ term: { operands } }) => operands?.cased || operands?.regex);
  yield* familiarTexts(field);
  for (const dash of patterns.some((pattern) => pattern.includes(ANY_DASH)) ? DASHES : '-') {
    const { start, middle, end, whole } = piecesIn(patterns, dash);
    const lacking = middle.filter((piece) => !foldCase(near ?? '').includes(foldCase(piece)));
    if (extended) yield joined([extended, ...lacking], natural) + natural.tail(lacking.at(-1) ?? '');
    if (sampleTexts(field) === ADDRESSES && !whole) yield* firstOf(addressesAround({ start, middle, end }), 200, isIP);
    for (const filling of fillings) {
      if (whole) yield joined(whole, filling);
      const pieces = [start, ...middle, end].filter(Boolean);
      const text = joined(pieces, filling);
      yield (start ? '' : filling.head(pieces[0] ?? '')) + text + (end ? '' : filling.tail(pieces.at(-1) ?? ''));
      if (recased && filling === BARE) yield* [text.toUpperCase(), text.toLowerCase()];
    }
  }
}

/** For a text that must go on after its pieces, or start before them, as when `endswith` became `contains`. */
function lengthened({ path }: Field, natural: Filling): Filling[] {
  const [before, after] =
    path === 'Hashes'
      ? [`SHA1=${'0123456789'.repeat(4)},`, `,SHA256=${'0123456789ABCDEF'.repeat(4)}`]
      : URL_FIELD.test(path)
        ? ['/app', '?id=1']
        : HOST.test(path)
          ? ['my', '.example.com']
          : PATH.test(path)
            ? ['', '.bak']
            : ['example ', ' example'];
  const head: Filling['head'] = (first) => natural.head(first) || before;
  const tail: Filling['tail'] = (last) => natural.tail(last) || after;
  return [
    { ...natural, tail },
    { ...natural, head },
    { ...natural, head, tail },
  ];
}

function* firstOf(texts: Iterable<string>, most: number, keep: (text: string) => unknown): Generator<string> {
  let count = 0;
  for (const text of texts) {
    if ((count += 1) > most) return;
    if (keep(text)) yield text;
  }
}

function isUnix({ unix, path }: Field, demands: readonly Demand[]): boolean {
  // In a command, `/grant` may be a switch of Windows.
  const unixPath = COMMAND.test(path) ? /^\/\w+\/[^\\]*$/ : /^\/\w[^\\]*$/;
  return unix ?? demands.some(({ term: { values } }) => unixPath.test(String(values[0])));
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
  // A scheme goes with the host that is asked for.
  const host = needed.find((piece) => DOMAIN.test(piece));
  const scheme = host && needed.find((piece) => /^https?$/i.test(piece));
  const ordered = scheme ? [...needed.filter((piece) => piece !== scheme && piece !== host), scheme, host] : needed;
  return { start, middle: ordered, end, whole };
}

function fillingFor({ path }: Field, unix: boolean): Filling {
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
  if (REGISTRY.test(path)) return pathFilling('\\', 'Example', registryRoot);
  if (COMMAND.test(path) || !PATH.test(path))
    return commandFilling(unix || !/command|cmdline/i.test(path) ? 'example' : 'example.exe', COMMAND.test(path));
  const leaf = unix ? 'example' : /Loaded$/.test(path) ? 'example.dll' : 'example.exe';
  return pathFilling(unix ? '/' : '\\', leaf, (first) => folderOf(first, path, unix));
}

/** Words with spaces between them. In a command, a piece of a path or an address is made a whole one. */
function commandFilling(program: string, isCommand: boolean): Filling {
  const lead = (piece: string): string => {
    if (piece.startsWith(':\\')) return 'C';
    if (piece.startsWith('://')) return 'https';
    if (/^\\[^\\]/.test(piece)) return folderOf(piece, '', false);
    if (isCommand && DOMAIN.test(piece)) return piece.startsWith('.') ? 'https://www' : 'https://';
    return piece.startsWith('.') ? 'example' : '';
  };
  const tail = (last: string): string => {
    if (last === '://') return 'example.com/a';
    if (isCommand && /(^| )(https?|ftp):?\/{0,2}$/i.test(last))
      return '://example.com/a'.slice(/:?\/*$/.exec(last)?.[0].length);
    return last.endsWith('(') ? "'example')" : /[ \\/=:]$/.test(last) ? 'example' : '';
  };
  return {
    head: (first) => (first.startsWith(' ') ? program : /^-+[a-z]/i.test(first) ? `${program} ` : lead(first)),
    joint: (before, after) => {
      if (/(^| )https?$/i.test(before) && DOMAIN.test(after)) return after.startsWith('.') ? '://www' : '://';
      if (before.endsWith(' ')) return after.startsWith(' ') ? 'example' : lead(after);
      return tail(before) + (after.startsWith(' ') ? '' : ` ${lead(after)}`);
    },
    tail,
  };
}

function registryRoot(first: string): string {
  if (/^.?(software|system)\\/i.test(first)) return 'HKLM';
  if (/^.?(Services|Control)\\/i.test(first)) return 'HKLM\\SYSTEM\\CurrentControlSet';
  return /^.?(CurrentControlSet|ControlSet)/i.test(first) ? 'HKLM\\SYSTEM' : 'HKLM\\SOFTWARE';
}

function pathFilling(slash: string, leaf: string, folder: (first: string) => string): Filling {
  const opens = (text: string): boolean => /[\\/]$/.test(text);
  return {
    head: (first) => {
      if (first.startsWith(':\\') || /^([a-z]:\\|HK)/i.test(first)) return first.startsWith(':') ? 'C' : '';
      return folder(first) + (/^[\\/]/.test(first) ? '' : slash) + (first.startsWith('.') ? 'example' : '');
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
