import type { Finding } from '../report/finding.js';
import { byBytes } from '../text/bytes.js';
import { inBackticks } from '../text/words.js';
import { type Entry, isFinding, joined, tidy, type Tree } from './tree.js';

export interface FileQuery {
  /** Folders, files and globs. */
  readonly paths: readonly string[];
  readonly exclude?: readonly string[];
  /** Which paths count inside a folder or a glob. A file that is named outright always counts. */
  readonly wanted: (path: string) => boolean;
  /** Folders that a walk never enters, besides the repository's `.git`. */
  readonly skip?: readonly string[];
}

export interface FoundFiles {
  /** Each file once, in the order of `paths`, and within each depth first by name. */
  readonly files: readonly Entry[];
  readonly excluded: readonly string[];
  /** Files that were found, but that the tree refuses to read. */
  readonly refused: readonly Finding[];
  /** Paths that could not be searched, or that gave nothing. */
  readonly problems: readonly Finding[];
}

export type Walkable = Pick<Tree, 'locate' | 'list' | 'child'>;

type Candidates = Map<string, Entry | Finding>;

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
  return (await import('./glob.js')).selectedBy(glob, paths);
}

export async function findFiles(tree: Walkable, query: FileQuery): Promise<FoundFiles> {
  const candidates: Candidates = new Map();
  const problems: Finding[] = [];
  for (const path of query.paths) {
    for (const [file, entry] of await expand(tree, path, query, problems)) candidates.set(file, entry);
  }

  const excluded: string[] = [];
  for (const glob of query.exclude ?? []) {
    const files = await selected(glob, [...candidates.keys()]);
    if (isFinding(files)) {
      problems.push(files);
      break;
    }
    for (const file of files) if (candidates.delete(file)) excluded.push(file);
  }

  const files: Entry[] = [];
  const refused: Finding[] = [];
  for (const entry of candidates.values()) {
    if (isFinding(entry)) refused.push(entry);
    else files.push(entry);
  }
  return { files, excluded, refused, problems };
}

async function expand(tree: Walkable, path: string, query: FileQuery, problems: Finding[]): Promise<Candidates> {
  const found: Candidates = new Map();
  const named = tree.locate(path);
  if (!isFinding(named)) {
    if (named.kind === 'folder') walk(tree, named, query, found, problems);
    else found.set(named.path, named);
    return found;
  }
  if (!isGlob(path) || problems.some((problem) => problem.code === 'limit/pattern')) {
    problems.push(named);
    return found;
  }

  const base = tree.locate(globBase(path));
  if (isFinding(base)) {
    problems.push(base);
    return found;
  }
  if (base.kind === 'folder') walk(tree, base, query, found, problems);
  const matches = await selected(path, [...found.keys()]);
  if (isFinding(matches)) {
    problems.push(matches);
    return new Map();
  }
  if (matches.length === 0) {
    problems.push({ level: 'error', code: 'setup/missing-path', message: `${inBackticks(path)} matches no file.` });
  }
  const kept = new Set(matches);
  return new Map([...found].filter(([file]) => kept.has(file)));
}

/** A link is never entered: if its name is wanted, it is read as a file. */
function walk(tree: Walkable, folder: Entry, query: FileQuery, found: Candidates, problems: Finding[]): void {
  const listing = tree.list(folder);
  if (isFinding(listing)) {
    problems.push(listing);
    return;
  }
  for (const [name, kind] of [...listing].sort((a, b) => byBytes(a[0], b[0]))) {
    const path = joined(folder.path, name);
    if (kind !== 'folder') {
      if (query.wanted(path)) found.set(path, tree.child(folder, name, kind));
    } else if (name !== '.git' && !query.skip?.includes(joined(folder.real, name))) {
      const child = tree.child(folder, name, kind);
      if (isFinding(child)) problems.push(child);
      else walk(tree, child, query, found, problems);
    } else if (name === '.git' && folder.real !== '') {
      for (const file of yamlIn(tree, { path, real: joined(folder.real, name), kind })) {
        if (query.wanted(file)) found.set(file, tree.locate(file));
      }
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
