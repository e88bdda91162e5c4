// What changed in a rule besides its conditions and its window, in words.
import { listed } from '../text/words.js';
import type { SeagullRule } from './rule.js';

/** Shown as before and after. */
const VALUES: Readonly<Record<string, (rule: SeagullRule) => string>> = {
  class: (rule) => rule.class,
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
    return was === is ? [] : [`${name} ${was} → ${is}`];
  });
  const texts = Object.entries(TEXTS)
    .filter(([, textOf]) => JSON.stringify(textOf(before)) !== JSON.stringify(textOf(after)))
    .map(([name]) => name);
  return [
    ...values,
    ...(texts.length > 0 ? [`${listed(texts)} edited`] : []),
    ...(before.revision === after.revision ? [] : [`revision ${before.revision} → ${after.revision}`]),
  ];
}
