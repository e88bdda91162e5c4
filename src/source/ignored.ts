import fs from 'node:fs';
import path, { posix } from 'node:path';
import { type Git, GitError, gitIn, OTHER_REPOSITORY, records } from './git.js';
import { folderOf, joined } from './tree.js';

/** On these systems a path in another case opens the same file. */
const FOLDS_CASE = process.platform === 'darwin' || process.platform === 'win32';
const keyOf = (name: string): string => (FOLDS_CASE ? name.normalize().toLowerCase() : name);

interface Folder {
  readonly ignored: boolean;
  /** The nearest checkout at or above it. */
  readonly repository: string | undefined;
}

/** The untracked files that git ignores. Git is first asked when an answer is needed, and once for each repository. */
export class IgnoredFiles {
  /** Why git gave no answer. Every file below a `.gitignore` then counts as ignored. */
  fault: string | undefined;
  readonly #lists = new Map<string, ReadonlySet<string> | undefined>();
  readonly #folders = new Map<string, Folder>();

  constructor(
    private readonly root: string,
    private readonly git: Git = gitIn(root),
  ) {}

  has(file: string): boolean {
    return file !== '' && this.#isIgnoredIn(this.#folder(folderOf(file)), file);
  }

  #isIgnoredIn({ ignored, repository }: Folder, file: string): boolean {
    if (ignored || repository === undefined || posix.basename(file) === '..') return ignored;
    return this.#listOf(repository)?.has(keyOf(file)) ?? this.#holds(folderOf(file), '.gitignore');
  }

  /** A submodule has its own list, so each repository on the way to a file is asked. */
  #folder(name: string): Folder {
    let folder = this.#folders.get(name);
    if (folder) return folder;
    const above = name === '' ? undefined : this.#folder(folderOf(name));
    const inherited = posix.basename(name) === '..' ? undefined : above?.repository;
    folder = {
      ignored: above !== undefined && this.#isIgnoredIn(above, name),
      repository: this.#holds(name, '.git') ? name : inherited,
    };
    this.#folders.set(name, folder);
    return folder;
  }

  /** A link to a folder holds nothing. */
  #holds(folder: string, name: string): boolean {
    return (
      fs.existsSync(path.resolve(this.root, folder, name)) &&
      fs.lstatSync(path.resolve(this.root, folder)).isDirectory()
    );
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
