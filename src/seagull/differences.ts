// What changed in a rule, in words.
import { type Predicate, visit } from '../rules/term.js';
import { shortDuration } from '../text/duration.js';
import { counted, listed } from '../text/words.js';
import { canonicalExpression, canonicalPredicate } from './identity/canonical.js';
import type { SeagullRule } from './rule.js';
import { shownPredicate, shownValue } from './wording.js';

const MOST_NAMED = 3;

/** Shown as before and after, where both rules have one. */
const VALUES: Readonly<Record<string, (rule: SeagullRule) => string | undefined>> = {
  kind: (rule) => rule.kind,
  class: (rule) => rule.class,
  threshold: ({ kind, window }) => (kind === 'count' ? String(window?.atLeast) : undefined),
  window: ({ window }) => window && shortDuration(window.within),
  grouping: ({ window }) => window && `[${window.groupBy.map((field) => field.path).join(', ')}]`,
  stages: ({ kind, stages }) => (kind === 'sequence' ? `[${stages.map(({ name }) => name).join(', ')}]` : undefined),
  severity: (rule) => rule.severity,
  status: (rule) => rule.status,
};

/** Only named. */
const TEXTS: Readonly<Record<string, (rule: SeagullRule) => unknown>> = {
  name: ({ texts }) => texts.name,
  description: ({ texts }) => texts.description,
  'false positives': ({ texts }) => texts.falsePositives,
  response: ({ texts }) => texts.response,
  technique: ({ texts }) => texts.technique,
  source: ({ texts }) => texts.source,
  tags: ({ texts }) => texts.tags.toSorted(),
  references: ({ texts }) => texts.references,
  "the class's number in the contract": (rule) => rule.classNumber,
};

export function differences(before: SeagullRule, after: SeagullRule): string[] {
  const values = Object.entries(VALUES).flatMap(([name, valueOf]) => {
    const [was, is] = [valueOf(before), valueOf(after)];
    return was === is || was === undefined || is === undefined ? [] : [`${name} ${was} → ${is}`];
  });
  const texts = Object.entries(TEXTS)
    .filter(([, textOf]) => JSON.stringify(textOf(before)) !== JSON.stringify(textOf(after)))
    .map(([name]) => name);
  return [
    ...conditionDifferences(before, after),
    ...values,
    ...(texts.length > 0 ? [`${listed(texts)} edited`] : []),
    ...(before.revision === after.revision ? [] : [`revision ${before.revision} → ${after.revision}`]),
  ];
}

interface Condition {
  readonly predicate: Predicate;
  readonly not: '' | 'not ';
}

function conditionsOf({ stages }: SeagullRule): Map<string, Condition> {
  const conditions = new Map<string, Condition>();
  for (const stage of stages) {
    visit(stage.term, (predicate, negated) => {
      const not = negated ? 'not ' : '';
      if (predicate.kind === 'predicate') conditions.set(not + canonicalPredicate(predicate), { predicate, not });
    });
  }
  return conditions;
}

function conditionDifferences(before: SeagullRule, after: SeagullRule): string[] {
  const unnamed = (rule: SeagullRule): string =>
    canonicalExpression({ ...rule, stages: rule.stages.map((stage) => ({ ...stage, name: '' })) });
  if (unnamed(before) === unnamed(after)) return [];
  const [was, is] = [conditionsOf(before), conditionsOf(after)];
  const gone = [...was].filter(([text]) => !is.has(text)).map(([, condition]) => condition);
  const come = [...is].filter(([text]) => !was.has(text)).map(([, condition]) => condition);
  const total = gone.length + come.length;
  if (total === 0) return ['conditions regrouped or reordered'];
  if (total > 2 * MOST_NAMED) return [`conditions: ${gone.length} removed and ${come.length} added`];

  const changes = gone.map((old) => {
    const index = come.findIndex(({ predicate }) => predicate.field.path === old.predicate.field.path);
    const [successor] = index < 0 ? [] : come.splice(index, 1);
    return successor ? edited(old, successor) : `removed ${shown(old)}`;
  });
  return [`conditions: ${[...changes, ...come.map((condition) => `added ${shown(condition)}`)].join(', ')}`];
}

function shown({ predicate, not }: Condition): string {
  return not + shownPredicate(predicate);
}

function edited(before: Condition, after: Condition): string {
  const [was, is] = [before.predicate, after.predicate];
  if (was.operator !== 'one_of' || is.operator !== 'one_of' || before.not !== after.not) {
    return `${shown(before)} → ${before.not === after.not ? shownPredicate(is).slice(is.field.path.length + 1) : shown(after)}`;
  }
  const only = (verb: string, one: Predicate, other: Predicate): string[] => {
    const known = new Set(other.values);
    const values = one.values.filter((value) => !known.has(value));
    const texts = values.slice(0, MOST_NAMED).map((value) => shownValue(one.field, value));
    if (values.length === 0) return [];
    return [`${verb} ${values.length > MOST_NAMED ? counted(values.length, 'value') : listed(texts)}`];
  };
  const changes = [...only('loses', was, is), ...only('gains', is, was)];
  return `${after.not}${is.field.path} one_of ${changes.length > 0 ? listed(changes) : 'reordered'}`;
}
