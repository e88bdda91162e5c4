import { CaseReader } from '../../rules/read/case-reader.js';
import { among, every, filled, optional } from '../../rules/read/constraints.js';
import { entriesOf } from '../../rules/read/keys.js';
import type { WrittenEvent } from '../../rules/rule.js';
import { isNull, type Node, type Pair, type Scalar } from '../../yaml/node.js';
import { LEVELS } from '../rule.js';
import { integerOf, literalOf } from '../yaml.js';

const DEEPEST_EVENT = 100;
const VALUES_PER_EVENT = 10;
const STEP_KEY_SLIPS = /^(event|afer|afte|aftre|affter|repeats?|repeate|repat|evry|evey|offset)$/;
const CASE_TEXTS = { name: filled, description: every(), severity: optional(among(LEVELS)) };

/** Reads the cases of one file. Their faults are kept apart from the rules', which load as pySigma loads them. */
export class SigmaCaseReader extends CaseReader {
  readonly timelines = true;
  readonly mostFields = Infinity;
  readonly caseTexts = CASE_TEXTS;
  /** Events are typed as YAML 1.2 does, in which `yes` and `1:30` are text. */
  yaml12 = false;
  /** Held against the file's limit: one for each value read in an event, and `VALUES_PER_EVENT` for each event. */
  values = 0;

  integerOf(text: string): bigint | undefined {
    return integerOf(text);
  }

  event(entries: readonly Pair[], owner: string, removes: boolean): WrittenEvent {
    this.values += VALUES_PER_EVENT;
    const values = entries.map(({ key, value }) => [
      key,
      removes && isNull(value) ? undefined : this.#valueOf(value, `${owner}.${key}`, 0),
    ]);
    return { event: Object.fromEntries(values), eventAt: entries.map(({ value }) => value.at) };
  }

  /** Any name may be a field, such as auditd's `a1`, so only the listed slips are taken for a step's own keys. */
  isField(key: string): boolean {
    return !STEP_KEY_SLIPS.test(key);
  }

  evidencePath({ text }: Scalar): string {
    return text;
  }

  #valueOf(node: Node, part: string, depth: number): unknown {
    this.values += 1;
    if (depth > DEEPEST_EVENT) {
      return this.refuse(
        'limit/nesting',
        node.at,
        part,
        `This event nests more than ${DEEPEST_EVENT} deep. Look for an alias to itself.`,
      );
    }
    const before = this.refusals;
    // Through an alias to itself, going on after the first fault could branch without end.
    const inner = (value: Node): unknown =>
      this.refusals > before ? undefined : this.#valueOf(value, part, depth + 1);
    if (node.kind === 'list') return node.items.map(inner);
    if (node.kind === 'mapping')
      return Object.fromEntries((entriesOf(this, node, part) ?? []).map(({ key, value }) => [key, inner(value)]));
    const { type, text } = node;
    if (type === 'null') return null;
    if (this.yaml12 && !/^(true|false|[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|0x[\da-f]+)$/i.test(text)) return text;
    const value = this.yaml12 && type === 'integer' && !/x/i.test(text) ? BigInt(text) : literalOf(node);
    // A whole number that a double cannot hold stays exact as text, which every operator reads alike.
    return typeof value === 'bigint'
      ? Number.isSafeInteger(Number(value))
        ? Number(value)
        : String(value)
      : (value ?? text);
  }
}
