// The keys that rules, filters and correlations share.
import type { Constraint } from '../../rules/read/constraints.js';
import { entriesOf, Keys } from '../../rules/read/keys.js';
import type { Reader } from '../../rules/read/reader.js';
import { didYouMean, nearest } from '../../text/nearest.js';
import { inBackticks, listed } from '../../text/words.js';
import { entryOf, isNull, type Mapping, type Node } from '../../yaml/node.js';
import { LEVELS, type Logsource, LOGSOURCE_KEYS, type SigmaHeader, STATUSES } from '../rule.js';
import { dayOf } from '../yaml.js';
import type { SigmaReader } from './reader.js';

type KeyCheck = (keys: Keys, key: string, reader: Reader) => unknown;

const LONGEST_TITLE = 256;
const RELATIONS = ['derived', 'obsolete', 'merged', 'renamed', 'similar', 'correlation'];

/** The form in which ids are compared; nothing when the text is no UUID. */
export function uuidOf(text: string): string | undefined {
  const digits = text.length > 200 ? '' : text.replace(/urn:|uuid:/g, '').replace(/^[{}]+|[{}]+$|-/g, '');
  return /^[\da-f]{32}$/i.test(digits) ? digits.toLowerCase() : undefined;
}

const text =
  (constraint?: Constraint): KeyCheck =>
  (keys, key) =>
    keys.text(key, constraint);
const list: KeyCheck = (keys, key) => keys.list(key);
const uuid = text((id) => (uuidOf(id) ? undefined : `must be a UUID, not ${inBackticks(id)}. \`uuidgen\` makes one.`));
const notEmpty = text((written) => (written === '' ? 'is empty.' : undefined));
export const anyCaseOf =
  (words: readonly string[]): Constraint =>
  (written) =>
    words.includes(written.toLowerCase())
      ? undefined
      : `must be ${listed(words.map(inBackticks), 'or')}, not ${inBackticks(written)}.${didYouMean(written, words)}`;
const word = (words: readonly string[]): KeyCheck => text(anyCaseOf(words));
const date: KeyCheck = (keys, key) => {
  const node = keys.get(key);
  const sound =
    node?.kind === 'scalar' &&
    (node.type === 'timestamp' || /^[1-3]\d{3}(?:-\d\d-\d\d|\/\d\d?\/\d\d?)$/.test(node.text));
  if (!sound || !dayOf(node.text)) keys.refuse(key, 'must be a real day, written as `2025-01-31`.');
};

/** The keys of a mapping that may have any others too. */
export function openKeys(reader: Reader, node: Node, part: string, subject?: string): Keys | undefined {
  const entries = entriesOf(reader, node, part, subject);
  return entries && new Keys(reader, entries, node.at, part);
}

/** Whether the key has a value. If not, that is refused. */
export function requireKey(keys: Keys, key: string, owner: Node): boolean {
  if (keys.get(key)) return true;
  const others = owner.kind === 'mapping' ? owner.entries.map((entry) => entry.key) : [];
  const slip = keys.entry(key) ? undefined : nearest(key, others);
  keys.refuse(key, `is missing or empty.${slip ? ` Is ${inBackticks(slip)} meant to be it?` : ''}`);
  return false;
}

const CHECKS = new Map<string, KeyCheck>(
  Object.entries<KeyCheck>({
    title: text((title) =>
      title.length > LONGEST_TITLE && [...title].length > LONGEST_TITLE
        ? `is longer than ${LONGEST_TITLE} characters.`
        : undefined,
    ),
    id: uuid,
    name: notEmpty,
    taxonomy: notEmpty,
    status: word(STATUSES),
    level: word(LEVELS),
    date,
    modified: date,
    author: text(),
    description: text(),
    license: text(),
    references: list,
    fields: list,
    falsepositives: list,
    scope: list,
    tags: (keys, key, reader) =>
      keys.eachText(key, Infinity, (tag, part) => {
        if (tag.text.includes('.')) return;
        reader.refuse(
          'refused/invalid-value',
          tag.at,
          part,
          `The tag ${inBackticks(tag.text)} needs a namespace and a dot, as in \`attack.t1059\`.`,
        );
      }),
    related: (keys, key, reader) =>
      keys.list(key)?.forEach((item, index) => {
        const relation = openKeys(reader, item, `related[${index}]`, 'An item of `related`');
        if (relation && requireKey(relation, 'id', item)) uuid(relation, 'id', reader);
        if (relation && requireKey(relation, 'type', item)) word(RELATIONS)(relation, 'type', reader);
      }),
  }),
);

function writtenText(document: Mapping, key: string): string | undefined {
  const node = entryOf(document, key)?.value;
  return node?.kind === 'scalar' && !isNull(node) ? node.text : undefined;
}

/** Also tells the reader which rule it is at. What is faulty has been refused, and is given as written. */
export function readHeader(
  reader: SigmaReader,
  document: Mapping,
  needsLogsource: boolean,
): { header: SigmaHeader; keys: Keys } {
  const written = (key: string): string | undefined => writtenText(document, key);
  const naming = ['id', 'name'].find(written) ?? 'title';
  const id = (reader.rule = written(naming) ?? '');
  const keys = new Keys(reader, entriesOf(reader, document, '') ?? [], document.at, '');
  requireKey(keys, 'title', document);
  for (const { key } of document.entries) if (CHECKS.has(key) && keys.get(key)) CHECKS.get(key)?.(keys, key, reader);
  const status = written('status')?.toLowerCase() ?? '';
  const header = {
    id,
    uuid: uuidOf(written('id') ?? ''),
    name: written('name'),
    title: written('title') ?? '',
    author: written('author'),
    severity: written('level')?.toLowerCase() ?? '',
    status,
    active: status !== 'deprecated' && status !== 'unsupported',
    date: dayOf(written('date') ?? ''),
    modified: dayOf(written('modified') ?? ''),
    logsource: needsLogsource && requireKey(keys, 'logsource', document) ? readLogsource(reader, keys) : {},
    at: {
      id: keys.offset(naming),
      status: keys.offset('status'),
      title: keys.offset('title'),
      modified: keys.offset(keys.get('modified') ? 'modified' : 'date'),
    },
  };
  return { header, keys };
}

function readLogsource(reader: Reader, owner: Keys): Logsource {
  const node = owner.get('logsource');
  const keys = node && openKeys(reader, node, 'logsource');
  if (!keys) return {};
  keys.text('definition');
  const given = LOGSOURCE_KEYS.filter((key) => keys.get(key));
  if (given.length === 0) owner.refuse('logsource', 'needs a `category`, a `product` or a `service`.');
  return Object.fromEntries(given.map((key) => [key, keys.text(key)]));
}
