// Which rules a filter is for, and what it adds to them.
import type { Finding } from '../report/finding.js';
import { pushTo } from '../text/collections.js';
import { didYouMean } from '../text/nearest.js';
import { formatNumber, inBackticks } from '../text/words.js';
import { joined } from './read/condition.js';
import { uuidOf } from './read/header.js';
import { coversLogsource, type SigmaFilter, type SigmaRule } from './rule.js';

/** A use is one filter on one rule. */
const MOST_USES = 500_000;
const MOST_WARNINGS = 100;

export interface FilterUses {
  readonly byRule: ReadonlyMap<SigmaRule, readonly SigmaFilter[]>;
  /** Warnings of filters that miss a rule that they are meant for, or the error that there are too many uses. */
  readonly findings: readonly Finding[];
}

/** Finds the filters that apply to each of `rules`. Of two rules with one id or name, a filter finds the later. */
export function filterUses(filters: readonly SigmaFilter[], rules: readonly SigmaRule[]): FilterUses {
  const byRule = new Map<SigmaRule, SigmaFilter[]>();
  const findings: Finding[] = [];
  if (filters.length === 0) return { byRule, findings };
  const ids = new Map(rules.map((rule) => [rule.uuid, rule]));
  const names = new Map(rules.flatMap((rule) => (rule.name === undefined ? [] : [[rule.name, rule] as const])));
  let uses = 0;
  for (const filter of filters) {
    const { file } = filter;
    const warn = (at: number, message: () => string): [] => {
      if (findings.length < MOST_WARNINGS)
        findings.push({
          level: 'warning',
          code: 'suspect/idle-filter',
          message: message(),
          ...file.place(at),
          excerpt: file.excerpt(at),
        });
      return [];
    };
    const covers = (rule: SigmaRule): boolean => !rule.correlation && coversLogsource(filter.logsource, rule.logsource);
    const named = filter.rules.flatMap(({ name, at }) => {
      const uuid = uuidOf(name);
      const rule = uuid === undefined ? names.get(name) : ids.get(uuid);
      if (!rule)
        return warn(
          at,
          () =>
            `No rule has the id or name ${inBackticks(name)}, so the filter does nothing for it.${didYouMean(name, names.keys())}`,
        );
      if (covers(rule)) return rule;
      const why = rule.correlation ? 'it is a correlation' : "its `logsource` lacks part of the filter's";
      return warn(at, () => `The filter does nothing for ${inBackticks(rule.title)}, since ${why}.`);
    });
    const targets = filter.rules.length > 0 ? new Set(named) : new Set(rules.filter(covers));
    if (filter.rules.length === 0 && targets.size === 0)
      warn(filter.at.title, () => "No rule has this filter's `logsource`, so it does nothing.");
    if ((uses += targets.size) > MOST_USES) {
      const message = `With this one, filters apply to rules more than ${formatNumber(MOST_USES)} times, which is the limit. Merge some, or name their rules.`;
      return {
        byRule: new Map(),
        findings: [{ level: 'error', code: 'refused/too-many', message, ...file.place(filter.at.title) }],
      };
    }
    for (const rule of targets) pushTo(byRule, rule, filter);
  }
  return { byRule, findings };
}

export function withFilters(rule: SigmaRule, filters: readonly SigmaFilter[]): SigmaRule {
  const added = filters.map(({ detection }) => detection.term);
  const stages = rule.stages.map((stage) => ({ ...stage, term: joined('all', [stage.term, ...added], stage) }));
  return { ...rule, stages, filters: [...rule.filters, ...filters] };
}
