import { posix } from 'node:path';
import { type Entry, folderOf, joined, tidy } from '../../source/tree.js';
import { checkBundle, checkFolderName, checkSummary, duplicateRun } from '../checks/bundle.js';
import { checkIndexedCards } from '../checks/indexed.js';
import { warning } from '../fault.js';
import { maybeSecret, redacted } from '../secrets.js';
import { type CachedTree, isEntry } from './cached-tree.js';
import { isJson } from './claim.js';
import { type EvidenceFile, isValid, type ReadContext, readEvidenceFiles } from './reader.js';

/** A record, with the file at each of the paths that it is compared with. */
interface RecordGroup {
  readonly owner: EvidenceFile;
  readonly related: ReadonlyMap<string, Entry>;
}

/**
 * Runs the checks that compare records. A change to any file of a group brings all of it into scope, and a related record that
 * the evidence paths did not reach is added to `items`.
 */
export function checkGroups(items: Map<string, EvidenceFile>, tree: CachedTree, context: ReadContext): void {
  const groups: RecordGroup[] = [];
  const unread = new Map<string, Entry>();
  items.forEach((owner) => {
    if (owner.relatedPaths.length === 0) return;
    const related = new Map<string, Entry>();
    for (const relative of owner.relatedPaths) {
      const found = tree.within(owner.folder, relative);
      const entry = isEntry(found) ? found : undefined;
      if (entry) related.set(relative, entry);
      owner.inScope ||= found !== undefined && context.scope.covers(tidy(joined(owner.folder, relative)), entry);
    }
    if (!owner.inScope || owner.format === 'screenshot-manifest') return;
    groups.push({ owner, related });
    for (const entry of related.values())
      if (!items.has(entry.path) && isJson(entry.path)) unread.set(entry.path, entry);
  });
  for (const item of readEvidenceFiles([...unread.values()], context)) items.set(item.entry.path, item);
  for (const group of groups) compare(group, items);
}

function compare({ owner, related }: RecordGroup, items: ReadonlyMap<string, EvidenceFile>): void {
  const { facts, faults } = owner;
  const members = new Map<string, EvidenceFile>();
  related.forEach(({ path }, relative) => {
    const member = items.get(path);
    if (!member) return;
    members.set(relative, member);
    member.inScope = true;
  });
  if (facts?.metadata) {
    checkBundle(facts.metadata, faults, members);
    checkIndexedCards(facts.metadata, faults, members);
    owner.invalidCards = [...members.values()].some((member) => member.format && !isValid(member));
  }
  if (facts?.summaryFile !== undefined) members.forEach(checkSummary);
}

/** Checks each run's id against its folder and the other runs, and gives it to the records in that folder. */
export function checkRuns(items: readonly EvidenceFile[], root: string): void {
  const firsts = new Map<string, EvidenceFile>();
  const byFolder = new Map<string, string>();
  // Of two runs with one id, the one that a change brings in is the duplicate.
  for (const item of unchangedFirst(items)) {
    const metadata = item.facts?.metadata;
    if (!metadata) continue;
    const { folder } = item;
    const name = posix.basename(
      folder === '' || folder.endsWith('..') ? posix.join(root.replaceAll('\\', '/'), folder) : folder,
    );
    item.faults.push(...checkFolderName(metadata, name));
    const first = firsts.get(metadata.run_id);
    if (!first) firsts.set(metadata.run_id, item);
    else if (first.entry.real !== item.entry.real) item.faults.push(duplicateRun(metadata, first.entry.path));
    if (!maybeSecret(metadata.run_id)) byFolder.set(folder, (item.run = metadata.run_id));
  }
  for (const item of items) item.run ??= byFolder.get(item.folder) ?? byFolder.get(folderOf(item.folder));
}

/** Warns of a scorecard that stands in two runs. The one that a change brings in is the copy. */
export function checkReuse(items: readonly EvidenceFile[]): void {
  const firsts = new Map<string, string>();
  for (const { run, facts, faults } of unchangedFirst(items)) {
    const card = facts?.card;
    if (!card || run === undefined) continue;
    const key = `${card.experiment} ${card.generated_at} ${card.release.run_id} ${card.release.image_digest}`;
    const first = firsts.get(key) ?? run;
    firsts.set(key, first);
    if (first === run) continue;
    const message = `The run ${redacted(first)} holds the same scorecard: its experiment, workflow, image and time agree. A scorecard is evidence of one run.`;
    faults.push(warning('evidence/scorecard-reused', '/generated_at', message));
  }
}

function unchangedFirst(items: readonly EvidenceFile[]): EvidenceFile[] {
  return items.filter(({ inScope }) => !inScope).concat(items.filter(({ inScope }) => inScope));
}
