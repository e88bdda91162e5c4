import type { Run } from '../../settings/request.js';
import type { Base } from '../../source/base.js';
import { folderOf, isFinding, type Tree } from '../../source/tree.js';
import { type Json, MOST_JSON_BYTES, parseJson } from '../json/parse.js';
import { PROFILE } from '../profile.js';
import { CachedTree } from '../run/cached-tree.js';
import { discover } from '../run/discover.js';
import { checkGroups, checkRuns } from '../run/groups.js';
import { type EvidenceFile, type ReadContext, readEvidenceFiles } from '../run/reader.js';

export type EvidenceFiles = ReadonlyMap<string, EvidenceFile>;

/** The folders above a path, innermost first, less the root. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === '' || folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** The base's evidence in and above the folders that a change touches, checked under the base's own settings. */
export async function filesAtBase(run: Run, base: Base, context: ReadContext): Promise<EvidenceFiles> {
  const settings = run.baseSettings ?? run.settings;
  const tree = new CachedTree(base.tree);
  const { files, claims } = await discover({ ...run, settings }, tree, context.custom?.files ?? new Set());
  const touched = new Set(['', ...[...base.changed].flatMap(foldersAbove)]);
  const near = files.filter(({ path }) => touched.has(folderOf(path)) || context.scope.differs(path));
  const namespaces = new Map(Object.entries(settings.evidence.namespaces ?? PROFILE.namespaces));
  const then: ReadContext = { ...context, tree: base.tree, claims, namespaces, custom: undefined };
  const items = new Map(readEvidenceFiles(near, then).map((item) => [item.entry.path, item]));
  items.forEach((item) => (item.inScope = true));
  checkGroups(items, tree, then);
  checkRuns([...items.values()], base.tree.root);
  return items;
}

export function jsonAt(tree: Tree, path: string): Json | undefined {
  const bytes = tree.open(path, MOST_JSON_BYTES);
  return isFinding(bytes) ? undefined : parseJson(bytes);
}
