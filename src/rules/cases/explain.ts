// Why a rule answered as it did about one event, so that nobody has to evaluate it in their head.
import { nearest } from '../../text/nearest.js';
import type { SourceText } from '../../text/source-text.js';
import { counted, formatNumber, quoted, inBackticks } from '../../text/words.js';
import type { ContractField, Value } from '../../seagull/contract/contract.js';
import { holds, valueIn } from '../decide.js';
import type { Event, Predicate, Rule, Term } from '../rule.js';

const MOST_LINES = 24;
const MOST_ITEMS = 8;
const MOST_VALUES = 4;

export function shownValue(field: ContractField, value: Value): string {
  return field.kind === 'text' ? quoted(String(value), 80) : String(value);
}

/** A condition on one line. Of a long list it shows a few values, `held` or the one nearest to it first. */
export function shownPredicate({ field, operator, values }: Predicate, held?: Value): string {
  let shown = values;
  if (values.length > MOST_VALUES && held !== undefined) {
    const closest = values.includes(held)
      ? held
      : nearest(String(held), field.kind === 'text' ? (values as string[]) : []);
    if (closest !== undefined) shown = [closest, ...values.slice(0, MOST_VALUES).filter((value) => value !== closest)];
  }
  const texts = shown.slice(0, MOST_VALUES).map((value) => shownValue(field, value));
  if (values.length > MOST_VALUES) texts.push(`… ${formatNumber(values.length - MOST_VALUES)} more`);
  const operand = operator === 'one_of' ? `[${texts.join(', ')}]` : texts.join('');
  return `${field.path} ${operator} ${operand}`.trimEnd();
}

/** The lines that show which conditions decided, each with its line and the value that the event held. */
export function explainDecision(rule: Pick<Rule, 'kind' | 'class' | 'stages' | 'file'>, event: Event): string[] {
  const explanation = new Explanation(rule.file, event, rule.class);
  const filled = rule.stages.filter(({ term }) => holds(term, event, rule.class));
  for (const { name, term, at } of filled.length > 0 ? filled : rule.stages) {
    const matched = filled.length > 0;
    if (rule.kind === 'sequence')
      explanation.add(0, at, `the stage ${inBackticks(name)} ${matched ? 'matched' : 'did not match'}:`);
    explanation.term(term, matched, rule.kind === 'sequence' ? 1 : 0, true);
  }
  const { lines, omitted } = explanation;
  return omitted > 0 ? [...lines, `… and ${counted(omitted, 'more condition')}`] : lines;
}

class Explanation {
  readonly lines: string[] = [];
  omitted = 0;

  constructor(
    private readonly file: SourceText,
    private readonly event: Event,
    private readonly ruleClass: string,
  ) {}

  add(depth: number, at: number, text: string): void {
    this.lines.push(`${'  '.repeat(depth)}line ${this.file.line(at)}  ${text}`);
  }

  /** `answer` is what the term gave. An `all` at the `top` needs no line of its own. */
  term(term: Term, answer: boolean, depth: number, top = false): void {
    if (this.lines.length >= MOST_LINES) {
      this.omitted += 1;
    } else if (term.kind === 'predicate') {
      const held = valueIn(this.event, term.field, this.ruleClass);
      const has = held === undefined ? 'the event has no such field' : `the event has ${shownValue(term.field, held)}`;
      this.add(depth, term.at, `${shownPredicate(term, held)}   ${answer ? 'holds' : 'does not hold'}: ${has}`);
    } else if (term.kind === 'not') {
      this.add(depth, term.at, `the exclusion under \`not\` ${answer ? 'did not apply' : 'applied'}:`);
      this.#inner(term.term, !answer, depth + 1);
    } else if (top && term.kind === 'all') {
      this.#inner(term, answer, depth);
    } else {
      const some = term.kind === 'all' ? (answer ? 'every' : 'not every') : answer ? 'a' : 'no';
      this.add(depth, term.at, `${some} condition under \`${term.kind}\` held:`);
      this.#inner(term, answer, depth + 1);
    }
  }

  #inner(term: Term, answer: boolean, depth: number): void {
    if (term.kind === 'predicate' || term.kind === 'not') return this.term(term, answer, depth);
    const deciding = term.terms.filter((inner) => holds(inner, this.event, this.ruleClass) === answer);
    const shown = deciding.length > MOST_ITEMS ? this.#likeliest(deciding) : deciding;
    for (const inner of shown) this.term(inner, answer, depth);
    this.omitted += deciding.length - shown.length;
  }

  /** Of many conditions, those that were most likely meant to decide otherwise: exclusions, and near misses. */
  #likeliest(terms: readonly Term[]): Term[] {
    const ranked = terms.map((term) => ({ term, score: this.#closeness(term) })).sort((a, b) => b.score - a.score);
    const kept = new Set(ranked.slice(0, MOST_ITEMS).map(({ term }) => term));
    return terms.filter((term) => kept.has(term));
  }

  /** From 0 to 1: how much of a condition the event meets. */
  #closeness(term: Term): number {
    if (term.kind === 'not') return 1;
    if (term.kind !== 'predicate') {
      return term.terms.filter((inner) => holds(inner, this.event, this.ruleClass)).length / term.terms.length;
    }
    const held = valueIn(this.event, term.field, this.ruleClass);
    if (held === undefined) return 0;
    const wanted = [...String(term.values[0] ?? '').slice(0, 80)];
    const text = String(held);
    const start = term.operator === 'ends_with' ? text.length - wanted.length : 0;
    const agreeing = wanted.filter((character, index) => text[start + index] === character).length;
    return (agreeing + 1) / (wanted.length + 2);
  }
}
