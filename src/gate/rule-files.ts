// Finding and opening the rule files of a tree.
import type { Finding } from '../report/finding.js';
import { isRuleFileName, MOST_FILE_BYTES } from '../rules/ruleset.js';
import type { Settings } from '../settings/settings.js';
import { compileSoonerFor } from './compiler.js';
import { findFiles } from '../source/find.js';
import { type Entry, isFinding, type Tree } from '../source/tree.js';
import { SourceText } from '../text/source-text.js';
import type { RuleCache } from './cache.js';
import type { RuleSources } from './load.js';
import { idleExcludeWarnings, type SkippedFile, skippedFiles, skipWarnings } from './skipped-files.js';

export interface OpenedRules extends RuleSources {
  readonly excluded: readonly string[];
  readonly skipped: readonly SkippedFile[];
  /** Every file that has been read so far, side files included, by path. */
  readonly opened: ReadonlyMap<string, { readonly entry: Entry; readonly text: SourceText }>;
}

/** `known` may give the text of a file that need not be read again. */
export async function openRules(
  tree: Tree,
  { rules, exclude }: Pick<Settings, 'rules' | 'exclude'>,
  cache: RuleCache,
  known: (entry: Entry) => SourceText | undefined = () => undefined,
): Promise<OpenedRules> {
  const opened = new Map<string, { entry: Entry; text: SourceText }>();
  const read = (entry: Entry): SourceText | Finding => {
    const { path } = entry;
    const content = opened.get(path)?.text ?? known(entry) ?? tree.read(entry, MOST_FILE_BYTES);
    if (isFinding(content)) return content;
    const text =
      content instanceof SourceText ? content : cache.texts.get(content, [path], () => SourceText.of(path, content));
    opened.set(path, { entry, text });
    return text;
  };
  const open = (path: string): SourceText | Finding => {
    const entry = tree.locatePublic(path);
    return isFinding(entry) ? entry : read(entry);
  };

  const prefetch = (paths: () => readonly string[]): void => {
    if (!tree.prefetches) return;
    const located = [...new Set(paths())].map((path) => tree.locate(path));
    tree.prefetch(located.filter((entry): entry is Entry => !isFinding(entry) && !known(entry)));
  };

  const found = await findFiles(tree, {
    paths: rules,
    exclude,
    wanted: isRuleFileName,
    skip: ['.github'],
  });
  const skipped = await skippedFiles(tree, { rules, exclude }, found);
  const entries = found.files.filter(({ path }) => isRuleFileName(path));
  tree.prefetch(entries.filter((entry) => !known(entry)));
  await compileSoonerFor(entries.length);
  const contents = entries.map(read);
  const findings = [
    ...found.problems,
    ...found.refused.filter(({ file }) => file === undefined || isRuleFileName(file)).map(asRefusal),
    ...skipWarnings(skipped, rules),
    ...(await idleExcludeWarnings(tree, found.idleExcludes)),
    ...contents.filter(isFinding).map(asRefusal),
  ];
  return {
    texts: contents.filter((text) => text instanceof SourceText),
    findings,
    open,
    prefetch,
    excluded: found.excluded,
    skipped,
    opened,
  };
}

/** A rule file that cannot be read keeps the ruleset from loading in production too. */
function asRefusal(finding: Finding): Finding {
  const unreadable = finding.code === 'setup/unreadable' || finding.code === 'setup/missing-path';
  return unreadable ? { ...finding, code: 'refused/unreadable' } : finding;
}
