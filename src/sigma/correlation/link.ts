// Turning the names in a correlation into its stages.
import type { Finding } from '../../report/finding.js';
import type { LinkContext } from '../../rules/language.js';
import { pointingAt, type Stage } from '../../rules/rule.js';
import type { RuleItem } from '../../rules/ruleset.js';
import { group, isGroup, sizeOf, type Term } from '../../rules/term.js';
import { memoised } from '../../text/collections.js';
import { didYouMean } from '../../text/nearest.js';
import { formatNumber, inBackticks } from '../../text/words.js';
import { uuidOf } from '../read/header.js';
import type { Reference, SigmaRule } from '../rule.js';

const LONGEST_CHAIN = 10;
/** Of all the conditions that a correlation's events are put to. */
const MOST_CONDITIONS = 1_000_000;

export class CorrelationLinker {
  readonly findings: Finding[] = [];
  readonly #byName = new Map<string, RuleItem<SigmaRule>>();
  readonly #byUuid = new Map<string, RuleItem<SigmaRule>>();
  readonly #open = new Set<RuleItem<SigmaRule>>();
  readonly #depths = new Map<SigmaRule, number>();

  /** `linked` holds the plain rules, and gains each correlation: as nothing, if it is refused. */
  constructor(
    items: readonly RuleItem<SigmaRule>[],
    private readonly linked: Map<RuleItem<SigmaRule>, SigmaRule | undefined>,
    private readonly context: LinkContext,
  ) {
    // Of two rules with one id or name, a reference finds the later.
    for (const item of items) {
      const { name, uuid = uuidOf(item.id) } = item.rule ?? { name: item.id };
      if (name !== undefined) this.#byName.set(name, item);
      if (uuid !== undefined) this.#byUuid.set(uuid, item);
    }
  }

  link(item: RuleItem<SigmaRule>): SigmaRule | undefined {
    const { rule } = item;
    if (this.linked.has(item) || !rule?.correlation) return this.linked.get(item);
    this.#open.add(item);
    const { references, aliases } = rule.correlation;
    const referred = references.map((reference) => this.#referred(rule, reference));
    this.#open.delete(item);
    const rules = referred.filter((other) => other !== undefined);
    const depth = 1 + Math.max(...rules.map((other) => this.#depths.get(other) ?? 0));
    if (depth > LONGEST_CHAIN) this.#tooLong(rule, references[0] as Reference);
    const stagesOf = (): Stage[] =>
      rules.map((other, index) => {
        const fields = [...aliases].flatMap(([alias, pairs]) =>
          pairs.filter(([name]) => this.#find(name)?.id === other.id).map(([, field]) => [alias, field] as const),
        );
        return {
          ...(references[index] as Reference),
          name: other.name ?? other.title,
          term: termFor(other),
          refersTo: other,
          aliases: new Map(fields),
        };
      });
    const sound = rules.length === references.length && depth <= LONGEST_CHAIN;
    let result = sound ? this.context.reuse(item, rules, () => ({ ...rule, stages: stagesOf() })) : undefined;
    if (result && result.stages.reduce((sum, { term }) => sum + sizeOf(term), 0) > MOST_CONDITIONS) {
      result = this.#refuse(
        rule,
        references[0] as Reference,
        `The rules of this correlation have more than ${formatNumber(MOST_CONDITIONS)} conditions, which is the limit.`,
      );
    }
    if (result) this.#depths.set(result, depth);
    this.linked.set(item, result);
    return result;
  }

  #find({ name }: Reference): RuleItem<SigmaRule> | undefined {
    return this.#byUuid.get(uuidOf(name) ?? '') ?? this.#byName.get(name);
  }

  #referred(rule: SigmaRule, reference: Reference): SigmaRule | undefined {
    const item = this.#find(reference);
    if (item && this.#open.has(item))
      return this.#refuse(
        rule,
        reference,
        `Through ${inBackticks(reference.name)}, this correlation refers to itself.`,
      );
    if (item?.rule?.correlation && this.#open.size > LONGEST_CHAIN) return this.#tooLong(rule, reference);
    if (item) return this.link(item);
    const titled = [...this.linked.values()].some((other) => other?.title === reference.name);
    const hint = titled
      ? ' That is a title: give the rule a `name`, and use that.'
      : didYouMean(reference.name, this.#byName.keys());
    return this.#refuse(rule, reference, `No rule has the id or name ${inBackticks(reference.name)}.${hint}`);
  }

  #tooLong(rule: SigmaRule, reference: Reference): undefined {
    return this.#refuse(rule, reference, `This chain has more than ${LONGEST_CHAIN} correlations, which is the limit.`);
  }

  #refuse(rule: SigmaRule, reference: Reference, message: string): undefined {
    this.findings.push({ level: 'error', code: 'refused/invalid-value', message, ...pointingAt(rule, reference) });
    return undefined;
  }
}

/** A rule as one term, the same wherever it is referred to. For a correlation, any of the plain rules below it. */
const termFor = memoised((rule: SigmaRule): Term => {
  const { kind, file, at, name, title, stages } = rule;
  const below = stages.flatMap(({ term }) => (kind === 'correlation' && isGroup(term) ? term.terms : term));
  return kind === 'plain'
    ? { kind: 'named', file, at: at.id, part: 'detection', name: name ?? title, term: below[0] as Term }
    : group('any', ...new Set(below));
});
