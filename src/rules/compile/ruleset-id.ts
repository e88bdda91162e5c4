import { createHash } from 'node:crypto';
import { byBytes, byteLength } from '../../text/bytes.js';
import { canonicalDuration } from '../duration.js';
import type { Rule, Window } from '../rule.js';
import { canonicalExpression } from './canonical.js';

const contents = new WeakMap<Rule, Buffer>();

/** A rule's whole share of the ruleset id. Production takes any change to it only under a new revision. */
export function contentOf(rule: Rule): Buffer {
  let content = contents.get(rule);
  if (!content) contents.set(rule, (content = framed(itemsOf(rule))));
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

function itemsOf(rule: Rule): string[] {
  const { technique, source, tags, references } = rule;
  const count = rule.kind === 'count' ? rule.window : undefined;
  return [
    ...[rule.id, String(rule.revision), String(rule.classNumber), rule.severity, rule.status],
    ...[technique.tactic, technique.id, technique.name, source.catalogue, source.identifier],
    ...[rule.name, rule.description, rule.falsePositives, rule.response, canonicalExpression(rule)],
    String(count?.atLeast ?? 0),
    ...windowItems(count),
    ...windowItems(rule.kind === 'sequence' ? rule.window : undefined),
    ...[String(tags.length), ...tags.toSorted(byBytes), String(references.length), ...references],
  ];
}

function windowItems(window: Window | undefined): string[] {
  const paths = window?.groupBy.map((field) => field.path) ?? [];
  return [canonicalDuration(window?.within ?? 0n), String(paths.length), ...paths];
}

function framed(items: readonly string[]): Buffer {
  const frame = (length: (item: string) => number): string => items.map((item) => `${length(item)}:${item}`).join('');
  const ascii = frame((item) => item.length);
  const bytes = Buffer.from(ascii);
  return bytes.length === ascii.length ? bytes : Buffer.from(frame(byteLength));
}
