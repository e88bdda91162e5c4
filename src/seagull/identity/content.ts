import type { Window } from '../../rules/rule.js';
import { byBytes, byteLength } from '../../text/bytes.js';
import { memoised } from '../../text/collections.js';
import { canonicalDuration } from '../../text/duration.js';
import type { SeagullRule } from '../rule.js';
import { canonicalExpression } from './canonical.js';

/** A rule's whole share of the ruleset id. Production takes any change to it only under a new revision. */
export const contentOf = memoised(encoded);

function encoded(rule: SeagullRule): Buffer {
  const ascii = framed(rule, (item) => `${item.length}:${item}`);
  const bytes = Buffer.from(ascii);
  return bytes.length === ascii.length ? bytes : Buffer.from(framed(rule, (item) => `${byteLength(item)}:${item}`));
}

/** The rule's items in the engine's order, each written by `f`. */
function framed(rule: SeagullRule, f: (item: string) => string): string {
  const { texts, kind } = rule;
  const { technique, source } = texts;
  const list = (items: readonly string[]): string => f(String(items.length)) + items.map(f).join('');
  const window = (of: Window | undefined): string =>
    f(canonicalDuration(of?.within ?? 0n)) + list(of?.groupBy.map((field) => field.path) ?? []);
  const count = kind === 'count' ? rule.window : undefined;

  let text = f(rule.id) + f(String(rule.revision)) + f(String(rule.classNumber)) + f(rule.severity) + f(rule.status);
  text += f(technique.tactic) + f(technique.id) + f(technique.name) + f(source.catalogue) + f(source.identifier);
  text +=
    f(texts.name) + f(texts.description) + f(texts.falsePositives) + f(texts.response) + f(canonicalExpression(rule));
  text += f(String(count?.atLeast ?? 0)) + window(count) + window(kind === 'sequence' ? rule.window : undefined);
  return text + list(texts.tags.toSorted(byBytes)) + list(texts.references);
}
