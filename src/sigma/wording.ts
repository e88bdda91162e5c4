// Conditions and reasons in Sigma's own syntax.
import type { Reason } from '../rules/cases/reasons.js';
import { answerOf } from '../rules/decide.js';
import { type Held, isValue } from '../rules/field.js';
import type { Wording } from '../rules/language.js';
import type { Predicate, Written } from '../rules/term.js';
import { cite, type DetailLine } from '../text/detail.js';
import { nearest } from '../text/nearest.js';
import { clipped, formatNumber, inBackticks, visible } from '../text/words.js';
import { caseLines } from './write/case-text.js';
import { sigmaMutant } from './write/mutants.js';

const MOST_VALUES = 4;

export const SIGMA_WORDING: Wording = {
  value: (_field, value) => shown(value),
  predicate: shownItem,
  joint: ({ kind, key }) => key || (kind === 'all' ? 'and' : 'or'),
  reason: reasonLine,
  fieldName: ({ path }) => path || 'keyword',
  mutant: (rule, mutant) => sigmaMutant(rule, mutant, SIGMA_WORDING),
  caseLines,
};

function shown(value: unknown): string {
  if (typeof value === 'string') return `'${visible(clipped(value, 120)).replaceAll("'", "''")}'`;
  if (!Array.isArray(value)) return typeof value === 'object' && value !== null ? 'an object' : String(value);
  const some = value.slice(0, MOST_VALUES).map(shown);
  return `[${some.join(', ')}${value.length > MOST_VALUES ? `, … ${formatNumber(value.length - MOST_VALUES)} more` : ''}]`;
}

/** The position of the value that the event meets, or else of the one that it is nearest to. */
function tellingIndex(term: Predicate, held: Held): number {
  const { values } = term;
  if (values.length < 2 || held === undefined || term.operator === 'placeholder') return 0;
  const met = values.findIndex((value) =>
    answerOf({ ...term, values: [value], field: { ...term.field, read: () => held } }, {}),
  );
  return met >= 0 || !isValue(held)
    ? Math.max(met, 0)
    : Math.max(0, values.indexOf(nearest(String(held), values.map(String)) ?? ''));
}

function shownItem(term: Predicate, held?: Held): string {
  const { key, field, values } = term;
  const index = values.length > MOST_VALUES ? tellingIndex(term, held) : 0;
  const operand = values.length > 1 ? [values[index], ...values.toSpliced(index, 1)] : (values[0] ?? null);
  return `${visible(key || field.path || 'keyword')}: ${shown(operand)}`;
}

function reasonLine({ term, answer, held }: Reason): DetailLine {
  if (term.kind === 'predicate') {
    const has = term.field.everywhere
      ? `the event ${answer ? 'holds' : 'lacks'} it`
      : `the event has ${held === undefined ? 'no such field' : shown(held)}`;
    const at = answer || term.values.length === 1 ? term.valuesAt[tellingIndex(term, held)] : undefined;
    return [cite({ file: term.file, at: at ?? term.at }), `  ${shownItem(term, held)}   ${has}`];
  }
  const heading = (subject: string, place: Written, verdict: string): DetailLine => [
    `${subject} (`,
    cite(place),
    `) ${verdict}:`,
  ];
  const verdict = answer ? 'matched' : 'did not match';
  if (term.kind === 'named') return heading(inBackticks(term.name), term, verdict);
  if (term.kind === 'not') {
    const inner = term.term;
    const name = inner.kind === 'named' ? inner.name : inner.kind === 'not' ? undefined : inner.key;
    if (inner.kind !== 'named' && inner.part === term.part && !term.part.endsWith('.condition'))
      return heading(inBackticks(name ?? 'neq'), term, verdict);
    return heading(
      name ? inBackticks(name) : 'what stands under `not`',
      inner,
      answer ? 'did not exclude it' : 'excluded it',
    );
  }
  if (term.key) return heading(inBackticks(term.key), term, verdict);
  return [
    cite(term),
    `  ${term.kind === 'all' ? (answer ? 'every part' : 'not every part') : answer ? 'an alternative' : 'no alternative'} matched:`,
  ];
}
