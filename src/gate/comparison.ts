import type { Comparison } from '../report/report.js';
import { compare, type Compared } from '../rules/compare/compare.js';
import { rulesetId } from '../rules/compile/ruleset-id.js';
import type { Engine } from '../rules/judge/judge.js';
import type { RuleFile } from '../rules/read/file.js';
import type { Language } from '../rules/read/reader.js';
import type { Base } from '../source/base.js';
import type { Entry } from '../source/tree.js';
import { contractFor } from './contract.js';
import type { Run } from './request.js';
import { type LoadedRules, loadRuleFiles } from './rule-files.js';

/** Loads the base under its own settings, parsing only the files that differ from the head's, and compares the two. */
export async function compareWithBase(
  run: Run,
  base: Base,
  head: LoadedRules,
  language: Language,
  engine: Engine,
): Promise<Compared & { readonly report: Comparison }> {
  const settings = run.baseSettings ?? run.settings;
  const own = await contractFor({ tree: base.tree, settings });
  const contract = Array.isArray(own) ? language.contract : own;
  const sameLanguage = contract === language.contract && settings.timelines === language.timelines;

  const reals = new Map(head.entries.map(({ path, real }) => [path, real]));
  const files = new Map(head.catalogue.files.map((file) => [file.source.file, file]));
  const unchanged = ({ path, real }: Entry): RuleFile | undefined =>
    sameLanguage && reals.get(path) === real && !base.changed.has(real) ? files.get(path) : undefined;
  const { catalogue } = await loadRuleFiles(
    base.tree,
    settings,
    { contract, timelines: settings.timelines },
    unchanged,
  );

  // A base from before the first rule simply has none.
  const faults = catalogue.findings.filter(({ level, code }) => level === 'error' && code !== 'setup/missing-path');
  const compared = compare({ ...catalogue, findings: faults }, head.catalogue, engine);
  const ruleset = faults.length === 0 && own === contract ? rulesetId(catalogue.rules) : null;
  return { ...compared, report: { base: base.commit, ruleset, rules: compared.changes, skipped: compared.skipped } };
}
