import { Minimatch } from 'minimatch';
import type { Finding } from '../report/finding.js';
import { withDeadline } from '../text/deadline.js';
import { inBackticks } from '../text/words.js';
import { folderOf, isUnder, tidy } from './tree.js';

const DEADLINE_MS = 2000;
const LONGEST_GLOB = 1024;
const OPTIONS = { dot: true, nonegate: true, nocomment: true, platform: 'linux', braceExpandMax: 1024 } as const;

/**
 * Which of `paths` a glob selects: those that it matches, and those in a folder that it matches or names.
 * Of `folders`, those in which it could match something are added.
 */
export function selectedBy(
  written: string,
  paths: readonly string[],
  folders: readonly string[] = [],
): string[] | Finding {
  const glob = tidy(written);
  const select = (): string[] => {
    const matcher = new Minimatch(glob, OPTIONS);
    const known = new Map<string, boolean>();
    const matches = (path: string): boolean => {
      const folder = folderOf(path);
      if (folder !== '' && !known.has(folder)) known.set(folder, matches(folder));
      return known.get(folder) === true || matcher.match(path);
    };
    return [
      ...paths.filter((path) => isUnder(path, glob) || matches(path)),
      ...folders.filter((folder) => matches(folder) || matcher.match(folder, true)),
    ];
  };
  const done = glob.length > LONGEST_GLOB ? undefined : withDeadline(DEADLINE_MS, select);
  const message = `The pattern ${inBackticks(written)} is too long, or takes too long to match. Write it with fewer wildcards.`;
  return done?.value ?? { level: 'error', code: 'limit/pattern', message };
}
