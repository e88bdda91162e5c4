import { Lexer } from '#yaml-syntax';
import { Composer, CST, type YAMLError } from 'yaml';
import { formatNumber, inBackticks } from '../text/words.js';
import { Composition } from './compose.js';
import { Faults, PastLimit, type YamlFault } from './faults.js';
import type { Node } from './node.js';
import { LINE_SEPARATOR } from './scalar-text.js';
import { CORE_TAGS } from './scalar-type.js';
import { checkTokenCount, tokensOf } from './tokens.js';

export interface ParsedYaml {
  /** Absent when the file is empty, or too broken to read on. */
  readonly root?: Node;
  readonly faults: readonly YamlFault[];
  /** Where text starts that the engine passes over in silence. */
  readonly ignoredAt?: number;
}

const FORBIDDEN = /[^\t\n\r -~\u0085\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
const ODD_BREAKS = /[\u0085\u2028\u2029]/g;
export const MOST_ODDITIES = 100_000;
const MIB = 2 ** 20;

/** How far aliases may expand a file of this length. */
export function mostExpansion(length: number): number {
  return Math.min(2 * MIB + 64 * length, 32 * MIB);
}

/** Reads YAML as the engine does. What the engine refuses is always a fault here. */
export function parseYaml(written: string): ParsedYaml {
  const faults = new Faults();
  try {
    return parsed(written, faults);
  } catch (error) {
    if (error instanceof PastLimit) return { faults: faults.list };
    throw error;
  }
}

function parsed(written: string, faults: Faults): ParsedYaml {
  const text = /[^\t\n -~]/.test(written) ? withEngineLines(written, faults) : written;
  if (faults.list.length > 0) return { faults: faults.list };
  const tokens = tokensOf(text, faults);

  const tagOf = readDirectives(tokens, faults);
  const [first, second] = tokens.filter((token) => token.type === 'document');
  const composition = new Composition(text, tagOf, faults);
  const root = first && composition.document(first);
  if (first && !first.value && first.start.every(isSpace)) {
    faults.syntax(first.offset, 'The engine takes no `...` before the first document. Delete it.');
  }

  const marker = second?.start.find((token) => token.type === 'doc-start');
  if (second && marker) {
    const message =
      'The engine takes one YAML document a file, and this `---` starts a second. Delete it or split the file.';
    faults.list.push({ code: 'refused/second-document', at: marker.offset, message });
  } else if (second) {
    composition.document(second);
  }

  if (composition.oddities > MOST_ODDITIES) {
    const message = `The file holds more than ${formatNumber(MOST_ODDITIES)} anchors, tags and stray tokens. Split it.`;
    faults.stop('limit/file-size', 0, message);
  }
  if (composition.oddities > 0 || tokens.some((token) => token !== first && !isSpace(token))) {
    const error = firstError(tokens, marker?.offset ?? Infinity);
    if (error) return { faults: upTo(explained(error), faults.list) };
  }
  if (composition.size > mostExpansion(text.length)) {
    const most = Math.floor(mostExpansion(text.length) / MIB);
    const message = `The aliases in this file expand to more than ${most} MiB. Nest fewer of them, or split the file.`;
    faults.stop('limit/aliases', 0, message);
  }
  return { root, faults: faults.list, ignoredAt: !marker && second?.value ? second.value.offset : undefined };
}

function isSpace(token: CST.Token): boolean {
  return token.type === 'space' || token.type === 'newline';
}

/** The same text, of the same length, with a line feed for each character that ends a line only for the engine. */
export function withEngineLines(written: string, faults: Faults): string {
  const forbidden = FORBIDDEN.exec(written);
  if (forbidden) {
    const name = `U+${forbidden[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
    const cure =
      forbidden[0] === '\0' ? 'Is this UTF-16 with no byte-order mark? Save the file as UTF-8.' : 'Delete it.';
    faults.syntax(forbidden.index, `The engine takes no character ${name} in a file. ${cure}`);
  }
  const text = written.replace(/\r(?!\n)/g, '\n');
  if (forbidden || text.search(ODD_BREAKS) < 0) return text;

  let read = '';
  let inScalar = false;
  let count = 0;
  const lexer = new Lexer();
  lexer.emit = (lexeme) => {
    const separator = inScalar ? lexeme.search(/[\u2028\u2029](?!$)/) : -1;
    if (separator >= 0) faults.syntax(read.length + separator, LINE_SEPARATOR);
    const quoted = !inScalar && /^["']/.test(lexeme);
    inScalar = lexeme === CST.SCALAR;
    if (inScalar || lexeme === CST.DOCUMENT || lexeme === CST.FLOW_END) return;
    read += quoted ? lexeme : lexeme.replace(ODD_BREAKS, '\n');
    if (lexeme.trim() !== '' && !lexeme.startsWith('#')) checkTokenCount((count += 1), faults);
  };
  lexer.lex(text);
  return read;
}

/** Gives the function that expands a tag. */
function readDirectives(tokens: readonly CST.Token[], faults: Faults): (written: string) => string {
  const declared = new Map<string, string>();
  for (const token of tokens) {
    if (token.type === 'byte-order-mark' && token.offset > 0) {
      faults.syntax(token.offset, 'A byte-order mark may stand only at the start of a file. Delete it.');
    }
    if (token.type !== 'directive') continue;
    const [name, handle = '', prefix = ''] = token.source.split(/\s+/);
    const known = name === '%YAML' ? handle === '1.1' : name === '%TAG' && /^!([\w-]*!)?$/.test(handle);
    if (known && !declared.has(handle)) declared.set(handle, prefix);
    else faults.syntax(token.offset, `The engine does not take ${inBackticks(token.source)} here. Delete the line.`);
  }
  return (written) => {
    if (written.startsWith('!<')) return written.slice(2, -1);
    const handle = written.slice(0, written.lastIndexOf('!') + 1);
    return (declared.get(handle) ?? (handle === '!!' ? CORE_TAGS : handle)) + written.slice(handle.length);
  };
}

/**
 * Faults in scalars are left out: those are read by the engine's rules. So is a key's length, which the composer
 * measures from the token before it, across any comment or collection that has been dropped.
 */
function firstError(tokens: readonly CST.Token[], end: number): YAMLError | undefined {
  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false });
  const errors = [...composer.compose(tokens, true)].flatMap((document) => document.errors);
  const counted = errors.filter(
    ({ code, pos }) => code !== 'BAD_DQ_ESCAPE' && code !== 'KEY_OVER_1024_CHARS' && pos[0] < end,
  );
  return counted.sort((a, b) => a.pos[0] - b.pos[0])[0];
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^Nested mappings/, 'Text that holds `: ` needs quotes. If this is a key, indent it like the keys beside it.'],
  [/^Implicit (map )?keys/, 'This line is no `key: value`. Check its indentation, and that a space follows the `:`.'],
  [/^Flow .* must/, 'A bracket is not closed. If it goes on over several lines, indent them more than its key.'],
  [/^All .* same column|without - indicator/, 'This line is indented differently from the ones beside it.'],
  [/^Tabs/, 'The engine takes no tab here. Indent with spaces.'],
];

function explained({ message, pos }: YAMLError): YamlFault {
  const advice = ADVICE.find(([pattern]) => pattern.test(message))?.[1] ?? `${message.slice(0, 200)}.`;
  return { code: 'refused/syntax', at: Math.max(0, pos[0]), message: `This is not valid YAML. ${advice}` };
}

/** After a fault in the structure nothing can be trusted, and a fault of ours at that point says it better. */
function upTo(error: YamlFault, faults: readonly YamlFault[]): YamlFault[] {
  const earlier = faults.filter((fault) => fault.at <= error.at);
  return earlier.length > 0 ? earlier : [error];
}
