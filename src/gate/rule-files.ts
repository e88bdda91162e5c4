// Finding and opening the rule files of a tree.
import type { Finding } from '../report/finding.js';
import { isRuleFileName, MOST_FILE_BYTES } from '../rules/ruleset.js';
import type { Settings } from '../settings/settings.js';
import { findFiles } from '../source/find.js';
import { type Entry, isFinding, type Tree } from '../source/tree.js';
import { SourceText } from '../text/source-text.js';
import type { RuleCache } from './cache.js';
import { type RuleSources, skippedFile } from './load.js';

export interface OpenedRules extends RuleSources {
  readonly excluded: readonly string[];
  /** Every file that has been read so far, side files included, by path. */
  readonly opened: ReadonlyMap<string, { readonly entry: Entry; readonly text: SourceText }>;
}

/** `.YML`, `.yml.txt`, or a name that ends in a space. */
const NEARLY_YAML = /\.ya?ml(\.txt|\s+)?$/i;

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

  const found = await findFiles(tree, {
    paths: rules,
    exclude,
    wanted: (path) => NEARLY_YAML.test(path),
    skip: ['.github'],
  });
  const files = found.files.filter(({ path }) => !path.startsWith('.github/'));
  const entries = files.filter(({ path }) => isRuleFileName(path));
  tree.prefetch(entries.filter((entry) => !known(entry)));
  const contents = entries.map(read);
  const findings = [
    ...found.problems,
    ...found.refused.filter(({ file }) => file === undefined || isRuleFileName(file)).map(asRefusal),
    ...files.filter(({ path }) => !isRuleFileName(path)).map(({ path }) => skippedFile(path)),
    ...contents.filter(isFinding).map(asRefusal),
  ];
  return {
    texts: contents.filter((text) => text instanceof SourceText),
    findings,
    open,
    excluded: found.excluded,
    opened,
  };
}

/** A rule file that cannot be read keeps the ruleset from loading in production too. */
function asRefusal(finding: Finding): Finding {
  const unreadable = finding.code === 'setup/unreadable' || finding.code === 'setup/missing-path';
  return unreadable ? { ...finding, code: 'refused/unreadable' } : finding;
}
