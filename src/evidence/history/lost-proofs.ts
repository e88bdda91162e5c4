// A record may be kept without the files that it lists. But a change must not get past a check by deleting them.
import type { Base } from '../../source/base.js';
import { joined, tidy, type Tree } from '../../source/tree.js';
import { inBackticks } from '../../text/words.js';
import { error } from '../fault.js';
import { CARD_PATHS } from '../profile.js';
import { isEntry } from '../run/cached-tree.js';
import { type EvidenceFile, isValid } from '../run/reader.js';
import type { EvidenceFiles } from './base-files.js';

/** Adds an error to a pass that loses a scorecard which spoke against it, and to a manifest that loses all its images. */
export function checkLostProofs(items: EvidenceFiles, removed: readonly EvidenceFile[], tree: Tree, base: Base): void {
  const against = new Set(
    removed.filter((item) => item.facts?.card?.verdict === 'fail' || !isValid(item)).map(({ entry }) => entry.path),
  );
  for (const { folder, facts, faults, inScope } of items.values()) {
    if (!inScope) continue;
    const pathOf = (file: string): string => tidy(joined(folder, file));
    for (const [card] of facts?.metadata?.status === 'pass' ? CARD_PATHS : []) {
      if (!against.has(pathOf(card))) continue;
      const message = `The status is \`pass\`, but this change deletes the failed or invalid scorecard ${inBackticks(card)}. Restore it, and record the status that it shows.`;
      faults.push(error('evidence/status-mismatch', '/status', message));
    }
    const images = facts?.captures?.map(({ file }) => pathOf(file)) ?? [];
    const wasThere = (image: string): boolean => base.changed.has(image) && isEntry(base.tree.locate(image));
    if (images.some(wasThere) && !images.some((image) => isEntry(tree.locate(image)))) {
      const message =
        'This change deletes every image that the manifest lists. Restore them, or delete the manifest too.';
      faults.push(error('evidence/missing-image', '/captures', message));
    }
  }
}
