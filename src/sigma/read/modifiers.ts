import { TIME_PARTS, type TimePart } from '../../rules/operands/time-part.js';
import type { OperatorName } from '../../rules/term.js';
import type { Rewrite } from '../patterns.js';

export type ValueKind =
  'text' | 'number' | 'boolean' | 'null' | 'regex' | 'network' | 'reference' | 'bound' | 'presence';

/** What the modifiers so far have made of a value. */
export interface Modified {
  readonly kind: ValueKind;
  readonly rewrites: readonly Rewrite[];
  readonly openStart?: boolean;
  readonly openEnd?: boolean;
  readonly cased?: boolean;
  readonly expands?: boolean;
  /** A value may hold no wildcard. */
  readonly literal?: boolean;
  readonly comparison?: OperatorName;
  readonly timePart?: TimePart;
  readonly i?: boolean;
  readonly m?: boolean;
  readonly s?: boolean;
}

interface Modifier {
  /** Absent: anything. */
  readonly takes?: readonly ValueKind[];
  /** No other modifier may precede it. */
  readonly first?: boolean;
  readonly sets?: Partial<Modified>;
  readonly rewrite?: Rewrite;
}

const MOST_REWRITES = 4;
const TEXT = ['text'] as const;
const opening = (sets: Partial<Modified>): Modifier => ({ takes: ['text', 'regex', 'reference'], sets });
const bound = (comparison: OperatorName): Modifier => ({ takes: ['number'], sets: { kind: 'bound', comparison } });
const flag = (name: 'i' | 'm' | 's'): Modifier => ({ takes: ['regex'], sets: { [name]: true } });

export const MODIFIERS: ReadonlyMap<string, Modifier> = new Map(
  Object.entries<Modifier>({
    contains: opening({ openStart: true, openEnd: true }),
    startswith: opening({ openEnd: true }),
    endswith: opening({ openStart: true }),
    all: {},
    neq: {},
    cased: { takes: TEXT, sets: { cased: true } },
    exists: { takes: ['boolean'], first: true, sets: { kind: 'presence' } },
    gt: bound('number_above'),
    gte: bound('number_at_least'),
    lt: bound('number_below'),
    lte: bound('number_at_most'),
    ...Object.fromEntries(
      (Object.keys(TIME_PARTS) as TimePart[]).map((timePart): [string, Modifier] => [
        timePart,
        { takes: ['number'], sets: { timePart } },
      ]),
    ),
    fieldref: { takes: TEXT, sets: { kind: 'reference', literal: true } },
    cidr: { takes: TEXT, first: true, sets: { kind: 'network' } },
    re: { takes: ['text', 'number', 'boolean'], first: true, sets: { kind: 'regex' } },
    i: flag('i'),
    ignorecase: flag('i'),
    m: flag('m'),
    multiline: flag('m'),
    s: flag('s'),
    dotall: flag('s'),
    windash: { takes: TEXT, rewrite: 'windash' },
    wide: { takes: TEXT, rewrite: 'wide' },
    utf16le: { takes: TEXT, rewrite: 'wide' },
    utf16be: { takes: TEXT, rewrite: 'utf16be' },
    utf16: { takes: TEXT, rewrite: 'utf16' },
    base64: { takes: TEXT, rewrite: 'base64', sets: { literal: true } },
    base64offset: { takes: TEXT, rewrite: 'base64offset', sets: { literal: true } },
    expand: { takes: ['text', 'regex'], sets: { expands: true } },
  }),
);

const KIND_NAMES: Readonly<Record<ValueKind, string>> = {
  text: 'text',
  number: 'a number',
  boolean: '`true` or `false`',
  null: 'null',
  regex: 'a regular expression',
  network: 'a network',
  reference: 'a field reference',
  bound: 'a comparison',
  presence: 'a test of presence',
};

/** Applies known modifiers to a value of this kind. Text is the reason why they do not apply. */
export function modified(kind: ValueKind, names: readonly string[]): Modified | string {
  let value: Modified = { kind, rewrites: [] };
  for (const [index, name] of names.entries()) {
    const { takes, first, sets, rewrite } = MODIFIERS.get(name) ?? {};
    if (first && index > 0) return `\`${name}\` must be the first modifier.`;
    if (takes && !takes.includes(value.kind)) {
      const [wanted = 'text'] = takes;
      const quotes =
        wanted === 'text' ? ' Put the value in quotes.' : kind === 'text' ? ' Write it with no quotes.' : '';
      const cure = wanted === 'regex' ? ' Put `re` before it.' : value.kind === kind ? quotes : '';
      return `\`${name}\` takes ${KIND_NAMES[wanted]}, not ${KIND_NAMES[value.kind]}.${cure}`;
    }
    if (sets?.literal && (value.openStart || value.openEnd))
      return `\`${name}\` takes no wildcards, so it must come before \`contains\`, \`startswith\` and \`endswith\`.`;
    value = { ...value, ...sets, rewrites: rewrite ? [...value.rewrites, rewrite] : value.rewrites };
    if (value.rewrites.length > MOST_REWRITES)
      return `A key may have at most ${MOST_REWRITES} encodings and \`windash\` modifiers.`;
  }
  return value;
}
