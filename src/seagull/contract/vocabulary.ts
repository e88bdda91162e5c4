import type { FieldKind, Live } from '../../rules/field.js';
import { operatorsFor } from '../operators.js';
import type { Contract, FieldFacts, UnreadableField } from './contract.js';

const WIDEST_PATH = 60;

/** A contract as `rulegate fields` shows it. */
export interface Vocabulary {
  readonly message: string;
  readonly classes: readonly { readonly name: string; readonly number: number }[];
  readonly operators: Readonly<Partial<Record<FieldKind, readonly string[]>>>;
  /** Only those that some class reaches. */
  readonly fields: readonly (FieldFacts & Pick<Live, 'form'>)[];
  readonly unreadable: readonly UnreadableField[];
}

export function vocabularyOf({ message, classes, fields, unreadable }: Contract): Vocabulary {
  const reached = [...fields.values()].filter((field) => field.class === undefined || classes.has(field.class));
  return {
    message,
    classes: [...classes].map(([name, number]) => ({ name, number })),
    operators: Object.fromEntries(
      [...new Set(reached.map(({ kind }) => kind))].map((kind) => [kind, operatorsFor(kind)]),
    ),
    fields: reached.map((field) => ({
      ...field,
      form: field.live?.form,
      live: undefined,
      zero: undefined,
      number: undefined,
    })),
    unreadable: [...unreadable.values()],
  };
}

export function vocabularyLines({ message, classes, operators, fields, unreadable }: Vocabulary): string[] {
  const longest = [...fields, ...unreadable].reduce((most, { path }) => Math.max(most, path.length), 0);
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
    ...(unreadable.length > 0 ? ['', 'In the event, but no rule can read them'] : []),
    ...unreadable.map(({ path, reason }) => `  ${path.padEnd(width)}  ${reason}`),
    '',
    'Operators',
    ...Object.entries(operators).map(([kind, names]) => `  ${kind.padEnd(6)}  ${names.join(', ')}`),
  ];
}

function valuesOf({ kind, choices, min, max, fractional, optional, form }: Vocabulary['fields'][number]): string {
  const named = kind === 'truth' ? ['false', 'true'] : choices;
  const range = kind === 'number' && (fractional ? 'fractions allowed' : `${min} to ${max}`);
  const values = named?.map((name, index) => (index === 0 && !optional ? `${name} (absent)` : name)).join(', ');
  return [values, range, form && `form: ${form}`, optional && 'optional'].filter(Boolean).join('; ');
}
