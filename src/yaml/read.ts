import { Composer, type CST, Pair as ComposedPair, type YAMLError } from 'yaml';
import { formatNumber } from '../text/words.js';
import { Composition, isSpace, withoutSpaces } from './compose.js';
import type { Dialect, Refusals } from './dialect.js';
import { Faults, PastLimit, type YamlFault } from './faults.js';
import { MIB, MOST_UNVERIFIED_TOKENS } from './limits.js';
import { type Alias, CORE_TAGS, type Node } from './node.js';
import { tokensOf } from './tokens.js';

export interface YamlFile {
  /** What was parsed: the file's text, of the same length, with every line ending in LF or CRLF. */
  readonly text: string;
  /** None when the file is empty, or too broken to read on. */
  readonly documents: readonly Node[];
  readonly faults: readonly YamlFault[];
  /** In written order. */
  readonly aliases: readonly Alias[];
  /** About how many bytes they add when written out. */
  readonly aliasSize: number;
  /** The header of each block scalar, such as `|+`, by the scalar's end. */
  readonly blockScalars: ReadonlyMap<number, string>;
  /** Where text starts that a dialect of one document passes over in silence. */
  readonly ignoredAt?: number;
}

export function readYaml(written: string, dialect: Dialect): YamlFile {
  const faults = new Faults();
  try {
    // YAML ends a line at a lone CR, but the `yaml` package does not.
    const lines = written.replace(/\r(?!\n)/g, '\n');
    const text = dialect.prepare?.(lines, faults) ?? lines;
    return faults.list.length > 0 ? broken(text, faults.list) : parsed(text, dialect, faults);
  } catch (error) {
    if (error instanceof PastLimit) return broken(written, faults.list);
    throw error;
  }
}

function broken(text: string, faults: readonly YamlFault[]): YamlFile {
  return { text, documents: [], faults, aliases: [], aliasSize: 0, blockScalars: new Map() };
}

function parsed(text: string, dialect: Dialect, faults: Faults): YamlFile {
  const { refusals, limits } = dialect;
  const tokens = tokensOf(text, dialect, faults);
  const refused = dialect.verify?.(tokens);
  if (refused?.length) return broken(text, refused);

  const composition = new Composition(text, dialect, readDirectives(tokens, refusals, faults), faults);
  const written = tokens.filter((token) => token.type === 'document');
  const [first, second] = written;
  const documents = written.slice(0, refusals.secondDocument ? 1 : undefined).map((one) => composition.document(one));
  if (first && !first.value && first.start.every(isSpace)) faults.syntax(first.offset, refusals.earlyEnd);

  let marker: CST.SourceToken | undefined;
  if (second && refusals.secondDocument) {
    marker = second.start.find((token) => token.type === 'doc-start');
    if (marker)
      faults.list.push({ code: 'refused/second-document', at: marker.offset, message: refusals.secondDocument });
    else composition.document(second);
  }

  const { unverifiedTokens, size, aliases, aliasSize, blockScalars } = composition;
  if (!dialect.verify && (unverifiedTokens > 0 || tokens.some((token) => token !== first && !isSpace(token)))) {
    if (unverifiedTokens > MOST_UNVERIFIED_TOKENS) {
      const message = `The file holds more than ${formatNumber(MOST_UNVERIFIED_TOKENS)} anchors, tags and stray tokens. Split it.`;
      faults.stop({ code: 'limit/file-size', at: 0, message });
    }
    if (!text.includes('\t')) tokens.forEach(dropIndentation);
    const error = firstError(tokens, marker?.offset ?? Infinity);
    if (error) return broken(text, upTo(explained(error, refusals), faults.list));
  }
  if (size > limits.expansion(text.length)) {
    const most = Math.floor(limits.expansion(text.length) / MIB);
    const message = `The aliases in this file expand to more than ${most} MiB. Nest fewer of them, or split the file.`;
    faults.stop({ code: 'limit/aliases', at: 0, message });
  }
  const ignoredAt = refusals.secondDocument && !marker ? second?.value?.offset : undefined;
  return { text, documents, faults: faults.list, aliases, aliasSize, blockScalars, ignoredAt };
}

/** Gives the function that writes a tag out in full. */
function readDirectives(tokens: readonly CST.Token[], refusals: Refusals, faults: Faults): (tag: string) => string {
  const declared = new Map<string, string>();
  for (const token of tokens) {
    if (token.type === 'byte-order-mark' && token.offset > 0) faults.syntax(token.offset, refusals.byteOrderMark);
    if (token.type !== 'directive') continue;
    const [name, handle = '', prefix = ''] = token.source.split(/\s+/);
    const known = name === '%YAML' ? handle === '1.1' : name === '%TAG' && /^!([\w-]*!)?$/.test(handle);
    if (known && !declared.has(handle)) declared.set(handle, prefix);
    else faults.syntax(token.offset, refusals.directive?.(token.source));
  }
  return (tag) => {
    if (tag.startsWith('!<')) return tag.slice(2, -1);
    const handle = tag.slice(0, tag.lastIndexOf('!') + 1);
    return tag === '!'
      ? tag
      : (declared.get(handle) ?? (handle === '!!' ? CORE_TAGS : handle)) + tag.slice(handle.length);
  };
}

/** Makes the composer place a fault at the start of its line. It needs the indentation only to find tabs. */
function dropIndentation(part: CST.Token | CST.CollectionItem | null | undefined): void {
  for (const [name, member] of Object.entries(part ?? {})) {
    if (name === 'key' || name === 'value') dropIndentation(member);
    else if (name === 'items') member.forEach(dropIndentation);
    else if (part && Array.isArray(member) && name !== 'props') Object.assign(part, { [name]: withoutSpaces(member) });
  }
}

/**
 * The package's composer, for its errors alone. For each key it scans all earlier pairs, in quadratic time. So `mapKey`
 * files every pair in one slot, where no key is found: its mappings stay at one pair, and it reports no repeated key.
 */
export function checker(schema: 'failsafe' | 'core'): Composer {
  return new Composer({ schema, resolveKnownTags: false, merge: false, mapKey: (key) => key instanceof ComposedPair });
}

/**
 * The first fault that the package's composer finds before `end`. Escapes are left out, as the dialect's to judge.
 * So is a key's length: the composer would measure a key across the dropped comments.
 */
function firstError(tokens: readonly CST.Token[], end: number): YAMLError | undefined {
  return checker('failsafe')
    .compose(tokens, true)
    .flatMap((document) => document.errors)
    .filter(({ code, pos }) => code !== 'BAD_DQ_ESCAPE' && code !== 'KEY_OVER_1024_CHARS' && pos[0] < end)
    .sort((a, b) => a.pos[0] - b.pos[0])[0];
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^Nested mappings/, 'Text that holds `: ` needs quotes. If this is a key, indent it like the keys beside it.'],
  [/^Implicit (map )?keys/, 'This line is no `key: value`. Check its indentation, and that a space follows the `:`.'],
  [/^Flow .* must/, 'A bracket is not closed. If it goes on over several lines, indent them more than its key.'],
  [/^All .* same column|without - indicator/, 'This line is indented differently from the ones beside it.'],
];

function explained({ message, pos }: YAMLError, { tabAsIndent }: Refusals): YamlFault {
  const known = message.startsWith('Tabs') ? tabAsIndent : ADVICE.find(([pattern]) => pattern.test(message))?.[1];
  const advice = known ?? `${message.slice(0, 200)}.`;
  return { code: 'refused/syntax', at: Math.max(0, pos[0]), message: `This is not valid YAML. ${advice}` };
}

/** Faults after an error in the structure may only follow from it. One before it is likely its cause, so it wins. */
function upTo(error: YamlFault, faults: readonly YamlFault[]): YamlFault[] {
  const earlier = faults.filter((fault) => fault.at <= error.at);
  return earlier.length > 0 ? earlier : [error];
}
