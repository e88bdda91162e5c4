import type { Comparison } from '../report/report.js';
import type { Ruleset } from '../seagull/link.js';
import { compare, type Compared } from '../rules/compare/compare.js';
import { rulesetId } from '../seagull/identity/ruleset-id.js';
import { isRuleFileName, type RuleFile } from '../seagull/read/file.js';
import type { Base } from '../source/base.js';
import type { Entry } from '../source/tree.js';
import type { Policy } from './assess.js';
import { contractFor } from './contract.js';
import type { Run } from '../settings/request.js';
import { type LoadedRules, loadRuleFiles } from './rule-files.js';
import { isAbsent } from '../settings/settings.js';

/** Loads the base under its own settings, parsing only the files that differ from the head's, and compares the two. */
export async function compareWithBase(
  run: Run,
  base: Base,
  head: LoadedRules,
  policy: Policy,
): Promise<Compared & { readonly report: Comparison }> {
  const settings = run.baseSettings ?? run.settings;
  const own = await contractFor({ tree: base.tree, settings });
  const contract = Array.isArray(own) ? policy.contract : own;
  const sameLanguage = contract === policy.contract && settings.timelines === policy.timelines;

  const reals = new Map(head.entries.map(({ path, real }) => [path, real]));
  const files = new Map(head.catalogue.files.map((file) => [file.source.file, file]));
  const unchanged = ({ path, real }: Entry): RuleFile | undefined =>
    sameLanguage && reals.get(path) === real && !base.changed.has(real) ? files.get(path) : undefined;
  const load = async (rules: readonly string[]): Promise<Ruleset> =>
    (await loadRuleFiles(base.tree, { ...settings, rules }, { contract, timelines: settings.timelines }, unchanged))
      .catalogue;
  let catalogue = await load(settings.rules);
  // The base's settings say where its rules were, but a flag or an input names only where they are now.
  if (run.overrides?.rules?.length && catalogue.findings.some(({ code }) => code === 'setup/missing-path')) {
    const gone = [...base.changed].filter((path) => isRuleFileName(path) && isAbsent(run.tree, path));
    const ids = new Set(head.catalogue.rules.map(({ id }) => id));
    const moved = (await load(gone)).files.filter(({ items }) => items.some(({ id }) => ids.has(id)));
    if (moved.length > 0) catalogue = await load([...settings.rules, ...moved.map(({ source }) => source.file)]);
  }

  // A base from before the first rule simply has none.
  const faults = catalogue.findings.filter(({ level, code }) => level === 'error' && code !== 'setup/missing-path');
  const compared = compare({ ...catalogue, findings: faults }, head.catalogue, policy.engine);
  const ruleset = faults.length === 0 && own === contract ? rulesetId(catalogue.rules) : null;
  return { ...compared, report: { base: base.commit, ruleset, rules: compared.changes, skipped: compared.skipped } };
}
