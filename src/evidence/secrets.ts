import { nameOf, type MessageStyle } from '../json-schema/message-style.js';
import type { Fault } from './fault.js';
import {
  endsWithHashName,
  isHarmlessValue,
  isLongHash,
  isReference,
  startsWithWord,
  VALUE_LENGTH,
} from './harmless.js';

type Category = 'authorization-headers' | 'wallet-keys' | 'secret-data' | 'credentials';

/** A sign of an unredacted secret. It never holds the text that matched. */
export interface Sign {
  readonly category: Category;
  readonly what: string;
  readonly offset: number;
}

const WORDS: readonly (readonly [Category, string])[] = [
  ['authorization-headers', 'authorization|cookie|x-payment|payment[-_ ]?signature'],
  ['wallet-keys', 'mnemonic|private[-_ ]?key|wallet[-_ ]?(?:key|seed)'],
  ['credentials', 'password|passwd|token|credential|(?:api|access)[-_ ]?key|client[-_ ]?secret'],
  ['secret-data', 'secret'],
];
const ANY_WORD = WORDS.map(([, words]) => words).join('|');
const WORD_CATEGORIES = WORDS.map(([category, words]) => [category, new RegExp(`^(?:${words})`, 'i')] as const);

/** A sanitiser's placeholder is overwritten with as many of these, so that offsets stay as they are. */
const BLANK = '\ue000';
const PLACEHOLDER = /[[<]REDACTED[^\]>\n"]{0,120}[\]>]?/g;
const BLANK_FOLLOWS = `[ \\t]*\\\\?["']?(?:(?:bearer|basic) +)?${BLANK}`;

interface SignPattern {
  readonly pattern: RegExp;
  readonly what: string;
  readonly category?: Category;
  /** Whether a match, between the text before and after it, is plainly no secret. */
  readonly harmless?: (before: string, match: string, after: string) => boolean;
}

const SIGNS: readonly SignPattern[] = [
  {
    pattern: new RegExp(`(?<![a-z0-9])(?:${ANY_WORD})(?:\\\\?["'])?[ \\t]*[:=](?!${BLANK_FOLLOWS})`, 'gi'),
    what: 'a sensitive name that is given a value',
    harmless: (_, name, value) => isHarmlessValue(value, categoryOf(name) !== 'wallet-keys'),
  },
  {
    pattern: /\b(?:bearer|basic)\s+[\w.~+/=-]/gi,
    what: 'an HTTP credential',
    category: 'authorization-headers',
    harmless: (_, match, after) => startsWithWord(match.slice(-1) + after),
  },
  {
    pattern: /:\/\/[^\s/:@]*:[^\s/@\ue000]+@/g,
    what: 'a URL with a password',
    category: 'credentials',
    harmless: (_, match) => isReference(match.slice(match.indexOf(':', 1) + 1)),
  },
  { pattern: /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY/g, what: 'a private key', category: 'credentials' },
  {
    pattern: /(?<![\da-fA-F])0x[\da-fA-F]{64}(?![\da-fA-F])/g,
    what: 'a 32-byte hex number',
    category: 'wallet-keys',
    harmless: endsWithHashName,
  },
  {
    pattern: /(?<![A-Za-z\d+/])[A-Za-z\d+/]{80}/g,
    what: 'a long encoded run',
    category: 'secret-data',
    harmless: (before, match, after) => isLongHash(before, match + after),
  },
  {
    pattern: /^[ \t-]*(?:kind:[ \t]*["']?secret["']?|(?:string)?data:(?:[ \t]*\{.*)?)[ \t]*(?:#.*)?$/gim,
    what: 'a Kubernetes Secret or its data',
    category: 'secret-data',
  },
];

/** One quick test that every sign passes and nearly all other text fails. */
const ANY_SIGN = new RegExp(SIGNS.map(({ pattern }) => pattern.source).join('|'), 'im');

/** Up to `most` signs of each kind, in the order of the text. With `wary`, those that look harmless count too. */
export function signsIn(written: string, most = 1, wary = false): Sign[] {
  if (!ANY_SIGN.test(written)) return [];
  const text = written.includes('REDACTED') ? written.replace(PLACEHOLDER, (all) => BLANK.repeat(all.length)) : written;
  const signs: Sign[] = [];
  for (const { pattern, what, category, harmless } of SIGNS) {
    pattern.lastIndex = 0;
    for (let count = 0, match; count < most && (match = pattern.exec(text));) {
      const before = text.slice(Math.max(0, match.index - VALUE_LENGTH), match.index);
      if (!wary && harmless?.(before, match[0], text.slice(pattern.lastIndex, pattern.lastIndex + VALUE_LENGTH)))
        continue;
      count += 1;
      signs.push({ what, offset: match.index, category: category ?? categoryOf(match[0]) });
    }
  }
  return signs.sort((a, b) => a.offset - b.offset);
}

function categoryOf(word: string): Category {
  return WORD_CATEGORIES.find(([, words]) => words.test(word))?.[0] ?? 'credentials';
}

/** Whether the value of a key with a sensitive name is plainly no secret. */
export function holdsNoSecret(value: unknown, { category }: Sign): boolean {
  if (typeof value !== 'string') return value === null || typeof value === 'boolean';
  return (
    value === '' ||
    /^((bearer|basic) +)?[[<]REDACTED/i.test(value) ||
    isHarmlessValue(value.slice(0, VALUE_LENGTH), category !== 'wallet-keys')
  );
}

export function secretWarning(place: string, { what, category }: Sign): Fault {
  const message = `${place} may hold an unredacted secret (\`${category}\`): it looks like ${what}. If it is one, revoke and remove it.`;
  return { level: 'warning', code: 'evidence/possible-secret', message };
}

// Withholding a harmless value costs little, so these are wider than the signs that raise a warning.
const SENSITIVE_NAME = new RegExp(`${ANY_WORD}|passphrase|pwd`, 'i');
const SENSITIVE_PAIR = new RegExp(`(?:${SENSITIVE_NAME.source})(?:[\\w-]{0,40}\\\\?'?|[^"\\n]{0,80}")\\s*[:=]`, 'i');
const KNOWN_TOKEN =
  /(?<![a-zA-Z\d])(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k[-_]|npm_|AKIA|ASIA|AIza|eyJ)[\w-]{12}/;

/** A longer text is withheld without the search, which would be slow. */
const LONGEST_CLEARED = 2 ** 20;

export function maybeSecret(text: string): boolean {
  return (
    text.length > LONGEST_CLEARED ||
    SENSITIVE_PAIR.test(text) ||
    KNOWN_TOKEN.test(text) ||
    signsIn(text, 1, true).length > 0
  );
}

/** The same of JSON as it is written, where an escape may stand in or just before a sign. */
export function maybeSecretJson(text: string): boolean {
  const unescaped = (escape: string): string => JSON.parse(`"${escape}"`) as string;
  return (
    maybeSecret(text) ||
    (text.includes('\\') && maybeSecret(text.replace(/\\(?:u[\da-fA-F]{4}|[\\/bfnrt])/g, unescaped)))
  );
}

export const RECORD_STYLE: MessageStyle = {
  root: 'The record',
  object: 'an object',
  titled: true,
  hides: (text, pointer) => SENSITIVE_NAME.test(pointer) || maybeSecret(text),
};

/** Text from a record, as it stands in a message. */
export function redacted(text: string): string {
  return nameOf(RECORD_STYLE, text);
}
