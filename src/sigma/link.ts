// What lies between Sigma files: filters, samples, the rules of a correlation, and ids that are used twice.
import type { Finding } from '../report/finding.js';
import type { LinkContext } from '../rules/language.js';
import { about } from '../rules/rule.js';
import type { RuleItem, Ruleset } from '../rules/ruleset.js';
import { cite } from '../text/detail.js';
import { openSamples, withSamples } from './cases/samples.js';
import { CorrelationLinker } from './correlation/link.js';
import { filterUses, withFilters } from './filters.js';
import type { SigmaFile, SigmaRule } from './rule.js';

export function linkSigma(
  files: readonly SigmaFile[],
  context: LinkContext,
): Pick<Ruleset<SigmaRule>, 'rules' | 'findings'> {
  const findings = files.flatMap((file) => file.findings);
  const items = files.flatMap((file) => file.items);
  const uses = filterUses(
    files.flatMap((file) => file.filters ?? []),
    items.flatMap(({ rule }) => rule ?? []),
  );
  // A rule that a filter names may be one that did not load.
  const allLoaded = findings.every(({ level }) => level !== 'error');
  findings.push(...uses.findings.filter(({ level }) => allLoaded || level === 'error'));
  const sampled = openSamples(
    items.flatMap(({ rule }) => (rule?.samples ? rule : [])),
    context,
  );
  const linked = new Map<RuleItem<SigmaRule>, SigmaRule | undefined>();
  for (const item of items) {
    const { rule } = item;
    if (!rule?.detection) continue;
    const applied = uses.byRule.get(rule) ?? [];
    const samples = sampled.get(rule);
    const completed = (): SigmaRule => withFilters(samples ? withSamples(rule, samples) : rule, applied);
    linked.set(
      item,
      applied.length === 0 && !samples
        ? rule
        : context.reuse(item, [...applied, ...(samples?.inputs ?? [])], completed),
    );
  }
  const correlations = items.some(({ rule }) => rule?.correlation)
    ? new CorrelationLinker(items, linked, context)
    : undefined;
  const rules = items.flatMap((item) => (correlations ? correlations.link(item) : linked.get(item)) ?? []);
  return { rules, findings: findings.concat(correlations?.findings ?? []) };
}

export function duplicateIds(rules: readonly SigmaRule[]): Finding[] {
  const firsts = new Map<string, SigmaRule>();
  return rules.flatMap((rule): Finding[] => {
    if (rule.uuid === undefined) return [];
    const first = firsts.get(rule.uuid);
    if (!first) return (firsts.set(rule.uuid, rule), []);
    const message =
      'Another rule has this `id`, so a filter or a correlation finds only the later one. Give one a new id.';
    return [
      {
        level: 'error',
        code: 'suspect/duplicate-id',
        message,
        detail: [[cite({ file: first.file, at: first.at.id }), '  has it too']],
        ...about(rule),
      },
    ];
  });
}
