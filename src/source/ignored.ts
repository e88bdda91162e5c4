import fs from 'node:fs';
import path from 'node:path';
import { type Git, GitError, gitIn, OTHER_REPOSITORY, records } from './git.js';
import { joined } from './tree.js';

/** On these systems a path in another case opens the same file. */
const FOLDS_CASE = process.platform === 'darwin' || process.platform === 'win32';
const keyOf = (name: string): string => (FOLDS_CASE ? name.normalize().toLowerCase() : name);

/** The untracked files that git ignores. Git is first asked when an answer is needed, and once for each repository. */
export class IgnoredFiles {
  /** Why git gave no answer. Every file below a `.gitignore` then counts as ignored. */
  fault: string | undefined;
  readonly #lists = new Map<string, ReadonlySet<string> | undefined>();
  readonly #exists = new Map<string, boolean>();

  constructor(
    private readonly root: string,
    private readonly git: Git = gitIn(root),
  ) {}

  /** A submodule has its own list, so each repository on the way to the file is asked. */
  has(file: string): boolean {
    if (file === '') return false;
    let [at, repository]: [string, string | undefined] = ['', undefined];
    for (const name of file.split('/')) {
      if (this.#holds(at, '.git')) repository = at;
      if (name === '..') repository = undefined;
      const next = joined(at, name);
      if (repository !== undefined) {
        const list = this.#listOf(repository);
        if (list ? list.has(keyOf(next)) : this.#holds(at, '.gitignore')) return true;
      }
      at = next;
    }
    return false;
  }

  /** A link to a folder holds nothing. */
  #holds(folder: string, name: string): boolean {
    const file = joined(folder, name);
    let exists = this.#exists.get(file);
    if (exists === undefined) {
      exists =
        fs.existsSync(path.resolve(this.root, file)) && fs.lstatSync(path.resolve(this.root, folder)).isDirectory();
      this.#exists.set(file, exists);
    }
    return exists;
  }

  #listOf(repository: string): ReadonlySet<string> | undefined {
    if (this.#lists.has(repository)) return this.#lists.get(repository);
    let list: Set<string> | undefined;
    try {
      const git = repository === '' ? this.git : gitIn(path.resolve(this.root, repository), OTHER_REPOSITORY);
      const names = records(git(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']));
      list = new Set(names.map((name) => keyOf(joined(repository, name.replace(/\/$/, '')))));
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      this.fault = error.message;
    }
    this.#lists.set(repository, list);
    return list;
  }
}
