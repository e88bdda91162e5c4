// `rulegate test PATH` checks part of a ruleset, so a rule may come from the rest of it, or leave for there.
import type { Language } from '../rules/language.js';
import type { Rule } from '../rules/rule.js';
import { isRuleFileName, type RuleFile, type Ruleset } from '../rules/ruleset.js';
import type { Run } from '../settings/request.js';
import { loadSettings } from '../settings/settings.js';
import type { Base } from '../source/base.js';
import { findFiles } from '../source/find.js';
import type { Tree } from '../source/tree.js';
import type { RuleCache } from './cache.js';
import { loadRuleset } from './load.js';
import { openRules } from './rule-files.js';
import type { Head } from './unchecked.js';

export interface Moves {
  /** The base's other rule files that held a rule which this run checks. */
  readonly from: readonly string[];
  /** Whether this run answers for a rule of the base. */
  readonly concerns: (rule: Rule) => boolean;
}

export async function movesAmongRuleFiles(
  run: Run,
  base: Base,
  head: Head,
  baseRuleset: Ruleset,
  baseLanguage: Language,
  cache: RuleCache,
): Promise<Moves> {
  if (run.only !== 'rules' || !run.overrides?.rules?.length) return { from: [], concerns: () => true };
  const { rules, exclude } = await loadSettings(run.tree, run.config, { ...run.overrides, rules: undefined });
  const otherChangedFiles = async (tree: Tree, part: Ruleset, language: Language): Promise<readonly RuleFile[]> => {
    const own = new Set(part.files.map(({ source }) => source.file));
    const { files } = await findFiles(tree, { paths: rules, exclude, wanted: isRuleFileName, skip: ['.github'] });
    const paths = files.filter(({ path, real }) => base.changed.has(real) && !own.has(path)).map(({ path }) => path);
    return loadRuleset(await openRules(tree, { rules: paths, exclude: [] }, cache), language, cache).files;
  };
  const [here, before] = [idsIn(head.ruleset.files), idsIn(baseRuleset.files)];
  const elsewhere = idsIn(await otherChangedFiles(run.tree, head.ruleset, head.language));
  const from = (await otherChangedFiles(base.tree, baseRuleset, baseLanguage))
    .filter(({ items }) => items.some(({ id }) => here.has(id) && !before.has(id)))
    .map(({ source }) => source.file);
  return { from, concerns: ({ id }) => here.has(id) || (before.has(id) && !elsewhere.has(id)) };
}

function idsIn(files: readonly RuleFile[]): Set<string> {
  return new Set(files.flatMap(({ items }) => items.map(({ id }) => id)));
}
