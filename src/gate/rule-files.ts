import type { Finding } from '../report/finding.js';
import { type Ruleset, catalogueOf } from '../seagull/link.js';
import { isRuleFileName, MOST_FILE_BYTES, readRuleFile, type RuleFile, skippedFile } from '../seagull/read/file.js';
import type { ReadOptions } from '../seagull/read/reader.js';
import { findFiles } from '../source/find.js';
import { type Entry, isFinding, type Tree } from '../source/tree.js';
import type { Settings } from '../settings/settings.js';

export interface RuleEntries {
  readonly entries: readonly Entry[];
  readonly excluded: readonly string[];
  /** Paths that could not be searched or opened, and files that the engine would skip. */
  readonly findings: readonly Finding[];
}

export interface LoadedRules extends RuleEntries {
  /** `findings` of the paths are in here too, and an error among them clears `accepted`. */
  readonly catalogue: Ruleset;
}

/** `.YML`, `.yml.txt`, or a name that ends in a space. */
const NEARLY_YAML = /\.ya?ml(\.txt|\s+)?$/i;

export async function findRuleFiles(tree: Tree, { rules, exclude }: Settings): Promise<RuleEntries> {
  const wanted = (path: string): boolean => NEARLY_YAML.test(path);
  const found = await findFiles(tree, { paths: rules, exclude, wanted, skip: ['.github'] });
  const files = found.files.filter(({ path }) => !path.startsWith('.github/'));
  const refused = found.refused.filter(({ file }) => file === undefined || isRuleFileName(file));
  return {
    entries: files.filter(({ path }) => isRuleFileName(path)),
    excluded: found.excluded,
    findings: [
      ...found.problems,
      ...refused.map(asEngineWould),
      ...files.filter(({ path }) => !isRuleFileName(path)).map(({ path }) => skippedFile(path)),
    ],
  };
}

/** A file that the engine itself could not read is one of its refusals. */
function asEngineWould(finding: Finding): Finding {
  const unreadable = finding.code === 'setup/unreadable' || finding.code === 'setup/missing-path';
  return unreadable ? { ...finding, code: 'refused/unreadable' } : finding;
}

/** Watching hands back the same bytes for a file that has not changed. */
const readFiles = new WeakMap<Uint8Array, { readonly language: ReadOptions; readonly file: RuleFile }>();

function readEntry(tree: Tree, entry: Entry, language: ReadOptions): RuleFile | Finding {
  const bytes = tree.read(entry, MOST_FILE_BYTES);
  if (isFinding(bytes)) return asEngineWould(bytes);
  const known = readFiles.get(bytes);
  const same = known?.language.contract === language.contract && known.language.timelines === language.timelines;
  if (same && known.file.source.file === entry.path) return known.file;
  const file = readRuleFile(entry.path, bytes, language);
  readFiles.set(bytes, { language, file });
  return file;
}

/** `known` may give a file that need not be read again. */
export async function loadRuleFiles(
  tree: Tree,
  settings: Settings,
  language: ReadOptions,
  known?: (entry: Entry) => RuleFile | undefined,
): Promise<LoadedRules> {
  const found = await findRuleFiles(tree, settings);
  tree.prefetch(known ? found.entries.filter((entry) => !known(entry)) : found.entries);
  const files: RuleFile[] = [];
  const findings = [...found.findings];
  for (const entry of found.entries) {
    const file = known?.(entry) ?? readEntry(tree, entry, language);
    if (isFinding(file)) findings.push(file);
    else files.push(file);
  }
  return { ...found, catalogue: catalogueOf(files, findings) };
}
