import type { Finding } from '../report/finding.js';
import type { Ruleset } from '../rules/ruleset.js';

export function titled({ rules }: Ruleset): (finding: Finding) => Finding {
  const titles = new Map(rules.map(({ id, file, title }) => [`${file.file} ${id}`, title]));
  return (finding) => {
    if (finding.ruleTitle !== undefined) return finding;
    const ruleTitle = titles.get(`${finding.file} ${finding.rule}`);
    return ruleTitle ? { ...finding, ruleTitle } : finding;
  };
}

/** By id. A later ruleset's title replaces an earlier one's. */
export function titlesOf(...rulesets: readonly (Ruleset | undefined)[]): Map<string, string> {
  const titles = new Map<string, string>();
  for (const ruleset of rulesets) for (const { id, title } of ruleset?.rules ?? []) if (title) titles.set(id, title);
  return titles;
}
