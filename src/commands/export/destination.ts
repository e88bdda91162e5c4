import fs from 'node:fs';
import path from 'node:path';
import { isRuleFileName } from '../../rules/ruleset.js';
import { UsageError } from '../../settings/usage.js';
import { relativeTo } from '../../source/disk.js';
import { isUnder } from '../../source/tree.js';
import { contentsOf, realPlace } from '../../source/write-tree.js';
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

  /** `names` are the files about to be written. Nothing that is already there is ever deleted. */
  checkRoomFor(names: ReadonlySet<string>): void {
    if (!fs.existsSync(this.folder)) return;
    if (!fs.statSync(this.folder).isDirectory()) this.#refuse('is not a folder');
    const folders = new Set(
      [...names].flatMap((name) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index))),
    );
    const strays: string[] = [];
    for (const [name, entry] of contentsOf(this.folder)) {
      const isFolder = entry.isDirectory();
      if (isFolder ? names.has(name) : folders.has(name)) {
        this.#refuse(`holds ${inBackticks(name)}, where the export has a ${isFolder ? 'file' : 'folder'}`);
      }
      if (!isFolder && isRuleFileName(name) && !names.has(name)) strays.push(name);
    }
    if (strays[0] === undefined) return;
    const which = inBackticks(strays[0]) + (strays.length > 1 ? ` and ${counted(strays.length - 1, 'more file')}` : '');
    this.#refuse(`holds ${which}, which the engine would load along with the export`, 'Empty it, or choose another.');
  }

  #refuse(fault: string, cure = 'Choose another folder.'): never {
    throw new UsageError(`Nothing was written: ${inBackticks(this.typed)} ${fault}. ${cure}`);
  }
}
