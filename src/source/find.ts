import type { Finding } from '../report/finding.js';
import { byBytes } from '../text/bytes.js';
import { inBackticks, someNames } from '../text/words.js';
import type { Kind } from './store.js';
import { type Entry, folderOf, isFinding, isUnder, joined, tidy, type Tree } from './tree.js';

export interface FileQuery {
  /** Folders, files and globs. */
  readonly paths: readonly string[];
  readonly exclude?: readonly string[];
  /** Which paths count inside a folder or a glob. A file that is named outright always counts. */
  readonly wanted: (path: string) => boolean;
  /** Folders that a walk enters only if the path names them. It never enters `.git`. */
  readonly skip?: readonly string[];
}

export interface FoundFiles {
  /** Each file once, in the order of `paths`, and within each depth first by name. */
  readonly files: readonly Entry[];
  readonly excluded: readonly string[];
  /** The globs of `exclude` that match nothing that the search came across. */
  readonly idleExcludes: readonly string[];
  /** What was not wanted or not entered in the searched folders, less what is excluded. No glob has been applied to it. */
  readonly passedOver: ReadonlyMap<string, Kind>;
  /** Files that were found, but that the tree refuses to read. */
  readonly refused: readonly Finding[];
  /** Paths that could not be searched, or that gave nothing. */
  readonly problems: readonly Finding[];
}

export type Walkable = Pick<Tree, 'locate' | 'list' | 'child' | 'gaps'>;

interface Search {
  readonly candidates: Map<string, Entry | Finding>;
  readonly passedOver: Map<string, Kind>;
  /** Files that git tracks and the tree lacks. */
  readonly absent: Set<string>;
  readonly problems: Finding[];
}

/** Stands for the files of a submodule that is not there, so that `exclude` can match them. No real name has a NUL. */
const UNKNOWN_FILE = '\0';

const WILDCARD = /[*?[{]|[+@!]\(/;

export function isGlob(path: string): boolean {
  return WILDCARD.test(path);
}

/** The folder in which all of a glob's matches lie. */
export function globBase(glob: string): string {
  const names = tidy(glob).split('/');
  const first = names.findIndex(isGlob);
  return (first < 0 ? names : names.slice(0, first)).join('/');
}

/** Which of `paths` a glob selects. The matcher is loaded only when there is one. */
export async function selected(glob: string, paths: readonly string[]): Promise<string[] | Finding> {
  if (!isGlob(glob) && !glob.includes('\\')) {
    const folder = tidy(glob);
    return paths.filter((path) => isUnder(path, folder));
  }
  return (await import('./glob.js')).selectedBy(glob, paths);
}

export async function findFiles(tree: Walkable, query: FileQuery): Promise<FoundFiles> {
  const search = emptySearch([]);
  const { candidates, passedOver, absent, problems } = search;
  for (const path of query.paths) {
    const found = await expand(tree, path, query, problems);
    for (const [file, entry] of found.candidates) candidates.set(file, entry);
    for (const [file, kind] of found.passedOver) passedOver.set(file, kind);
    for (const file of found.absent) absent.add(file);
  }

  const excluded: string[] = [];
  const idleExcludes: string[] = [];
  const seen = query.exclude?.length ? [...candidates.keys(), ...passedOver.keys(), ...absent] : [];
  for (const glob of query.exclude ?? []) {
    const files = await selected(glob, seen);
    if (isFinding(files)) {
      problems.push(files);
      break;
    }
    if (files.length === 0) idleExcludes.push(glob);
    for (const file of files) {
      if (candidates.delete(file)) excluded.push(file);
      passedOver.delete(file);
      absent.delete(file);
    }
  }

  const files: Entry[] = [];
  const refused: Finding[] = [];
  for (const entry of candidates.values()) {
    if (isFinding(entry)) refused.push(entry);
    else files.push(entry);
  }
  return { files, excluded, idleExcludes, passedOver, refused, problems: [...problems, ...absences([...absent])] };
}

function emptySearch(problems: Finding[]): Search {
  return { candidates: new Map(), passedOver: new Map(), absent: new Set(), problems };
}

function absences(paths: readonly string[]): Finding[] {
  const findings = paths.filter(isInSubmodule).map((path): Finding => {
    const message = `${inBackticks(folderOf(path))} is a submodule that is not checked out, so nothing in it was checked. Run \`git submodule update --init --recursive\`, or in a workflow \`actions/checkout\` with \`submodules: recursive\` and then rulegate as a step. If it has nothing to check, exclude it.`;
    return { level: 'error', code: 'setup/missing-submodule', message };
  });
  const files = paths.filter((path) => !isInSubmodule(path));
  if (files.length === 0) return findings;
  const message = `The sparse checkout leaves ${someNames(files, 5)} unchecked. Widen it with \`git sparse-checkout add\`.`;
  return [...findings, { level: 'error', code: 'setup/sparse-checkout', message }];
}

function isInSubmodule(path: string): boolean {
  return path.endsWith(`/${UNKNOWN_FILE}`);
}

async function expand(tree: Walkable, path: string, query: FileQuery, problems: Finding[]): Promise<Search> {
  const found = emptySearch(problems);
  const searchIn = (folder: Entry): void => {
    const skip = query.skip?.filter((name) => !path.includes(name)) ?? [];
    walk(tree, folder, { ...query, skip }, found);
    for (const real of tree.gaps.leftOut()) {
      if (!isUnder(real, folder.real) || skip.some((name) => isUnder(real, name))) continue;
      const file = tidy(joined(folder.path, real.slice(folder.real.length).replace(/^\//, '')));
      if (real.endsWith('/')) found.absent.add(joined(file, UNKNOWN_FILE));
      else if (query.wanted(file)) found.absent.add(file);
    }
  };
  const named = tree.locate(path);
  if (!isFinding(named)) {
    if (named.kind === 'folder') searchIn(named);
    else found.candidates.set(named.path, named);
    return found;
  }
  const glob = isGlob(path) && !problems.some((problem) => problem.code === 'limit/pattern');
  const base = glob ? tree.locate(globBase(path)) : named;
  if (isFinding(base)) {
    problems.push(base);
    return found;
  }
  if (base.kind === 'folder') searchIn(base);

  const { selectedBy } = await import('./glob.js');
  const submodules = [...found.absent].filter(isInSubmodule).map(folderOf);
  const matches = selectedBy(path, [...found.candidates.keys(), ...found.absent], submodules);
  if (isFinding(matches)) {
    problems.push(matches);
    return emptySearch(problems);
  }
  if (matches.length === 0) {
    problems.push({ level: 'error', code: 'setup/missing-path', message: `${inBackticks(path)} matches no file.` });
  }
  const kept = new Set(matches);
  return {
    ...found,
    candidates: new Map([...found.candidates].filter(([file]) => kept.has(file))),
    absent: new Set([...found.absent].filter((file) => kept.has(isInSubmodule(file) ? folderOf(file) : file))),
  };
}

/** A link is never entered: if its name is wanted, it is read as a file. */
function walk(tree: Walkable, folder: Entry, query: FileQuery, found: Search): void {
  const listing = tree.list(folder);
  if (isFinding(listing)) {
    found.problems.push(listing);
    return;
  }
  if (listing.size === 0 && folder.real !== '' && tree.gaps.isSubmodule(folder.real)) {
    found.absent.add(joined(folder.path, UNKNOWN_FILE));
  }
  for (const [name, kind] of [...listing].sort((a, b) => byBytes(a[0], b[0]))) {
    const path = joined(folder.path, name);
    if (kind !== 'folder') {
      if (query.wanted(path)) found.candidates.set(path, tree.child(folder, name, kind));
      else found.passedOver.set(path, kind);
    } else if (name === '.git') {
      const inside = folder.real === '' ? [] : yamlIn(tree, { path, real: joined(folder.real, name), kind });
      for (const file of inside.filter(query.wanted)) found.candidates.set(file, tree.locate(file));
    } else if (query.skip?.includes(joined(folder.real, name))) {
      found.passedOver.set(path, kind);
    } else {
      const child = tree.child(folder, name, kind);
      if (isFinding(child)) found.problems.push(child);
      else walk(tree, child, query, found);
    }
  }
}

/** The engine would load YAML in a nested `.git` too. The tree opens nothing there, so these names lead to refusals. */
function yamlIn(tree: Walkable, folder: Entry): string[] {
  const listing = tree.list(folder);
  return [...(isFinding(listing) ? [] : listing)].flatMap(([name, kind]) => {
    const path = joined(folder.path, name);
    if (kind === 'folder') return yamlIn(tree, { path, real: joined(folder.real, name), kind });
    return /\.ya?ml$/.test(name) ? [path] : [];
  });
}
