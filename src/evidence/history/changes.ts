import { posix } from 'node:path';
import type { Finding } from '../../report/finding.js';
import type { EvidenceChange } from '../../report/report.js';
import type { Outcome, Run } from '../../settings/request.js';
import type { Base } from '../../source/base.js';
import { folderOf, type Tree } from '../../source/tree.js';
import { groupBy } from '../../text/collections.js';
import { isEntry } from '../run/cached-tree.js';
import { type EvidenceFile, isRecord, isValid, type ReadContext } from '../run/reader.js';
import { redacted } from '../secrets.js';
import { type EvidenceFiles, filesAtBase, foldersAbove, jsonAt } from './base-files.js';
import { hiddenRecords, misnamedRecords } from './hidden.js';
import { checkLostProofs } from './lost-proofs.js';
import { nearlyARecord } from './nearly.js';
import { rewrites } from './results.js';

/** What a change adds, alters and removes. A fault in a file that is still there is added to that file's. */
export async function checkChanges(
  run: Run,
  base: Base,
  items: EvidenceFiles,
  context: ReadContext,
): Promise<Outcome<EvidenceChange[]>> {
  const { tree, scope } = context;
  if (base.changed.size === 0) return { findings: [], report: [] };
  const before = await filesAtBase(run, base, context);
  const differing = (files: EvidenceFiles): EvidenceFile[] =>
    [...files.values()].filter(({ entry }) => scope.differs(entry.path));
  const current = differing(items);
  const added = current.filter(({ entry }) => !isEntry(base.tree.locate(entry.path)));
  const gone = differing(before).filter((item) => isRecord(item) && !isEntry(tree.locate(item.entry.path)));
  const origins = originsOf(added.filter(isRecord), gone, tree, base.tree);
  const moved = new Set(origins.values());
  const removed = gone.filter((item) => !moved.has(item));
  const hidden = hiddenRecords(removed, items, tree, base);

  for (const item of added.filter((each) => !isRecord(each) && !each.refusal)) {
    const json = jsonAt(tree, item.entry.path);
    const fault = json && nearlyARecord(json);
    if (!fault) continue;
    item.formerly = 'unknown';
    item.faults.splice(0, Infinity, fault);
  }
  for (const item of current) {
    const old = origins.get(item) ?? before.get(item.entry.path);
    if (!old?.format || !isValid(old) || !item.format || !item.facts) continue;
    // A new run may take the place of an old one, which is then reported as removed.
    if (old.run !== undefined && item.run !== undefined && old.run !== item.run) continue;
    const { metadata } = item.facts;
    const aged = metadata?.status === 'pass' && Object.hasOwn(run.settings.evidence.max_age, metadata.scenario);
    const [was, is] = [jsonAt(base.tree, old.entry.path)?.value, jsonAt(tree, item.entry.path)?.value];
    if (was && is)
      item.faults.push(...rewrites({ format: old.format, value: was }, { format: item.format, value: is }, aged));
  }

  checkLostProofs(items, removed, tree, base);
  const misnamed = await misnamedRecords(run, base, items, hidden);

  const isNew = new Set(added);
  const changes = [
    ...current.map((item): EvidenceChange => {
      const from = origins.get(item)?.entry.path;
      return { ...described(item), change: isNew.has(item) && !from ? 'added' : 'changed', from };
    }),
    ...removed.map((item): EvidenceChange => ({ ...described(item), change: 'removed' })),
  ];
  changes.push(...otherChanges(changes, items, before, tree, base));
  // A record that came back unrecognised already has an error.
  const spoilt = new Set(added.map(({ formerly }) => formerly));
  const lost = removed.filter(({ format }) => !format || !spoilt.has(format));
  const findings = [...hidden, ...misnamed, ...removals(before, items, lost)];
  return {
    findings: findings.filter(({ file = '' }) => scope.selects(file)),
    report: changes.filter(({ file }) => scope.selects(file)),
  };
}

function described({ entry, run, format, schema, formerly }: EvidenceFile): Omit<EvidenceChange, 'change'> {
  return { file: entry.path, run, format: format ?? schema ?? formerly };
}

/** For each new record that is an old one under another path, that old one. The surest signs are tried first. */
function originsOf(
  added: readonly EvidenceFile[],
  gone: readonly EvidenceFile[],
  tree: Tree,
  baseTree: Tree,
): Map<EvidenceFile, EvidenceFile> {
  const signs: ((item: EvidenceFile, side: Tree) => unknown)[] = [
    ({ entry }, side) => jsonAt(side, entry.path)?.value,
    ({ run, format, entry, facts }) => run && [run, format, facts?.metadata ? '' : posix.basename(entry.path)],
    ({ run, facts }) => facts?.card && [run, facts.card.experiment, facts.card.generated_at],
  ];
  const origins = new Map<EvidenceFile, EvidenceFile>();
  for (const sign of gone.length > 0 ? signs : []) {
    const taken = new Set(origins.values());
    const waiting = groupBy(
      gone.filter((item) => !taken.has(item)),
      (item) => JSON.stringify(sign(item, baseTree) ?? null),
    );
    waiting.delete('null');
    for (const item of added.filter((each) => !origins.has(each))) {
      const origin = waiting.get(JSON.stringify(sign(item, tree) ?? null))?.pop();
      if (origin) origins.set(item, origin);
    }
  }
  return origins;
}

/** Changes to the logs, images and notes that lie with records. */
function otherChanges(
  known: readonly EvidenceChange[],
  items: EvidenceFiles,
  before: EvidenceFiles,
  tree: Tree,
  base: Base,
): EvidenceChange[] {
  const listed = new Set(known.flatMap(({ file, from }) => [file, from]));
  const records = [...before.values(), ...items.values()].filter(isRecord);
  const homes = new Map(records.map(({ folder, run }) => [folder, run]));
  return [...base.changed].flatMap((file): EvidenceChange[] => {
    const home = foldersAbove(file).find((folder) => homes.has(folder));
    if (listed.has(file) || (home === undefined && !before.has(file))) return [];
    const change = !isEntry(tree.locate(file)) ? 'removed' : isEntry(base.tree.locate(file)) ? 'changed' : 'added';
    return [{ file, run: homes.get(home ?? folderOf(file)), change }];
  });
}

/** A warning for each run whose id is gone, and for each other record that is. */
function removals(before: EvidenceFiles, items: EvidenceFiles, removed: readonly EvidenceFile[]): Finding[] {
  const kept = new Set([...items.values()].map(({ facts }) => facts?.metadata?.run_id));
  const deleted = new Set(removed);
  const lostRuns = new Set<string | undefined>();
  const findings: Finding[] = [];
  const cure = 'Check that this is meant: the record of a failure is evidence too.';
  for (const item of before.values()) {
    const run = item.facts?.metadata;
    const file = item.entry.path;
    if (!run || kept.has(run.run_id) || !(deleted.has(item) || items.get(file)?.facts)) continue;
    lostRuns.add(run.run_id);
    const message = `This change removes the run ${redacted(run.run_id)}, of ${redacted(run.scenario)} with the status \`${run.status}\`. ${cure}`;
    findings.push({ level: 'warning', code: 'evidence/run-removed', message, file });
  }
  for (const { entry, run, facts } of removed) {
    if (lostRuns.has(run ?? facts?.metadata?.run_id)) continue;
    const message = `This change removes a record${run ? ` of the run ${redacted(run)}` : ''}. ${cure}`;
    findings.push({ level: 'warning', code: 'evidence/record-removed', message, file: entry.path });
  }
  return findings;
}
