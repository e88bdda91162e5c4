// Questions as plain data, for another thread. Rebuilding them there takes a fraction of the time of reading the rules.
import type { Field, Value } from '../field.js';
import type { Pattern } from '../operands/pattern.js';
import type { Regex } from '../operands/regex.js';
import type { Logic } from '../rule.js';
import { group, not, type Operands, type OperatorName, predicate, type Predicate, type Term } from '../term.js';
import type { Question } from './plan.js';
import type { EventReader } from './shapes/shape.js';

/** What a language sends to another thread. Both give plain data. */
export interface PortableLanguage<R extends Logic = Logic> {
  setup(): unknown;
  /** All that its feeds ask of a rule. */
  sourceOf(rule: R): unknown;
}

/** What it makes of that there. */
export interface RebuiltLanguage {
  readonly reader: EventReader;
  readonly field: (path: string) => Field;
  readonly regex?: (key: string) => Regex;
  readonly source: (sent: unknown) => Logic;
}

type PortableField = Pick<Field, 'path' | 'fixed'> | string;

/** The lists have an item for each value. */
interface PortablePredicate extends Pick<Operands, 'cased' | 'timePart'> {
  readonly field: PortableField;
  readonly operator: OperatorName;
  readonly values: readonly Value[];
  readonly patterns?: readonly (readonly Pattern[])[];
  readonly regexes?: readonly string[];
  readonly reference?: {
    readonly fields: readonly PortableField[];
    readonly openStart: boolean;
    readonly openEnd: boolean;
  };
}

type PortableTerm =
  PortablePredicate | { readonly kind: 'all' | 'any' | 'not'; readonly terms: readonly PortableTerm[] };

export interface PortableQuestion extends Pick<Question, 'rule' | 'side' | 'counts'> {
  readonly source: unknown;
  readonly term: PortableTerm;
  readonly keeps?: readonly PortableField[];
}

export function portableQuestions(questions: readonly Question[], language: PortableLanguage): PortableQuestion[] {
  const sent = new Map<Term, PortableTerm>();
  const portable = (term: Term): PortableTerm => {
    if (term.kind === 'predicate') return portablePredicate(term);
    if (term.kind === 'not') return { kind: 'not', terms: [portable(term.term)] };
    if (term.kind !== 'named') return { kind: term.kind, terms: term.terms.map(portable) };
    if (!sent.has(term)) sent.set(term, portable(term.term));
    return sent.get(term) as PortableTerm;
  };
  return questions.map(({ source, term, keeps, ...rest }) => ({
    ...rest,
    source: language.sourceOf(source),
    term: portable(term),
    keeps: keeps?.map(portableField),
  }));
}

function portableField({ path, fixed }: Field): PortableField {
  return fixed === undefined ? path : { path, fixed };
}

function portablePredicate({ field, operator, values, operands = {} }: Predicate): PortablePredicate {
  const { patterns, cased, regex, timePart, reference } = operands;
  return {
    field: portableField(field),
    operator,
    values,
    cased,
    timePart,
    patterns: patterns && values.map((value) => patterns(value)),
    regexes: regex && values.map((value) => regex(value).key),
    reference: reference && {
      fields: values.map((value) => portableField(reference.field(value))),
      openStart: reference.openStart,
      openEnd: reference.openEnd,
    },
  };
}

export function rebuiltQuestions(questions: readonly PortableQuestion[], language: RebuiltLanguage): Question[] {
  const fieldOf = (field: PortableField): Field =>
    typeof field === 'string' ? language.field(field) : { ...field, read: () => field.fixed };
  const built = new Map<PortableTerm, Term>();
  const termOf = (sent: PortableTerm): Term => {
    if (!built.has(sent)) built.set(sent, build(sent));
    return built.get(sent) as Term;
  };
  const build = (sent: PortableTerm): Term => {
    if ('kind' in sent)
      return sent.kind === 'not'
        ? not(termOf(sent.terms[0] as PortableTerm))
        : { ...group(sent.kind), kind: sent.kind, terms: sent.terms.map(termOf) };
    const { field, operator, values, cased, timePart, patterns, regexes, reference } = sent;
    const byValue = <Item>(items: readonly Item[]): ((value: Value) => Item) => {
      let map: Map<Value, Item | undefined> | undefined;
      return (value) => (map ??= new Map(values.map((key, index) => [key, items[index]]))).get(value) as Item;
    };
    const operands: Operands = {
      cased,
      timePart,
      patterns: patterns && byValue(patterns),
      regex: regexes && language.regex && byValue(regexes.map(language.regex)),
      reference: reference && { ...reference, field: byValue(reference.fields.map(fieldOf)) },
    };
    return { ...predicate(fieldOf(field), operator), values, operands };
  };
  return questions.map(({ source, term, keeps, ...rest }) => ({
    ...rest,
    source: language.source(source),
    term: termOf(term),
    keeps: keeps?.map(fieldOf),
  }));
}
