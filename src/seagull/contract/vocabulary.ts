import type { FieldKind } from '../../rules/field.js';
import { operatorsFor } from '../operators.js';
import type { Contract, FieldFacts } from './contract.js';

const WIDEST_PATH = 60;

/** A contract as `rulegate fields` shows it. */
export interface Vocabulary {
  readonly message: string;
  readonly classes: readonly { readonly name: string; readonly number: number }[];
  readonly operators: Readonly<Partial<Record<FieldKind, readonly string[]>>>;
  /** Only those that some class reaches. */
  readonly fields: readonly FieldFacts[];
}

export function vocabularyOf({ message, classes, fields }: Contract): Vocabulary {
  const reached = [...fields.values()].filter((field) => field.class === undefined || classes.has(field.class));
  return {
    message,
    classes: [...classes].map(([name, number]) => ({ name, number })),
    operators: Object.fromEntries(
      [...new Set(reached.map(({ kind }) => kind))].map((kind) => [kind, operatorsFor(kind)]),
    ),
    fields: reached.map((field) => ({ ...field, live: undefined, zero: undefined, number: undefined })),
  };
}

export function vocabularyLines({ message, classes, operators, fields }: Vocabulary): string[] {
  const longest = fields.reduce((most, { path }) => Math.max(most, path.length), 0);
  const width = Math.min(WIDEST_PATH, longest);
  const rows = new Map<string | undefined, string[]>([
    [undefined, []],
    ...classes.map(({ name }): [string, string[]] => [name, []]),
  ]);
  for (const field of fields) {
    rows.get(field.class)?.push(`  ${field.path.padEnd(width)}  ${field.kind.padEnd(6)}  ${valuesOf(field)}`.trimEnd());
  }
  return [
    `The fields of ${message}`,
    ...[...rows].flatMap(([name, lines]) => [
      '',
      name === undefined ? 'Every class' : `Class ${name}`,
      ...(lines.length > 0 ? lines : ['  no fields of its own']),
    ]),
    '',
    'Operators',
    ...Object.entries(operators).map(([kind, names]) => `  ${kind.padEnd(6)}  ${names.join(', ')}`),
  ];
}

function valuesOf({ kind, choices, min, max, fractional }: FieldFacts): string {
  if (choices) return choices.map((choice, index) => (index === 0 ? `${choice} (absent)` : choice)).join(', ');
  if (kind === 'number') return fractional ? 'fractions allowed' : `${min} to ${max}`;
  return kind === 'truth' ? 'false (absent), true' : '';
}
