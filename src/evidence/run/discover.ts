import type { Finding } from '../../report/finding.js';
import { findFiles, type FoundFiles, selected } from '../../source/find.js';
import { type Entry, isFinding } from '../../source/tree.js';
import type { Run } from '../../settings/request.js';
import type { CachedTree } from './cached-tree.js';
import { claimedBy, isJson, literalsOf, narrowedTo } from './claim.js';
import { pushTo } from '../../text/collections.js';

export interface Discovery {
  readonly files: readonly Entry[];
  /** For each file that the team's own schemas claim, those schemas. */
  readonly claims: ReadonlyMap<string, readonly string[]>;
  /** What each of the evidence paths holds. */
  readonly byPath: ReadonlyMap<string, FoundFiles>;
  readonly refused: readonly Finding[];
  readonly problems: readonly Finding[];
}

const SKIP = ['node_modules'];

/** A schema's glob is searched in its own right, unless paths were typed after `rulegate evidence`. */
export async function discover(run: Run, tree: CachedTree, schemaFiles: ReadonlySet<string>): Promise<Discovery> {
  const { paths, schemas, exclude } = run.settings.evidence;
  const typed = run.only === 'evidence' && run.overrides?.evidence !== undefined;
  const claimTests = Object.keys(schemas).map(claimedBy);
  const wanted = (path: string): boolean => isJson(path) || (typed && claimTests.some((fits) => fits(path)));

  const byPath = new Map<string, FoundFiles>();
  for (const path of paths) byPath.set(path, await findFiles(tree, { paths: [path], wanted, exclude, skip: SKIP }));
  const searches = [...byPath.values()];
  const inPaths = searches.flatMap(({ files }) => files.map(({ path }) => path));

  const claims = new Map<string, string[]>();
  const problems: Finding[] = searches.flatMap((found) => found.problems);
  for (const [glob, schema] of Object.entries(schemas)) {
    if (problems.some(({ code }) => code === 'limit/pattern')) break;
    const [fits, literals] = [claimedBy(glob), literalsOf(glob)];
    let matched: readonly string[] | Finding;
    if (typed)
      matched = await selected(
        glob,
        inPaths.filter((path) => literals.every((text) => path.includes(text))),
      );
    else {
      const found = await findFiles(narrowedTo(glob, tree), { paths: [glob], wanted: fits, exclude, skip: SKIP });
      matched = found.files.map(({ path }) => path);
      searches.push(found);
      byPath.set(glob, found);
      problems.push(...found.problems);
    }
    if (isFinding(matched)) problems.push(matched);
    for (const path of isFinding(matched) ? [] : matched) {
      if (!schemaFiles.has(path) && (path === glob || fits(path))) pushTo(claims, path, schema);
    }
  }

  const files = new Map<string, Entry>();
  for (const file of searches.flatMap((found) => found.files)) {
    if (isJson(file.path) || claims.has(file.path) || paths.includes(file.path)) files.set(file.path, file);
  }
  const refused = new Map(searches.flatMap((found) => found.refused).map((finding) => [finding.message, finding]));
  return { files: [...files.values()], claims, byPath, refused: [...refused.values()], problems };
}
