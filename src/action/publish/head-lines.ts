import { posix } from 'node:path';
import type { Finding } from '../../report/finding.js';
import { attempt, type Git, lineOf, records } from '../../source/git.js';
import { isFinding } from '../../source/tree.js';
import type { Citation, DetailLine } from '../../text/detail.js';
import type { Checkout } from '../checkout/checkout.js';

/** A file that is not the same in the tested commit and in the head. */
interface Difference {
  readonly status: string;
  readonly tested: string;
  readonly head: string;
  readonly headPath: string;
}

type LineMap = (line: number) => number;

/**
 * The findings as reviewers must see them. GitHub draws annotations on the head commit, while a pull request is
 * tested merged, where the base may have moved lines or renamed the file. A link shows no lines, so its target is named.
 */
export function onHead(findings: readonly Finding[], checkout: Checkout, head: string | undefined): Finding[] {
  const realPaths = new Map<string, string>();
  for (const file of findings.flatMap(filesOf)) {
    if (file === undefined || realPaths.has(file)) continue;
    const entry = checkout.tree.locate(file);
    realPaths.set(file, isFinding(entry) ? file : entry.real);
  }
  const files = new Set(realPaths.values());
  const differs = head !== undefined && head !== checkout.commit && files.size > 0;
  // Without the head, the tested commit's lines are the best there is, and the verdict does not depend on them.
  const moves = differs ? attempt(() => movesOf(files, checkout, head)) : undefined;

  const moved = <Place extends Partial<Citation>>(place: Place): Place => {
    const file = realPaths.get(place.file ?? '');
    const move = moves?.get(file ?? '');
    return { ...place, file: move?.path ?? file, line: move && place.line ? move.lines(place.line) : place.line };
  };
  const movedLine = (line: DetailLine): DetailLine =>
    typeof line === 'string' ? line : line.map((part) => (typeof part === 'string' ? part : moved(part)));
  return findings.map((finding) => ({ ...moved(finding), detail: finding.detail?.map(movedLine) }));
}

function filesOf({ file, detail = [] }: Finding): (string | undefined)[] {
  return [file, ...detail.flat().flatMap((part) => (typeof part === 'string' ? [] : part.file))];
}

function movesOf(
  files: ReadonlySet<string>,
  checkout: Checkout,
  head: string,
): Map<string, { path: string; lines: LineMap }> {
  const { objects } = checkout;
  const all = differences(objects.git, checkout.commit, head, '--no-renames');
  const gone = [...files].filter((file) => all.get(file)?.status === 'D');
  const extensions = new Set(gone.map((file) => posix.extname(file)));
  const formerNames = [...all].filter(([file, { status }]) => status === 'A' && extensions.has(posix.extname(file)));
  const edited = [...files].filter((file) => all.get(file)?.status === 'M');

  const renamed = formerNames.length > 0 ? gone : [];
  const candidates = formerNames.map(([file]) => file);
  objects.files(checkout.commit).prefetch([...edited, ...renamed]);
  objects.files(head).prefetch([...edited, ...candidates]);
  const renames =
    renamed.length > 0
      ? renamesAmong(
          [...renamed, ...candidates].flatMap((file) => all.get(file) ?? []),
          objects.git,
        )
      : undefined;

  const pairs = [...edited, ...renamed].flatMap((file) => {
    const difference = renames?.get(file) ?? all.get(file);
    return difference === undefined || difference.status === 'D' ? [] : { file, ...difference };
  });
  const patches = patchesOf(pairs, objects.git);
  return new Map(
    pairs.map(({ file, headPath }, at) => [file, { path: headPath, lines: lineMap(patches.get(at) ?? '') }]),
  );
}

/** A tree of the files on one side, each named by its index. So one diff covers all, and no path is on a command line. */
function numberedTree(files: readonly Difference[], side: 'tested' | 'head', git: Git): string {
  const entries = files.map((file, at) => (/^0+$/.test(file[side]) ? '' : `100644 blob ${file[side]}\t${at}\n`));
  return lineOf(git(['mktree'], entries.join('')));
}

/** Pairs files that only the tested commit has with files that only the head has. */
function renamesAmong(files: readonly Difference[], git: Git): Map<string, Difference> {
  const found = differences(git, numberedTree(files, 'tested', git), numberedTree(files, 'head', git), '-M');
  const pathOf = (number: string): string => files[Number(number)]?.headPath ?? '';
  return new Map([...found].map(([number, each]) => [pathOf(number), { ...each, headPath: pathOf(each.headPath) }]));
}

/** By index. */
function patchesOf(pairs: readonly Difference[], git: Git): Map<number, string> {
  if (pairs.length === 0) return new Map();
  const options = ['-U0', '--inter-hunk-context=0', '--text', '--ignore-cr-at-eol', '--no-renames'];
  const output = git([
    'diff-tree',
    '-p',
    ...options,
    numberedTree(pairs, 'tested', git),
    numberedTree(pairs, 'head', git),
  ]).toString('latin1');
  const patches = `\n${output}`.split('\ndiff --git a/').slice(1);
  return new Map(patches.map((patch) => [parseInt(patch), patch]));
}

function differences(git: Git, from: string, head: string, renames: '-M' | '--no-renames'): Map<string, Difference> {
  const fields = records(git(['diff-tree', '-r', '--raw', '-z', renames, from, head, '--']));
  const found = new Map<string, Difference>();
  for (let at = 0; at < fields.length; at += 1) {
    const [, , tested = '', headObject = '', status = ''] = (fields[at] ?? '').split(' ');
    const path = fields[(at += 1)] ?? '';
    const headPath = status.startsWith('R') ? (fields[(at += 1)] ?? '') : path;
    found.set(path, { status, tested, head: headObject, headPath });
  }
  return found;
}

/** A line that only the base has goes to the nearest line of the head. */
function lineMap(patch: string): LineMap {
  const hunks = [...patch.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)].map((header) => {
    const [from = 0, removed = 0, to = 0, added = 0] = header.slice(1).map((digits = '1') => Number(digits));
    // An empty range is named by the line before it.
    return { from: removed === 0 ? from + 1 : from, removed, to: added === 0 ? to + 1 : to, added };
  });
  return (line) => {
    const hunk = hunks.findLast(({ from }) => from <= line);
    if (hunk === undefined) return line;
    const offset = line - hunk.from;
    const moved = offset < hunk.removed ? Math.min(offset, hunk.added - 1) : offset - hunk.removed + hunk.added;
    return Math.max(1, hunk.to + moved);
  };
}
