import { createHash } from 'node:crypto';
import { byBytes, byteLength } from '../../text/bytes.js';
import { canonicalDuration } from '../../text/duration.js';
import type { Rule, Window } from '../../rules/rule.js';
import { canonicalExpression } from './canonical.js';

const contents = new WeakMap<Rule, Buffer>();

/** A rule's whole share of the ruleset id. Production takes any change to it only under a new revision. */
export function contentOf(rule: Rule): Buffer {
  let content = contents.get(rule);
  if (!content) contents.set(rule, (content = encoded(rule)));
  return content;
}

export function rulesetId(rules: readonly Rule[]): string {
  // Ids are ASCII, so JavaScript's order is the engine's.
  const sorted = rules.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return createHash('sha256')
    .update(Buffer.concat(sorted.map(contentOf)))
    .digest('hex')
    .slice(0, 32);
}

function encoded(rule: Rule): Buffer {
  const ascii = framed(rule, (item) => `${item.length}:${item}`);
  const bytes = Buffer.from(ascii);
  return bytes.length === ascii.length ? bytes : Buffer.from(framed(rule, (item) => `${byteLength(item)}:${item}`));
}

/** The rule's items in the engine's order, each written by `f`. */
function framed(rule: Rule, f: (item: string) => string): string {
  const { technique, source, kind } = rule;
  const list = (items: readonly string[]): string => f(String(items.length)) + items.map(f).join('');
  const window = (of: Window | undefined): string =>
    f(canonicalDuration(of?.within ?? 0n)) + list(of?.groupBy.map((field) => field.path) ?? []);
  const count = kind === 'count' ? rule.window : undefined;

  let text = f(rule.id) + f(String(rule.revision)) + f(String(rule.classNumber)) + f(rule.severity) + f(rule.status);
  text += f(technique.tactic) + f(technique.id) + f(technique.name) + f(source.catalogue) + f(source.identifier);
  text += f(rule.name) + f(rule.description) + f(rule.falsePositives) + f(rule.response) + f(canonicalExpression(rule));
  text += f(String(count?.atLeast ?? 0)) + window(count) + window(kind === 'sequence' ? rule.window : undefined);
  return text + list(rule.tags.toSorted(byBytes)) + list(rule.references);
}
