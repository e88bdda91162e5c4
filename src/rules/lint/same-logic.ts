// Active rules that fire on the same events.
import type { Finding } from '../../report/finding.js';
import { groupBy, memoised } from '../../text/collections.js';
import { cite } from '../../text/detail.js';
import { inBackticks } from '../../text/words.js';
import { about, type Rule } from '../rule.js';
import type { Ruleset } from '../ruleset.js';
import { TermIds } from '../solve/term-ids.js';
import { visit } from '../term.js';

/** `sourceOf` says which events a rule is run on. Of two rules, the later is reported, or the one that the base lacks. */
export function sameLogic<R extends Rule>(
  rules: readonly R[],
  sourceOf: (rule: R) => string,
  base?: Ruleset,
): Finding[] {
  const compared = rules.filter(({ active, kind }) => active && kind !== 'correlation');
  const alike = [...groupBy(compared, roughHash).values()].filter((group) => group.length > 1);
  const old = new Set(alike.length > 0 ? base?.rules.map(({ id }) => id) : []);
  const ids = new TermIds();
  const keyOf = (rule: R): string => {
    const { kind, stages, window } = rule;
    const counting = window && [String(window.within), window.atLeast, window.groupBy.map(({ path }) => path).sort()];
    return JSON.stringify([sourceOf(rule), kind, counting, stages.map(({ term }) => ids.of(term))]);
  };
  return alike
    .flatMap((group) => [...groupBy(group, keyOf).values()])
    .flatMap((group) => {
      const [first, ...others] = group.sort((a, b) => Number(old.has(b.id)) - Number(old.has(a.id))) as [R, ...R[]];
      return others.filter(({ id }) => id !== first.id).map((rule) => twinFinding(rule, first));
    });
}

/** Quick to work out, and blind to order, nesting, repeats and case. Only rules that share it are compared in full. */
const roughHash = memoised(({ stages }: Rule): number => {
  const hashes = new Set<number>();
  for (const { term } of stages) {
    visit(term, (inner) => {
      if (inner.kind !== 'predicate') return;
      for (const value of inner.values) hashes.add(hashOf(String(value)));
    });
  }
  let sum = 0;
  for (const hash of hashes) sum += hash;
  return sum;
});

function hashOf(text: string): number {
  const { length } = text;
  const at = (index: number): number => (Math.min(text.charCodeAt(index), 128) | 32) & 0xff;
  const mixed = Math.imul(
    (length << 24) ^ (at(length >> 1) << 16) ^ (at(length >> 2) << 8) ^ at(length - 1),
    0x9e3779b1,
  );
  return (mixed ^ (mixed >>> 15)) & 0xffffff;
}

function twinFinding(rule: Rule, first: Rule): Finding {
  return {
    level: 'warning',
    code: 'suspect/same-logic',
    message: `This rule has the same logic as ${inBackticks(first.title ?? first.id)}, so both fire on the same events. Delete one, or finish the edit that was meant.`,
    detail: [[cite({ file: first.file, at: first.at.id }), '  is the other rule']],
    ...about(rule),
  };
}
