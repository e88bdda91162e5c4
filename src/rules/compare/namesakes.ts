// Several rules may go by one id, as do Sigma rules that have only a title.
import { groupBy } from '../../text/collections.js';
import type { Language } from '../language.js';
import type { Rule } from '../rule.js';

export interface Namesakes {
  /** The base's version of each of the head's rules. */
  readonly pairs: ReadonlyMap<Rule, Rule | 'none'>;
  /** The base's rules that are left over. */
  readonly removed: readonly Rule[];
}

/** Pairs the rules whose id is shared on either side: by content, then by file, then in reading order. */
export function pairNamesakes(base: readonly Rule[], head: readonly Rule[], language: Language): Namesakes {
  const groups = [base, head].flatMap((rules) => [...groupBy(rules, ({ id }) => id)]);
  const shared = new Set(groups.filter(([, rules]) => rules.length > 1).map(([id]) => id));
  const left = new Set(base.filter(({ id }) => shared.has(id)));
  const pairs = new Map<Rule, Rule | 'none'>(head.filter(({ id }) => shared.has(id)).map((rule) => [rule, 'none']));
  const content = (rule: Rule): string => language.content(rule).toString('latin1');
  const file = (rule: Rule): string => rule.file.file;
  for (const traits of [[content, file], [content], [file], []]) {
    const keyOf = (rule: Rule): string => JSON.stringify([rule.id, ...traits.map((trait) => trait(rule))]);
    const candidates = groupBy([...left].reverse(), keyOf);
    for (const [rule, known] of pairs) {
      const old = known === 'none' ? candidates.get(keyOf(rule))?.pop() : undefined;
      if (!old) continue;
      pairs.set(rule, old);
      left.delete(old);
    }
  }
  return { pairs, removed: [...left] };
}
