// What lies in the rule paths, and yet is not read as rules.
import type { Finding } from '../report/finding.js';
import { isRuleFileName } from '../rules/ruleset.js';
import type { Settings } from '../settings/settings.js';
import { findFiles, type FoundFiles, selected } from '../source/find.js';
import { isFinding, type Tree } from '../source/tree.js';
import { inBackticks } from '../text/words.js';
import { skippedFile } from './load.js';

export interface SkippedFile {
  readonly path: string;
  /** The link to a folder, or the folder, that the search does not enter. Without it, the file's name is the cause. */
  readonly behind?: { readonly path: string; readonly isLink: boolean };
}

/** `.YML`, `.ymal`, `.yml.txt`, or a name that ends in a space. */
export const NEARLY_YAML = /\.(ya?mll?|ymal|ya?lm|yam)(\.txt|\s+)?$/i;

export async function skippedFiles(
  tree: Tree,
  { rules, exclude }: Pick<Settings, 'rules' | 'exclude'>,
  { files, passedOver }: FoundFiles,
): Promise<SkippedFile[]> {
  const named = files.filter(({ path }) => !isRuleFileName(path)).map(({ path }) => ({ path }));
  if (passedOver.size === 0) return named;
  const read = new Set(files.map(({ real }) => real));
  const skipped: SkippedFile[] = [];
  for (const [path, kind] of passedOver) {
    const entry = kind === 'file' ? undefined : tree.locate(path);
    if (entry && isFinding(entry)) continue;
    if (entry?.kind !== 'folder') skipped.push({ path });
    else {
      const inside = await findFiles(tree, { paths: [path], exclude, wanted: isRuleFileName, skip: ['node_modules'] });
      const behind = { path, isLink: kind === 'link' };
      for (const file of inside.files) if (!read.has(file.real)) skipped.push({ path: file.path, behind });
    }
  }

  // A glob has no say on a file that it would pass over under any ending.
  const mended = ({ path }: SkippedFile): string[] =>
    ['.yml', '.yaml'].map((ending) => path.replace(/(\.ya?ml)?(\.[^./]*)?$/i, ending));
  const names = skipped.flatMap(mended);
  const matches = await Promise.all(rules.map((glob) => selected(glob, names)));
  const covered = new Set(matches.flatMap((paths) => (isFinding(paths) ? [] : paths)));
  return [...named, ...skipped.filter((file) => mended(file).some((name) => covered.has(name)))];
}

/** For those that look like rule files by their names alone. */
export function skipWarnings(skipped: readonly SkippedFile[], named: readonly string[]): Finding[] {
  const misnamed = skipped.filter(({ path, behind }) => !behind && (NEARLY_YAML.test(path) || named.includes(path)));
  const links = new Set(skipped.flatMap(({ behind }) => (behind?.isLink ? behind.path : [])));
  return [...misnamed.map(({ path }) => skippedFile(path)), ...[...links].map(skippedLink)];
}

function skippedLink(file: string): Finding {
  const message = `The engine would skip the YAML in ${inBackticks(file)}: it enters no link to a folder. Move the files here.`;
  return { level: 'warning', code: 'quiet/skipped-file', message, file };
}

/** One that matches only outside this run's rule paths may be meant for another run. */
export async function idleExcludeWarnings(tree: Tree, globs: readonly string[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const glob of globs) {
    const { files, refused } = await findFiles(tree, { paths: [glob], wanted: () => true, skip: ['node_modules'] });
    if (files.length + refused.length > 0) continue;
    const message = `${inBackticks(glob)} under \`exclude\` matches no file. Correct or delete it: paths start at the repository root.`;
    findings.push({ level: 'warning', code: 'setup/unused-exclude', message });
  }
  return findings;
}
