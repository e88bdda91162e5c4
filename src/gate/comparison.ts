import type { Finding } from '../report/finding.js';
import { familyOf } from '../report/levels.js';
import type { Comparison } from '../report/report.js';
import { compare, type Compared } from '../rules/compare/compare.js';

import { isRuleFileName, type Ruleset } from '../rules/ruleset.js';
import type { Run } from '../settings/request.js';
import { isAbsent, SETTINGS_FILE } from '../settings/settings.js';
import type { Base } from '../source/base.js';
import type { Entry } from '../source/tree.js';
import type { SourceText } from '../text/source-text.js';
import type { RuleCache } from './cache.js';
import { languageFor } from './language.js';
import { loadRuleset, rulesetId } from './load.js';
import { movesAmongRuleFiles } from './moves.js';
import { openRules } from './rule-files.js';
import type { Head } from './unchecked.js';

/** Loads the base under its own settings, parsing only the files that differ from the head's, and compares the two. */
export async function compareWithBase(
  run: Run,
  base: Base,
  head: Head,
  cache: RuleCache,
): Promise<Compared & { readonly report: Comparison; readonly baseRuleset: Ruleset }> {
  // Both versions are judged on the engine that production has now.
  const settings = { ...(run.baseSettings ?? run.settings), engine: run.settings.engine };

  const unchanged = ({ path, real }: Entry): SourceText | undefined => {
    const file = head.sources.opened.get(path);
    return file?.entry.real === real && !base.changed.has(real) ? file.text : undefined;
  };
  const sources = await openRules(base.tree, settings, cache, unchanged);
  const own = await languageFor(
    { tree: base.tree, settings },
    sources.texts.length > 0 ? sources.texts : head.sources.texts,
  );
  const switched = !Array.isArray(own) && own.name !== head.language.name;
  // Rules of two languages cannot be compared, so such a base is read as one that does not load.
  const language = Array.isArray(own) || switched ? head.language : own;
  const load = async (rules: readonly string[]): Promise<Ruleset> =>
    loadRuleset(await openRules(base.tree, { ...settings, rules }, cache, unchanged), language, cache);
  let ruleset = loadRuleset(sources, language, cache);
  const unannounced = switched && !run.settings.language && loadRuleset(sources, own, cache).rules.length > 0;
  // The base's settings say where its rules were, but a flag or an input names only where they are now.
  if (run.overrides?.rules?.length && ruleset.findings.some(({ code }) => code === 'setup/missing-path')) {
    const gone = [...base.changed].filter((path) => isRuleFileName(path) && isAbsent(run.tree, path));
    const ids = new Set(head.ruleset.rules.map(({ id }) => id));
    const moved = (await load(gone)).files.filter(({ items }) => items.some(({ id }) => ids.has(id)));
    if (moved.length > 0) ruleset = await load([...settings.rules, ...moved.map(({ source }) => source.file)]);
  }

  // A change that brings the first settings adds none of the rules that were there before it.
  const adopting = !run.settings.defaultRules && settings.defaultRules && lacksSettings(run, base);
  const older = adopting ? unlistedAtBase(base, head, ruleset) : [];
  if (older.length > 0) ruleset = await load([...settings.rules, ...older]);

  // Nor were they written for the built-in contract, if it refuses them and the change names another.
  const isRefused = ruleset.findings.some(({ code }) => familyOf(code) === 'refused');
  if (adopting && isRefused && settings.contract === undefined && run.settings.contract !== undefined) {
    const { rules, defaultRules, exclude } = settings;
    return compareWithBase(
      { ...run, baseSettings: { ...run.settings, rules, defaultRules, exclude } },
      base,
      head,
      cache,
    );
  }

  const moves = await movesAmongRuleFiles(run, base, head, ruleset, language, cache);
  const versions = moves.from.length > 0 ? await load([...settings.rules, ...older, ...moves.from]) : ruleset;

  // A base from before the first rule simply has none.
  const faults = ruleset.findings.filter(({ level, code }) => level === 'error' && code !== 'setup/missing-path');
  const compared = compare({
    base: { ...versions, rules: versions.rules.filter(moves.concerns), findings: faults },
    baseLanguage: language,
    baseName: base.name ?? base.commit.slice(0, 12),
    head: head.ruleset,
    language: head.language,
  });
  const id = faults.length === 0 && own === language ? (ruleset.id ?? rulesetId(ruleset.rules, language)) : null;
  const queued = base.ahead ? (await compareWithBase(run, base.ahead, head, cache)).findings : [];
  return {
    ...compared,
    findings: [
      ...(unannounced ? [languageChanged(head.language.name)] : []),
      ...compared.findings,
      ...revisionClashes(queued, compared.findings),
    ],
    baseRuleset: ruleset,
    report: {
      base: base.commit,
      ruleset: id,
      rules: compared.changes,
      cases: compared.cases,
      renamedFields: compared.renamedFields,
      skipped: compared.skipped,
    },
  };
}

function lacksSettings({ config }: Run, { tree }: Base): boolean {
  return isAbsent(tree, SETTINGS_FILE) && (config === undefined || isAbsent(tree, config));
}

/** The head's rule files that a base with no settings also has, outside its default folder, and under ids of their own. */
function unlistedAtBase({ tree }: Base, head: Head, listed: Ruleset): string[] {
  const paths = new Set(listed.files.map(({ source }) => source.file));
  const ids = new Set<string | undefined>(listed.rules.map(({ id }) => id));
  return head.ruleset.files
    .filter(({ source, items }) => !paths.has(source.file) && !items.some(({ id }) => ids.has(id)))
    .map(({ source }) => source.file)
    .filter((file) => !isAbsent(tree, file));
}

/** Two entries of a merge queue can each raise a revision rightly, and so give one revision two contents. */
function revisionClashes(againstEntry: readonly Finding[], againstBase: readonly Finding[]): Finding[] {
  const isClash = ({ code }: Finding): boolean => code === 'change/same-revision';
  const reported = new Set(againstBase.filter(isClash).map(({ rule }) => rule));
  return againstEntry
    .filter((finding) => isClash(finding) && !reported.has(finding.rule))
    .map((finding) => ({
      ...finding,
      message: `${finding.message} An entry ahead in the merge queue has that revision.`,
    }));
}

function languageChanged(name: string): Finding {
  const message = `The base's rules are in another language, so none of them is checked now. If that is meant, set \`language: ${name}\`.`;
  return { level: 'error', code: 'change/language', message };
}
