import type { Code } from '../../report/finding.js';
import { HOUR, parseDuration, shortDuration } from '../../text/duration.js';
import { nearest } from '../../text/nearest.js';
import { formatNumber, inBackticks, listed } from '../../text/words.js';
import { isNull, type Mapping, type Node, type Pair, type Scalar } from '../../yaml/node.js';
import type { Written } from '../term.js';
import type { Constraint } from './constraints.js';
import type { Reader } from './reader.js';

export const MERGE_ADVICE = 'The engine does not merge `<<`. Write the keys out, or alias a whole value.';

export function subpart(part: string, key: string): string {
  return part === '' ? key : `${part}.${key}`;
}

/** A mapping's entries, less any that repeat a key; nothing when the node is no mapping. Both faults are refused. */
export function entriesOf(reader: Reader, node: Node, part: string, subject?: string): readonly Pair[] | undefined {
  if (node.kind !== 'mapping') return reader.wrongShape(node, part, 'a mapping of keys', subject);
  if (!hasRepeat(node)) return node.entries;
  const firsts = new Map<string, Pair>();
  for (const entry of node.entries) {
    if (firsts.has(entry.key)) {
      const message = `${inBackticks(entry.key)} is written twice in one mapping. Keep one, or start a new item with \`- \`.`;
      reader.refuse('refused/duplicate-key', entry.at, part, message);
    } else {
      firsts.set(entry.key, entry);
    }
  }
  return [...firsts.values()];
}

function hasRepeat({ entries }: Mapping): boolean {
  if (entries.length > 24) return new Set(entries.map((entry) => entry.key)).size < entries.length;
  for (let later = 1; later < entries.length; later += 1) {
    for (let earlier = 0; earlier < later; earlier += 1) if (entries[earlier]?.key === entries[later]?.key) return true;
  }
  return false;
}

/**
 * A mapping with known keys. A key that is missing or null reads as empty text, 0 or an empty list.
 * A getter gives nothing when the fault has been refused already, so that one mistake makes one finding.
 */
export class Keys {
  /** Known keys that seem to be written under a wrong name. */
  #misspelt: string[] | undefined;

  /** Checks no key: it is for a mapping that also has keys of another sort, which the caller reads. */
  constructor(
    private readonly reader: Reader,
    private readonly entries: readonly Pair[],
    readonly at: number,
    readonly part: string,
  ) {}

  /** `subject` names the mapping in messages, such as `A rule`. */
  static of(reader: Reader, node: Node, part: string, known: readonly string[], subject: string): Keys | undefined {
    const entries = entriesOf(reader, node, part, subject);
    if (!entries) return undefined;
    const keys = new Keys(reader, entries, node.at, part);
    for (const entry of entries) if (!known.includes(entry.key)) keys.#unknown(entry, known, subject);
    return keys;
  }

  #unknown({ key, at }: Pair, known: readonly string[], subject: string): void {
    const meant = this.reader.exhausted ? undefined : nearest(key, known);
    if (meant !== undefined) (this.#misspelt ??= []).push(meant);
    if (key === '<<') this.#misspelt = [...known];
    const cure = meant ? `Did you mean ${inBackticks(meant)}?` : `It takes ${listed(known.map(inBackticks))}.`;
    const message = key === '<<' ? MERGE_ADVICE : `${subject} has no key ${inBackticks(key)}. ${cure}`;
    this.reader.refuse('refused/unknown-key', at, subpart(this.part, key), message);
  }

  entry(key: string): Pair | undefined {
    for (const entry of this.entries) if (entry.key === key) return entry;
    return undefined;
  }

  get(key: string): Node | undefined {
    const value = this.entry(key)?.value;
    return value && !isNull(value) ? value : undefined;
  }

  isMisspelt(key: string): boolean {
    return this.#misspelt !== undefined && this.#misspelt.includes(key) && !this.get(key);
  }

  /** The key's value, or else the mapping that lacks it. */
  offset(key: string): number {
    return this.entry(key)?.value.at ?? this.at;
  }

  written(key: string): Written {
    return { file: this.reader.file, at: this.offset(key), part: subpart(this.part, key) };
  }

  /** `fault` is the rest of a sentence that starts with the key. */
  refuse(
    key: string,
    fault: string,
    code: Code = this.get(key) ? 'refused/invalid-value' : 'refused/missing-key',
  ): undefined {
    return this.reader.refuse(code, this.offset(key), subpart(this.part, key), `${inBackticks(key)} ${fault}`);
  }

  text(key: string, constraint?: Constraint): string | undefined {
    const node = this.get(key);
    if (node && !isText(node)) return this.reader.wrongShape(node, subpart(this.part, key), 'text');
    if (this.isMisspelt(key)) return undefined;
    const text = node?.text ?? '';
    const fault = constraint?.(text);
    return fault === undefined ? text : this.refuse(key, fault);
  }

  whole(key: string): bigint | undefined {
    const node = this.get(key);
    if (!node) return this.isMisspelt(key) ? undefined : 0n;
    const value = node.kind === 'scalar' && node.type === 'integer' ? this.reader.integerOf(node.text) : undefined;
    if (value === undefined) return this.reader.wrongShape(node, subpart(this.part, key), 'a whole number');
    return value < 2n ** 63n ? value : this.refuse(key, 'is too large.');
  }

  /** In nanoseconds. */
  duration(key: string): bigint | undefined {
    const node = this.get(key);
    if (!node) return this.isMisspelt(key) ? undefined : 0n;
    if (node.kind !== 'scalar') return this.reader.wrongShape(node, subpart(this.part, key), 'a duration');
    const time = parseDuration(node.text);
    return time ?? this.refuse(key, `must be a duration, not ${inBackticks(node.text)}. ${durationAdvice(node.text)}`);
  }

  list(key: string, most = Infinity): readonly Node[] | undefined {
    const node = this.get(key);
    if (!node) return this.isMisspelt(key) ? undefined : [];
    if (node.kind !== 'list') return this.reader.wrongShape(node, subpart(this.part, key), 'a list');
    const { length } = node.items;
    if (length > most)
      this.refuse(key, `has ${formatNumber(length)} items, and the engine allows ${most}.`, 'refused/too-many');
    return node.items;
  }

  /** Gives the items that are text, as nodes, to `each`. */
  eachText(key: string, most: number, each: (item: Scalar, part: string) => void): void {
    for (const [index, item] of (this.list(key, most) ?? []).entries()) {
      const part = `${subpart(this.part, key)}[${index}]`;
      if (isText(item)) each(item, part);
      else this.reader.wrongShape(item, part, 'text', `An item of ${inBackticks(key)}`);
    }
  }

  /** A list of different texts. */
  texts(key: string, most: number, constraint: Constraint): string[] {
    const texts = new Set<string>();
    this.eachText(key, most, ({ text, at }, part) => {
      const fault = texts.has(text) ? `repeats ${inBackticks(text)}. Delete it.` : constraint(text);
      if (fault) this.reader.refuse('refused/invalid-value', at, part, `An item of ${inBackticks(key)} ${fault}`);
      texts.add(text);
    });
    return [...texts];
  }

  mapping(key: string, known: readonly string[]): Keys | undefined {
    const node = this.get(key);
    return node && Keys.of(this.reader, node, subpart(this.part, key), known, `\`${key}\``);
  }
}

export function isText(node: Node): node is Scalar {
  return node.kind === 'scalar' && node.type === 'text';
}

function durationAdvice(written: string): string {
  const text = written.slice(0, 40).toLowerCase().replaceAll(' ', '');
  const [, days, rest = ''] = /^(\d+(?:\.\d+)?)d(?:ays?)?(.*)$/.exec(text) ?? [];
  if (days !== undefined) {
    const time = (parseDuration(`${days}h`) ?? HOUR) * 24n + (parseDuration(rest) ?? 0n);
    return `There is no unit \`d\`: ${inBackticks(written)} is ${inBackticks(shortDuration(time))}.`;
  }
  const mended = /^\d+$/.test(text)
    ? `${text}s`
    : text.replace(/([hms])(?:ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)/g, '$1');
  if (parseDuration(mended) !== undefined) return `Did you mean ${inBackticks(mended)}?`;
  return 'Write a number and a unit (`ms`, `s`, `m` or `h`), as in `90s` or `1h30m`.';
}
