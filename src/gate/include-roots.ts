// The folders that a contract's imports start from: those of the settings, and those of a Buf workspace.
import type { IncludeRoots, OpenProto } from '../seagull/contract/proto-set.js';
import { readSettingsYaml } from '../settings/yaml.js';
import { folderOf, isFinding, isUnder, joined, tidy } from '../source/tree.js';
import { isObject } from '../text/collections.js';

const BUF_FILES = ['buf.yaml', 'buf.work.yaml'];
const MOST_BUF_ROOTS = 200;

/** Buf's files are looked for beside the contract and above it. A workspace that leaves it out is tried last. */
export function includeRoots(contract: string, written: readonly string[], open: OpenProto): IncludeRoots {
  const [first, last, unread]: [string[], string[], string[]] = [[...written], [], []];
  let hasRemote = false;
  let folder = contract;
  do {
    folder = folderOf(folder);
    for (const file of BUF_FILES.map((name) => joined(folder, name))) {
      const found = open(file);
      if (!found) continue;
      const yaml = isFinding(found) ? undefined : readSettingsYaml(found.text.replace(/^\ufeff/, ''));
      if (yaml?.faults.length !== 0) unread.push(file);
      else if (isObject(yaml.value)) {
        const roots = rootsIn(yaml.value).map((root) => tidy(joined(folder, root)));
        (roots.some((root) => isUnder(contract, root)) ? first : last).push(...roots);
        hasRemote ||= itemsOf(yaml.value.deps).length > 0;
      }
    }
  } while (folder !== '');
  return { first, last, hasRemote, unread };
}

/** `modules` is of version 2, `directories` of a version 1 workspace, and `build.roots` of the beta. */
function rootsIn({ modules, directories, build }: Readonly<Record<string, unknown>>): string[] {
  const roots = [
    ...itemsOf(modules).map((module) => isObject(module) && module.path),
    ...itemsOf(directories),
    ...itemsOf(isObject(build) && build.roots),
  ].filter((root) => typeof root === 'string');
  return roots.length > 0 ? roots.slice(0, MOST_BUF_ROOTS) : ['.'];
}

function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
