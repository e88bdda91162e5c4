// Which rules a filter is for, and what it adds to them.
import { joined } from './read/condition.js';
import { uuidOf } from './read/header.js';
import { coversLogsource, type SigmaFilter, type SigmaRule } from './rule.js';

/** Gives the filters that apply to one of `rules`. Of two rules with one id or name, a filter finds the later. */
export function filterFinder(
  filters: readonly SigmaFilter[],
  rules: readonly SigmaRule[],
): (rule: SigmaRule) => SigmaFilter[] {
  if (filters.length === 0) return () => [];
  const ids = new Map(rules.map((rule) => [rule.uuid, rule]));
  const names = new Map(rules.map((rule) => [rule.name, rule]));
  const find = (reference: string): SigmaRule | undefined => {
    const uuid = uuidOf(reference);
    return uuid === undefined ? names.get(reference) : ids.get(uuid);
  };
  const named = filters.map((filter) => new Set(filter.rules.map(find)));
  return (rule) =>
    filters.filter(
      (filter, index) =>
        (filter.rules.length === 0 || named[index]?.has(rule)) && coversLogsource(filter.logsource, rule.logsource),
    );
}

export function withFilters(rule: SigmaRule, filters: readonly SigmaFilter[]): SigmaRule {
  const added = filters.map(({ detection }) => detection.term);
  const stages = rule.stages.map((stage) => ({ ...stage, term: joined('all', [stage.term, ...added], stage) }));
  return { ...rule, stages, filters: [...rule.filters, ...filters] };
}
