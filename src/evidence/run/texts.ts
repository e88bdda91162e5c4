import type { Finding } from '../../report/finding.js';
import { type Entry, isFinding, joined } from '../../source/tree.js';
import { secretsInText } from '../examine.js';
import { findingsIn } from '../findings.js';
import { MOST_JSON_BYTES, textOf } from '../json/parse.js';
import { type CachedTree, isEntry } from './cached-tree.js';
import { isJson } from './claim.js';
import { type EvidenceFile, isRecord } from './reader.js';
import type { Scope } from './scope.js';

/** Spares reading what is plainly not text. Anything else is text unless it holds a NUL. */
export const BINARY = /\.(png|jpe?g|gif|webp|avif|pdf|zip|gz|tgz|tar|zst|mp4|webm|mov)$/i;

/** Searches the text files that lie beside a record, or that a run indexes, for signs of secrets. */
export function searchTexts(items: ReadonlyMap<string, EvidenceFile>, tree: CachedTree, scope: Scope): Finding[] {
  const texts = textsAround(items, tree, scope);
  tree.source.prefetch(texts);
  return texts.flatMap((entry): Finding[] => {
    const bytes = tree.source.read(entry, MOST_JSON_BYTES);
    if (isFinding(bytes)) {
      return [{ ...bytes, level: 'warning', message: `${bytes.message} It was not searched for secrets.` }];
    }
    const text = textOf(bytes);
    const faults = text.includes('\0') ? [] : secretsInText(text);
    return faults.length > 0 ? findingsIn(entry.path, text, faults) : [];
  });
}

function textsAround(items: ReadonlyMap<string, EvidenceFile>, tree: CachedTree, scope: Scope): Entry[] {
  const texts = new Map<string, Entry>();
  const consider = (folder: string, relative: string, inScope: boolean): void => {
    const item = items.get(joined(folder, relative));
    if (item ? isRecord(item) || item.refusal : BINARY.test(relative)) return;
    const found = tree.within(folder, relative);
    if (!isEntry(found) || found.kind !== 'file' || !scope.selects(found.path)) return;
    if (inScope || scope.covers(found.path, found)) texts.set(found.path, found);
  };

  const folders = new Map<string, boolean>();
  const withOtherJson = new Set<string>();
  for (const { folder, format, facts, inScope } of items.values()) {
    if (!format) {
      withOtherJson.add(folder);
      continue;
    }
    folders.set(folder, inScope || folders.get(folder) === true);
    if (!facts?.metadata) continue;
    const listing = tree.listing(folder);
    for (const indexed of facts.metadata.evidence.files) {
      const slash = indexed.indexOf('/');
      if (listing.has(slash < 0 ? indexed : indexed.slice(0, slash))) consider(folder, indexed, inScope);
    }
  }
  for (const [folder, inScope] of folders) {
    tree.listing(folder).forEach((kind, name) => {
      // JSON that the evidence paths left out is most likely other records.
      if (kind !== 'folder' && (!isJson(name) || (withOtherJson.has(folder) && items.has(joined(folder, name)))))
        consider(folder, name, inScope);
    });
  }
  return [...texts.values()];
}
