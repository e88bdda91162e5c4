import fs from 'node:fs';
import path from 'node:path';
import type { Language } from '../../rules/language.js';
import { isRuleFileName, MOST_FILE_BYTES } from '../../rules/ruleset.js';
import { UsageError } from '../../settings/usage.js';
import { relativeTo } from '../../source/disk.js';
import { isUnder } from '../../source/tree.js';

import { SourceText } from '../../text/source-text.js';
import { counted, inBackticks } from '../../text/words.js';

/** The folder that `--out` names. Each check throws a `UsageError`. */
export class Destination {
  readonly folder: string;

  constructor(private readonly typed: string) {
    this.folder = realPlace(path.resolve(typed));
  }

  /** `sources` are the real, absolute paths of the files and folders that are exported. */
  checkApartFrom(sources: readonly string[]): void {
    for (const source of sources) {
      if (isUnder(relativeTo(this.folder, source), ''))
        this.#refuse('holds what is exported, which is never overwritten');
      if (isUnder(relativeTo(source, this.folder), '')) {
        this.#refuse('lies inside what is exported, where every rule would then be read twice');
      }
    }
  }

  /** `configured` are the real, absolute paths that the `rules` setting names. */
  checkNotConfigured(configured: readonly string[]): void {
    const overlaps = (source: string): boolean =>
      isUnder(relativeTo(this.folder, source), '') || isUnder(relativeTo(source, this.folder), '');
    if (configured.some(overlaps)) this.#refuse('overlaps the `rules` setting, which names sources and no export');
  }

  /**
   * `names` are the files about to be written, and `plain` is the language without timelines. Nothing that is already
   * there is ever deleted, and files are replaced only in an earlier export.
   */
  checkRoomFor(names: ReadonlySet<string>, plain: Language): void {
    if (!fs.existsSync(this.folder)) return;
    if (!fs.statSync(this.folder).isDirectory()) this.#refuse('is not a folder');
    const folders = new Set(
      [...names].flatMap((name) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index))),
    );
    const strays: string[] = [];
    const contents = contentsOf(this.folder);
    for (const [name, entry] of contents) {
      const isFolder = entry.isDirectory();
      if (isFolder ? names.has(name) : folders.has(name)) {
        this.#refuse(`holds ${inBackticks(name)}, where the export has a ${isFolder ? 'file' : 'folder'}`);
      }
      if (!isFolder && isRuleFileName(name) && !names.has(name)) strays.push(name);
    }
    const files = contents.filter(([, entry]) => entry.isFile()).map(([name]) => name);
    const replaced = files.find((name) => names.has(name));
    if (replaced !== undefined) this.#checkIsExport(files.filter(isRuleFileName), replaced, plain);
    if (strays[0] === undefined) return;
    const which = inBackticks(strays[0]) + (strays.length > 1 ? ` and ${counted(strays.length - 1, 'more file')}` : '');
    this.#refuse(`holds ${which}, which the engine would load along with the export`, 'Empty it, or choose another.');
  }

  /** An export has no marker. It is known by holding rule files, none of which has a timeline case. */
  #checkIsExport(ruleFiles: readonly string[], replaced: string, plain: Language): void {
    const refuse = (sign: string): never =>
      this.#refuse(`${sign}, so it is no earlier export, and its ${inBackticks(replaced)} is not replaced`);
    if (ruleFiles.length === 0) refuse('holds no rule file');
    for (const name of ruleFiles) {
      const file = path.join(this.folder, name);
      const read =
        fs.statSync(file).size > MOST_FILE_BYTES ? undefined : plain.read(SourceText.of(name, fs.readFileSync(file)));
      if (!read || read.broken) refuse(`holds YAML that is no rule file (${inBackticks(name)})`);
      if (read?.findings.some(({ code }) => code === 'refused/timeline'))
        refuse(`holds timeline cases (${inBackticks(name)})`);
    }
  }

  #refuse(fault: string, cure = 'Choose another folder.'): never {
    throw new UsageError(`Nothing was written: ${inBackticks(this.typed)} ${fault}. ${cure}`);
  }
}

/** Where a path leads once its links are followed, whether or not all of it exists. */
function realPlace(absolute: string): string {
  if (fs.existsSync(absolute) || absolute === path.dirname(absolute)) return fs.realpathSync.native(absolute);
  return path.join(realPlace(path.dirname(absolute)), path.basename(absolute));
}

/** All that a folder holds at any depth, by relative path with `/`. No link is followed. */
function contentsOf(folder: string, prefix = ''): [string, fs.Dirent][] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, fs.Dirent][] => {
    const name = prefix + entry.name;
    const inside = entry.isDirectory() && entry.name !== '.git';
    return [[name, entry], ...(inside ? contentsOf(path.join(folder, entry.name), `${name}/`) : [])];
  });
}
