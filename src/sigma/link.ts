// What lies between Sigma files: filters, and ids that are used twice.
import type { Finding } from '../report/finding.js';
import type { LinkContext } from '../rules/language.js';
import { about } from '../rules/rule.js';
import type { Ruleset } from '../rules/ruleset.js';
import { cite } from '../text/detail.js';
import { joined } from './read/condition.js';
import { uuidOf } from './read/header.js';
import { LOGSOURCE_KEYS, type SigmaFile, type SigmaFilter, type SigmaHeader, type SigmaRule } from './rule.js';

export function linkSigma(
  files: readonly SigmaFile[],
  context: LinkContext,
): Pick<Ruleset<SigmaRule>, 'rules' | 'findings'> {
  const findings = files.flatMap((file) => file.findings);
  const items = files.flatMap((file) => file.items);
  const find = ruleFinder(items.flatMap(({ rule }) => rule ?? []));
  const filters = files
    .flatMap((file) => file.filters ?? [])
    .map((filter) => ({ filter, named: new Set(filter.rules.map(find)) }));
  const rules = items.flatMap((item) => {
    const { rule } = item;
    if (!rule) return [];
    const applied = filters
      .filter(({ filter, named }) => (named.size === 0 || named.has(rule)) && fits(filter, rule))
      .map(({ filter }) => filter);
    return applied.length === 0 ? rule : context.reuse(item, applied, () => withFilters(rule, applied));
  });
  return { rules, findings };
}

/** Finds a rule by its id or name. Of two that have it, it gives the later. */
export function ruleFinder<R extends SigmaHeader>(rules: readonly R[]): (reference: string) => R | undefined {
  const ids = new Map(rules.map((rule) => [rule.uuid, rule]));
  const names = new Map(rules.map((rule) => [rule.name, rule]));
  return (reference) => {
    const uuid = uuidOf(reference);
    return uuid === undefined ? names.get(reference) : ids.get(uuid);
  };
}

function fits(filter: SigmaFilter, { detection, logsource }: SigmaRule): boolean {
  return (
    detection !== undefined &&
    LOGSOURCE_KEYS.every((key) => (filter.logsource[key] ?? logsource[key]) === logsource[key])
  );
}

export function withFilters(rule: SigmaRule, filters: readonly SigmaFilter[]): SigmaRule {
  const added = filters.map(({ detection }) => detection.term);
  const stages = rule.stages.map((stage) => ({ ...stage, term: joined('all', [stage.term, ...added], stage) }));
  return { ...rule, stages, filters: [...rule.filters, ...filters] };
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
